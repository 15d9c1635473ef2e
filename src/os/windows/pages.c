#include "os/pages.h"

#include "os/windows/win32.h"

#include <string.h>

void *wnd_pages_new(size_t length)
{
    return VirtualAlloc(NULL, length, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void *wnd_pages_reserve(size_t *length)
{
    return VirtualAlloc(NULL, *length, MEM_RESERVE, PAGE_NOACCESS);
}

bool wnd_pages_commit(void *pages, size_t length)
{
    return VirtualAlloc(pages, length, MEM_COMMIT, PAGE_READWRITE) != NULL;
}

void *wnd_pages_grow(void *pages, size_t length, size_t new_length)
{
    void *const moved = wnd_pages_new(new_length);
    if (moved) {
        memcpy(moved, pages, length);
        wnd_pages_free(pages, length);
    }
    return moved;
}

void wnd_pages_shrink(void *pages, size_t length, size_t new_length)
{
    VirtualFree((char *)pages + new_length, length - new_length, MEM_DECOMMIT);
}

void wnd_pages_free(void *pages, size_t length)
{
    (void)length;
    VirtualFree(pages, 0, MEM_RELEASE);
}

void wnd_page_prefault(void *at)
{
    (void)at;
}
