#include "text/bytes.h"

#include <errno.h>

enum {
    READ_SIZE = 64 << 10,
    LONG_INPUT = 1 << 20,    /* From here on, a relay is worth opening. */
    LONGEST_READ = 16 << 20, /* The caller may cancel between two. */
};

_Static_assert((int)WND_SLACK <= WND_MAPPED_ZEROS, "a mapped text needs its slack too");

const char *wnd_source_name(const wnd_source *source)
{
    if (source->path)
        return source->path;
    return source->fd == WND_STANDARD_INPUT ? "standard input" : "input";
}

int wnd_source_open(wnd_job *job, const wnd_source *source)
{
    if (!source->path)
        return source->fd;
    const int fd = wnd_file_open(source->path);
    if (fd < 0)
        wnd_record_errno(job, errno, "open it",
                         errno == EACCES ? "check its permissions" : "check the path");
    return fd;
}

void wnd_source_close(const wnd_source *source, int fd)
{
    if (source->path && fd >= 0)
        wnd_file_close(fd);
}

static bool cannot_read(wnd_job *job)
{
    wnd_record_errno(job, errno, "read it",
                     errno == EISDIR ? "name a file inside it" : "check the file");
    return false;
}

bool wnd_read_some(wnd_intake *intake, wnd_relay relay, int fd, bool *ended)
{
    const size_t length = intake->buffer.length;
    if (!wnd_intake_reserve(intake, length ? READ_SIZE / 16 : READ_SIZE))
        return false;
    const size_t room = WND_MIN(wnd_intake_room(intake), (size_t)LONGEST_READ);
    size_t got = 0;
    while (!wnd_relay_read(relay, fd, wnd_intake_end(intake), room, &got)) {
        if (errno != EINTR)
            return cannot_read(intake->job);
        if (!wnd_progress(intake->job, "reading", length, 0))
            return false;
    }
    wnd_intake_add(intake, got);
    *ended = got == 0;
    return wnd_progress(intake->job, "reading", length + got, 0);
}

/* Returns false if the part is better read. The zeros after a mapping give the slack. */
static bool map_part(int fd, uint64_t begin, uint64_t end, bool at_end, wnd_bytes *bytes)
{
    if (end < begin + WND_SMALLEST_MAPPED)
        return false;
    bytes->data = wnd_map_file(fd, begin, end, at_end, &bytes->mapping);
    bytes->size = bytes->data ? (size_t)(end - begin) : 0;
    return bytes->data != NULL;
}

static bool map_to_end(int fd, uint64_t size, wnd_bytes *bytes)
{
    uint64_t position = 0;
    if (!wnd_file_position(fd, &position) || !map_part(fd, position, size, true, bytes))
        return false;
    wnd_file_seek(fd, size);
    return true;
}

bool wnd_bytes_read_part(wnd_job *job, int fd, uint64_t begin, uint64_t end, wnd_bytes *bytes)
{
    *bytes = (wnd_bytes){0};
    if (map_part(fd, begin, end, false, bytes))
        return true;
    wnd_buffer buffer = {0};
    if (!wnd_buffer_reserve(job, &buffer, end - begin))
        return false;
    buffer.length = (size_t)(end - begin);
    if (!wnd_file_read_at(fd, begin, buffer.text, buffer.length))
        return cannot_read(job);
    return wnd_bytes_adopt(job, bytes, &buffer);
}

static bool read_to_end(wnd_job *job, int fd, const wnd_preview *preview, wnd_bytes *bytes)
{
    wnd_intake intake = {.job = job, .preview = preview};
    /* Room for the whole of a file, and for the read that finds its end, spares any doubling. */
    const uint64_t size = bytes->file.stamp.size;
    uint64_t position = 0;
    if (size > READ_SIZE && wnd_file_position(fd, &position) && position < size &&
        !wnd_intake_reserve(&intake, size - position + READ_SIZE))
        return false;
    wnd_relay relay = {0};
    bool ended = false;
    for (size_t before = 0; !ended && wnd_read_some(&intake, relay, fd, &ended);) {
        if (before < LONG_INPUT && intake.buffer.length >= LONG_INPUT)
            relay = wnd_relay_open(fd);
        before = intake.buffer.length;
    }
    wnd_relay_close(relay);
    return wnd_job_ok(job) && wnd_bytes_adopt(job, bytes, &intake.buffer);
}

bool wnd_bytes_read(wnd_job *job, const wnd_source *source, const wnd_preview *preview,
                    wnd_bytes *bytes)
{
    *bytes = (wnd_bytes){0};
    if (!source->path && source->fd < 0) {
        wnd_buffer copy = {0};
        return wnd_buffer_add(job, &copy, (wnd_span){source->memory, source->size}) &&
               wnd_bytes_adopt(job, bytes, &copy);
    }
    const int fd = wnd_source_open(job, source);
    if (fd < 0)
        return false;
    bytes->file = (wnd_open_file){fd, source->path != NULL, wnd_file_stamp_of(fd)};
    return (!job->copies_files && map_to_end(fd, bytes->file.stamp.size, bytes)) ||
           read_to_end(job, fd, preview, bytes);
}

bool wnd_bytes_confirm(wnd_job *job, wnd_bytes *bytes)
{
    const wnd_open_file file = bytes->file;
    bytes->file = (wnd_open_file){0};
    const bool changed = wnd_file_changed(file.fd, &file.stamp);
    if (file.owned)
        wnd_file_close(file.fd);
    return !changed || wnd_fail(job, WEND_ERR_IO,
                                "the file changed while it was read; try again once it is written");
}

void wnd_bytes_close(wnd_job *job, wnd_bytes *bytes)
{
    wnd_bytes_confirm(job, bytes);
    wnd_unmap(&bytes->mapping);
    wnd_free(job, bytes->block);
    *bytes = (wnd_bytes){0};
}

bool wnd_bytes_adopt(wnd_job *job, wnd_bytes *bytes, wnd_buffer *buffer)
{
    if (!wnd_bytes_confirm(job, bytes) || !wnd_buffer_reserve(job, buffer, 0))
        return false;
    wnd_bytes_close(job, bytes);
    char *block = wnd_resize(job, buffer->text, buffer->length, 1);
    memset(block + buffer->length, 0, WND_SLACK);
    *bytes = (wnd_bytes){.data = block, .size = buffer->length, .block = block};
    *buffer = (wnd_buffer){0};
    return true;
}

void wnd_bytes_done_with(const wnd_bytes *bytes, const char *begin, const char *end)
{
    wnd_mapping_evict(&bytes->mapping, begin, end);
}
