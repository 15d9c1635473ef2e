#include "text/gzip/member.h"

#include <libdeflate.h>

/* If the room is too small, it starts again with twice as much. */
static bool inflate(wnd_job *job, struct libdeflate_decompressor *inflater, wnd_unpacking *self,
                    wnd_span *rest)
{
    wnd_intake *const out = &self->out;
    while (wnd_begin_step(self, self->packed->size - rest->length) > 0) {
        size_t taken = 0;
        size_t given = 0;
        const enum libdeflate_result result =
            libdeflate_gzip_decompress_ex(inflater, rest->text, rest->length, wnd_intake_end(out),
                                          wnd_intake_room(out), &taken, &given);
        if (result == LIBDEFLATE_SUCCESS) {
            *rest = wnd_span_after(*rest, taken);
            wnd_intake_add(out, given);
            return true;
        }
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE ||
            out->buffer.capacity / WND_GREATEST_GZIP_RATIO > self->packed->size)
            return wnd_refuse_damaged(job, "gzip");
        if (!wnd_make_room(self, out->buffer.capacity))
            break;
    }
    return false;
}

static bool inflate_at_once(const wnd_inflater *unused, wnd_unpacking *self, wnd_span *rest)
{
    (void)unused;
    wnd_job *const job = self->out.job;
    struct libdeflate_decompressor *const inflater = libdeflate_alloc_decompressor();
    if (!inflater)
        return wnd_no_memory_to_unpack(job);
    const bool done = inflate(job, inflater, self, rest);
    libdeflate_free_decompressor(inflater);
    return done;
}

wnd_inflater wnd_libdeflate_inflater(void)
{
    return (wnd_inflater){.inflate = inflate_at_once};
}
