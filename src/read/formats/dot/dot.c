/* Graphviz's DOT. Open subgraphs are kept on a stack, so the parser does not recurse. */
#include "read/arriving.h"
#include "read/builders/aliases.h"
#include "read/builders/declared.h"
#include "read/formats/dot/groups.h"
#include "read/formats/dot/label.h"
#include "read/formats/dot/lexer.h"
#include "read/formats/dot/maven_log.h"
#include "read/formats/dot/opening.h"
#include "read/map.h"
#include "read/nodes/values.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    EDGES_PER_REPORT = 1 << 16,
    TOKENS_AHEAD = 8
};

#define ANONYMOUS UINT32_MAX

/* The attributes that decide a node's name. */
typedef struct node_style {
    const char *label, *name; /* Where each is in the text, or NULL if none was set. */
    bool is_html, has_fields, has_shape, is_record;
    uint32_t graph; /* Which of the file's graphs they are from. */
} node_style;

/* The style that a node had in a graph before the last that mentions it. */
typedef struct past_style {
    uint32_t node;
    node_style style;
} past_style;

/* What a list of attributes sets, or the defaults that such lists have left. */
typedef struct attributes {
    node_style node;
    wnd_node_values values;
    wnd_attributes edge;
} attributes;

static const attributes no_attributes;

/* What a subgraph with a name carries from one opening to the next. */
typedef struct subgraph {
    wnd_dot_group members;
    attributes defaults;
    size_t serial;
} subgraph;

/* The graph itself, or a subgraph that is open. */
typedef struct scope {
    const char *at;
    uint32_t subgraph;
    size_t serial; /* A subgraph's name counts only within its parent, which this tells apart. */
    size_t first_mention;
    size_t first_end; /* Where the ends of its statement in hand begin. */
    attributes defaults;
} scope;

typedef struct edge_end {
    const char *at;
    uint32_t subgraph;
    wnd_dot_group members; /* If that is ANONYMOUS. */
    bool is_list;          /* Of nodes, rather than a subgraph. */
} edge_end;

/* Several statements may describe one edge: any edge of a strict graph, or one with a `key`. A
 * later one may change its attributes, so --where can judge it only at the end. */
typedef struct shared_pair {
    const char *at;
    size_t pair;   /* In the draft. */
    uint32_t edge; /* In `shared_edges`. */
} shared_pair;

typedef struct parser {
    wnd_reader *reader;
    wnd_job *job;
    wnd_dot_token token;
    wnd_dot_token ahead[TOKENS_AHEAD]; /* A ring of those that follow it. */
    size_t next;                       /* The first of them. */
    bool strict, directed, has_labels, noted_word, noted_arrowheads, noted_empty, noted_legend;
    size_t serials;
    WND_ARRAY(wnd_span) graph_ids; /* The last is that of the graph in hand. */
    wnd_buffer room, map_key;
    wnd_buffer edge_key; /* Of the statement in hand. */
    WND_ARRAY(scope) scopes;
    WND_ARRAY(edge_end) ends;
    WND_ARRAY(node_style) styles; /* By node. */
    WND_ARRAY(past_style) past_styles;
    WND_MAP(subgraph) subgraphs;
    WND_MAP(wnd_attributes) shared_edges;
    WND_ARRAY(shared_pair) shared_pairs;
    wnd_dot_mentions mentions;
} parser;

static scope *innermost(const parser *dot)
{
    return &dot->scopes.items[dot->scopes.count - 1];
}

static const wnd_dot_token *furthest(const parser *dot)
{
    return &dot->ahead[(dot->next - 1) % TOKENS_AHEAD];
}

/* Tokens are found ahead of their turn, so that their nodes have time to come from memory.
 * On the benchmark that saves a sixth of the time. */
WND_INLINE void advance(parser *dot)
{
    const wnd_dot_token *const before = furthest(dot);
    wnd_dot_token *const slot = &dot->ahead[dot->next++ % TOKENS_AHEAD];
    dot->token = *slot;
    wnd_dot_find_token(wnd_span_end(before->source), slot);
    if (wnd_dot_is_id(*slot) && *before->source.text != '=')
        wnd_expect_node(dot->reader,
                        slot->kind == WND_DOT_QUOTED ? wnd_inside(slot->source) : slot->source);
}

