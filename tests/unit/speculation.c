/* The command's tests check that parsing ahead changes no result. This checks that it is done at
 * all, and that it stays within the memory limit. */
#include "support/fixture.h"

#include "read/detect/formats.h"
#include "read/speculation.h"

#include <libdeflate.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    ROWS = 500000, /* Of 16 bytes, which makes 8 pieces. */
    PIECES = 8
};

typedef struct writer {
    const text *content;
    int fd;
} writer;

static void *write_all(void *argument)
{
    const writer *self = argument;
    for (size_t done = 0; done < self->content->length;) {
        const ssize_t count =
            write(self->fd, self->content->bytes + done, self->content->length - done);
        if (count <= 0)
            break;
        done += (size_t)count;
    }
    close(self->fd);
    return NULL;
}

static wend_status read_through_pipe(fixture *f)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    writer writer = {&f->input, ends[1]};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, write_all, &writer), 0);
    const wend_status status = wend_graph_read_fd(ends[0], &f->reading, next_graph(f), &f->err);
    for (char rest[4096]; read(ends[0], rest, sizeof rest) > 0;)
        continue;
    pthread_join(thread, NULL);
    close(ends[0]);
    return status;
}

static void write_rows(fixture *f, char initial)
{
    text_clear(&f->input);
    for (int i = 0; i < ROWS; i++)
        append(&f->input, "%c%06d %c%06d\n", initial, i, initial, i + 1);
}

/* An attempt to take names for numbers stops within a piece on each thread. */
static bool watch(void *parsed_whole, const char *stage, uint64_t done, uint64_t total)
{
    *(bool *)parsed_whole |= strcmp(stage, "parsing") == 0 && total == PIECES && done >= 2;
    return true;
}

static void the_first_rows_are_not_parsed_again(void **state)
{
    fixture *f = *state;
    for (const char *initial = "1n"; *initial; initial++)
        for (uint32_t threads = 1; threads <= 2; threads++) {
            bool parsed_whole = false;
            f->reading.threads = threads;
            f->reading.progress = watch;
            f->reading.context = &parsed_whole;
            write_rows(f, *initial);
            adopt(f, read_through_pipe(f));
            assert_string_equal(facts_of(f), "500001 nodes, 500000 edges, 0 loops, undirected");
            assert_int_equal(parsed_whole, threads == 1);
        }
}

static void a_memory_limit_is_met_or_named(void **state)
{
    fixture *f = *state;
    write_rows(f, '1');
    f->reading.threads = 2;
    f->reading.max_memory = 9 << 20;
    assert_int_equal(read_through_pipe(f), WEND_ERR_MEMORY_LIMIT);
    assert_contains(f->err.message, "--max-memory");
    f->reading.max_memory = 32 << 20;
    adopt(f, read_through_pipe(f));
    assert_string_equal(facts_of(f), "500001 nodes, 500000 edges, 0 loops, undirected");
}

/* The copy that is made of it needs the memory that an early reading would hold. */
static void a_text_that_will_be_rewritten_is_not_kept_as_read(void **state)
{
    fixture *f = *state;
    write_rows(f, '1');
    wnd_job job;
    wnd_job_begin(&job, NULL);
    char *const bytes = wnd_alloc_zeroed(&job, f->input.length + 1, 1);
    *(char *)mempcpy(bytes, f->input.bytes, f->input.length) = '\x1a';
    wnd_window window = {0};
    assert_true(wnd_widen_window(&job, &window, bytes, f->input.length, false, NULL));
    assert_false(wnd_widen_window(&job, &window, bytes, f->input.length + 1, true, NULL));
    wnd_job_end(&job);
}

static bool stop_after_five_pieces(void *context, const char *stage, uint64_t done, uint64_t total)
{
    (void)context, (void)total;
    return strcmp(stage, "reading") != 0 || done < 5 << 20;
}

static void the_caller_can_stop_it(void **state)
{
    fixture *f = *state;
    write_rows(f, 'n');
    f->reading.threads = 2;
    f->reading.progress = stop_after_five_pieces;
    assert_int_equal(read_through_pipe(f), WEND_STOPPED);
}

typedef struct sample {
    const char *format, *head;
    const char *edge; /* From a to b. */
    const char *tail;
} sample;

