#include "read/formats/json/layout.h"

#include "read/formats/json/fields.h"
#include "read/formats/json/item.h"
#include "read/rule.h"
#include "text/number.h"

enum {
    /* An object with more keys before its nodes and edges is some other data. */
    MOST_TOP_KEYS = 64
};

static bool is_nodes_key(wnd_span key)
{
    return wnd_json_is(key, "nodes") || wnd_json_is(key, "vertices");
}

static bool is_edges_key(wnd_span key)
{
    return wnd_json_is(key, "links") || wnd_json_is(key, "edges");
}

/* A number of nodes, under a key such as `n`, `numNodes` or `node_count`. */
static bool is_count(const wnd_json_cursor *member, uint64_t *count)
{
    static const char keys[] = "n v nodes vertices nnodes nvertices numnodes numvertices nodecount "
                               "vertexcount numberofnodes numberofvertices";
    char letters[sizeof "numberofvertices"];
    size_t length = 0;
    for (size_t i = 1; i + 1 < member->key.length && length < sizeof letters; i++)
        if (!strchr("_- ", member->key.text[i]))
            letters[length++] = member->key.text[i];
    const wnd_span digits = wnd_unquoted(member->value, "\"");
    char whole[WND_WHOLE_SIZE];
    return wnd_is_among((wnd_span){letters, length}, keys) &&
           (wnd_parse_whole(digits, count) ||
            wnd_parse_whole((wnd_span){whole, wnd_respell_whole(digits, whole)}, count));
}

/* The type of the first item in a list; 0 if it has none. */
static char item_type(const char *list)
{
    const char first = (char)(*list == '[' ? *wnd_json_skip_space(list + 1) : 0);
    return (char)(first == ']' ? 0 : first);
}

static wnd_json_cursor enter(const wnd_json_layout *json, const char *at)
{
    wnd_json_cursor cursor = wnd_json_enter(at);
    cursor.outline = &json->outline;
    return cursor;
}

static bool lists_objects(const wnd_json_cursor *member)
{
    return (is_nodes_key(member->key) || is_edges_key(member->key)) &&
           item_type(member->value.text) == '{';
}

/* The lists may lie one level down: under Cytoscape's `elements`, or `graph`, or `data`. */
static bool wraps_a_graph(wnd_span value)
{
    wnd_json_cursor member = wnd_json_enter(value.text);
    for (; member.in_object && wnd_json_peek(&member); wnd_json_pass(&member, NULL))
        if (lists_objects(&member))
            return true;
    return false;
}

static bool set_list(const wnd_json_layout *json, const wnd_json_cursor *member, wnd_span *list)
{
    const char type = wnd_json_type(member->value);
    if (type && type != '[' && type != '{')
        return wnd_refuse_at(json->reader, member->key.text, "%s is not a list; make it one",
                             WND_SHOW(member->key));
    if (!list->length || !wnd_json_first(*list).length)
        *list = type ? member->value : *list;
    else if (wnd_json_first(member->value).length)
        return wnd_refuse_at(json->reader, member->key.text,
                             "%s is a second list of its kind; join the two, or remove one",
                             WND_SHOW(member->key));
    return true;
}

static bool read_graph_type(wnd_json_layout *json, wnd_span type)
{
    json->states_direction |= wnd_json_type(type) != 0;
    json->mixed = wnd_json_is(type, "mixed");
    if (wnd_json_is(type, "directed") || json->mixed)
        json->directed = true;
    else if (wnd_json_type(type) && !wnd_json_is(type, "undirected"))
        return wnd_refuse_at(json->reader, type.text,
                             "%s is not a type of graph; write directed, undirected or mixed",
                             WND_SHOW(type));
    return true;
}