WND_INLINE bool accept(parser *dot, const char *text)
{
    if (!wnd_dot_is(dot->token, text))
        return false;
    advance(dot);
    return true;
}

static bool refuse_token(const parser *dot, const char *expected)
{
    const wnd_span found = dot->token.source;
    if (dot->token.kind == WND_DOT_UNCLOSED)
        return wnd_refuse_at(dot->reader, found.text,
                             "this %s never closes; close it, or get the whole file if it was "
                             "cut short",
                             *found.text == '/' ? "comment" : "string");
    if (dot->token.kind == WND_DOT_END)
        return wnd_refuse_at(dot->reader, found.text - 1,
                             "the text ends before the graph's closing }; add it, or get the "
                             "whole file if it was cut short");
    return wnd_refuse_at(
        dot->reader, found.text, "expected %s, but found \"%s\"; %s", expected, WND_SHOW(found),
        dot->scopes.count == 0 ? "if this is not DOT, name its format with --format"
                               : "mend the statement, and put a name that is a keyword "
                                 "or holds punctuation in straight double quotes");
}

static bool expect(parser *dot, const char *mark)
{
    return accept(dot, mark) || refuse_token(dot, mark);
}

/* `text` lasts until the next id is taken. */
WND_INLINE bool take_id(parser *dot, const char *expected, wnd_span *text)
{
    const wnd_dot_token *const id = &dot->token;
    const char *const at = id->source.text;
    *text = (wnd_span){at, 0};
    if (!wnd_dot_is_id(*id))
        return refuse_token(dot, expected);
    if (id->kind == WND_DOT_LOOSE_WORD)
        wnd_note_once(dot->noted_word, dot->reader, at, WEND_NOTE_NAMES,
                      "read %s as one word, which Graphviz would not; put it in double quotes",
                      WND_SHOW(id->source));
    if (!wnd_dot_text(dot->job, id, &dot->room, text))
        return false;
    advance(dot);
    return wnd_report_place(dot->reader, at);
}

/* Makes `map_key` from a number and a text. `what` is the text's name in a message. */
static bool make_map_key(parser *dot, const char *at, uint64_t number, wnd_span text,
                         const char *what)
{
    char digits[WND_WHOLE_SIZE];
    snprintf(digits, sizeof digits, "%" PRIu64 " ", number);
    if (strlen(digits) + text.length > WEND_MAX_NAME)
        return wnd_refuse_at(dot->reader, at, "%s is past the limit of 64 KiB; shorten it", what);
    dot->map_key.length = 0;
    return wnd_buffer_add(dot->job, &dot->map_key, wnd_span_of(digits)) &&
           wnd_buffer_add(dot->job, &dot->map_key, text);
}

static void restyle(node_style *below, const node_style *above)
{
    if (above->label) {
        below->label = above->label;
        below->is_html = above->is_html;
        below->has_fields = above->has_fields;
    }
    if (above->name)
        below->name = above->name;
    if (above->has_shape) {
        below->has_shape = true;
        below->is_record = above->is_record;
    }
}

static void overlay(wnd_reader *reader, attributes *below, const attributes *above)
{
    restyle(&below->node, &above->node);
    below->values = wnd_over_node_defaults(reader, above->values, below->values);
    below->edge = wnd_over_defaults(reader->filter, above->edge, below->edge);
}

/* To Graphviz `dir` only places arrowheads, but someone who has seen the drawing may not know. */
static void note_arrowheads(parser *dot, const char *at, wnd_span dir)
{
    if (dot->reader->options->direction == WEND_UNDIRECTED || dir.length == 0 ||
        wnd_span_is(dir, dot->directed ? "forward" : "none") ||
        (!dot->directed && wnd_span_is(dir, "both")))
        return;
    wnd_note_once(dot->noted_arrowheads, dot->reader, at, WEND_NOTE_DIRECTION,
                  "dir=%s only changes how an edge is drawn, and was not used; %s", WND_SHOW(dir),
                  dot->directed ? "--reverse follows edges backwards, and --undirected both ways"
                                : "--directed follows edges from left to right");
}

