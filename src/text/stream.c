#include "text/stream.h"

#include "os/file.h"
#include "text/decompress.h"
#include "text/unicode.h"

typedef struct stream {
    wnd_job *job;
    const char *encoding;
    wnd_sieve sieve;
    wnd_text_fn take;
    void *context;
} stream;

/* Returns whether more is wanted. */
static bool deliver(const stream *stream, const wnd_source *source)
{
    wnd_text text = {.sieve = stream->sieve};
    const bool wanted = wnd_bytes_read(stream->job, source, NULL, &text.bytes) &&
                        wnd_decompress(stream->job, NULL, &text.bytes) &&
                        wnd_text_prepare(stream->job, &text, stream->encoding) &&
                        stream->take(stream->context, &text);
    stream->job->lines_before += text.lines;
    wnd_text_close(stream->job, &text);
    return wanted;
}

static bool deliver_span(const stream *stream, wnd_span span)
{
    const wnd_source source = wnd_memory_source(span.text, span.length);
    return deliver(stream, &source);
}

static void follow_pipe(const stream *stream, int fd)
{
    wnd_intake intake = {.job = stream->job};
    wnd_buffer *const waiting = &intake.buffer;
    bool plain = true;
    for (bool ended = false; !ended;) {
        const size_t old = waiting->length;
        if (!wnd_read_some(&intake, (wnd_relay){0}, fd, &ended))
            return;
        const char *last = plain ? memrchr(waiting->text + old, '\n', waiting->length - old) : NULL;
        if (!last)
            continue;
        /* UTF-16 has a zero before its first line ends. */
        const wnd_span lines = wnd_span_between(waiting->text, last + 1);
        plain = !wnd_is_compressed(lines) && !(wnd_inspect_utf8(lines) & WND_HAS_INVALID) &&
                !memchr(waiting->text, '\0', waiting->length);
        if (!plain)
            continue;
        if (!deliver_span(stream, lines))
            return;
        waiting->length -= lines.length;
        memmove(waiting->text, last + 1, waiting->length);
    }
    deliver_span(stream, wnd_buffer_span(waiting));
}

bool wnd_stream_text(wnd_job *job, const wnd_source *source, const char *encoding, wnd_sieve sieve,
                     wnd_text_fn take, void *context)
{
    const stream stream = {job, encoding, sieve, take, context};
    const int fd = wnd_source_open(job, source);
    if (fd >= 0 && !encoding && wnd_file_info_of(fd).kind == WND_FILE_SPECIAL)
        follow_pipe(&stream, fd);
    else if (wnd_job_ok(job))
        deliver(&stream, fd >= 0 ? &(wnd_source){.fd = fd} : source);
    wnd_source_close(source, fd);
    return wnd_job_ok(job);
}
