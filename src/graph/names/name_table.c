/* Open addressing. A slot holds a short name whole, so matching one takes one read from memory.
 *
 * Most mentions are of a name that is known, so threads look names up with no lock, and take the
 * table's one lock to add those that they did not find. A slot never changes once it is filled. */
#include "graph/names/name_table.h"

#include "base/parallel.h"
#include "os/thread.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    CACHE_LINE = 64,
    FIRST_CAPACITY = 64,
    FIRST_PAGE = 1 << 10,
    LARGEST_PAGE = 2 << 20,
    LOOK_AHEAD = 64,
    SLOTS_PER_TASK = 1 << 16,
};

/* `high` is written last, and is 0 in an empty slot. Two slots fill a cache line. */
typedef struct slot {
    _Alignas(CACHE_LINE / 2) _Atomic uint64_t low;
    _Atomic uint64_t high;
    _Atomic uint32_t id;
    const char *text;
} slot;

typedef struct slot_array {
    slot *slots;
    size_t capacity;
    uint32_t readers; /* An array that the table has outgrown lasts until they are done. */
    char room[];
} slot_array;

typedef struct page {
    struct page *older;
    char text[];
} page;

struct wnd_name_table {
    wnd_job *job;
    wnd_mutex lock;
    slot_array *array;
    size_t count;
    page *page;
    size_t page_used, page_size;
};

#define PEEK(field) atomic_load_explicit(&(field), memory_order_relaxed)
#define PUT(field, value) atomic_store_explicit(&(field), value, memory_order_relaxed)

static slot_array *new_array(wnd_job *job, uint64_t capacity)
{
    slot_array *const array =
        wnd_alloc_zeroed(job, sizeof *array + CACHE_LINE + capacity * sizeof(slot), 1);
    if (!array)
        return NULL;
    array->slots = (void *)(array->room + (0 - (uintptr_t)array->room) % CACHE_LINE);
    array->capacity = (size_t)capacity;
    return array;
}

wnd_name_table *wnd_name_table_new(wnd_job *job)
{
    wnd_name_table *const table = wnd_alloc(job, 1, sizeof *table);
    slot_array *const array = new_array(job, FIRST_CAPACITY);
    if (!table || !array)
        return NULL;
    *table = (wnd_name_table){.job = job, .lock = WND_MUTEX_INIT, .array = array};
    return table;
}

void wnd_name_table_free(wnd_name_table *table)
{
    if (!table)
        return;
    for (page *newest = table->page; newest;) {
        page *older = newest->older;
        wnd_free(table->job, newest);
        newest = older;
    }
    wnd_free(table->job, table->array);
    wnd_free(table->job, table);
}

size_t wnd_name_count(const wnd_name_table *table)
{
    return table->count;
}

/* Hashes are seeded with an address, so that no file can be written to collide. */
wnd_name_key wnd_key_of_long(const wnd_name_table *table, wnd_span name)
{
    return (wnd_name_key){XXH3_64bits_withSeed(name.text, name.length, (uintptr_t)table),
                          UINT64_C(1) << 63 | name.length};
}

WND_INLINE bool is_long(wnd_name_key key)
{
    return key.high >> 63;
}

WND_INLINE size_t length_of(wnd_name_key key)
{
    return is_long(key) ? (uint32_t)key.high : (size_t)(key.high >> 56);
}

/* Unlike wnd_key_of_short(), it reads only the name, in two words that may overlap. */
WND_INLINE wnd_name_key key_of(const wnd_name_table *table, wnd_span name)
{
    const size_t length = name.length;
    if (length >= sizeof(wnd_name_key))
        return wnd_key_of_long(table, name);
    wnd_name_key key = {0, (uint64_t)length << 56};
    if (length >= 8) {
        key.low = wnd_load_word(name.text);
        key.high |= wnd_load_word(name.text + length - 8) >> 8 >> 8 * (15 - length);
    } else if (length >= 4) {
        uint32_t halves[2];
        memcpy(&halves[0], name.text, 4);
        memcpy(&halves[1], name.text + length - 4, 4);
        key.low = halves[0] | (uint64_t)halves[1] << 8 * (length - 4);
    } else {
        for (size_t i = 0; i < length; i++)
            key.low |= (uint64_t)(uint8_t)name.text[i] << 8 * i;
    }
    return key;
}

/* It is even, so that the search for a key begins at the start of a cache line. */
WND_INLINE size_t hash_of(const wnd_name_table *table, wnd_name_key key)
{
    return (size_t)XXH3_64bits_withSeed(&key, sizeof key, (uintptr_t)table) * 2;
}

