/* Reads a text on a second thread, while it is still arriving through a pipe or a decompressor.
 *
 * Only the whole text shows what it is, so this work is a guess. It counts if the text needed no
 * decoding or cleaning, and turns out to have the same format. Its notes are held back until then.
 * After any failure it is thrown away, so every error comes from a reading of the whole text. */
#ifndef WND_SPECULATION_H
#define WND_SPECULATION_H

#include "base/array.h"
#include "os/thread.h"
#include "read/nodes/values.h"
#include "text/window.h"

/* Reads the text, and returns its format, or NULL after a failure. */
typedef const wnd_format *(*wnd_speculate_fn)(wnd_reader *reader);

typedef struct wnd_held_note {
    wend_note note;
    char message[WND_MESSAGE_SIZE];
} wnd_held_note;

typedef struct wnd_progress_report {
    const char *stage;
    uint64_t done, total;
} wnd_progress_report;

/* What the second thread has, and what the two tell each other under the lock. */
typedef struct wnd_attempt {
    char *bytes; /* NULL unless one has begun. */
    wnd_thread thread;
    wnd_window window;
    WND_ARRAY(wnd_held_note) notes;
    const wnd_format *format; /* In which it read the whole text, or NULL. */

    size_t arrived, awaited, prefaulted, capacity; /* Lengths of the bytes. */
    bool whole, withdrawn, finished;
    wnd_progress_report report;
} wnd_attempt;

typedef struct wnd_speculation {
    /* The reader and its job are lent to the second thread, so that what it makes need not move.
     * Meanwhile this job stands in for that one, and takes in the bytes through this preview. */
    wnd_job input;
    wnd_preview preview;

    wnd_reader *reader;
    const char *encoding;
    wnd_speculate_fn read;
    wnd_reader reader_before;
    wend_graph graph_before;
    wnd_mutex lock;
    wnd_condvar changed;
    wnd_attempt attempt;
} wnd_speculation;

/* Borrows the loader's reader, which has done nothing yet, until wnd_end_speculation().
 * `encoding` is as for wnd_text_prepare(). */
void wnd_begin_speculation(wnd_speculation *self, wnd_reader *reader, const char *encoding,
                           wnd_speculate_fn read);

/* Says that the text has all its bytes, and waits for the second thread. */
bool wnd_await_speculation(wnd_speculation *self, wnd_text *text);

/* Gives the reader back, with any failure of the input. Returns whether it has already read the
 * text in this format, which may be NULL. If not, it is as it was. */
bool wnd_end_speculation(wnd_speculation *self, wnd_text *text, const wnd_format *format);

#endif
