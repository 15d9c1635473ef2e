/* Node-link JSON, as NetworkX, d3, graphology, Cytoscape and vis.js write it, and JSON Lines. */
#include "base/plural.h"
#include "read/arriving.h"
#include "read/builders/declared.h"
#include "read/formats/json/early.h"
#include "read/formats/json/fields.h"
#include "read/formats/json/item.h"
#include "read/formats/json/shape.h"
#include "read/nodes/values.h"
#include "read/rule.h"
#include "read/table/numbered.h"
#include "text/number.h"

#include <inttypes.h>

/* What the end of an edge holds. */
typedef enum reference {
    BY_ID,
    BY_POSITION,
    BY_LABEL
} reference;

/* What becomes of a direction that an edge gives itself. */
typedef enum edge_direction {
    OBEYED,
    DOUBTED, /* It is taken as data, with a note if it disagrees with the graph's. */
    IGNORED
} edge_direction;

typedef struct document {
    wnd_reader *reader;
    wnd_json_checker checker;
    wnd_json_layout layout;
    const char *nodes_end; /* In a mixed list that is still arriving, the first edge. */
    bool noted_repeat, noted_extra;
    edge_direction edge_direction;
    bool edges_say_direction;
    bool ends_zero;        /* Some end is 0. */
    uint64_t greatest_end; /* UINT64_MAX if some end is not a whole number. */
    reference ends;
    uint32_t node_count;
    wnd_buffer room;
} document;

static bool is_number(wnd_span value)
{
    return wnd_is_digit(wnd_json_type(value));
}

/* The objects in which a node or an edge may hold more of its attributes. */
static const char *const holders[] = {"data", "attributes", "metadata", "properties"};

static bool set_node_members(document *json, wnd_span object, uint32_t handle)
{
    wnd_reader *const reader = json->reader;
    for (wnd_json_cursor member = wnd_json_enter(object.text);
         member.in_object && wnd_json_next(&member);) {
        wnd_span text;
        if (wnd_json_type(member.value) == '{')
            continue;
        if (!wnd_json_text(reader, member.key, &json->room, &text))
            return false;
        const wnd_node_key key = wnd_find_node_key(reader, text);
        text = wnd_span_of("");
        if (wnd_is_wanted(key) && ((wnd_json_type(member.value) &&
                                    !wnd_json_text(reader, member.value, &json->room, &text)) ||
                                   !wnd_set_node_value(reader, member.key.text,
                                                       wnd_values_of(reader, handle), key, text)))
            return false;
    }
    return true;
}

static bool read_node_values(document *json, wnd_span value, uint32_t handle)
{
    bool done = set_node_members(json, value, handle);
    for (size_t i = 0; done && i < WND_COUNT(holders); i++)
        done = set_node_members(json, wnd_json_member(value, holders[i]), handle);
    return done;
}

static bool add_node(document *json, const wnd_json_item *node, wnd_span value)
{
    wnd_reader *const reader = json->reader;
    const wnd_span given = json->ends == BY_LABEL ? node->label : node->id;
    char digits[WND_WHOLE_SIZE];
    wnd_span text = {digits, wnd_write_whole(json->node_count++, digits)};
    if (json->ends != BY_POSITION && !wnd_json_type(given))
        return wnd_refuse_at(reader, node->at, "this node has no %s for edges to use; give it one",
                             json->ends == BY_ID ? "\"id\" or \"key\"" : "\"id\" or \"name\"");
    if (wnd_json_type(given) && !wnd_json_text(reader, given, &json->room, &text))
        return false;
    uint32_t handle = 0;
    bool again = false;
    if (!wnd_declare_node(reader, node->at, text, &handle, &again))
        return false;
    if (again && json->ends != BY_ID)
        return wnd_refuse_at(reader, node->at,
                             "the node \"%s\" is listed twice; give each node an id of its own, "
                             "and use those in the edges",
                             WND_SHOW(text));
    if (again)
        wnd_note_once(json->noted_repeat, reader, node->at, WEND_NOTE_NAMES,
                      "the id \"%s\" is listed twice, and was read as one node", WND_SHOW(text));
    if (wnd_wants_node_values(reader) && !read_node_values(json, value, handle))
        return false;
    return !wnd_json_is_label(node->label) ||
           (wnd_json_text(reader, node->label, &json->room, &text) &&
            wnd_label_node(reader, node->at, handle, text));
}

