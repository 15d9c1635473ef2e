/* gzip has two decoders, which are about as fast. ISA-L (isal.c) unpacks in steps, so parsing can
 * keep up with it. Debian has no static build of it, so it is loaded when it is needed. A program
 * that cannot load it uses libdeflate (libdeflate.c), which unpacks a whole member at once. zlib
 * would work in steps anywhere, but on edge lists it is slower than libdeflate even with the
 * parsing beside it. */
#ifndef WND_GZIP_MEMBER_H
#define WND_GZIP_MEMBER_H

#include "os/library.h"
#include "text/unpacked.h"

enum {
    WND_GREATEST_GZIP_RATIO = 1032
};

typedef struct wnd_inflater {
    /* Unpacks the first member of `rest`, which is the end of the packed data, and takes it off. */
    bool (*inflate)(const struct wnd_inflater *inflater, wnd_unpacking *self, wnd_span *rest);
    wnd_function isal_begin, isal_step;
} wnd_inflater;

wnd_inflater wnd_libdeflate_inflater(void);

/* Replaces the inflater if ISA-L is at hand. It is built only under WND_HAVE_ISAL. */
void wnd_prefer_isal(wnd_inflater *inflater);

#endif
