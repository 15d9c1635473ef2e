/* What a reader needs in order to begin on a text that is still arriving; see speculation.h.
 *
 * Such a text looks whole, zeros and all, and grows only within the calls below. A reader may find
 * anything at its false end, as long as it then fails, or goes on to the next call from there. */
#ifndef WND_ARRIVING_H
#define WND_ARRIVING_H

#include "read/reader.h"

enum {
    WND_LOOKAHEAD = 256 << 10 /* A longer statement or element may run into the false end. */
};

static inline bool wnd_is_arriving(const wnd_reader *reader)
{
    return reader->speculation != NULL;
}

/* Fails, so that the text is read afresh once it is whole. Nobody sees the message. */
static inline bool wnd_give_up(const wnd_reader *reader)
{
    return wnd_stop(reader->job);
}

/* Waits until the text has grown by at least a piece, or is whole. */
bool wnd_await_text(wnd_reader *reader);

/* A reader that has come this far should wait for more. The end of a whole text is never passed. */
static inline const char *wnd_safe_end(const wnd_reader *reader)
{
    return wnd_span_end(wnd_text_span(reader->text)) -
           (wnd_is_arriving(reader) ? WND_LOOKAHEAD : 0);
}

/* Gives up if what was read up to `at` may have been cut short by the false end. */
static inline bool wnd_check_not_cut(const wnd_reader *reader, const char *at)
{
    return wnd_text_from(reader, at).length >= WND_SLACK || wnd_give_up(reader);
}

/* For a reader that has come to `at`, between two statements: waits for more text if need be. */
static inline bool wnd_read_on(wnd_reader *reader, const char *at)
{
    return at <= wnd_safe_end(reader) || (wnd_check_not_cut(reader, at) && wnd_await_text(reader));
}

#endif
