/* Gives each distinct name a provisional id while a graph is read. Threads may share it through
 * batches; the ids then depend on their timing, which sorting the names undoes. Its memory is the
 * job's scratch.
 *
 * This is not base/hash_table.h, because interning is most of the time that named edges take to
 * load. This table grows, threads add to it at once, and a slot holds a short name whole.
 * On the benchmark's `named 20`, on one thread, the general table takes about four times as long,
 * though it is told its size and its slots are fetched ahead. */
#ifndef WND_NAME_TABLE_H
#define WND_NAME_TABLE_H

#include "base/span.h"
#include "base/vector.h"

#include <wend/graph.h>

typedef struct wnd_name_table wnd_name_table;

wnd_name_table *wnd_name_table_new(wnd_job *job);
void wnd_name_table_free(wnd_name_table *table);
size_t wnd_name_count(const wnd_name_table *table);

/* A name is not empty, holds no zero byte and is at most WEND_MAX_NAME long. It is copied. */
bool wnd_intern(wnd_name_table *table, wnd_span name, uint32_t *id);

/* The id of any text, or WEND_NO_NODE if it is no name. No thread may be adding names. */
uint32_t wnd_interned_id(const wnd_name_table *table, wnd_span name);

/* Starts to fetch what that will need from memory. */
void wnd_prefetch_name(const wnd_name_table *table, wnd_span name);

/* The names by id. They last as long as the table. */
wnd_span *wnd_name_table_list(wnd_name_table *table);

/* Names that wait to be interned together, which is several times faster: their slots are
 * fetched from memory side by side. */
enum {
    WND_BATCH_SIZE = 2048
};

/* A short name's key is its bytes, zeros, and its length in the last byte. A long name's is its
 * hash, and its length with the top bit set. */
typedef struct wnd_name_key {
    uint64_t low, high;
} wnd_name_key;

typedef struct wnd_mention {
    wnd_name_key key;
    const char *text;
    uint32_t *id;
} wnd_mention;

typedef struct wnd_name_batch {
    wnd_name_table *table;
    size_t count, copied;
    wnd_mention mentions[WND_BATCH_SIZE];
    char copies[WEND_MAX_NAME + sizeof(wnd_name_key)];
} wnd_name_batch;

static inline void wnd_begin_batch(wnd_name_batch *batch, wnd_name_table *table)
{
    batch->table = table;
    batch->count = batch->copied = 0;
}

wnd_name_key wnd_key_of_long(const wnd_name_table *table, wnd_span name);

/* It may read a whole key's bytes. */
WND_INLINE wnd_name_key wnd_key_of_short(wnd_span name)
{
    uint64_t words[2];
    wnd_load_padded(name.text, name.length, words);
    return (wnd_name_key){words[0], words[1] | (uint64_t)name.length << 56};
}

bool wnd_intern_batch(wnd_name_batch *batch);

/* The name is clean text, with slack after it. `*id` is set by the time that wnd_intern_batch()
 * next returns. */
WND_INLINE bool wnd_intern_later(wnd_name_batch *batch, wnd_span name, uint32_t *id)
{
    const wnd_name_key key =
        name.length < sizeof key ? wnd_key_of_short(name) : wnd_key_of_long(batch->table, name);
    batch->mentions[batch->count++] = (wnd_mention){key, name.text, id};
    return batch->count < WND_BATCH_SIZE || wnd_intern_batch(batch);
}

/* The same for a name that will not last until then, or has no slack after it. */
bool wnd_intern_copy_later(wnd_name_batch *batch, wnd_span name, uint32_t *id);

#endif