/* Finds the lists and the direction. */
static bool read_members(wnd_json_layout *json, const char *object)
{
    wnd_span directed = {0};
    for (wnd_json_cursor member = enter(json, object); wnd_json_next(&member);) {
        uint64_t count = 0;
        if (is_count(&member, &count)) {
            /* Beside another count, `v` is more likely a version, or a node to start from. */
            if (!json->count_key.length || !wnd_span_is_caseless(member.key, "\"v\"")) {
                json->count_key = member.key;
                json->count = count;
            }
            continue;
        }
        if (wnd_json_is(member.key, "elements"))
            json->elements = member.value;
        json->by_networkx |= wnd_json_is(member.key, "multigraph");
        if (wnd_json_is(member.key, "directed"))
            directed = member.value;
        if (wnd_json_is(member.key, "options") || wnd_json_is(member.key, "graph"))
            directed = wnd_json_either(directed, wnd_json_member(member.value, "directed"));
        if ((is_nodes_key(member.key) && !set_list(json, &member, &json->nodes)) ||
            (is_edges_key(member.key) && !set_list(json, &member, &json->edges)) ||
            (wnd_json_is(member.key, "options") &&
             !read_graph_type(json, wnd_json_member(member.value, "type"))))
            return false;
    }
    json->states_direction |= wnd_json_type(directed) != 0;
    return wnd_json_flag(directed, &json->directed) || wnd_json_refuse_flag(json->reader, directed);
}

static bool holds_an_edge(wnd_json_cursor entry)
{
    while (wnd_json_next(&entry)) {
        const wnd_json_item element = wnd_json_edge(entry.value);
        if (wnd_json_type(entry.value) == '{' && wnd_json_is_edge(&element))
            return true;
    }
    return false;
}

static bool lists_graphs(const wnd_json_cursor *member)
{
    return wnd_json_is(member->key, "graphs") && wraps_a_graph(wnd_json_first(member->value));
}

static bool read_wrapped(wnd_json_layout *json, const char *top)
{
    for (wnd_json_cursor member = enter(json, top); wnd_json_next(&member);) {
        wnd_span graph = member.value;
        if (lists_graphs(&member)) {
            wnd_json_cursor graphs = wnd_json_enter(graph.text);
            graph = wnd_json_next(&graphs) ? graphs.value : graph;
            if (wnd_json_next(&graphs))
                return wnd_refuse_at(json->reader, graphs.value.text,
                                     "a second graph begins here; keep one graph to a file");
        }
        if (!wraps_a_graph(graph))
            continue;
        if (!read_members(json, graph.text))
            return false;
        json->under_graph_key =
            wnd_json_is(member.key, "graph") || wnd_json_is(member.key, "graphs");
        if (json->under_graph_key && !json->directed && !wnd_json_member(graph, "directed").length)
            json->lacks_direction = member.key.text;
    }
    return true;
}

static bool is_element(wnd_span value)
{
    const wnd_json_item element = wnd_json_edge(value);
    return wnd_json_type(value) == '{' && (wnd_json_is_edge(&element) || element.id.length);
}

/* A whole graph may have a `source` and a `target` too, and so may a dict of neighbours. */
static bool begins_lines(const char *top)
{
    if (*top != '{')
        return false;
    bool nests = false;
    for (wnd_json_cursor member = wnd_json_enter(top); wnd_json_peek(&member);) {
        const bool opens = *member.value.text == '[' || *member.value.text == '{';
        if (opens && (is_edges_key(member.key) || item_type(member.value.text) == '['))
            return false;
        nests |= opens;
        if (!wnd_json_pass(&member, NULL))
            break;
    }
    wnd_json_cursor line = wnd_json_enter_lines(top);
    wnd_json_next(&line);
    const bool alone = *line.at == '\0';
    return alone ? !nests && holds_an_edge(wnd_json_enter_lines(top))
                 : *line.at == '{' && is_element(line.value);
}

bool wnd_json_has_lines(const wnd_reader *reader)
{
    return begins_lines(wnd_json_top(reader).text);
}