static const sample samples[] = {
    {"edges", "", "a b\n", ""},
    {"json", "{\"nodes\": [{\"id\": \"a\"}, {\"id\": \"b\"}], \"links\": [",
     "{\"source\": \"a\", \"target\": \"b\"}, ", "]}"},
    {"json", "{\"id\": \"a\"}\n{\"id\": \"b\"}\n", "{\"source\": \"a\", \"target\": \"b\"}\n", ""},
    {"dot", "digraph {\n", "  a -> b;\n", "}\n"},
    {"gml", "graph [ directed 1 node [ id \"a\" ] node [ id \"b\" ]\n",
     "edge [ source \"a\" target \"b\" ]\n", "]\n"},
    {"graphml", "<graphml><graph><node id=\"a\"/><node id=\"b\"/>",
     "<edge source=\"a\" target=\"b\"/>", "</graph></graphml>"},
    {"gexf", "<gexf><graph><node id='a'/><node id='b'/>\n", "<edge source='a' target='b'/>\n",
     "</graph></gexf>"},
};

static const wnd_format *read_any(wnd_reader *reader)
{
    const wnd_format *const format = wnd_choose_format(reader);
    return format && format->incremental && format->read(reader) ? format : NULL;
}

/* Returns once the second thread can do no more with what it was shown. */
static void await_idle(wnd_speculation *speculation)
{
    const wnd_attempt *const attempt = &speculation->attempt;
    for (bool idle = false; !idle; usleep(1000)) {
        wnd_mutex_lock(&speculation->lock);
        idle = attempt->finished ||
               (attempt->awaited != SIZE_MAX && attempt->awaited > attempt->arrived);
        wnd_mutex_unlock(&speculation->lock);
    }
}

static void assert_read_early(const sample *sample, text *content)
{
    append(content, "%s", sample->head);
    size_t edges = 0;
    for (; content->length < PIECES * WND_PIECE_SIZE; edges++)
        append(content, "%s", sample->edge);
    append(content, "%s", sample->tail);

    wnd_job job;
    wnd_job_begin(&job, NULL);
    wend_graph_options options = WEND_GRAPH_OPTIONS_INIT;
    assert_true(wnd_take_graph_options(&job, NULL, &options));
    job.source = "input";
    job.threads = job.most_threads = 2;
    char *const bytes = wnd_alloc_zeroed(&job, content->length, 1);
    memcpy(bytes, content->bytes, content->length);
    wnd_text all = {.bytes = {.data = bytes, .size = content->length}};
    wnd_draft draft = {0};
    wnd_graph_reader whole = {.reader = {&job, &options, &all, &draft, &(wend_graph){0}}};

    wnd_buffer arrived = {bytes, content->length - 1, content->length};
    wnd_speculation speculation;
    wnd_begin_speculation(&speculation, &whole.reader, NULL, read_any);
    assert_true(speculation.preview.show(&speculation, &arrived));
    await_idle(&speculation);
    assert_in_range(draft.count, edges / 2, edges - 1);
    arrived.length++;
    assert_true(speculation.preview.show(&speculation, &arrived));
    assert_true(wnd_await_speculation(&speculation, &all));
    const wnd_format *const format = speculation.attempt.format;
    assert_true(wnd_end_speculation(&speculation, &all, format));
    assert_string_equal(format->name, sample->format);
    assert_true(draft.count >= edges);
    assert_memory_equal(bytes, content->bytes, content->length);
    wnd_job_end(&job);
}

static void most_edges_are_read_before_the_last_byte_has_come(void **state)
{
    fixture *f = *state;
    for (size_t i = 0; i < WND_COUNT(samples); i++) {
        text_clear(&f->input);
        assert_read_early(&samples[i], &f->input);
    }
}

#ifdef WND_HAVE_ISAL
static bool count_steps(void *steps, const char *stage, uint64_t done, uint64_t total)
{
    (void)done, (void)total;
    *(size_t *)steps += strcmp(stage, "unpacking") == 0;
    return true;
}

/* This program is linked with the static library. */
static void one_member_of_gzip_is_unpacked_in_steps(void **state)
{
    fixture *f = *state;
    write_rows(f, '1');
    struct libdeflate_compressor *const compressor = libdeflate_alloc_compressor(1);
    char *const packed = malloc(f->input.length);
    const size_t size = libdeflate_gzip_compress(compressor, f->input.bytes, f->input.length,
                                                 packed, f->input.length);
    libdeflate_free_compressor(compressor);
    size_t steps = 0;
    f->reading.progress = count_steps;
    f->reading.context = &steps;
    adopt(f, wend_graph_read_memory(packed, size, &f->reading, next_graph(f), &f->err));
    free(packed);
    assert_string_equal(facts_of(f), "500001 nodes, 500000 edges, 0 loops, undirected");
    assert_int_equal(steps, PIECES);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_first_rows_are_not_parsed_again),
        TEST(most_edges_are_read_before_the_last_byte_has_come),
#ifdef WND_HAVE_ISAL
        TEST(one_member_of_gzip_is_unpacked_in_steps),
#endif
        TEST(a_memory_limit_is_met_or_named),
        TEST(a_text_that_will_be_rewritten_is_not_kept_as_read),
        TEST(the_caller_can_stop_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
