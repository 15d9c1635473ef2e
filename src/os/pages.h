/* Memory straight from the system, for large arrays. Lengths are multiples of WND_HUGE_PAGE. */
#ifndef WND_PAGES_H
#define WND_PAGES_H

#include <stdbool.h>
#include <stddef.h>

enum {
    WND_HUGE_PAGE = 2 << 20
};

/* The pages hold zeros. Returns NULL if the system refuses. */
void *wnd_pages_new(size_t length);

/* Addresses alone, which take no memory. The length is lowered if addresses are scarce. Returns
 * NULL if the system refuses. */
void *wnd_pages_reserve(size_t *length);

/* Makes pages of the first of those addresses. Any that were pages already keep their bytes. */
bool wnd_pages_commit(void *pages, size_t length);

/* Returns where the pages are now, or NULL if the system refuses, which leaves them as they were.
 */
void *wnd_pages_grow(void *pages, size_t length, size_t new_length);

void wnd_pages_shrink(void *pages, size_t length, size_t new_length);
void wnd_pages_free(void *pages, size_t length);

/* Asks for the first whole huge page from `at` on to be made ready for writing, so that the thread
 * that fills it need not wait. It changes no byte, and some systems ignore it. */
void wnd_page_prefault(void *at);

#endif
