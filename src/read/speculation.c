#include "read/speculation.h"

#include "base/parallel.h"
#include "os/pages.h"
#include "read/arriving.h"

enum {
    PIECES_PER_THREAD = 4, /* In one widening of the window, so that they stay in the cache. */
    PAGES_AHEAD = 6
};

/* The second thread. */

static void hold_note(void *context, const wend_note *note)
{
    wnd_speculation *const self = context;
    wnd_held_note held = {.note = *note};
    memcpy(held.message, note->message, strlen(note->message));
    /* The job records a failure. */
    (void)WND_PUSH(self->reader->job, self->attempt.notes, held);
}

/* The caller's function may be called only on the first thread. */
static bool pass_progress(void *context, const char *stage, uint64_t done, uint64_t total)
{
    wnd_speculation *const self = context;
    wnd_mutex_lock(&self->lock);
    if (!wnd_is_arriving(self->reader))
        self->attempt.report = (wnd_progress_report){stage, done, total};
    if (self->input.progress)
        wnd_condvar_wake_all(&self->changed);
    const bool wanted = !self->attempt.withdrawn;
    wnd_mutex_unlock(&self->lock);
    return wanted;
}

static bool widen(wnd_speculation *self, size_t length, bool whole)
{
    wnd_reader *const reader = self->reader;
    wnd_job *const job = reader->job;
    wnd_window *const window = &self->attempt.window;
    if (whole) {
        reader->speculation = NULL;
        job->most_threads++; /* The first has nothing more to do. */
    } else {
        const size_t most = (size_t)job->most_threads * PIECES_PER_THREAD * WND_PIECE_SIZE;
        length = WND_MIN(length, window->length + most);
    }
    return wnd_widen_window(job, window, self->attempt.bytes, length, whole, self->encoding);
}

/* Fresh pages can cost the first thread more than reading does, so this one readies some before it
 * sleeps. That saves up to a tenth of the time. The lock is held on entry and on return. */
static void prefault_or_wait(wnd_speculation *self)
{
    wnd_attempt *const attempt = &self->attempt;
    const size_t at = WND_MAX(attempt->prefaulted, attempt->arrived + WND_HUGE_PAGE);
    const size_t reach = attempt->arrived + (size_t)PAGES_AHEAD * WND_HUGE_PAGE;
    if (at + (size_t)2 * WND_HUGE_PAGE > WND_MIN(reach, attempt->capacity)) {
        wnd_condvar_wait(&self->changed, &self->lock);
        return;
    }
    attempt->prefaulted = at + WND_HUGE_PAGE;
    wnd_mutex_unlock(&self->lock);
    wnd_page_prefault(attempt->bytes + at);
    wnd_mutex_lock(&self->lock);
}

bool wnd_await_text(wnd_reader *reader)
{
    wnd_speculation *const self = reader->speculation;
    wnd_attempt *const attempt = &self->attempt;
    wnd_mutex_lock(&self->lock);
    attempt->awaited = attempt->window.length + WND_WINDOW_STEP;
    while (attempt->arrived < attempt->awaited && !attempt->whole && !attempt->withdrawn)
        prefault_or_wait(self);
    attempt->awaited = SIZE_MAX;
    const size_t length = attempt->arrived;
    const bool whole = attempt->whole;
    const bool withdrawn = attempt->withdrawn;
    wnd_mutex_unlock(&self->lock);
    return (!withdrawn && widen(self, length, whole)) || wnd_give_up(reader);
}

static void speculate(void *context)
{
    wnd_speculation *const self = context;
    wnd_attempt *const attempt = &self->attempt;
    attempt->format = widen(self, WND_SHORTEST_PREVIEWED, false) ? self->read(self->reader) : NULL;
    wnd_close_window(&attempt->window);
    wnd_mutex_lock(&self->lock);
    attempt->finished = true;
    wnd_condvar_wake_all(&self->changed);
    wnd_mutex_unlock(&self->lock);
}

/* The first thread. */

static void forget_attempt(wnd_speculation *self)
{
    wnd_reader *const reader = self->reader;
    wnd_job_end(reader->job);
    wnd_job_begin(reader->job, NULL);
    *reader = self->reader_before;
    *reader->draft = (wnd_draft){0};
    *reader->graph = self->graph_before;
    *wnd_nodes_of(reader) = (wnd_nodes){0};
    self->attempt = (wnd_attempt){0};
}