/* `given` and `edge` are NULL unless the attribute is for those. */
static bool read_attribute(parser *dot, attributes *given, wnd_attributes *edge)
{
    node_style *const node = given ? &given->node : NULL;
    wnd_span text;
    if (!take_id(dot, "an attribute or ]", &text) || !expect(dot, "="))
        return false;
    const bool is_label = node && wnd_span_is(text, "label");
    const bool is_name = node && wnd_span_is(text, "name");
    const bool is_shape = node && wnd_span_is(text, "shape");
    const bool is_dir = edge && wnd_span_is(text, "dir");
    const bool is_key = edge && wnd_span_is(text, "key");
    const wnd_key tested = edge ? wnd_find_key(dot->reader->filter, text) : 0;
    if (edge)
        wnd_notice_key(dot->reader, text);
    wnd_node_key key = node && wnd_wants_node_values(dot->reader)
                           ? wnd_find_node_key(dot->reader, text)
                           : (wnd_node_key){0};
    /* A label has escapes of its own, which label_nodes() undoes. */
    key.names &= !is_label;
    const wnd_dot_token value = dot->token;
    if (!take_id(dot, "a value", &text) ||
        (tested && !wnd_set_value(dot->reader->filter, edge, tested, text)) ||
        (given && wnd_is_wanted(key) &&
         !wnd_set_node_value(dot->reader, value.source.text, &given->values, key, text)))
        return false;
    if (is_label) {
        dot->has_labels = true;
        node->label = value.source.text;
        node->is_html = value.kind == WND_DOT_HTML;
        node->has_fields = wnd_dot_has_fields(text);
    } else if (is_name) {
        node->name = value.source.text;
    } else if (is_shape) {
        node->has_shape = true;
        node->is_record = wnd_span_is(text, "record") || wnd_span_is(text, "Mrecord");
    } else if (is_dir) {
        note_arrowheads(dot, value.source.text, text);
    } else if (is_key) {
        dot->edge_key.length = 0;
        return wnd_buffer_add(dot->job, &dot->edge_key, text);
    }
    return true;
}

/* Reads any lists of attributes. */
static bool read_attributes(parser *dot, bool for_nodes, bool for_edges, attributes *given)
{
    *given = no_attributes;
    while (accept(dot, "["))
        while (!accept(dot, "]")) {
            if (!read_attribute(dot, for_nodes ? given : NULL, for_edges ? &given->edge : NULL))
                return false;
            if (!accept(dot, ","))
                accept(dot, ";");
        }
    return true;
}

static bool read_defaults(parser *dot)
{
    const wnd_dot_token keyword = dot->token;
    advance(dot);
    if (!wnd_dot_is(dot->token, "["))
        return refuse_token(dot, "[ after graph, node or edge");
    attributes given;
    if (!read_attributes(dot, wnd_dot_is(keyword, "node"), wnd_dot_is(keyword, "edge"), &given))
        return false;
    scope *const here = innermost(dot);
    overlay(dot->reader, &here->defaults, &given);
    if (here->subgraph != ANONYMOUS)
        overlay(dot->reader, &dot->subgraphs.items[here->subgraph].defaults, &given);
    return true;
}

/* A node takes the defaults at its first mention in each graph. */
static bool begin_style(parser *dot, uint32_t node)
{
    const uint32_t graph = (uint32_t)dot->graph_ids.count - 1;
    if (node < dot->styles.count && (graph == 0 || dot->styles.items[node].graph == graph))
        return true;
    node_style style = innermost(dot)->defaults.node;
    style.graph = graph;
    if (node == dot->styles.count)
        return WND_PUSH(dot->job, dot->styles, style);
    const past_style past = {node, dot->styles.items[node]};
    style.name = style.name ? style.name : past.style.name;
    dot->styles.items[node] = style;
    return !past.style.label || WND_PUSH(dot->job, dot->past_styles, past);
}

static bool add_values(const parser *dot, uint32_t node, wnd_node_values given)
{
    if (!wnd_wants_node_values(dot->reader))
        return true;
    wnd_node_values *const values = wnd_values_of(dot->reader, node);
    if (values)
        *values = wnd_over_node_defaults(dot->reader, given, *values);
    return values != NULL;
}

