/* The start of a text that is still arriving, made to look like a whole one. Zeros are written over
 * the bytes that follow it, and those are put back when it is widened or closed. */
#ifndef WND_WINDOW_H
#define WND_WINDOW_H

#include "text/text.h"

enum {
    WND_WINDOW_STEP = 2 * WND_PIECE_SIZE /* What must have come after a window, to widen it. */
};

/* All zero is a window that shows nothing. */
typedef struct wnd_window {
    wnd_text text; /* It borrows its bytes. Its pieces may end within a line, if that is long. */
    size_t length; /* With any byte-order mark, which the text leaves out. */
    char *zeros;   /* NULL if nothing is hidden. */
    char hidden[WND_SLACK];
} wnd_window;

/* Shows at least another piece of these bytes, or all of them if they are `whole`. Returns false if
 * they are not clean text as they stand. `encoding` is as for wnd_text_prepare(). */
bool wnd_widen_window(wnd_job *job, wnd_window *window, char *bytes, size_t length, bool whole,
                      const char *encoding);

void wnd_close_window(wnd_window *window);

#endif
