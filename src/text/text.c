#include "text/text.h"

#include "base/parallel.h"
#include "text/classify.h"
#include "text/encoding.h"
#include "text/signatures.h"
#include "text/unicode.h"

enum {
    LARGEST_RESIDENT = 256 << 20, /* A larger file is not left mapped in between two passes. */
    DOS_END_OF_FILE = 0x1A,
    NEEDS_CLEANING = WND_HAS_BARE_CR | WND_HAS_LOOSE,
};

wnd_span wnd_take_piece(wnd_span *rest)
{
    const char *const begin = rest->text;
    *rest = wnd_span_after(*rest, WND_MIN(rest->length, (size_t)WND_PIECE_SIZE));
    wnd_take_line(rest);
    return wnd_span_between(begin, rest->text);
}

typedef struct new_pieces {
    const wnd_text *text;
    size_t first;
} new_pieces;

static bool cut_into_pieces(wnd_job *job, wnd_text *text, wnd_span rest)
{
    const size_t most = text->piece_count + rest.length / WND_PIECE_SIZE + 1;
    wnd_piece *const pieces = text->pieces ? wnd_resize(job, text->pieces, most, sizeof *pieces)
                                           : wnd_alloc(job, most, sizeof *pieces);
    if (!pieces)
        return false;
    text->pieces = pieces;
    while (rest.length > 0)
        pieces[text->piece_count++] = (wnd_piece){.span = wnd_take_piece(&rest)};
    return true;
}

/* The same piece as a preview found it, or NULL. */
static const wnd_piece *previewed_piece(const wnd_text *text, size_t index)
{
    const wnd_text *const previewed = text->bytes.previewed;
    if (!previewed || index >= previewed->piece_count)
        return NULL;
    const wnd_piece *const seen = &previewed->pieces[index];
    const wnd_span span = text->pieces[index].span;
    return seen->span.text == span.text && seen->span.length == span.length ? seen : NULL;
}

static bool classify_piece(void *context, size_t task, uint32_t worker)
{
    (void)worker;
    const new_pieces *const added = context;
    const wnd_text *const text = added->text;
    const size_t index = added->first + task;
    wnd_piece *piece = &text->pieces[index];
    const wnd_piece *const seen = previewed_piece(text, index);
    if (seen) {
        *piece = *seen;
        return true;
    }
    piece->holds = WND_PICK(text->avx2, wnd_classify)(piece->span, &piece->lines);
    piece->lines += wnd_span_end(piece->span)[-1] != '\n';
    if (piece->holds & WND_HAS_RARE)
        piece->holds |= wnd_inspect_utf8(piece->span);
    piece->needless =
        text->sieve.needs && !text->sieve.needs(text->sieve.context, piece->span, text->avx2);
    if (piece->needless || text->bytes.size > LARGEST_RESIDENT)
        wnd_bytes_done_with(&text->bytes, piece->span.text, wnd_span_end(piece->span));
    return true;
}

static bool add_pieces(wnd_job *job, wnd_text *text, wnd_span rest, unsigned *holds)
{
    new_pieces added = {text, text->piece_count};
    if (!cut_into_pieces(job, text, rest) ||
        !wnd_parallel(job, "reading", text->piece_count - added.first, classify_piece, &added))
        return false;
    *holds = 0;
    for (size_t i = added.first; i < text->piece_count; i++) {
        text->pieces[i].lines_before = text->lines;
        text->lines += text->pieces[i].lines;
        *holds |= text->pieces[i].holds;
    }
    return true;
}

static bool classify(wnd_job *job, wnd_text *text, unsigned *holds)
{
    text->avx2 = wnd_use_avx2();
    text->piece_count = 0;
    text->lines = 0;
    return add_pieces(job, text, wnd_text_span(text), holds);
}

static bool refuse_binary(wnd_job *job, const wnd_text *text)
{
    const char *const begin = text->bytes.data;
    return wnd_refuse(job, wnd_line_of(begin, begin + strlen(begin)),
                      "a zero byte: this is a binary or damaged file, not text; export it as "
                      "text, or name its --encoding");
}

static bool refuse_invalid(wnd_job *job, const wnd_text *text)
{
    wnd_span rest = wnd_text_span(text);
    uint64_t line = 1;
    while (rest.length > 0 && !(wnd_inspect_utf8(wnd_take_line(&rest)) & WND_HAS_INVALID))
        line++;
    return wnd_refuse(job, line, "this is not UTF-8; mend the line, or name another --encoding");
}

static bool needs_cleaning(const wnd_text *text, unsigned holds)
{
    const wnd_span all = wnd_text_span(text);
    return (holds & NEEDS_CLEANING) || (all.length > 0 && wnd_span_end(all)[-1] == DOS_END_OF_FILE);
}

static bool clean(wnd_job *job, wnd_text *text)
{
    wnd_buffer out = {0};
    if (!wnd_buffer_reserve(job, &out, text->bytes.size))
        return false;
    for (size_t i = 0; i < text->piece_count; i++) {
        const wnd_piece *piece = &text->pieces[i];
        const bool done = piece->holds & NEEDS_CLEANING ? wnd_clean(job, piece->span, &out)
                                                        : wnd_buffer_add(job, &out, piece->span);
        if (!done || !wnd_progress(job, "cleaning", i, text->piece_count))
            return false;
    }
    if (out.length > 0 && out.text[out.length - 1] == DOS_END_OF_FILE)
        out.length--;
    return wnd_bytes_adopt(job, &text->bytes, &out);
}

bool wnd_text_prepare(wnd_job *job, wnd_text *text, const char *encoding)
{
    bool certain = false;
    unsigned holds = 0;
    if (!wnd_check_signature(job, wnd_text_span(text)) ||
        !wnd_decode_declared(job, &text->bytes, encoding, &certain) || !classify(job, text, &holds))
        return false;
    if (holds & WND_HAS_ZERO)
        return refuse_binary(job, text);
    if ((holds & WND_HAS_INVALID) && !certain &&
        (!wnd_decode_guessed(job, &text->bytes) || !classify(job, text, &holds)))
        return false;
    if (holds & WND_HAS_INVALID)
        return refuse_invalid(job, text);
    return !needs_cleaning(text, holds) || (clean(job, text) && classify(job, text, &holds));
}

bool wnd_text_extend(wnd_job *job, wnd_text *text, size_t length)
{
    const wnd_span rest = {wnd_span_end(wnd_text_span(text)), length};
    text->bytes.size += length;
    unsigned holds = 0;
    return add_pieces(job, text, rest, &holds) && !(holds & (WND_HAS_ZERO | WND_HAS_INVALID)) &&
           !needs_cleaning(text, holds);
}

void wnd_text_close(wnd_job *job, wnd_text *text)
{
    wnd_bytes_close(job, &text->bytes);
    wnd_free(job, text->pieces);
    *text = (wnd_text){0};
}