static bool start(wnd_speculation *self, const wnd_buffer *bytes)
{
    wnd_job *const job = self->reader->job;
    job->source = self->input.source;
    job->unzipped_name = self->input.unzipped_name;
    job->threads = wnd_workers(&self->input, WND_MAX_THREADS);
    job->most_threads = job->threads - 1;
    job->progress = pass_progress;
    job->coded_note = wnd_wants_notes(&self->input) ? hold_note : NULL;
    job->context = self;
    self->reader->text = &self->attempt.window.text;
    self->reader->speculation = self;
    self->attempt = (wnd_attempt){.bytes = bytes->text, .arrived = bytes->length};
    if (wnd_thread_start(&self->attempt.thread, speculate, self))
        return true;
    forget_attempt(self);
    return false;
}

static void withdraw(void *context)
{
    wnd_speculation *const self = context;
    if (!self->attempt.bytes)
        return;
    wnd_mutex_lock(&self->lock);
    self->attempt.withdrawn = true;
    wnd_condvar_wake_all(&self->changed);
    wnd_mutex_unlock(&self->lock);
    wnd_thread_join(&self->attempt.thread);
    forget_attempt(self);
}

/* The input comes first, and the attempt has what memory that leaves. */
static bool share_memory(wnd_speculation *self)
{
    wnd_budget *const budget = &self->reader->job->budget;
    budget->limit = wnd_memory_left(&self->input);
    return budget->used < budget->limit;
}

static bool show(void *context, const wnd_buffer *bytes)
{
    wnd_speculation *const self = context;
    wnd_attempt *const attempt = &self->attempt;
    bool going = share_memory(self);
    if (!attempt->bytes)
        return going && start(self, bytes);
    wnd_mutex_lock(&self->lock);
    attempt->arrived = bytes->length;
    attempt->capacity = bytes->capacity;
    if (attempt->arrived >= attempt->awaited)
        wnd_condvar_wake_all(&self->changed);
    going = going && !attempt->finished;
    wnd_mutex_unlock(&self->lock);
    if (!going)
        withdraw(self);
    return going;
}

void wnd_begin_speculation(wnd_speculation *self, wnd_reader *reader, const char *encoding,
                           wnd_speculate_fn read)
{
    *self = (wnd_speculation){.preview = {show, withdraw, self},
                              .reader = reader,
                              .encoding = encoding,
                              .read = read,
                              .reader_before = *reader,
                              .graph_before = *reader->graph,
                              .lock = WND_MUTEX_INIT,
                              .changed = WND_CONDVAR_INIT};
    wnd_job_take_over(&self->input, reader->job);
}

/* Returns false if the caller stops it. */
static bool await_finish(wnd_speculation *self)
{
    wnd_attempt *const attempt = &self->attempt;
    for (;;) {
        wnd_mutex_lock(&self->lock);
        if (!attempt->finished)
            wnd_condvar_wait(&self->changed, &self->lock);
        const bool finished = attempt->finished;
        const wnd_progress_report report = attempt->report;
        wnd_mutex_unlock(&self->lock);
        if (finished || !wnd_progress(&self->input, report.stage, report.done, report.total))
            return finished;
    }
}

bool wnd_await_speculation(wnd_speculation *self, wnd_text *text)
{
    wnd_attempt *const attempt = &self->attempt;
    if (!attempt->bytes)
        return true;
    share_memory(self);
    wnd_mutex_lock(&self->lock);
    attempt->whole = true;
    attempt->report = (wnd_progress_report){"reading", attempt->arrived, 0};
    wnd_condvar_wake_all(&self->changed);
    wnd_mutex_unlock(&self->lock);
    if (await_finish(self) && attempt->format)
        text->bytes.previewed = &attempt->window.text;
    else
        withdraw(self);
    return wnd_job_ok(&self->input);
}

bool wnd_end_speculation(wnd_speculation *self, wnd_text *text, const wnd_format *format)
{
    wnd_reader *const reader = self->reader;
    wnd_attempt *const attempt = &self->attempt;
    const bool counts = format && text->bytes.previewed && format == attempt->format;
    if (counts)
        wnd_thread_join(&attempt->thread);
    else
        withdraw(self);
    wnd_job_take_over(reader->job, &self->input);
    reader->text = text;
    text->bytes.previewed = NULL;
    for (size_t i = 0; i < attempt->notes.count; i++) {
        wnd_held_note *const held = &attempt->notes.items[i];
        held->note.message = held->message;
        wnd_give_note(reader->job, &held->note);
    }
    WND_FREE_ALL(reader->job, attempt->notes.items, attempt->window.text.pieces);
    return counts;
}
