#include "text/intake.h"

#include "base/parallel.h"

/* Whoever is shown the bytes keeps pointers into them. */
static void pin(wnd_intake *intake)
{
    wnd_job *const job = intake->job;
    wnd_buffer *const buffer = &intake->buffer;
    if (wnd_workers(job, 2) > 1 && wnd_buffer_reserve(job, buffer, 0))
        buffer->text =
            wnd_pool_pin(buffer->text, wnd_saturate(wnd_memory_left(job)), &intake->pinned);
}

bool wnd_intake_reserve(wnd_intake *intake, uint64_t more)
{
    const wnd_preview *const preview = intake->preview;
    wnd_buffer *const buffer = &intake->buffer;
    const uint64_t capacity = WND_MAX(buffer->length + more, buffer->capacity * UINT64_C(2));
    if (preview && more > wnd_intake_room(intake) && capacity >= WND_SHORTEST_PREVIEWED) {
        if (!intake->pinned)
            pin(intake);
        if (capacity > intake->pinned) {
            preview->withdraw(preview->context);
            intake->preview = NULL;
        }
    }
    return wnd_buffer_reserve(intake->job, buffer, more);
}

void wnd_intake_add(wnd_intake *intake, size_t count)
{
    const wnd_preview *const preview = intake->preview;
    wnd_buffer *const buffer = &intake->buffer;
    buffer->length += count;
    if (preview && buffer->length >= WND_SHORTEST_PREVIEWED &&
        !preview->show(preview->context, buffer))
        intake->preview = NULL;
}
