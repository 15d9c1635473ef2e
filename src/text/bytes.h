/* The bytes of an input, before they are known to be text. */
#ifndef WND_BYTES_H
#define WND_BYTES_H

#include "base/span.h"
#include "os/file.h"
#include "os/mapping.h"
#include "text/intake.h"

/* A path if there is one, else a descriptor unless it is negative, else memory. */
typedef struct wnd_source {
    const char *path;
    int fd;
    const void *memory;
    size_t size;
} wnd_source;

static inline wnd_source wnd_path_source(const char *path)
{
    return (wnd_source){.path = path, .fd = -1};
}

static inline wnd_source wnd_memory_source(const void *memory, size_t size)
{
    return (wnd_source){.fd = -1, .memory = size ? memory : "", .size = size};
}

static inline bool wnd_source_is_valid(const wnd_source *source)
{
    return source->path || source->fd >= 0 || source->memory;
}

/* The file that bytes lie in, for as long as a change to it would change them. */
typedef struct wnd_open_file {
    int fd;
    bool owned; /* The descriptor is ours to close. */
    wnd_file_stamp stamp;
} wnd_open_file;

/* WND_SLACK zeros follow the data. Release it with wnd_bytes_close(), also after a failure. */
typedef struct wnd_bytes {
    const char *data;
    size_t size;
    char *block;         /* What holds the data: scratch memory, */
    wnd_mapping mapping; /* or a mapped file. */
    wnd_open_file file;
    const struct wnd_text *previewed; /* What a preview made of these very bytes, or NULL. */
} wnd_bytes;

/* What messages call a source that the caller did not name. */
const char *wnd_source_name(const wnd_source *source);

/* Gives a descriptor for a source that is not memory, or -1 after a failure. */
int wnd_source_open(wnd_job *job, const wnd_source *source);
void wnd_source_close(const wnd_source *source, int fd);

/* `preview` may be NULL. A file that is mapped needs none, and gets none. */
bool wnd_bytes_read(wnd_job *job, const wnd_source *source, const wnd_preview *preview,
                    wnd_bytes *bytes);

/* Fails if the file was cut or written over since it was opened, and stops watching it. */
bool wnd_bytes_confirm(wnd_job *job, wnd_bytes *bytes);

/* This confirms them first, so the job may fail here. */
void wnd_bytes_close(wnd_job *job, wnd_bytes *bytes);

/* Reads the bytes of a regular file from `begin` to `end`. */
bool wnd_bytes_read_part(wnd_job *job, int fd, uint64_t begin, uint64_t end, wnd_bytes *bytes);

/* Appends what one read gives, and sets `ended` if that was nothing. */
bool wnd_read_some(wnd_intake *intake, wnd_relay relay, int fd, bool *ended);

/* Replaces the bytes with the buffer's, and takes its memory. */
bool wnd_bytes_adopt(wnd_job *job, wnd_bytes *bytes, wnd_buffer *buffer);

/* Lets the system take back the pages of a part that has been parsed. It stays readable. */
void wnd_bytes_done_with(const wnd_bytes *bytes, const char *begin, const char *end);

static inline wnd_span wnd_bytes_span(const wnd_bytes *bytes)
{
    return (wnd_span){bytes->data, bytes->size};
}

#endif