/* Once d3 has run, an end is a copy of its node. */
static wnd_span reference_in(wnd_span end)
{
    if (wnd_json_type(end) != '{')
        return end;
    const wnd_json_item node = wnd_json_item_of(end);
    return wnd_json_either(node.id, wnd_json_either(wnd_json_member(end, "index"), node.label));
}

static bool find_end(document *json, const char *at, wnd_span end, uint32_t *handle)
{
    end = reference_in(end);
    if (!wnd_json_type(end))
        return wnd_refuse_at(json->reader, at,
                             "this edge lacks an end; give it \"source\" and \"target\"");
    wnd_span text;
    if (!wnd_json_text(json->reader, end, &json->room, &text))
        return false;
    if (json->layout.count_key.length) {
        uint64_t number = 0;
        number = wnd_parse_whole(text, &number) ? number : UINT64_MAX;
        json->ends_zero |= number == 0;
        json->greatest_end = WND_MAX(json->greatest_end, number);
    }
    if (json->ends != BY_POSITION)
        return wnd_mention_node(json->reader, at, text, handle);
    uint64_t position = 0;
    if (!wnd_parse_whole(text, &position) || position >= json->node_count)
        return wnd_refuse_at(json->reader, at,
                             "the end %s is not a position among the %u node%s, counting from "
                             "0; mend the edge, or give the nodes ids",
                             WND_SHOW(end), json->node_count, wnd_plural(json->node_count));
    *handle = (uint32_t)position;
    return true;
}

/* Anything but an object has none. The objects inside it are passed over. */
static bool set_members(document *json, wnd_span object, wnd_attributes *edge)
{
    wnd_reader *reader = json->reader;
    for (wnd_json_cursor member = wnd_json_enter(object.text);
         member.in_object && wnd_json_next(&member);) {
        wnd_span text;
        if (wnd_json_type(member.value) == '{')
            continue;
        if (!wnd_json_text(reader, member.key, &json->room, &text))
            return false;
        wnd_notice_key(reader, text);
        const wnd_key key = wnd_is_among(text, "source target from to")
                                ? wnd_find_end_key(reader->filter, text)
                                : wnd_find_key(reader->filter, text);
        text = wnd_span_of("");
        if ((key && wnd_json_type(member.value) &&
             !wnd_json_text(reader, member.value, &json->room, &text)) ||
            !wnd_set_value(reader->filter, edge, key, text))
            return false;
    }
    return true;
}

static bool read_attributes(document *json, wnd_span value, wnd_attributes *edge)
{
    if (wnd_json_type(value) == '[') {
        wnd_json_cursor cursor = wnd_json_enter(value.text);
        for (size_t i = 0; wnd_json_next(&cursor); i++)
            if (i >= 2 && !(wnd_is_number(cursor.value)
                                ? wnd_set_weight(json->reader->filter, edge, cursor.value)
                                : set_members(json, cursor.value, edge)))
                return false;
        return true;
    }
    if (!set_members(json, value, edge))
        return false;
    for (size_t i = 0; i < WND_COUNT(holders); i++)
        if (!set_members(json, wnd_json_member(value, holders[i]), edge))
            return false;
    return true;
}

/* `["a", "knows", "b"]` may be a triple, and `[1, 2, 3, 4]` a list of neighbours. */
static void note_extra_items(document *json, wnd_span pair)
{
    wnd_json_cursor cursor = wnd_json_enter(pair.text);
    for (size_t i = 0; !json->noted_extra && wnd_json_next(&cursor); i++) {
        const char type = wnd_json_type(cursor.value);
        if (i >= 2 && type && type != '{' && (i > 2 || type == '"' || type == '['))
            wnd_note_once(
                json->noted_extra, json->reader, pair.text, WEND_NOTE_COLUMNS,
                "only the first two items of %s were read, as an edge; --format json confirms it",
                WND_SHOW(pair));
    }
}

