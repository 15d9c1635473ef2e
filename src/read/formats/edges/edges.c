/* Edge lists. The first attempt takes every name for a small number, which needs no table of
 * names; if one is not, wherever it stands, the rows are parsed again as names. */
#include "read/formats/edges/edges.h"

#include "base/parallel.h"
#include "base/plural.h"
#include "read/arriving.h"
#include "read/filtered.h"
#include "read/formats/edges/doubts.h"
#include "read/formats/edges/general.h"
#include "read/formats/literal/literal.h"
#include "read/rule.h"
#include "text/number.h"

#include <inttypes.h>

typedef struct edge_list {
    wnd_reader *reader;
    const wnd_dialect *dialect;
    const wnd_share *share;
    wnd_grammar grammar;
    wnd_outcome outcome;
    const char *first_word; /* No row before it needed names. */
} edge_list;

/* What a possible count line turned out to be. */
enum {
    ROWS,
    LIKELY_ROWS,
    COUNTS,
    WRONG_EDGES,
    WRONG_NODES,
    COUNTS_OF_NAMES /* Its number of nodes declares nothing, since the ids are not numbers. */
};

/* A text that is still arriving is parsed as it grows, if it does so by whole lines. */
static bool parse_to_end(edge_list *list)
{
    wnd_reader *const reader = list->reader;
    wnd_outcome *const outcome = &list->outcome;
    for (const char *at = list->dialect->data;;) {
        const wnd_span rows = wnd_text_from(reader, at);
        at = wnd_span_end(rows);
        list->grammar.more_to_come = wnd_is_arriving(reader);
        if (list->grammar.more_to_come && at[-1] != '\n')
            return wnd_give_up(reader);
        if (!wnd_parse_rows(reader, &list->grammar, rows, outcome))
            return false;
        if (outcome->fault || !list->grammar.more_to_come)
            return true;
        /* This doubt is about the last row, and more rows follow. */
        outcome->first_doubt[WND_TOTAL_AS_NODE] = NULL;
        if (!wnd_await_text(reader))
            return false;
    }
}

/* Parses the rows below any count line afresh, as often as the parser asks for another attempt. */
static bool parse(edge_list *list, bool named)
{
    wnd_reader *const reader = list->reader;
    wnd_job *const job = reader->job;
    for (wnd_outcome *const outcome = &list->outcome;;) {
        wnd_draft_clear(job, reader->draft);
        *outcome = (wnd_outcome){0};
        reader->draft->names = named ? wnd_name_table_new(job) : NULL;
        if (!wnd_job_ok(job) || !parse_to_end(list))
            return false;
        if (outcome->fault == wnd_needs_names) {
            list->first_word = outcome->stopped_at;
            named = true;
        } else if (outcome->fault == wnd_needs_one_piece) {
            list->grammar.in_one_piece = true;
        } else {
            return !outcome->fault || wnd_refuse_row(reader, list->dialect, outcome,
                                                     !list->share || list->share->ends_file);
        }
    }
}

static wnd_totals add_up(const edge_list *list)
{
    const wnd_draft *draft = list->reader->draft;
    const wnd_outcome *outcome = &list->outcome;
    wnd_totals totals = {outcome->edges, outcome->lone_nodes, !draft->names, false,
                         outcome->number_bound};
    if (list->dialect->has_counts && totals.numbers &&
        totals.number_bound - 1 <= list->dialect->claimed_nodes)
        for (size_t i = 0; i < draft->count && !totals.zero; i++)
            totals.zero = draft->pairs[i].from == 0 || draft->pairs[i].to == 0;
    if (list->share)
        list->share->add_up(list->share->context, &totals);
    return totals;
}