/* Its id is a key too, and it takes the defaults at its first mention. */
static bool begin_values(const parser *dot, const char *at, uint32_t node, wnd_span id)
{
    return node < dot->styles.count || !wnd_wants_node_values(dot->reader) ||
           (wnd_set_node_attribute(dot->reader, at, node, wnd_span_of("id"), id) &&
            add_values(dot, node, innermost(dot)->defaults.values));
}

static bool read_node(parser *dot)
{
    const char *const at = dot->token.source.text;
    wnd_span id;
    uint32_t node = 0;
    if (!take_id(dot, "a node", &id))
        return false;
    /* Drawings of automata start from a node with no name. */
    if (id.length == 0) {
        wnd_note_once(dot->noted_empty, dot->reader, at, WEND_NOTE_NAMES,
                      "a node has an empty id, so two quotes stand for it: \"\"");
        id = wnd_span_of("\"\"");
    }
    if (!wnd_mention_node(dot->reader, at, id, &node) || !begin_values(dot, at, node, id) ||
        !begin_style(dot, node))
        return false;
    for (int part = 0; part < 2 && accept(dot, ":"); part++)
        if (!take_id(dot, "a port", &id))
            return false;
    return wnd_dot_mention(dot->job, &dot->mentions, node);
}

static bool read_node_list(parser *dot)
{
    edge_end end = {dot->token.source.text, ANONYMOUS, {.begin = dot->mentions.nodes.count}, true};
    do {
        if (!read_node(dot))
            return false;
    } while (accept(dot, ","));
    end.members.end = dot->mentions.nodes.count;
    return WND_PUSH(dot->job, dot->ends, end);
}

static wnd_dot_group *members_of(const parser *dot, edge_end *end)
{
    return end->subgraph == ANONYMOUS ? &end->members
                                      : &dot->subgraphs.items[end->subgraph].members;
}

/* Gives attributes to the edge that was just linked, which is the same edge as any earlier one
 * with these ends and this key. Only its first statement takes the defaults. */
static bool describe_shared_edge(parser *dot, const char *at, wnd_span key, wnd_attributes own)
{
    shared_pair last = {.pair = dot->reader->draft->count - 1, .at = at};
    const wnd_pair ends = dot->reader->draft->pairs[last.pair];
    const uint64_t word =
        dot->directed ? (uint64_t)ends.from << 32 | ends.to : wnd_either_way(ends);
    if (!make_map_key(dot, at, word, key, "an edge's key") ||
        !WND_FIND_OR_ADD(dot->job, dot->shared_edges, wnd_buffer_span(&dot->map_key), &last.edge,
                         innermost(dot)->defaults.edge))
        return false;
    dot->shared_edges.items[last.edge] =
        wnd_over_defaults(dot->reader->filter, own, dot->shared_edges.items[last.edge]);
    return WND_PUSH(dot->job, dot->shared_pairs, last);
}

/* One statement may make millions of edges, and the caller must be able to stop it. */
static bool report_edges(const wnd_reader *reader)
{
    return reader->draft->count % EDGES_PER_REPORT != 0 ||
           wnd_progress(reader->job, "parsing", reader->reported, reader->text->bytes.size);
}

/* Every edge is added here, once the attributes of its statement are known. */
static bool add_edges(parser *dot, edge_end *tail, edge_end *head, const wnd_attributes *own)
{
    wnd_dot_group *const from = members_of(dot, tail);
    wnd_dot_group *const to = members_of(dot, head);
    if (wnd_dot_is_empty(from) || wnd_dot_is_empty(to))
        return true;
    if (!wnd_dot_gather(dot->job, &dot->mentions, from, tail->subgraph != ANONYMOUS) ||
        !wnd_dot_gather(dot->job, &dot->mentions, to, head->subgraph != ANONYMOUS))
        return false;
    wnd_filter *const filter = dot->reader->filter;
    const wnd_span key = dot->strict ? wnd_span_of("") : wnd_buffer_span(&dot->edge_key);
    const bool shared = filter && (dot->strict || key.length > 0);
    wnd_edge_data data = {.place = shared ? 0 : wnd_offset_of(dot->reader, tail->at)};
    if (filter && !shared)
        data = wnd_data_of(dot->reader, tail->at,
                           wnd_over_defaults(filter, *own, innermost(dot)->defaults.edge));
    const uint32_t *const nodes = dot->mentions.nodes.items;
    for (size_t i = from->begin; i < from->end; i++)
        for (size_t j = to->begin; j < to->end; j++)
            if (!wnd_link(dot->reader, nodes[i], nodes[j], !dot->directed, data) ||
                (shared && !describe_shared_edge(dot, tail->at, key, *own)) ||
                !report_edges(dot->reader))
                return false;
    return true;
}

