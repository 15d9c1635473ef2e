#include "text/gzip/member.h"

#include <isa-l/igzip_lib.h>

static bool inflate_in_steps(const wnd_inflater *isal, wnd_unpacking *self, wnd_span *rest)
{
    wnd_job *const job = self->out.job;
    struct inflate_state *const inflater = wnd_alloc(job, 1, sizeof *inflater);
    if (!inflater)
        return false;
    ((__typeof__(isal_inflate_init) *)isal->isal_begin)(inflater);
    inflater->crc_flag = ISAL_GZIP;
    for (bool ended = false; !ended;) {
        const size_t room = wnd_begin_step(self, self->packed->size - rest->length);
        if (room == 0)
            return false;
        inflater->next_in = (uint8_t *)rest->text;
        inflater->avail_in = (uint32_t)WND_MIN(rest->length, (size_t)INT32_MAX);
        inflater->next_out = (uint8_t *)wnd_intake_end(&self->out);
        inflater->avail_out = (uint32_t)room;
        const int result = ((__typeof__(isal_inflate) *)isal->isal_step)(inflater);
        const size_t taken = (size_t)((const char *)inflater->next_in - rest->text);
        const size_t given = room - inflater->avail_out;
        ended = inflater->block_state == ISAL_BLOCK_FINISH;
        if (result != ISAL_DECOMP_OK || (!ended && taken + given == 0))
            return wnd_refuse_damaged(job, "gzip");
        *rest = wnd_span_after(*rest, taken);
        wnd_intake_add(&self->out, given);
    }
    wnd_free(job, inflater);
    return true;
}

void wnd_prefer_isal(wnd_inflater *inflater)
{
    /* A static program could crash on a system whose C library is not the one it was built with. */
    void *const library = wnd_program_is_static() ? NULL : wnd_library_open("libisal.so.2");
    if (!library)
        return;
    const wnd_inflater isal = {inflate_in_steps, wnd_library_function(library, "isal_inflate_init"),
                               wnd_library_function(library, "isal_inflate")};
    wnd_library_close(library);
    if (isal.isal_begin && isal.isal_step)
        *inflater = isal;
}