/* Only the process that holds the line speaks of it. */
static int judge_counts(wnd_reader *reader, const wnd_dialect *dialect, wnd_totals totals)
{
    static const char remedy[] = "mend the file, or skip the line with --counts no --header yes";
    const char *const at = dialect->counts;
    const wend_choice choice = reader->options->counts;
    const uint64_t nodes = dialect->claimed_nodes;
    const uint64_t rows = totals.edges + totals.lone_nodes;
    const char *const follow = rows == 1 ? "row follows" : "rows follow";
    const bool rows_fit = rows == dialect->claimed_edges;
    const bool ids_fit = totals.numbers && nodes > 0 &&
                         totals.number_bound <= nodes + (!totals.zero && nodes < UINT64_MAX);
    const wnd_rule rules[] = {
        {"the rows and the ids fit", rows_fit && ids_fit, COUNTS, NULL},
        {"--counts yes, and the rows do not fit", choice == WEND_YES && !rows_fit, WRONG_EDGES,
         NULL},
        {"--counts yes, and the ids do not fit", choice == WEND_YES && totals.numbers, WRONG_NODES,
         NULL},
        {"--counts yes above names", choice == WEND_YES, COUNTS_OF_NAMES, NULL},
        {"only the ids fit", ids_fit && rows > 0, LIKELY_ROWS, NULL},
        {"nothing fits", true, ROWS, NULL},
    };
    const int meaning = wnd_first_rule(rules)->outcome;
    if (at && meaning == COUNTS && choice == WEND_AUTO)
        wnd_note_at(reader, at, WEND_NOTE_COUNTS,
                    "read as counts: %" PRIu64 " node%s from %d, and %" PRIu64
                    " edge%s; --counts no makes it an edge",
                    nodes, wnd_plural(nodes), !totals.zero, rows, wnd_plural(rows));
    if (at && meaning == WRONG_EDGES)
        (void)wnd_refuse_at(
            reader, at, "the count line says %" PRIu64 " edge%s, but %" PRIu64 " %s; %s",
            dialect->claimed_edges, wnd_plural(dialect->claimed_edges), rows, follow, remedy);
    if (at && meaning == WRONG_NODES)
        (void)wnd_refuse_at(reader, at,
                            "the count line says %" PRIu64 " node%s, but the ids run up to %" PRIu64
                            "; %s",
                            nodes, wnd_plural(nodes), totals.number_bound - 1, remedy);
    if (at && meaning == LIKELY_ROWS)
        wnd_note_at(reader, at, WEND_NOTE_INCOMPLETE,
                    "read as %s; if it is a count line, the file may be cut short or run on, since "
                    "%" PRIu64 " %s, not %" PRIu64 "; --counts settles it",
                    wnd_is_plain_whole(wnd_trim(wnd_line_from(at))) ? "a lone node" : "an edge",
                    rows, follow, dialect->claimed_edges);
    return meaning == LIKELY_ROWS ? ROWS : meaning;
}

/* Adds a count line that turned out to be rows. Numbers must then be dense enough to index an
 * array, or else they become names. */
static bool complete_draft(edge_list *list, int counts)
{
    wnd_reader *const reader = list->reader;
    const wnd_dialect *const dialect = list->dialect;
    wnd_outcome *const outcome = &list->outcome;
    for (;;) {
        if (counts == ROWS && dialect->counts &&
            !wnd_parse_held_back(reader, &list->grammar,
                                 wnd_span_between(dialect->counts, dialect->data), outcome))
            return false;
        if (outcome->fault && outcome->fault != wnd_needs_names)
            return wnd_refuse_row(reader, dialect, outcome, true);
        if (!outcome->fault && (reader->draft->names || (counts == COUNTS && !list->share) ||
                                wnd_numbers_are_dense(outcome->number_bound, reader->draft->count)))
            break;
        if (!parse(list, true))
            return false;
    }
    reader->draft->stated = dialect->stated;
    reader->graph->direction_hinted = dialect->header_has_direction &&
                                      dialect->stated == WEND_AS_STATED && !reader->draft->two_way;
    reader->draft->number_bound = outcome->number_bound;
    reader->draft->may_respell = reader->options->text_names != WEND_YES && !dialect->syntax.exact;
    return true;
}

static bool declare_nodes(const edge_list *list, uint32_t first)
{
    const uint64_t nodes = list->dialect->claimed_nodes;
    if (list->share) {
        list->share->declare(list->share->context, first, nodes);
        return true;
    }
    list->reader->draft->declared = (uint32_t)nodes;
    list->reader->draft->first_declared = first;
    return nodes <= WEND_MAX_NODES ||
           wnd_refuse_at(list->reader, list->dialect->counts,
                         "%" PRIu64
                         " nodes are past the limit of 4,294,967,294; if this line is an "
                         "edge, use --counts no",
                         nodes);
}