static bool finish_statement(parser *dot)
{
    edge_end *const ends = dot->ends.items + innermost(dot)->first_end;
    const size_t count = dot->ends.count - innermost(dot)->first_end;
    const bool for_nodes = count == 1 && ends->is_list;
    /* Most statements have none, and clearing them takes as long as reading a name. */
    attributes listed;
    const attributes *const given = wnd_dot_is(dot->token, "[") ? &listed : &no_attributes;
    dot->edge_key.length = 0;
    if (given == &listed && !read_attributes(dot, for_nodes, count > 1, &listed))
        return false;
    for (size_t i = ends->members.begin; for_nodes && i < ends->members.end; i++) {
        const uint32_t node = dot->mentions.nodes.items[i];
        restyle(&dot->styles.items[node], &given->node);
        if (!add_values(dot, node, given->values))
            return false;
    }
    for (size_t i = 1; i < count; i++)
        if (!add_edges(dot, &ends[i - 1], &ends[i], &given->edge))
            return false;
    dot->ends.count -= count;
    if (dot->scopes.count == 1)
        dot->mentions.nodes.count = dot->mentions.needed;
    return true;
}

static bool find_subgraph(parser *dot, scope *opened)
{
    wnd_span name;
    if (!take_id(dot, "a name", &name) ||
        !make_map_key(dot, opened->at, innermost(dot)->serial, name, "a subgraph's name") ||
        !WND_FIND_OR_ADD(dot->job, dot->subgraphs, wnd_buffer_span(&dot->map_key),
                         &opened->subgraph, (subgraph){.serial = opened->serial}))
        return false;
    if (wnd_span_is(name, "clusterLegend"))
        wnd_note_once(dot->noted_legend, dot->reader, opened->at, WEND_NOTE_STRAY,
                      "a legend, as CMake draws one, was read as part of the graph; remove the "
                      "subgraph clusterLegend to leave its nodes out");
    opened->serial = dot->subgraphs.items[opened->subgraph].serial;
    overlay(dot->reader, &opened->defaults, &dot->subgraphs.items[opened->subgraph].defaults);
    return true;
}

static bool open_scope(parser *dot)
{
    scope opened = {.at = dot->token.source.text,
                    .subgraph = ANONYMOUS,
                    .serial = dot->serials++,
                    .first_mention = dot->mentions.nodes.count,
                    .first_end = dot->ends.count};
    if (dot->scopes.count == WND_MAX_NESTING)
        return wnd_refuse_nesting(dot->reader, opened.at);
    if (dot->scopes.count > 0) {
        opened.defaults = innermost(dot)->defaults;
        if (accept(dot, "subgraph") && wnd_dot_is_id(dot->token) && !find_subgraph(dot, &opened))
            return false;
    }
    return expect(dot, "{") && WND_PUSH(dot->job, dot->scopes, opened);
}

static bool begins_subgraph(wnd_dot_token token)
{
    return wnd_dot_is(token, "{") || wnd_dot_is(token, "subgraph");
}

