/* What a format's reader is given, and what it tells the loader about itself. */
#ifndef WND_READER_H
#define WND_READER_H

#include "graph/build/draft.h"
#include "os/conventions.h"
#include "read/filter.h"
#include "text/text.h"
#include "text/tokens.h"

enum {
    WND_MAX_NESTING = 256,
    WND_BYTES_PER_REPORT = 1 << 16
};

typedef struct wnd_reader {
    wnd_job *job;
    const wend_graph_options *options;
    const wnd_text *text; /* Never empty. */
    wnd_draft *draft;     /* To be filled, */
    wend_graph
        *graph; /* unless the reader makes the graph itself. The draft is then set to NULL. */
    wnd_filter *filter;                  /* NULL unless an option asks for columns. */
    size_t reported;                     /* How far into the text progress was last reported. */
    struct wnd_speculation *speculation; /* NULL unless the text is still arriving. */
} wnd_reader;

typedef struct wnd_format {
    const char *name;
    /* Split at blanks, as in "gv dot"; may be NULL. They count if no format knows the text. */
    const char *extensions;
    /* Whether the text can hardly be anything else. It reads only the start; may be NULL. */
    bool (*recognises)(wnd_reader *reader);
    bool (*read)(wnd_reader *reader);
    /* Rows of plain text, which --sep, --header, --columns or --counts would make an edge list. */
    bool plain;
    bool incremental; /* Its reader can begin on a text that is still arriving. */
    wnd_kind kind;    /* Of the graphs that it makes. */
} wnd_format;

/* The last extension that is not a compression's, without its dot. It is empty if there is none. */
static inline wnd_span wnd_extension_of(const char *path)
{
    const char *const name = wnd_base_name(path);
    for (const char *end = name + strlen(name), *dot = NULL;
         (dot = memrchr(name, '.', (size_t)(end - name))) != NULL; end = dot)
        if (!wnd_is_among(wnd_span_between(dot + 1, end), "gz bgz zst bz2 xz lz4 zip"))
            return wnd_span_between(dot + 1, end);
    return wnd_span_of("");
}

/* Whether the input has one of these extensions. The name of the file in a zip comes first. */
static inline bool wnd_has_extension(const wnd_reader *reader, const char *extensions)
{
    const wnd_job *const job = reader->job;
    const wnd_span inner = wnd_extension_of(job->unzipped_name ? job->unzipped_name : "");
    const wnd_span extension = inner.length > 0 ? inner : wnd_extension_of(job->source);
    return extension.length > 0 && wnd_is_among(extension, extensions);
}

/* The line that a place in the text is on, or 0 without either. It is for messages: it reads all
 * that comes before. */
static inline uint64_t wnd_line_at(const wnd_reader *reader, const char *at)
{
    return at && reader->text->bytes.data ? wnd_line_of(reader->text->bytes.data, at) : 0;
}

/* The data that the draft needs of each edge; 0 if it needs only the ends. */
static inline unsigned wnd_wanted_data(const wnd_reader *reader)
{
    const wend_graph_options *const options = reader->options;
    return (reader->filter ? WND_WANTS_DROPS : 0U) | (options->cite ? WND_WANTS_PLACES : 0U) |
           (options->columns->weight ? WND_WANTS_WEIGHTS : 0U) |
           (options->columns->keep ? WND_WANTS_RECORDS : 0U);
}

/* Tells the graph of a column or an attribute of its edges, in case it looks like their weights. */
static inline void wnd_notice_key(const wnd_reader *reader, wnd_span name)
{
    wend_graph *const graph = reader->graph;
    wnd_span key;
    if (!graph->info.likely_weight && !reader->options->columns->weight && name.length > 0 &&
        wnd_looks_like_weight(name, &key))
        graph->info.likely_weight = memcpy(graph->likely_weight, key.text, key.length);
}