static edge_direction weigh_edge_directions(const wnd_json_layout *layout)
{
    const wnd_rule rules[] = {
        {"the graph states none", !layout->states_direction, OBEYED, NULL},
        {"NetworkX, whose edges hold its user's data", layout->by_networkx, IGNORED, NULL},
        {"a mixed graph", layout->mixed, OBEYED, NULL},
        {"JSON Graph Format", layout->under_graph_key, OBEYED, NULL},
        {"anything else", true, DOUBTED, NULL}};
    return (edge_direction)wnd_first_rule(rules)->outcome;
}

/* Gephi's `type` has these two values. Any other is the user's own kind of edge. */
static wend_direction direction_of_type(wnd_span type)
{
    return wnd_json_type(type) == '"'
               ? wnd_direction_among(wnd_inside(type), "directed", "undirected")
               : WEND_AS_STATED;
}

static bool find_direction(document *json, const wnd_json_item *edge, bool *directed)
{
    *directed = json->layout.directed;
    const wend_direction typed = direction_of_type(edge->type);
    if (json->edge_direction == IGNORED ||
        (!edge->directed.length && !edge->undirected.length && typed == WEND_AS_STATED))
        return true;
    json->edges_say_direction = true;
    bool own = typed == WEND_AS_STATED ? *directed : typed == WEND_DIRECTED;
    const bool clear = wnd_json_flag(edge->directed, &own);
    bool two_way = !own;
    const bool both_clear = wnd_json_flag(edge->undirected, &two_way) && clear;
    if (json->edge_direction == OBEYED) {
        *directed = !two_way;
        return both_clear ||
               wnd_json_refuse_flag(json->reader, clear ? edge->undirected : edge->directed);
    }
    if (two_way == *directed) {
        wnd_note_edge_overruled(json->reader, edge->at, *directed,
                                "removing the graph's own direction");
        json->edge_direction = IGNORED;
    }
    return true;
}

static bool add_edge(document *json, const wnd_json_item *edge, wnd_span value)
{
    wnd_reader *const reader = json->reader;
    wnd_attributes attributes = {0};
    /* The first edge's keys are read anyway, in case one looks like a weight. */
    if ((reader->filter || !reader->draft->two_way) && !read_attributes(json, value, &attributes))
        return false;
    if (wnd_json_type(value) == '[' && !reader->options->format)
        note_extra_items(json, value);
    uint32_t from = 0;
    uint32_t to = 0;
    bool directed = false;
    if (!find_end(json, edge->at, edge->source, &from) ||
        !find_end(json, edge->at, edge->target, &to) || !find_direction(json, edge, &directed))
        return false;
    const char *const at = wnd_telling_part(reader, edge->at, edge->source.text);
    return wnd_link(reader, from, to, !directed, wnd_data_of(reader, at, attributes));
}

static bool is_present(wnd_span id)
{
    return wnd_json_type(id) != 0;
}

static bool is_numeric(wnd_span id)
{
    return is_number(id) || (id.length > 2 && wnd_is_number(wnd_inside(id)));
}

static bool has_id(wnd_span nodes, bool (*test)(wnd_span id))
{
    for (wnd_json_cursor entry = wnd_json_enter(nodes.text); wnd_json_next(&entry);)
        if (test(wnd_json_node(&entry).id))
            return true;
    return false;
}

static reference guess_reference(const document *json)
{
    const wnd_json_layout *layout = &json->layout;
    const wnd_span node = wnd_json_first(layout->nodes);
    const wnd_json_item edge = wnd_json_edge(wnd_json_first(layout->edges));
    const wnd_span source = reference_in(edge.source);
    const bool only_ids = layout->mixed_list || layout->ids_in_value || !node.length;
    const bool no_ids = !only_ids && !has_id(layout->nodes, is_present);
    const bool numbers =
        !only_ids && !no_ids && is_number(source) && is_number(reference_in(edge.target));
    const wnd_rule rules[] = {
        {"names, and no ids",
         no_ids && wnd_json_type(source) == '"' && wnd_json_is_label(wnd_json_item_of(node).label),
         BY_LABEL, NULL},
        {"no ids", no_ids, BY_POSITION, NULL},
        /* NetworkX 1 and d3 3 used positions even where nodes had ids. */
        {"numbers that no id is", numbers && !has_id(layout->nodes, is_numeric), BY_POSITION,
         "the ends of edges are numbers and no id is, so they were read as positions from 0"},
        {"anything else", true, BY_ID, NULL}};
    return (reference)wnd_decide(json->reader, edge.at, WEND_NOTE_NAMES, rules);
}

