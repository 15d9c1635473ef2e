/* Clean text, which is all that any reader sees: composed UTF-8 with no zero byte, whose lines
 * end in LF or CRLF, followed by WND_SLACK zeros. It is cut at line ends into pieces that
 * threads can take one each. */
#ifndef WND_TEXT_H
#define WND_TEXT_H

#include "text/bytes.h"
#include "text/line.h"

enum {
    WND_PIECE_SIZE = 1 << 20 /* And the rest of the line. */
};

typedef struct wnd_piece {
    wnd_span span;
    uint64_t lines_before;
    uint64_t lines; /* A last line with no line end counts. */
    unsigned holds; /* WND_HAS_ flags. */
    bool needless;  /* As the text's sieve said. */
} wnd_piece;

/* Sees each piece while it is in the cache, on any thread, and says whether it will be needed.
 * It may be shown text that is not yet clean, but its last answers are about the clean text. */
typedef struct wnd_sieve {
    bool (*needs)(const void *context, wnd_span piece, bool avx2);
    const void *context;
} wnd_sieve;

typedef struct wnd_text {
    wnd_bytes bytes;
    wnd_sieve sieve; /* It may be all zero. */
    wnd_piece *pieces;
    size_t piece_count;
    uint64_t lines;
    bool avx2;
} wnd_text;

/* Turns `text->bytes`, once they are decompressed, into clean text. `encoding` may be NULL. */
bool wnd_text_prepare(wnd_job *job, wnd_text *text, const char *encoding);

/* Adds the bytes that follow a prepared text to it, and says whether they are clean as they stand.
 */
bool wnd_text_extend(wnd_job *job, wnd_text *text, size_t length);

wnd_span wnd_take_piece(wnd_span *rest);

/* Needed after a failure too. */
void wnd_text_close(wnd_job *job, wnd_text *text);

static inline wnd_span wnd_text_span(const wnd_text *text)
{
    return wnd_bytes_span(&text->bytes);
}

#endif