/* Goes on after an end. A subgraph interrupts the statement, which comes back here as it closes. */
static bool continue_statement(parser *dot)
{
    while (accept(dot, dot->directed ? "->" : "--")) {
        if (begins_subgraph(dot->token))
            return open_scope(dot);
        if (!read_node_list(dot))
            return false;
    }
    if (wnd_dot_is(dot->token, dot->directed ? "--" : "->"))
        return wnd_refuse_at(dot->reader, dot->token.source.text, "%s",
                             dot->directed ? "a digraph has the two-way edge --; write ->, or "
                                             "begin the file with graph"
                                           : "an undirected graph has the one-way edge ->; write "
                                             "--, or begin the file with digraph");
    return finish_statement(dot);
}

static bool close_scope(parser *dot)
{
    const scope closed = dot->scopes.items[--dot->scopes.count];
    if (dot->scopes.count == 0)
        return true;
    edge_end end = {
        closed.at, closed.subgraph, {closed.first_mention, dot->mentions.nodes.count, 0}, false};
    if (closed.subgraph != ANONYMOUS &&
        !wnd_dot_extend(dot->job, &dot->mentions, members_of(dot, &end), closed.first_mention))
        return false;
    return WND_PUSH(dot->job, dot->ends, end) && continue_statement(dot);
}

static bool read_statement(parser *dot)
{
    const wnd_dot_token first = dot->token;
    if (accept(dot, ";"))
        return true;
    if (accept(dot, "}"))
        return close_scope(dot);
    if (begins_subgraph(first))
        return open_scope(dot);
    if (wnd_dot_is(first, "node") || wnd_dot_is(first, "edge") || wnd_dot_is(first, "graph"))
        return read_defaults(dot);
    if (!wnd_dot_is_id(first) || !wnd_dot_is(dot->ahead[dot->next % TOKENS_AHEAD], "="))
        return read_node_list(dot) && continue_statement(dot);
    wnd_span unused;
    return take_id(dot, "an attribute", &unused) && expect(dot, "=") &&
           take_id(dot, "a value", &unused);
}

/* The text of the value that was written at `at`. It lasts until the next is taken. */
static bool value_at(parser *dot, const char *at, wnd_span *text)
{
    const wnd_dot_token value = wnd_dot_token_at(at);
    return wnd_dot_text(dot->job, &value, &dot->room, text);
}

/* A program that numbers its nodes uses the same ids in every graph, and those must not merge. */
static bool label_node(parser *dot, uint32_t node, const node_style *style, wnd_span id)
{
    if (!style->label || style->is_html || (style->is_record && style->has_fields))
        return true;
    const wnd_entry *const entry = &dot->reader->draft->entries[node];
    const uint32_t earlier = entry->label;
    wnd_span label;
    if (!value_at(dot, style->label, &label) ||
        !wnd_report_place(dot->reader, entry->first_mention) ||
        (!wnd_span_is(label, "\\N") && !wnd_dot_label_node(dot->reader, style->label, node, label,
                                                           id, dot->graph_ids.items[style->graph])))
        return false;
    return earlier == WEND_NO_NODE || earlier == entry->label ||
           wnd_refuse_at(dot->reader, style->label,
                         "the node \"%s\" has another label in an earlier graph, so it may be two "
                         "nodes; give each graph a file of its own",
                         WND_SHOW(id));
}

/* This waits for the end, as a later statement may change a node's label or make it a record. */
static bool label_nodes(parser *dot)
{
    if (!dot->has_labels || dot->styles.count == 0)
        return true;
    wnd_span *const ids = wnd_name_table_list(dot->reader->draft->names);
    bool done = ids != NULL;
    for (size_t i = 0; done && i < dot->past_styles.count; i++) {
        const past_style *const past = &dot->past_styles.items[i];
        done = label_node(dot, past->node, &past->style, ids[past->node]);
    }
    for (uint32_t node = 0; done && node < dot->styles.count; node++)
        done = label_node(dot, node, &dot->styles.items[node], ids[node]);
    wnd_free(dot->job, ids);
    return done;
}

static bool alias_nodes(parser *dot)
{
    wnd_aliases aliases = {0};
    for (uint32_t node = 0; node < dot->styles.count; node++) {
        const char *const at = dot->styles.items[node].name;
        wnd_span name;
        if (at &&
            (!value_at(dot, at, &name) || !wnd_add_alias(dot->reader, &aliases, at, node, name)))
            return false;
    }
    return wnd_apply_aliases(dot->reader, &aliases);
}