static bool is_checked(const document *json, const char *end)
{
    return !wnd_is_arriving(json->reader) || end <= json->checker.at;
}

static bool read_nodes(document *json)
{
    const wnd_json_layout *layout = &json->layout;
    for (wnd_json_cursor entry = wnd_json_enter_list(layout, layout->nodes);
         wnd_json_next(&entry);) {
        if (!wnd_report_place(json->reader, entry.value.text))
            return false;
        const wnd_json_item edge =
            layout->mixed_list ? wnd_json_edge(entry.value) : (wnd_json_item){0};
        if (wnd_json_has_an_end(&edge) && wnd_is_arriving(json->reader)) {
            json->nodes_end = entry.value.text;
            break;
        }
        if (wnd_json_has_an_end(&edge))
            continue;
        if (!is_checked(json, wnd_span_end(entry.value)))
            return wnd_give_up(json->reader);
        wnd_json_item node = wnd_json_node(&entry);
        if (layout->ids_in_value)
            node.id = wnd_json_either(
                wnd_json_member(wnd_json_member(entry.value, "data"), "value"), node.id);
        if (layout->mixed_list && !wnd_json_type(node.id))
            return wnd_refuse_at(json->reader, node.at,
                                 "this is neither an edge nor a node; give it \"source\" and "
                                 "\"target\", or an \"id\", or remove it");
        if (!add_node(json, &node, entry.value))
            return false;
    }
    return true;
}

/* As wnd_json_next_edge(), but it waits until the entry and the comma after it have been checked.
 * The job records a failure. */
static bool next_edge(document *json, wnd_json_cursor *entry, wnd_json_shape *shape,
                      wnd_json_item *edge)
{
    for (const char *const at = entry->at;; entry->at = at) {
        const bool found = wnd_json_next_edge(entry, shape, edge);
        if (!wnd_is_arriving(json->reader) || (found && *entry->at && is_checked(json, entry->at)))
            return found;
        /* Taking it again and again would cost more than reading the text afresh. */
        if (found && entry->value.length > WND_LOOKAHEAD)
            return wnd_give_up(json->reader);
        *shape = (wnd_json_shape){0};
        if (!wnd_json_await_edges(json->reader, &json->checker, &json->layout))
            return false;
    }
}

static bool read_edges(document *json)
{
    const wnd_json_layout *layout = &json->layout;
    wnd_json_shape shape = {0};
    wnd_json_item edge;
    for (wnd_json_cursor entry = wnd_json_enter_list(layout, layout->edges);
         next_edge(json, &entry, &shape, &edge);) {
        if (entry.in_object && wnd_json_type(entry.value) != '{')
            return wnd_refuse_at(json->reader, entry.key.text,
                                 "%s does not hold one edge; list the edges, each with a "
                                 "\"source\" and a \"target\"",
                                 WND_SHOW(entry.key));
        const bool is_edge = !layout->mixed_list || wnd_json_has_an_end(&edge);
        if (!is_edge && json->nodes_end && entry.value.text >= json->nodes_end)
            return wnd_give_up(json->reader);
        if (!wnd_report_place(json->reader, edge.at) ||
            (is_edge && !add_edge(json, &edge, entry.value)))
            return false;
    }
    return wnd_job_ok(json->reader->job) &&
           (json->node_count == 0 || wnd_require_declared(json->reader));
}

/* A count such as `"n": 3` declares the nodes that no edge names. */
static bool add_counted_nodes(document *json)
{
    wnd_reader *const reader = json->reader;
    const wnd_span key = json->layout.count_key;
    const uint64_t count = json->layout.count;
    const uint32_t first = !json->ends_zero;
    if (!key.length || count == reader->draft->entry_count)
        return true;
    if (json->node_count > 0 || count == 0 || json->greatest_end > count - 1 + first ||
        json->greatest_end == UINT64_MAX) {
        wnd_note_at(reader, key.text, WEND_NOTE_COUNTS,
                    "%s is %" PRIu64 ", but the file names only %zu node%s; to "
                    "declare others, list them all under \"nodes\"",
                    WND_SHOW(key), count, reader->draft->entry_count,
                    wnd_plural(reader->draft->entry_count));
        return true;
    }
    if (!wnd_afford_nodes(reader, key.text, count, true))
        return false;
    if (first && json->greatest_end < count)
        wnd_note_at(reader, key.text, WEND_NOTE_COUNTS,
                    "%s was read as the nodes 1 to %" PRIu64 "; if they count from 0, list them "
                    "under \"nodes\"",
                    WND_SHOW(key), count);
    /* If they count from 0, an edge has named that one already. */
    return wnd_mention_numbered(reader, key.text, "", (uint32_t)count - json->ends_zero);
}