/* Refuses a file whose rows make no edge list. */
static bool check_totals(const edge_list *list, wnd_totals totals, bool declared)
{
    const size_t side = list->dialect->square;
    if (side && side == totals.edges + (declared && side == 3))
        return wnd_refuse(list->reader->job, 0,
                          "%zu rows of %zu numbers look like a matrix; use --format matrix, or "
                          "--format edges if each row is an edge",
                          side, side);
    const wnd_rule rules[] = {
        {"a graph", totals.edges > 0 || list->dialect->syntax.exact || declared, true, NULL},
        {"only lone nodes", totals.lone_nodes > 0, WND_REFUSED,
         "no row holds two names; name the separator with --sep, or the kind of file with "
         "--format"},
        {"no rows", true, WND_REFUSED,
         "it is empty but for comments or a header; check the step that wrote it, or try "
         "--comments no, --header no or --format grid"},
    };
    return wnd_decide(list->reader, NULL, WEND_NOTE_FORMAT, rules) != WND_REFUSED;
}

static bool holds_literal_pairs(wnd_reader *reader)
{
    const wend_graph_options *options = reader->options;
    return options->format && !options->separator && !options->from_column &&
           wnd_is_literal(reader);
}

/* Replaces a dialect that was guessed from the first rows with that of the whole text. A filter
 * can meet the columns only once, so this takes another. */
static bool confirm_dialect(const wnd_reader *reader, wnd_dialect *dialect)
{
    const wnd_dialect guessed = *dialect;
    wnd_reader again = *reader;
    return (!holds_literal_pairs(&again) && wnd_begin_filter(&again) &&
            wnd_find_dialect(&again, dialect) && wnd_parse_alike(dialect, &guessed)) ||
           wnd_give_up(reader);
}

bool wnd_read_edge_rows(wnd_reader *reader, const wnd_dialect *given, const wnd_share *share)
{
    wnd_dialect dialect = *given;
    edge_list list = {reader, &dialect, share, wnd_edge_grammar(reader, &dialect),
                      .first_word = dialect.data};
    const bool guessed = wnd_is_arriving(reader);
    if (!parse(&list, dialect.prefix[0].length > 0) ||
        (guessed && !confirm_dialect(reader, &dialect)))
        return false;
    wnd_totals totals = add_up(&list);
    const int counts = dialect.has_counts ? judge_counts(reader, &dialect, totals) : ROWS;
    if (!wnd_job_ok(reader->job) || !complete_draft(&list, counts) ||
        (counts == COUNTS && !declare_nodes(&list, !totals.zero)))
        return false;
    if (dialect.has_counts && counts == ROWS)
        totals = add_up(&list);
    if (!check_totals(&list, totals, counts == COUNTS) ||
        !wnd_check_lone_rows(reader, &dialect, &list.outcome))
        return false;
    list.outcome.edges = totals.edges;
    list.outcome.lone_nodes = totals.lone_nodes;
    dialect.has_counts = counts != ROWS;
    if (share && (share->first_edge_recurs(share->context) || !share->begins_file))
        dialect.first_row_in_doubt = false;
    if (share && !share->ends_file)
        list.outcome.first_doubt[WND_TOTAL_AS_NODE] = NULL;
    wnd_note_doubts(reader, &dialect, &list.outcome, list.first_word);
    return wnd_job_ok(reader->job);
}

/* Any notes are given when it is confirmed. */
static bool guess_dialect(wnd_reader *reader, wnd_dialect *dialect)
{
    wnd_mute_notes(reader->job);
    const bool found = wnd_find_dialect(reader, dialect);
    wnd_unmute_notes(reader->job);
    return found;
}

static bool read_edges(wnd_reader *reader)
{
    if (holds_literal_pairs(reader))
        return wnd_read_literal_pairs(reader);
    wnd_dialect dialect;
    return (wnd_is_arriving(reader) ? guess_dialect : wnd_find_dialect)(reader, &dialect) &&
           wnd_read_edge_rows(reader, &dialect, NULL);
}

/* What `wend convert` writes says so on its first line, and nothing about it is guessed. */
static bool is_own_format(wnd_reader *reader)
{
    const char *const text = reader->text->bytes.data;
    return *text == '#' && wnd_is_own_marker(wnd_line_from(text), &(wnd_own_marker){0});
}

const wnd_format wnd_edges_format = {.name = "edges",
                                     .recognises = is_own_format,
                                     .read = read_edges,
                                     .plain = true,
                                     .incremental = true};
