#include "read/filtered.h"

#include "read/arriving.h"

const char *wnd_column_flag(const wend_graph_options *options)
{
    return options->where             ? "--where"
           : options->columns->weight ? "--weight"
           : options->columns->keep   ? "--keep"
                                      : NULL;
}

const char *wnd_named_column_flag(const wend_graph_options *options)
{
    const wend_column_options *const columns = options->columns;
    const bool usual = columns->weight && !columns->weight[0] && !options->where && !columns->keep;
    return usual ? NULL : wnd_column_flag(options);
}

/* Later values may show that a `1,500` of an edge or a node was misread. */
static bool read_until_settled(wnd_reader *reader, bool (*read)(wnd_reader *reader),
                               wnd_nodes *nodes)
{
    wnd_job *const job = reader->job;
    if (!read(reader) || !wnd_job_ok(job))
        return false;
    if (wnd_is_arriving(reader))
        return wnd_give_up(reader);
    const bool edges_misread = wnd_filter_restart(reader->filter);
    const bool nodes_misread = nodes && wnd_filter_restart(nodes->filter);
    if (!edges_misread && !nodes_misread)
        return true;
    wnd_draft_clear(job, reader->draft);
    reader->reported = 0;
    if (nodes)
        nodes->values.count = 0;
    /* The notes were given the first time. */
    wnd_mute_notes(job);
    const bool done = read(reader) && wnd_job_ok(job);
    wnd_unmute_notes(job);
    return done;
}

bool wnd_begin_filter(wnd_reader *reader)
{
    const wend_column_options *const columns = reader->options->columns;
    if (!wnd_column_flag(reader->options))
        return true;
    const wnd_filter_plan plan = {.subject = "edge",
                                  .flag = "--where",
                                  .conditions = reader->options->where,
                                  .keep = columns->keep,
                                  .weights = columns->weight ? columns : NULL};
    reader->filter = wnd_filter_new(reader->job, &plan);
    return reader->filter != NULL;
}

bool wnd_read_filtered(wnd_reader *reader, bool (*read)(wnd_reader *reader), wnd_nodes *nodes,
                       const char *text)
{
    const wend_column_options *const columns = reader->options->columns;
    wnd_job *const job = reader->job;
    if (!wnd_column_flag(reader->options))
        return read_until_settled(reader, read, nodes);
    /* Kept values are gathered in one place. */
    const uint32_t threads = job->threads;
    job->threads = columns->keep ? 1 : threads;
    const bool done = wnd_begin_filter(reader) && read_until_settled(reader, read, nodes);
    job->threads = threads;
    reader->draft->weighted = columns->weight != NULL;
    reader->draft->records = wnd_filter_records(reader->filter);
    return done && wnd_filter_report(reader->filter, text);
}
