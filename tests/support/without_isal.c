/* Linked ahead of the library, this takes the place of its isal.c. */
#include "text/gzip/member.h"

void wnd_prefer_isal(wnd_inflater *inflater)
{
    (void)inflater;
}
