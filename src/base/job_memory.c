/* A job's scratch memory: blocks of its pool, counted against its budget. */
#include "base/job.h"

#include "os/conventions.h"
#include "os/machine.h"

#include <inttypes.h>

enum {
    UNCHECKED_USE = 32 << 20 /* Below this, asking the system would only slow start-up. */
};

static bool is_addressable(uint64_t bytes)
{
    return bytes <= SIZE_MAX / 2;
}

static uint64_t limit_of(wnd_budget *budget)
{
    if (budget->limit != WEND_NO_LIMIT)
        return budget->limit;
    if (budget->available == 0) {
        const uint64_t available = budget->used + wnd_available_memory();
        budget->available = is_addressable(available) ? available : SIZE_MAX / 2;
    }
    return budget->available;
}

uint64_t wnd_memory_left(wnd_job *job)
{
    const uint64_t limit = limit_of(&job->budget);
    const uint64_t used = job->budget.used;
    return limit > used + WND_SLACK ? limit - used - WND_SLACK : 0;
}

bool wnd_afford(wnd_job *job, uint64_t bytes)
{
    const uint64_t wanted = job->budget.used + WND_MIN(bytes, UINT64_MAX / 2);
    const bool stated = job->budget.limit != WEND_NO_LIMIT;
    if ((!stated && wanted < UNCHECKED_USE) || wanted <= limit_of(&job->budget))
        return true;
    const uint64_t limit = limit_of(&job->budget);
    const unsigned shift = limit >= 100 << 20 ? 20 : 10;
    const char *const unit = shift == 20 ? "MiB" : "KiB";
    return wnd_fail(job, WEND_ERR_MEMORY_LIMIT,
                    "this needs at least %" PRIu64 " %s of memory, and %s %" PRIu64 " %s; %s",
                    ((wanted - 1) >> shift) + 1, unit, stated ? "the limit is" : "the system has",
                    limit >> shift, unit,
                    stated ? "raise --max-memory" : "free some, or allow more with --max-memory");
}

static uint64_t bytes_for(uint64_t count, size_t size)
{
    uint64_t bytes = 0;
    return __builtin_mul_overflow(count, size, &bytes) ? UINT64_MAX / 2
                                                       : WND_MIN(bytes, UINT64_MAX / 2);
}

static void *refused(wnd_job *job, uint64_t bytes)
{
    wnd_record(job, WEND_ERR_MEMORY, 0,
               "out of memory: the system refused %" PRIu64 " more bytes; " WND_MEMORY_REMEDY,
               bytes);
    return NULL;
}

static void *allocate(wnd_job *job, uint64_t bytes, bool zeroed)
{
    if (!wnd_afford(job, bytes))
        return NULL;
    void *const data =
        is_addressable(bytes) ? wnd_pool_alloc(&job->scratch, (size_t)bytes, zeroed) : NULL;
    if (!data)
        return refused(job, bytes);
    job->budget.used += bytes;
    return data;
}

void *wnd_alloc(wnd_job *job, uint64_t count, size_t size)
{
    return allocate(job, bytes_for(count, size), false);
}

void *wnd_alloc_zeroed(wnd_job *job, uint64_t count, size_t size)
{
    return allocate(job, bytes_for(count, size), true);
}

void *wnd_resize(wnd_job *job, void *data, uint64_t count, size_t size)
{
    const size_t before = wnd_pool_size_of(data);
    const uint64_t bytes = bytes_for(count, size);
    if (bytes > before && !wnd_afford(job, bytes - before))
        return NULL;
    void *const resized = is_addressable(bytes) ? wnd_pool_resize(data, (size_t)bytes) : NULL;
    if (!resized)
        return refused(job, bytes - before);
    job->budget.used += bytes - before;
    return resized;
}

void *wnd_grow(wnd_job *job, void *array, size_t *capacity, uint64_t needed, size_t size)
{
    if (array && needed <= *capacity)
        return array;
    uint64_t count = WND_MAX(needed, WND_MAX(*capacity * UINT64_C(2), 16));
    /* Near the limit, room that may never be used must not be what fails. */
    if (bytes_for(count, size) >= UNCHECKED_USE || job->budget.limit != WEND_NO_LIMIT)
        count = WND_MAX(needed, WND_MIN(count, *capacity + wnd_memory_left(job) / 2 / size));
    void *grown = array ? wnd_resize(job, array, count, size) : wnd_alloc(job, count, size);
    if (grown)
        *capacity = (size_t)count;
    return grown;
}

void wnd_free(wnd_job *job, void *data)
{
    if (!data)
        return;
    job->budget.used -= wnd_pool_size_of(data);
    wnd_pool_free(data);
}

void wnd_job_take_over(wnd_job *job, wnd_job *other)
{
    wnd_keep_all(&other->scratch, &job->scratch);
    other->budget.used += job->budget.used;
    *job = *other;
    /* Each block knows where its pool is. */
    job->scratch = (wnd_pool){0};
    wnd_keep_all(&job->scratch, &other->scratch);
    wnd_job_begin(other, NULL);
}
