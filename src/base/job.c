#include "base/job.h"

#include "base/escape.h"
#include "os/file.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_SOURCE = 400,
};

const char *wend_version(void)
{
    return WND_VERSION;
}

void wnd_job_begin(wnd_job *job, wend_error *err)
{
    *job = (wnd_job){.budget = {.limit = WEND_NO_LIMIT}};
    wnd_job_resume(job, err);
}

void wnd_job_resume(wnd_job *job, wend_error *err)
{
    atomic_store_explicit(&job->status, WEND_OK, memory_order_relaxed);
    job->err = err;
    if (err) {
        err->line = 0;
        err->system_error = 0;
        err->message[0] = '\0';
    }
}

wend_status wnd_job_end(wnd_job *job)
{
    wnd_pool_release(&job->scratch);
    return (wend_status)job->status;
}

WND_FORMAT(4, 0)
static void compose(char *out, const wnd_job *job, uint64_t line, const char *format,
                    va_list arguments)
{
    char raw[WND_MESSAGE_SIZE];
    int used = 0;
    if (job->source && line)
        used = snprintf(raw, sizeof raw, "%.*s:%" PRIu64 ": ", LONGEST_SOURCE, job->source,
                        job->lines_before + line);
    else if (job->source)
        used = snprintf(raw, sizeof raw, "%.*s: ", LONGEST_SOURCE, job->source);
    vsnprintf(raw + used, sizeof raw - (size_t)used, format, arguments);
    /* A message holds the user's text and is printed as it is, so nothing in it may act. */
    wnd_escape_message(raw, out, WND_MESSAGE_SIZE);
}

void wnd_record(wnd_job *job, wend_status status, uint64_t line, const char *format, ...)
{
    int expected = WEND_OK;
    if (!atomic_compare_exchange_strong(&job->status, &expected, status) || !job->err)
        return;
    va_list arguments;
    va_start(arguments, format);
    compose(job->err->message, job, line, format, arguments);
    va_end(arguments);
    job->err->line = line ? job->lines_before + line : 0;
}

void wnd_record_errno(wnd_job *job, int number, const char *action, const char *remedy)
{
    char buffer[128];
    if (job->err && wnd_job_ok(job))
        job->err->system_error = number;
    wnd_record(job, WEND_ERR_IO, 0, "cannot %s: %s; %s", action,
               wnd_error_text(number, buffer, sizeof buffer), remedy);
}

void wnd_note(const wnd_job *job, uint64_t line, wend_note_code code, const char *format, ...)
{
    if (!wnd_wants_notes(job))
        return;
    char message[WND_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    compose(message, job, line, format, arguments);
    va_end(arguments);
    wnd_give_note(job, &(wend_note){code, line ? job->lines_before + line : 0, message});
}

void wnd_give_note(const wnd_job *job, const wend_note *note)
{
    if (job->note)
        job->note(job->context, note->message);
    if (job->coded_note)
        job->coded_note(job->context, note);
}

bool wnd_progress(wnd_job *job, const char *stage, uint64_t done, uint64_t total)
{
    if (job->progress && !job->progress(job->context, stage, done, total))
        return wnd_stop(job);
    return true;
}

bool wnd_take_options(wnd_job *job, void *defaults, size_t size, const void *given,
                      const char *macro)
{
    enum {
        SMALLEST = 16,
        LARGEST = 4096
    };
    if (!given)
        return true;
    uint32_t given_size = 0;
    memcpy(&given_size, given, sizeof given_size);
    if (given_size < SMALLEST || given_size > LARGEST || given_size % sizeof(void *) != 0)
        return wnd_fail(job, WEND_ERR_ARGUMENT, "the options have no size; begin them with %s",
                        macro);
    /* Ignoring a setting that this version does not know could give a wrong answer. */
    if (given_size > size)
        return wnd_fail(job, WEND_ERR_ARGUMENT,
                        "the options come from a later version than libwend %s; upgrade it",
                        wend_version());
    memcpy(defaults, given, given_size);
    return true;
}

bool wnd_check_reserved(wnd_job *job, const bool *reserved, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (reserved[i])
            return wnd_fail(job, WEND_ERR_ARGUMENT,
                            "an option is set that libwend %s does not know; upgrade it",
                            wend_version());
    return true;
}

wnd_excerpt wnd_excerpt_of(const char *text, size_t length)
{
    wnd_excerpt excerpt;
    size_t kept = WND_MIN(length, sizeof excerpt.text - sizeof "...");
    while (kept < length && kept > 0 && (text[kept] & 0xC0) == 0x80)
        kept--;
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)kept, text,
             kept < length ? "..." : "");
    return excerpt;
}
