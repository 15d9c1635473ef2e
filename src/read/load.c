/* From an input to a graph: bytes, clean text, a format's reader, the draft, the graph. */
#include "read/load.h"

#include "graph/build/roots.h"
#include "packed/open.h"
#include "read/detect/formats.h"
#include "read/filtered.h"
#include "read/formats/packed.h"
#include "read/formats/words/hunspell.h"
#include "read/nodes/describe.h"
#include "read/nodes/select.h"
#include "read/speculation.h"
#include "read/table/table.h"
#include "text/decompress.h"

/* It holds the graph as it is searched, so there is nothing to read. */
static const wnd_format packed = {.name = "wend", .kind = WND_STORED};

/* Refuses the options that mean nothing in this format. */
static bool check_options(const wnd_reader *reader, const wnd_format *format)
{
    wnd_job *const job = reader->job;
    const wend_graph_options *const options = reader->options;
    const char *const for_grids = options->walls                                     ? "--walls"
                                  : options->columns->costs                          ? "--costs"
                                  : options->moves != WEND_MOVES_4 || options->steps ? "--moves"
                                                                                     : NULL;
    const char *const for_words = options->word_edits                      ? "--edit"
                                  : options->word_unit != WEND_UNIT_LETTER ? "--unit"
                                                                           : NULL;
    const char *const for_lines = options->cite ? "--cite" : wnd_named_column_flag(options);
    if (for_grids && format == &packed)
        return wnd_fail(job, WEND_ERR_ARGUMENT,
                        "a packed file keeps the walls and moves that it was converted with; for "
                        "%s, use the text, with --format grid",
                        for_grids);
    if (for_grids && format->kind != WND_GRID)
        return wnd_fail(job, WEND_ERR_ARGUMENT,
                        "%s is for grids, and this is read as %s; add --format grid if it is one",
                        for_grids, format->name);
    if (for_words && format->kind != WND_WORDS)
        return wnd_fail(
            job, WEND_ERR_ARGUMENT,
            "%s is for word lists, and this is read as %s; add --format words if it is one",
            for_words, format->name);
    const char *const for_nodes = wnd_node_flag(options->columns);
    if (for_nodes && format->kind != WND_STORED)
        return wnd_fail(job, WEND_ERR_ARGUMENT,
                        "words and cells have no columns, which %s needs; leave it out", for_nodes);
    if (format == &packed && (options->columns->nodes || options->columns->label))
        return wnd_fail(job, WEND_ERR_ARGUMENT,
                        "a packed file keeps the nodes and names that it was converted with; give "
                        "%s to convert, or use the text",
                        for_nodes);
    if (for_lines && format->kind != WND_STORED)
        return wnd_fail(
            job, WEND_ERR_ARGUMENT,
            "a word list or a grid has no lines that hold edges, which %s needs; leave it out",
            for_lines);
    return true;
}

/* A mapped file is copied, so that the graph does not depend on it. */
static bool keep_text(wnd_job *job, wnd_bytes *bytes, wend_graph *graph)
{
    wnd_buffer copy = {0};
    if (!bytes->block &&
        (!wnd_buffer_add(job, &copy, wnd_bytes_span(bytes)) || !wnd_bytes_adopt(job, bytes, &copy)))
        return false;
    graph->text = wnd_bytes_span(bytes);
    wnd_keep(&graph->memory, bytes->block);
    bytes->block = NULL;
    return true;
}

static bool read_as(wnd_reader *reader, const wnd_format *format)
{
    reader->graph->info.format = format->name;
    return check_options(reader, format) && wnd_begin_nodes(reader) &&
           wnd_read_filtered(reader, format->read, wnd_nodes_of(reader), reader->text->bytes.data);
}

/* The format is chosen again from the whole text, and any notes on it are given then. */
static const wnd_format *read_early(wnd_reader *reader)
{
    if (wnd_opens_code_fence(reader->text))
        return NULL;
    wnd_mute_notes(reader->job);
    const wnd_format *const format = wnd_choose_format(reader);
    wnd_unmute_notes(reader->job);
    return format && format->incremental && read_as(reader, format) ? format : NULL;
}

