/* One public call in progress: its settings, its scratch memory and its first failure.
 *
 * Internal functions return false (or NULL) after recording why in the job, and need no clean-up
 * on that path: wnd_job_end() releases all scratch. */
#ifndef WND_JOB_H
#define WND_JOB_H

#include "base/pool.h"
#include "os/libc.h"

#include <stdatomic.h>
#include <wend/base.h>

#define WND_INLINE static inline __attribute__((always_inline))
#define WND_PRINTF(format_at) WND_FORMAT(format_at, (format_at) + 1)
#define WND_LIKELY(condition) __builtin_expect(!!(condition), 1)
#define WND_UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#define WND_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WND_MAX(a, b) ((a) > (b) ? (a) : (b))
#define WND_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Where size_t has 32 bits, a count that is too large for it stays too large for memory. */
static inline size_t wnd_saturate(uint64_t count)
{
    return (size_t)WND_MIN(count, SIZE_MAX);
}

typedef struct wnd_budget {
    _Atomic uint64_t limit; /* WEND_NO_LIMIT: what the system has available. */
    _Atomic uint64_t used;
    _Atomic uint64_t available; /* 0 until first needed. */
} wnd_budget;

typedef struct wnd_job {
    wnd_pool scratch;
    wnd_budget budget;
    _Atomic int status; /* A wend_status. The first failure, on any thread, wins. */
    wend_error *err;
    const char *source;        /* What messages call the input, or NULL. */
    const char *unzipped_name; /* Of the file in it, if the input is a zip. */
    uint64_t lines_before;     /* Lines that came before the text in hand. */
    uint32_t threads;          /* 0 until wnd_workers() has asked the system. */
    uint32_t most_threads;     /* The same. */
    bool copies_files;         /* A file is read into memory, and never mapped. */
    wend_progress_fn progress;
    wend_note_fn note;
    wend_coded_note_fn coded_note;
    uint32_t muted; /* Calls of wnd_mute_notes() that are not yet undone. */
    void *context;
} wnd_job;

void wnd_job_begin(wnd_job *job, wend_error *err);
wend_status wnd_job_end(wnd_job *job);

/* Readies a job that keeps its memory for another call. */
void wnd_job_resume(wnd_job *job, wend_error *err);

static inline bool wnd_job_ok(const wnd_job *job)
{
    return atomic_load_explicit(&job->status, memory_order_relaxed) == WEND_OK;
}

/* Scratch memory, which counts against the budget. Threads may allocate at once. A count
 * has 64 bits everywhere, so one too large for size_t is refused; once given, it fits. */
void *wnd_alloc(wnd_job *job, uint64_t count, size_t size);
void *wnd_alloc_zeroed(wnd_job *job, uint64_t count, size_t size);

/* Like realloc, but `data` is never NULL. It stays valid on failure; shrinking cannot fail. */
void *wnd_resize(wnd_job *job, void *data, uint64_t count, size_t size);

/* Returns an array, at first NULL, with room for `needed` items; it grows by doubling. */
void *wnd_grow(wnd_job *job, void *array, size_t *capacity, uint64_t needed, size_t size);

/* `data` may be NULL. */
void wnd_free(wnd_job *job, void *data);

/* Makes `job` go on in the place of `other`, with its settings, its status and the scratch memory
 * of both. `other` is left as if it had just begun. */
void wnd_job_take_over(wnd_job *job, wnd_job *other);

/* Fails at once if this many more bytes would pass the limit. */
bool wnd_afford(wnd_job *job, uint64_t bytes);
uint64_t wnd_memory_left(wnd_job *job);

/* Records a status whose message begins with the source and, unless it is 0, the line. */
void wnd_record(wnd_job *job, wend_status status, uint64_t line, const char *format, ...)
    WND_PRINTF(4);

/* Macros, so that the compiler and the linter can see that they are false. */
#define wnd_fail(job, status, ...) (wnd_record(job, status, 0, __VA_ARGS__), false)
#define wnd_stop(job) wnd_fail(job, WEND_STOPPED, "stopped by the caller")
#define wnd_refuse(job, line, ...) (wnd_record(job, WEND_ERR_INPUT, line, __VA_ARGS__), false)

/* Records a failed system call: "cannot ACTION: reason; REMEDY". */
void wnd_record_errno(wnd_job *job, int number, const char *action, const char *remedy);

/* These may be called only on the thread that made the public call. */
void wnd_note(const wnd_job *job, uint64_t line, wend_note_code code, const char *format, ...)
    WND_PRINTF(4);
void wnd_give_note(const wnd_job *job, const wend_note *note);
bool wnd_progress(wnd_job *job, const char *stage, uint64_t done, uint64_t total);

static inline bool wnd_wants_notes(const wnd_job *job)
{
    return (job->note || job->coded_note) && !job->muted;
}

/* No note is given between these two. Pairs of them may nest. */
static inline void wnd_mute_notes(wnd_job *job)
{
    job->muted++;
}

static inline void wnd_unmute_notes(wnd_job *job)
{
    job->muted--;
}

/* Lays the caller's options, which may come from an older or newer header, over the defaults. */
bool wnd_take_options(wnd_job *job, void *defaults, size_t size, const void *given,
                      const char *macro);

/* Refuses a switch that only a later version knows. */
bool wnd_check_reserved(wnd_job *job, const bool *reserved, size_t count);

enum {
    WND_MESSAGE_SIZE = sizeof(((wend_error *)NULL)->message)
};

/* The user's text, shortened to fit in a message. */
typedef struct wnd_excerpt {
    char text[84];
} wnd_excerpt;

wnd_excerpt wnd_excerpt_of(const char *text, size_t length);

#endif