WND_INLINE slot *slot_at(const slot_array *array, size_t hash)
{
    return &array->slots[hash & (array->capacity - 1)];
}

WND_INLINE bool has_key(const slot *slot, wnd_name_key key)
{
    const uint64_t high = atomic_load_explicit(&slot->high, memory_order_acquire);
    return ((high ^ key.high) | (PEEK(slot->low) ^ key.low)) == 0;
}

WND_INLINE wnd_name_key key_in(const slot *slot)
{
    return (wnd_name_key){PEEK(slot->low), PEEK(slot->high)};
}

/* Returns whether it is there. `*place` is its slot, or else the empty one that it would take. */
WND_INLINE bool find(const slot_array *array, const wnd_mention *name, size_t hash, slot **place)
{
    for (size_t at = hash;; at++) {
        const slot *const slot = *place = slot_at(array, at);
        if (!atomic_load_explicit(&slot->high, memory_order_acquire))
            return false;
        if (has_key(slot, name->key) &&
            (!is_long(name->key) || memcmp(slot->text, name->text, length_of(name->key)) == 0))
            return true;
    }
}

WND_INLINE void fill(slot *slot, wnd_name_key key, uint32_t id, const char *text)
{
    slot->text = text;
    PUT(slot->id, id);
    PUT(slot->low, key.low);
    atomic_store_explicit(&slot->high, key.high, memory_order_release);
}

static void free_if_unused(wnd_name_table *table, slot_array *array)
{
    if (array != table->array && array->readers == 0)
        wnd_free(table->job, array);
}

static bool enlarge(wnd_name_table *table)
{
    slot_array *const old = table->array;
    slot_array *const array = new_array(table->job, UINT64_C(2) * old->capacity);
    if (!array)
        return false;
    for (const slot *from = old->slots; from < old->slots + old->capacity; from++) {
        const wnd_name_key key = key_in(from);
        if (!key.high)
            continue;
        size_t at = hash_of(table, key);
        while (PEEK(slot_at(array, at)->high))
            at++;
        fill(slot_at(array, at), key, PEEK(from->id), from->text);
    }
    table->array = array;
    free_if_unused(table, old);
    return true;
}

static char *copy_name(wnd_name_table *table, wnd_span name)
{
    const size_t needed = name.length + 1;
    if (needed > table->page_size - table->page_used) {
        const size_t usual = WND_MIN(table->page_size * 2 + FIRST_PAGE, LARGEST_PAGE - FIRST_PAGE);
        page *fresh = wnd_alloc(table->job, sizeof(page) + WND_MAX(needed, usual), 1);
        if (!fresh)
            return NULL;
        fresh->older = table->page;
        table->page = fresh;
        table->page_size = WND_MAX(needed, usual);
        table->page_used = 0;
    }
    char *copy = table->page->text + table->page_used;
    table->page_used += needed;
    memcpy(copy, name.text, name.length);
    copy[name.length] = '\0';
    return copy;
}

static bool find_or_add(wnd_name_table *table, const wnd_mention *name, size_t hash)
{
    slot *slot = NULL;
    if (find(table->array, name, hash, &slot)) {
        *name->id = PEEK(slot->id);
        return true;
    }
    if (table->count == WEND_MAX_NODES)
        return wnd_refuse(table->job, 0, "more than 4,294,967,294 nodes, the limit; split it");
    const wnd_span text = {name->text, length_of(name->key)};
    const char *const copy = wnd_job_ok(table->job) ? copy_name(table, text) : NULL;
    if (!copy)
        return false;
    *name->id = (uint32_t)table->count++;
    fill(slot, name->key, *name->id, copy);
    return table->count < table->array->capacity / 8 * 5 || enlarge(table);
}

bool wnd_intern(wnd_name_table *table, wnd_span name, uint32_t *id)
{
    wnd_mention mention = {.key = key_of(table, name), .text = name.text};
    mention.id = id;
    return find_or_add(table, &mention, hash_of(table, mention.key));
}

__attribute__((flatten)) uint32_t wnd_interned_id(const wnd_name_table *table, wnd_span name)
{
    const wnd_mention mention = {.key = key_of(table, name), .text = name.text};
    slot *slot = NULL;
    return find(table->array, &mention, hash_of(table, mention.key), &slot) ? PEEK(slot->id)
                                                                            : WEND_NO_NODE;
}

__attribute__((flatten)) void wnd_prefetch_name(const wnd_name_table *table, wnd_span name)
{
    __builtin_prefetch(slot_at(table->array, hash_of(table, key_of(table, name))));
}

/* A batch on its way through the table. Each step is a loop of its own, short enough that the
 * processor has many reads from memory under way at once. */