bool wnd_json_find_layout(wnd_reader *reader, const wnd_json_checker *checker,
                          wnd_json_layout *json)
{
    const char *const top = wnd_json_top(reader).text;
    *json = (wnd_json_layout){
        .reader = reader, .outline = wnd_json_outline_of(reader, checker), .lines = checker->lines};
    wnd_span elements = wnd_text_from(reader, top);
    if (*top == '{' && !json->lines) {
        if (!read_members(json, top))
            return false;
        elements = json->elements;
        if (!json->edges.length && !read_wrapped(json, top))
            return false;
        /* NetworkX's cytoscape_data takes each `id` from an attribute, or from Python's str(). */
        json->ids_in_value = elements.length && json->by_networkx;
    }
    if (!json->edges.length && (json->lines || wnd_json_type(elements) == '[') &&
        holds_an_edge(wnd_json_enter_list(json, elements))) {
        json->nodes = json->edges = elements;
        json->mixed_list = true;
    }
    return true;
}

static bool names_a_list(wnd_span nodes)
{
    for (wnd_json_cursor entry = wnd_json_enter(nodes.text); wnd_json_next(&entry);)
        if (is_nodes_key(entry.value) || is_edges_key(entry.value))
            return true;
    return false;
}

static bool begins_with_element(const char *list)
{
    wnd_json_cursor entry = wnd_json_enter(list);
    return item_type(list) == '{' && wnd_json_next(&entry) && is_element(entry.value);
}

/* A dict of neighbours may have a node that is called `nodes` or `edges`, but its values are all
 * alike, and its lists hold no objects. */
bool wnd_is_node_link(wnd_reader *reader)
{
    const char *const top = wnd_json_top(reader).text;
    if (*top != '{')
        return begins_with_element(top);
    if (begins_lines(top))
        return true;
    wnd_span nodes = {0};
    wnd_span edges = {0};
    bool has_settings = false;
    bool has_count = false;
    size_t keys = 0;
    size_t lists_of_lists = 0;
    for (wnd_json_cursor member = wnd_json_enter(top);
         keys < MOST_TOP_KEYS && wnd_json_peek(&member); keys++) {
        if (lists_objects(&member) || wraps_a_graph(member.value) || lists_graphs(&member) ||
            (wnd_json_is(member.key, "elements") && begins_with_element(member.value.text)))
            return true;
        if (!wnd_json_pass(&member, NULL))
            break;
        const wnd_span value = member.value;
        if (is_nodes_key(member.key))
            nodes = value;
        else if (is_edges_key(member.key))
            edges = value;
        else
            has_settings |= wnd_json_type(value) && wnd_json_type(value) != '[';
        has_count |= is_count(&member, &(uint64_t){0});
        lists_of_lists += item_type(value.text) == '[';
    }
    const bool lists_edges = wnd_json_type(edges) == '[';
    const bool lists_nodes = wnd_json_type(nodes) == '[' && item_type(nodes.text) != '[';
    const bool no_edge = lists_edges && !item_type(edges.text);
    const bool lists_pairs = lists_edges && item_type(edges.text) == '[';
    const bool only_sections = no_edge && keys == 2 && !names_a_list(nodes);
    const bool has_other_pairs = lists_nodes && lists_of_lists > 0 && item_type(nodes.text);
    const wnd_rule rules[] = {
        {"pairs under edges", lists_pairs && (has_settings || lists_of_lists == 1), true, NULL},
        {"no edge, and a count", no_edge && has_count, true, NULL},
        {"no edge, and nodes", no_edge && nodes.length && (has_settings || only_sections), true,
         NULL},
        {"names under edges", lists_edges, false, NULL},
        /* These two are no dict of neighbours, and are claimed in order to be refused. */
        {"nodes beside settings", lists_nodes && has_settings, true, NULL},
        {"nodes beside other pairs", has_other_pairs, true, NULL},
        {"anything else", true, false, NULL}};
    return wnd_first_rule(rules)->outcome;
}
