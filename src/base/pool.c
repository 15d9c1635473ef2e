#include "base/pool.h"

#include "os/pages.h"
#include "os/thread.h"

#include <stdlib.h>
#include <string.h>

typedef struct wnd_block {
    _Alignas(16) struct wnd_block *newer;
    struct wnd_block *older;
    wnd_pool *pool;
    size_t bytes;  /* What was asked for. */
    size_t mapped; /* The length of its mapping; 0 if it came from malloc. */
    size_t spare;  /* Addresses after that, which are reserved for it to grow into. */
} wnd_block;

enum {
    HEADER = 64, /* A whole cache line, so that a mapped array starts on one. */
};
_Static_assert(sizeof(wnd_block) <= HEADER, "the header must fit before the data");

/* AddressSanitizer guards only what comes from malloc. */
#ifdef WND_MALLOC_ONLY
static const size_t smallest_mapped = SIZE_MAX;
#else
static const size_t smallest_mapped = WND_HUGE_PAGE / 2;
#endif

static wnd_block *block_of(void *data)
{
    return (wnd_block *)((char *)data - HEADER);
}

static void *data_of(wnd_block *block)
{
    return (char *)block + HEADER;
}

static void lock(wnd_pool *pool)
{
    while (atomic_exchange_explicit(&pool->busy, true, memory_order_acquire))
        wnd_thread_yield();
}

static void unlock(wnd_pool *pool)
{
    atomic_store_explicit(&pool->busy, false, memory_order_release);
}

static void attach(wnd_pool *pool, wnd_block *block)
{
    lock(pool);
    block->pool = pool;
    block->newer = NULL;
    block->older = pool->newest;
    if (pool->newest)
        pool->newest->newer = block;
    pool->newest = block;
    pool->bytes += block->bytes;
    unlock(pool);
}

static wnd_pool *detach(wnd_block *block)
{
    wnd_pool *pool = block->pool;
    lock(pool);
    if (block->older)
        block->older->newer = block->newer;
    if (block->newer)
        block->newer->older = block->older;
    else
        pool->newest = block->older;
    pool->bytes -= block->bytes;
    unlock(pool);
    return pool;
}

static size_t mapping_for(size_t bytes)
{
    return (bytes + HEADER + WND_SLACK + WND_HUGE_PAGE - 1) & ~(size_t)(WND_HUGE_PAGE - 1);
}

static wnd_block *map_block(size_t bytes)
{
    wnd_block *block = wnd_pages_new(mapping_for(bytes));
    if (block)
        block->mapped = mapping_for(bytes);
    return block;
}

static wnd_block *obtain(size_t bytes, bool zeroed)
{
    if (bytes >= smallest_mapped)
        return map_block(bytes);
    const size_t total = HEADER + bytes + WND_SLACK;
    wnd_block *block = zeroed ? calloc(1, total) : malloc(total);
    if (block) {
        block->mapped = block->spare = 0;
        memset((char *)data_of(block) + bytes, 0, WND_SLACK);
    }
    return block;
}

static void release(wnd_block *block)
{
    if (block->mapped)
        wnd_pages_free(block, block->mapped + block->spare);
    else
        free(block);
}

void *wnd_pool_alloc(wnd_pool *pool, size_t bytes, bool zeroed)
{
    wnd_block *block = obtain(bytes, zeroed);
    if (!block)
        return NULL;
    block->bytes = bytes;
    attach(pool, block);
    return data_of(block);
}

size_t wnd_pool_size_of(void *data)
{
    return block_of(data)->bytes;
}

static void shrink(wnd_block *block, size_t bytes)
{
    const size_t length = mapping_for(bytes);
    if (length < block->mapped + block->spare) {
        wnd_pages_shrink(block, block->mapped + block->spare, length);
        block->mapped = length;
        block->spare = 0;
    }
}

static wnd_block *enlarge(wnd_block *block, size_t bytes)
{
    const size_t length = mapping_for(bytes);
    if (length <= block->mapped + block->spare) {
        if (!wnd_pages_commit(block, length))
            return NULL;
        block->spare -= length - block->mapped;
        block->mapped = length;
        return block;
    }
    if (block->mapped) {
        shrink(block, block->bytes);
        wnd_block *moved = wnd_pages_grow(block, block->mapped, length);
        if (moved)
            moved->mapped = length;
        return moved;
    }
    wnd_block *larger = obtain(bytes, false);
    if (larger) {
        memcpy(data_of(larger), data_of(block), block->bytes);
        free(block);
    }
    return larger;
}

void *wnd_pool_resize(void *data, size_t bytes)
{
    wnd_block *block = block_of(data);
    wnd_pool *pool = detach(block);
    if (bytes > block->bytes) {
        wnd_block *larger = enlarge(block, bytes);
        if (!larger) {
            attach(pool, block);
            return NULL;
        }
        block = larger;
    } else {
        shrink(block, bytes);
    }
    block->bytes = bytes;
    attach(pool, block);
    return data_of(block);
}

void *wnd_pool_pin(void *data, size_t wanted, size_t *room)
{
    wnd_block *const block = block_of(data);
    const size_t length = mapping_for(block->bytes);
    size_t reserved = mapping_for(wanted < SIZE_MAX / 4 ? wanted : SIZE_MAX / 4);
    wnd_block *const pinned = wnd_pages_reserve(&reserved);
    *room = 0;
    if (!pinned)
        return data;
    if (reserved < length || !wnd_pages_commit(pinned, length)) {
        wnd_pages_free(pinned, reserved);
        return data;
    }
    *pinned = (wnd_block){.bytes = block->bytes, .mapped = length, .spare = reserved - length};
    memcpy(data_of(pinned), data, block->bytes);
    attach(detach(block), pinned);
    release(block);
    *room = reserved - HEADER - WND_SLACK;
    return data_of(pinned);
}

void wnd_pool_free(void *data)
{
    detach(block_of(data));
    release(block_of(data));
}

void wnd_keep(wnd_pool *pool, void *data)
{
    if (data) {
        detach(block_of(data));
        attach(pool, block_of(data));
    }
}

void wnd_keep_all(wnd_pool *pool, wnd_pool *from)
{
    while (from->newest)
        wnd_keep(pool, data_of(from->newest));
}

void wnd_pool_release(wnd_pool *pool)
{
    /* The pool may live in one of its own blocks. */
    wnd_block *block = pool->newest;
    pool->newest = NULL;
    pool->bytes = 0;
    while (block) {
        wnd_block *older = block->older;
        release(block);
        block = older;
    }
}