typedef struct lookup {
    const wnd_mention *mentions;
    size_t hashes[WND_BATCH_SIZE + LOOK_AHEAD];
    uint16_t left[WND_BATCH_SIZE]; /* The mentions that have no id yet. */
    size_t left_count;
} lookup;

/* Finds the short names that lie in their first cache line. It has no branch on what it finds,
 * which could not be predicted. */
static void find_most(const slot_array *array, lookup *lookup, size_t count)
{
    const wnd_mention *const mentions = lookup->mentions;
    const slot *const slots = array->slots;
    const size_t last = array->capacity - 1;
    size_t left = 0;
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&slots[lookup->hashes[i + LOOK_AHEAD] & last], 0, 2);
        const wnd_name_key key = mentions[i].key;
        const slot *slot = &slots[lookup->hashes[i] & last];
        slot += !has_key(slot, key);
        lookup->left[left] = (uint16_t)i;
        left += (size_t)!has_key(slot, key) | is_long(key);
        *mentions[i].id = PEEK(slot->id);
    }
    lookup->left_count = left;
}

static void find_rest(const slot_array *array, lookup *lookup)
{
    const size_t count = lookup->left_count;
    for (const uint16_t *at = lookup->left; at < lookup->left + count; at++) {
        /* A long name is compared with text that lies elsewhere. */
        const wnd_name_key key = lookup->mentions[*at].key;
        const slot *slot = slot_at(array, lookup->hashes[*at]);
        slot += !has_key(slot, key);
        __builtin_prefetch(has_key(slot, key) ? (const void *)slot->text
                                              : slot_at(array, lookup->hashes[*at] + 2));
    }
    lookup->left_count = 0;
    for (const uint16_t *at = lookup->left; at < lookup->left + count; at++) {
        slot *slot = NULL;
        if (find(array, &lookup->mentions[*at], lookup->hashes[*at], &slot))
            *lookup->mentions[*at].id = PEEK(slot->id);
        else
            lookup->left[lookup->left_count++] = *at;
    }
}

__attribute__((flatten)) bool wnd_intern_batch(wnd_name_batch *batch)
{
    wnd_name_table *const table = batch->table;
    const size_t count = batch->count;
    batch->count = batch->copied = 0;
    lookup lookup;
    memset(lookup.left, 0, count * sizeof *lookup.left);
    lookup.mentions = batch->mentions;
    for (size_t i = 0; i < count; i++)
        lookup.hashes[i] = hash_of(table, batch->mentions[i].key);
    memset(lookup.hashes + count, 0, LOOK_AHEAD * sizeof *lookup.hashes);

    wnd_mutex_lock(&table->lock);
    slot_array *const array = table->array;
    array->readers++;
    wnd_mutex_unlock(&table->lock);

    find_most(array, &lookup, count);
    find_rest(array, &lookup);

    wnd_mutex_lock(&table->lock);
    array->readers--;
    free_if_unused(table, array);
    bool done = true;
    for (const uint16_t *at = lookup.left; done && at < lookup.left + lookup.left_count; at++)
        done = find_or_add(table, &batch->mentions[*at], lookup.hashes[*at]);
    wnd_mutex_unlock(&table->lock);
    return done;
}

bool wnd_intern_copy_later(wnd_name_batch *batch, wnd_span name, uint32_t *id)
{
    if (name.length > WEND_MAX_NAME - batch->copied && !wnd_intern_batch(batch))
        return false;
    char *const copy = memcpy(batch->copies + batch->copied, name.text, name.length);
    batch->copied += name.length;
    return wnd_intern_later(batch, (wnd_span){copy, name.length}, id);
}

typedef struct listing {
    const slot_array *array;
    wnd_span *spans;
} listing;

static bool list_names(void *context, size_t task, uint32_t worker)
{
    (void)worker;
    const listing *const listing = context;
    const slot *const slots = listing->array->slots;
    const wnd_range own = wnd_chunk(listing->array->capacity, SLOTS_PER_TASK, task);
    for (const slot *slot = slots + own.begin; slot < slots + own.end; slot++)
        if (slot->text)
            listing->spans[PEEK(slot->id)] = (wnd_span){slot->text, length_of(key_in(slot))};
    return true;
}

wnd_span *wnd_name_table_list(wnd_name_table *table)
{
    listing listing = {table->array, wnd_alloc(table->job, table->count, sizeof(wnd_span))};
    const size_t tasks = wnd_chunk_count(table->array->capacity, SLOTS_PER_TASK);
    return listing.spans && wnd_parallel(table->job, NULL, tasks, list_names, &listing)
               ? listing.spans
               : NULL;
}