static inline size_t wnd_offset_of(const wnd_reader *reader, const char *at)
{
    return (size_t)(at - reader->text->bytes.data);
}

/* The text from `at` to its end. */
static inline wnd_span wnd_text_from(const wnd_reader *reader, const char *at)
{
    return wnd_span_between(at, wnd_span_end(wnd_text_span(reader->text)));
}

/* Tells the caller now and then how far the reader has come. It is cheap enough for every token. */
static inline bool wnd_report_place(wnd_reader *reader, const char *at)
{
    if (wnd_offset_of(reader, at) - reader->reported < WND_BYTES_PER_REPORT)
        return true;
    reader->reported = wnd_offset_of(reader, at);
    return wnd_progress(reader->job, "parsing", reader->reported, reader->text->bytes.size);
}

/* The data of the edge at `at`, which has these attributes. */
static inline wnd_edge_data wnd_data_of(const wnd_reader *reader, const char *at,
                                        wnd_attributes edge)
{
    const size_t place = wnd_offset_of(reader, at);
    return reader->filter ? wnd_filter_judge(reader->filter, &edge, place)
                          : (wnd_edge_data){.place = place};
}

/* The same for an edge that has only a weight, which may be empty. The job records a failure. */
static inline wnd_edge_data wnd_weighted_data(const wnd_reader *reader, const char *at,
                                              wnd_span weight)
{
    wnd_attributes edge = {0};
    wnd_set_weight(reader->filter, &edge, weight);
    return wnd_data_of(reader, at, edge);
}

/* Gives data to the edge that was just added to this draft, if it needs any. */
static inline bool wnd_describe_last(const wnd_reader *reader, wnd_draft *draft, wnd_edge_data data)
{
    return wnd_draft_describe(reader->job, draft, wnd_wanted_data(reader), data);
}

/* Decides on an earlier edge, whose attributes came after it. `at` is its place in the text. */
static inline void wnd_judge_later(const wnd_reader *reader, size_t pair, const char *at,
                                   wnd_attributes edge)
{
    wnd_put_edge_data(&reader->draft->data, pair, wnd_data_of(reader, at, edge));
}

/* A reader for a thread that parses one piece of the text. Join them in order, or free them. */
static inline wnd_reader wnd_fork_reader(const wnd_reader *reader)
{
    wnd_reader fork = *reader;
    if (!reader->options->columns->keep)
        fork.filter = wnd_filter_fork(reader->filter);
    return fork;
}

static inline void wnd_join_reader(const wnd_reader *reader, const wnd_reader *fork, bool counts)
{
    if (fork->filter != reader->filter && counts)
        wnd_filter_join(reader->filter, fork->filter);
    else if (fork->filter != reader->filter)
        wnd_filter_free(fork->filter);
}

/* An edge that is spread over lines is cited at its source, which says more than its bracket. */
static inline const char *wnd_telling_part(const wnd_reader *reader, const char *at,
                                           const char *source)
{
    return reader->options->cite && memchr(at, '\n', (size_t)(source - at)) ? source : at;
}

#define wnd_refuse_at(reader, at, ...)                                                             \
    wnd_refuse((reader)->job, wnd_line_at(reader, at), __VA_ARGS__)

#define wnd_note_at(reader, at, code, ...)                                                         \
    wnd_note((reader)->job, wnd_line_at(reader, at), code, __VA_ARGS__)

/* `noted` is a flag of the caller's, false at first. */
#define wnd_note_once(noted, reader, at, code, ...)                                                \
    ((noted) ? (void)0 : ((noted) = true, wnd_note_at(reader, at, code, __VA_ARGS__)))

#define wnd_refuse_nesting(reader, at)                                                             \
    wnd_refuse_at(reader, at, "nested deeper than the limit of 256; flatten it")

/* The formats that hand a text on to one another. detect/formats.c has them all. */
extern const wnd_format wnd_edges_format, wnd_adjlist_format, wnd_literal_format, wnd_make_format;

#endif