/* N rows of N numbers with N above 3, or three rows of three 0s and 1s, as for a table. */
static bool looks_like_matrix(const wnd_json_layout *layout)
{
    size_t rows = 0;
    size_t side = 0;
    bool binary = true;
    for (wnd_json_cursor row = wnd_json_enter_list(layout, layout->edges); wnd_json_next(&row);) {
        size_t width = 0;
        for (wnd_json_cursor cell = wnd_json_enter(row.value.text); wnd_json_next(&cell); width++) {
            if (cell.in_object || !wnd_is_number(cell.value))
                return false;
            binary &= wnd_span_is(cell.value, "0") || wnd_span_is(cell.value, "1");
        }
        side = rows++ ? side : width;
        if (width != side || rows > side)
            return false;
    }
    return rows == side && (side > 3 || (side == 3 && binary));
}

static bool check_edges(const wnd_json_layout *layout)
{
    wnd_reader *const reader = layout->reader;
    if (!layout->edges.length)
        return wnd_refuse_at(reader, wnd_json_top(reader).text,
                             "found no edges in this JSON; put them in a list under \"links\" or "
                             "\"edges\", each with a \"source\" and a \"target\"");
    return reader->options->format || !looks_like_matrix(layout) ||
           wnd_refuse_at(reader, layout->edges.text,
                         "these edges look like a matrix; keep only that list and use --format "
                         "matrix, or use --format json if each row is an edge");
}

/* Someone who says that a dict of lists is JSON is right too. */
static bool is_literal(wnd_reader *reader)
{
    return !wnd_is_node_link(reader) && wnd_literal_format.recognises(reader);
}

static bool read_node_link(wnd_reader *reader)
{
    document json = {.reader = reader, .checker = {.lines = wnd_json_has_lines(reader)}};
    const bool early = wnd_is_arriving(reader);
    if (!wnd_json_check_on(reader, &json.checker) ||
        !wnd_json_await_layout(reader, &json.checker, &json.layout))
        return false;
    if (json.layout.lacks_direction && !wnd_direction_is_overridden(reader))
        wnd_note_at(reader, json.layout.lacks_direction, WEND_NOTE_DIRECTION,
                    "no direction is given, so this was read as undirected; if it is JSON Graph "
                    "Format, where edges are one-way, add --directed");
    if (!check_edges(&json.layout))
        return false;
    reader->draft->stated = json.layout.directed ? WEND_DIRECTED : WEND_UNDIRECTED;
    json.edge_direction = weigh_edge_directions(&json.layout);
    json.ends = guess_reference(&json);
    if (!read_nodes(&json) || !read_edges(&json) || !add_counted_nodes(&json))
        return false;
    /* These two saw only the start of the text. */
    if (early && (!check_edges(&json.layout) || (reader->options->format && is_literal(reader))))
        return wnd_give_up(reader);
    wnd_free(reader->job, json.room.text);
    if (!json.layout.lines || json.edges_say_direction)
        return true;
    /* Lines are the rows of a table, and say no more of their direction than its header would. */
    wnd_leave_direction_open(reader);
    if (reader->options->direction == WEND_AS_STATED)
        wnd_note(reader->job, 0, WEND_NOTE_DIRECTION,
                 "no line gives a direction, so the edges are taken both ways; --directed follows "
                 "them one way, and --undirected confirms this");
    return true;
}

static bool read_json(wnd_reader *reader)
{
    if (!is_literal(reader))
        return read_node_link(reader);
    reader->graph->info.format = wnd_literal_format.name;
    return wnd_literal_format.read(reader);
}

const wnd_format wnd_json_format = {.name = "json",
                                    .extensions = "json cyjs",
                                    .recognises = wnd_is_node_link,
                                    .read = read_json,
                                    .incremental = true};
