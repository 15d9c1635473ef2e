/* Blocks of memory that are released together. A block starts in its job's scratch pool, and one
 * that must outlive the call is handed to another with wnd_keep(). Threads may allocate at once. */
#ifndef WND_POOL_H
#define WND_POOL_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Every block may be read this far past its end, so that vector loads need no tail loop. */
enum {
    WND_SLACK = 64
};

struct wnd_block;

/* All zero is an empty pool. */
typedef struct wnd_pool {
    struct wnd_block *newest;
    uint64_t bytes;
    atomic_bool busy;
} wnd_pool;

/* These know no budget and record no failure. All other code calls wnd_alloc() and its kin. */
void *wnd_pool_alloc(wnd_pool *pool, size_t bytes, bool zeroed);
void *wnd_pool_resize(void *data, size_t bytes);
void wnd_pool_free(void *data);
size_t wnd_pool_size_of(void *data);

/* Moves a block to where it can grow without moving again, until it is shrunk. `room` is set to the
 * size up to which that holds: about `wanted`, or less, or 0 if the block is left as it was. */
void *wnd_pool_pin(void *data, size_t wanted, size_t *room);

/* Moves a block, which may be NULL, into this pool. */
void wnd_keep(wnd_pool *pool, void *data);

void wnd_keep_all(wnd_pool *pool, wnd_pool *from);
void wnd_pool_release(wnd_pool *pool);

#endif
