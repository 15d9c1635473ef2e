#include "os/pages.h"

#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>

static size_t distance_to_huge_page(const void *at)
{
    return -(uintptr_t)at & (WND_HUGE_PAGE - 1);
}

/* Aligned huge pages make first touch ten times cheaper, and random access miss the TLB less. */
static void *map_aligned(size_t length, int access)
{
    char *const area =
        mmap(NULL, length + WND_HUGE_PAGE, access, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED)
        return NULL;
    const size_t lead = distance_to_huge_page(area);
    if (lead)
        munmap(area, lead);
    munmap(area + lead + length, WND_HUGE_PAGE - lead);
#ifdef MADV_HUGEPAGE
    madvise(area + lead, length, MADV_HUGEPAGE);
#endif
    return area + lead;
}

void *wnd_pages_new(size_t length)
{
    return map_aligned(length, PROT_READ | PROT_WRITE);
}

/* Addresses count against `ulimit -v`, so most of that is left to the rest of the program. */
void *wnd_pages_reserve(size_t *length)
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) == 0 && *length > limit.rlim_cur / 4)
        *length = (size_t)(limit.rlim_cur / 4 / WND_HUGE_PAGE * WND_HUGE_PAGE);
    return map_aligned(*length, PROT_NONE);
}

bool wnd_pages_commit(void *pages, size_t length)
{
    return mprotect(pages, length, PROT_READ | PROT_WRITE) == 0;
}

void *wnd_pages_grow(void *pages, size_t length, size_t new_length)
{
#ifdef __linux__
    void *const moved = mremap(pages, length, new_length, MREMAP_MAYMOVE);
    return moved == MAP_FAILED ? NULL : moved;
#else
    void *const moved = wnd_pages_new(new_length);
    if (moved) {
        memcpy(moved, pages, length);
        wnd_pages_free(pages, length);
    }
    return moved;
#endif
}

void wnd_pages_shrink(void *pages, size_t length, size_t new_length)
{
    munmap((char *)pages + new_length, length - new_length);
}

void wnd_pages_free(void *pages, size_t length)
{
    munmap(pages, length);
}

void wnd_page_prefault(void *at)
{
#ifdef MADV_POPULATE_WRITE
    madvise((char *)at + distance_to_huge_page(at), WND_HUGE_PAGE, MADV_POPULATE_WRITE);
#else
    (void)at;
#endif
}
