/* A shared library that is loaded only when it is needed. */
#ifndef WND_LIBRARY_H
#define WND_LIBRARY_H

#include <stdbool.h>

typedef void (*wnd_function)(void);

/* Returns NULL if it cannot be loaded. Its functions still work once it is closed. */
void *wnd_library_open(const char *name);
void wnd_library_close(void *library);

/* Returns NULL if there is none. Cast it to its real type. */
wnd_function wnd_library_function(void *library, const char *name);

/* Whether the C library is inside the program, rather than shared. */
bool wnd_program_is_static(void);

#endif
