/* The builder behind the formats that declare their nodes and refer to them by id.
 *
 * `at` is the place in the text that a message should point to, or NULL. Ids and labels may come
 * from anywhere: they are checked, composed and copied. Handles count up from 0. */
#ifndef WND_DECLARED_H
#define WND_DECLARED_H

#include "read/reader.h"

/* Gives the handle of the node with this id, which exists from its first mention. */
bool wnd_mention_node(wnd_reader *reader, const char *at, wnd_span id, uint32_t *handle);

/* A hint, which may be wrong, that this id will soon be mentioned. */
static inline void wnd_expect_node(const wnd_reader *reader, wnd_span id)
{
    if (reader->draft->names)
        wnd_prefetch_name(reader->draft->names, id);
}

/* As wnd_mention_node(), for a node's own entry. `again` is set if it already had one. */
bool wnd_declare_node(wnd_reader *reader, const char *at, wnd_span id, uint32_t *handle,
                      bool *again);

/* The same where an id that already has an entry is refused. */
bool wnd_declare_new_node(wnd_reader *reader, const char *at, wnd_span id, uint32_t *handle);

/* Declares the nodes from 1 to `count` as bare numbers, which have no handles. */
bool wnd_declare_numbers(wnd_reader *reader, const char *at, uint64_t count);

/* The label becomes the node's name. The last one counts, and an empty one is none. */
bool wnd_label_node(wnd_reader *reader, const char *at, uint32_t handle, wnd_span label);

/* A graph with any one-way edge is directed. With no edge at all, the draft's `stated` counts. */
bool wnd_link(wnd_reader *reader, uint32_t from, uint32_t to, bool two_way, wnd_edge_data data);

/* For an input that turns out to have given no direction, to the graph or to any edge. */
void wnd_leave_direction_open(wnd_reader *reader);

/* Refuses the input if an edge names a node that has no entry. */
bool wnd_require_declared(wnd_reader *reader);

/* Refuses the input unless it holds as many `things` as the line at `at` claims. */
bool wnd_check_total(wnd_reader *reader, const char *at, uint64_t claimed, uint64_t found,
                     const char *thing, const char *things);

/* Checks a count of nodes that a file claims against the limits, before any is made. `named` says
 * that each will need a name or a handle, rather than be a bare number. */
bool wnd_afford_nodes(wnd_reader *reader, const char *at, uint64_t count, bool named);

/* What a word such as "true" says, given the lists of words for each direction. Any other word
 * gives WEND_AS_STATED. */
static inline wend_direction wnd_direction_among(wnd_span word, const char *one_way,
                                                 const char *two_way)
{
    if (wnd_is_among(word, one_way))
        return WEND_DIRECTED;
    return wnd_is_among(word, two_way) ? WEND_UNDIRECTED : WEND_AS_STATED;
}

static inline bool wnd_direction_is_overridden(const wnd_reader *reader)
{
    const wend_direction asked = reader->options->direction;
    return asked == WEND_DIRECTED || asked == WEND_UNDIRECTED;
}

/* An edge's attribute, at `at`, disagrees with the graph's direction and was not obeyed. `remedy`
 * says how the file could make it count. */
static inline void wnd_note_edge_overruled(const wnd_reader *reader, const char *at, bool directed,
                                           const char *remedy)
{
    if (!wnd_direction_is_overridden(reader))
        wnd_note_at(reader, at, WEND_NOTE_DIRECTION,
                    "this edge calls itself %s, which was taken as data since the graph is %s; "
                    "--directed or --undirected settles it, and %s lets each edge decide",
                    directed ? "two-way" : "one-way", directed ? "directed" : "undirected", remedy);
}

#define wnd_refuse_second_graph(reader, at)                                                        \
    wnd_refuse_at(reader, at, "a second graph begins here; give each a file of its own")

#endif