/* Statements in different graphs never describe one edge. */
static void judge_shared_edges(parser *dot)
{
    for (size_t i = 0; i < dot->shared_pairs.count; i++) {
        const shared_pair shared = dot->shared_pairs.items[i];
        wnd_judge_later(dot->reader, shared.pair, shared.at, dot->shared_edges.items[shared.edge]);
    }
    dot->shared_pairs.count = 0;
    WND_FREE_MAP(dot->job, dot->shared_edges);
    memset(&dot->shared_edges, 0, sizeof dot->shared_edges);
}

static bool read_graph(parser *dot)
{
    dot->strict = accept(dot, "strict");
    dot->directed = accept(dot, "digraph");
    if (!dot->directed && !accept(dot, "graph"))
        return refuse_token(dot, "graph or digraph");
    if (dot->reader->draft->stated != WEND_DIRECTED)
        dot->reader->draft->stated = dot->directed ? WEND_DIRECTED : WEND_UNDIRECTED;
    wnd_span id = wnd_span_of("");
    if (wnd_dot_is_id(dot->token)) {
        if (!wnd_dot_text(dot->job, &dot->token, &(wnd_buffer){0}, &id))
            return false;
        advance(dot);
    }
    if (!WND_PUSH(dot->job, dot->graph_ids, id) || !open_scope(dot))
        return false;
    while (dot->scopes.count > 0)
        if (!wnd_read_on(dot->reader, wnd_span_end(furthest(dot)->source)) || !read_statement(dot))
            return false;
    accept(dot, ";");
    judge_shared_edges(dot);
    return true;
}

static bool read_graphs(parser *dot)
{
    if (!read_graph(dot))
        return false;
    const char *const second = dot->token.source.text;
    while (dot->token.kind != WND_DOT_END) {
        if (dot->token.kind != WND_DOT_KEYWORD ||
            !wnd_is_among(dot->token.source, "strict graph digraph"))
            return wnd_refuse_at(dot->reader, dot->token.source.text,
                                 "\"%s\" follows the graph's closing }; remove what is not DOT, "
                                 "and check that the braces match",
                                 WND_SHOW(dot->token.source));
        if (!read_graph(dot))
            return false;
    }
    if (dot->graph_ids.count > 1)
        wnd_note_at(dot->reader, second, WEND_NOTE_SEVERAL_GRAPHS,
                    "the file's %zu graphs were read as one graph, in which nodes with the same id "
                    "are one node; to search one alone, give it a file of its own",
                    dot->graph_ids.count);
    return true;
}

static bool recognises_dot(wnd_reader *reader)
{
    return wnd_dot_opens_graph(wnd_text_span(reader->text).text) || wnd_is_maven_log(reader);
}

static bool read_dot(wnd_reader *reader)
{
    parser dot = {.reader = reader, .job = reader->job};
    dot.ahead[TOKENS_AHEAD - 1].source.text = wnd_text_span(reader->text).text;
    for (size_t i = 0; i <= TOKENS_AHEAD; i++)
        advance(&dot);
    if (dot.token.kind != WND_DOT_KEYWORD && wnd_is_maven_log(reader))
        return wnd_read_maven_log(reader);
    if ((dot.token.kind != WND_DOT_KEYWORD && !wnd_check_no_dot_inside(reader)) ||
        !read_graphs(&dot))
        return false;
    WND_FREE_MAP(dot.job, dot.subgraphs);
    WND_FREE_ALL(dot.job, dot.map_key.text, dot.edge_key.text, dot.scopes.items, dot.ends.items,
                 dot.shared_pairs.items, dot.mentions.nodes.items, dot.mentions.kept.items,
                 dot.mentions.seen.items);
    const bool named = label_nodes(&dot) && alias_nodes(&dot);
    WND_FREE_ALL(dot.job, dot.room.text, dot.graph_ids.items, dot.styles.items,
                 dot.past_styles.items);
    return named;
}

const wnd_format wnd_dot_format = {.name = "dot",
                                   .extensions = "dot gv",
                                   .recognises = recognises_dot,
                                   .read = read_dot,
                                   .incremental = true};
