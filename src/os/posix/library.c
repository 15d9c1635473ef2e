#include "os/library.h"

#include <dlfcn.h>

void *wnd_library_open(const char *name)
{
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
}

void wnd_library_close(void *library)
{
    dlclose(library);
}

wnd_function wnd_library_function(void *library, const char *name)
{
    return (wnd_function)dlsym(library, name);
}

bool wnd_program_is_static(void)
{
    return !dlsym(RTLD_DEFAULT, "dlopen");
}