static bool finish_reading(wnd_reader *reader, const wnd_format *format, wnd_text *text)
{
    const wend_graph_options *const options = reader->options;
    if ((options->columns->nodes || wnd_wants_node_values(reader)) && !wnd_describe_nodes(reader))
        return false;
    if (format->kind == WND_STORED)
        return !options->cite || keep_text(reader->job, &text->bytes, reader->graph);
    /* A step between two words, or two cells, can be taken back unless the moves say not. */
    reader->graph->info.direction_stated = true;
    if (options->direction == WEND_DIRECTED && !reader->graph->info.directed)
        wnd_note(reader->job, 0, WEND_NOTE_UNUSED_OPTION,
                 "every step goes both ways here, so --directed does nothing");
    reader->draft = NULL;
    return true;
}

/* Takes in the text and returns its format, or NULL after a failure. */
static const wnd_format *open_input(wnd_speculation *speculation, wnd_reader *reader,
                                    const wnd_source *source, wnd_text *text)
{
    const wend_graph_options *const options = reader->options;
    wnd_job *const job = reader->job;
    if (!wnd_bytes_read(job, source, &speculation->preview, &text->bytes) ||
        !wnd_decompress(job, &speculation->preview, &text->bytes) ||
        !wnd_await_speculation(speculation, text))
        return NULL;
    if (wnd_is_packed(&text->bytes) ||
        (options->format ? wnd_is_among(wnd_span_of(options->format), packed.name)
                         : wnd_has_extension(reader, packed.name)))
        return &packed;
    return wnd_text_prepare(job, text, speculation->encoding) && wnd_drop_code_fence(job, text)
               ? wnd_choose_format(reader)
               : NULL;
}

static bool read_source(void *context, wnd_reader *reader, wnd_text *text)
{
    const wnd_source *const source = context;
    const char *const named = reader->options->encoding;
    wnd_speculation speculation;
    wnd_begin_speculation(&speculation, reader,
                          named ? named : wnd_affix_encoding(reader->job, source->path),
                          read_early);
    wnd_reader input = {.job = &speculation.input, .options = reader->options, .text = text};
    const wnd_format *const format = open_input(&speculation, &input, source, text);
    const bool already_read = wnd_end_speculation(&speculation, text, format);
    if (format == &packed) {
        reader->draft = NULL;
        return check_options(reader, &packed) && wnd_read_packed(reader, &text->bytes);
    }
    return format && (already_read || read_as(reader, format)) &&
           finish_reading(reader, format, text);
}

wend_status wnd_load_graph(const char *name, wnd_draft_fn read, void *context,
                           const wend_graph_options *given, wend_graph **out, wend_error *err)
{
    wnd_job job;
    wnd_job_begin(&job, err);
    wend_graph_options options;
    wnd_text text = {0};
    wnd_graph_reader whole = {
        .reader = {.job = &job, .options = &options, .text = &text, .draft = &(wnd_draft){0}}};
    wnd_reader *const reader = &whole.reader;
    if (!name) {
        wnd_record(&job, WEND_ERR_ARGUMENT, 0, "the input is NULL or not a descriptor");
    } else if (wnd_take_graph_options(&job, given, &options)) {
        job.source = options.name ? options.name : name;
        reader->graph = wnd_graph_new(&job, NULL);
    }
    const bool drafted = reader->graph && read(context, reader, &text) && reader->draft;
    /* The text goes first, so that its memory is free for the graph. */
    wnd_text_close(&job, &text);
    if (drafted && wnd_job_ok(&job))
        wnd_draft_finish(&job, reader->draft, &options, reader->graph);
    if (reader->graph && wnd_job_ok(&job) && options.columns->fix_roots)
        wnd_fix_roots(&job, reader->graph);
    if (reader->graph && wnd_job_ok(&job) && options.columns->where_node)
        wnd_select_nodes(reader, whole.nodes.dropped);
    return wnd_graph_deliver(&job, reader->graph, out);
}

static wend_status load(wnd_source source, const wend_graph_options *options, wend_graph **out,
                        wend_error *err)
{
    const char *const name = wnd_source_is_valid(&source) ? wnd_source_name(&source) : NULL;
    return wnd_load_graph(name, read_source, &source, options, out, err);
}

wend_status wend_graph_read(const char *path, const wend_graph_options *options, wend_graph **out,
                            wend_error *err)
{
    return load(wnd_path_source(path), options, out, err);
}

wend_status wend_graph_read_fd(int fd, const wend_graph_options *options, wend_graph **out,
                               wend_error *err)
{
    return load((wnd_source){.fd = fd}, options, out, err);
}

wend_status wend_graph_read_memory(const void *bytes, size_t size,
                                   const wend_graph_options *options, wend_graph **out,
                                   wend_error *err)
{
    return load(wnd_memory_source(bytes, size), options, out, err);
}
