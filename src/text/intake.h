/* Bytes that come a part at a time, from a pipe or a decompressor. While the caller adds more,
 * another thread may work on those that have come. */
#ifndef WND_INTAKE_H
#define WND_INTAKE_H

#include "base/span.h"

enum {
    WND_SHORTEST_PREVIEWED = 3 << 20
};

/* Is shown the bytes so far, once there are that many, unless there is no thread to spare. */
typedef struct wnd_preview {
    /* They stay where they are until they are withdrawn. Returns whether to call it again. */
    bool (*show)(void *context, const wnd_buffer *bytes);
    /* It must be done with them when this returns. It may then be shown another input. */
    void (*withdraw)(void *context);
    void *context;
} wnd_preview;

/* Begin with only the first two fields. */
typedef struct wnd_intake {
    wnd_job *job;
    const wnd_preview *preview; /* It may be NULL. */
    wnd_buffer buffer;
    size_t pinned; /* How long the buffer can grow without moving. */
} wnd_intake;

/* Makes room for `more` bytes past the length. */
bool wnd_intake_reserve(wnd_intake *intake, uint64_t more);

/* Says that `count` bytes were written into that room. */
void wnd_intake_add(wnd_intake *intake, size_t count);

static inline char *wnd_intake_end(const wnd_intake *intake)
{
    return intake->buffer.text + intake->buffer.length;
}

static inline size_t wnd_intake_room(const wnd_intake *intake)
{
    return intake->buffer.capacity - intake->buffer.length;
}

#endif
