/* GraphML. Nested graphs are flattened, and an edge to a port is an edge to its node. */
#include "read/formats/xml/graph.h"

/* Where a node's name can come from, the best first. */
typedef enum label_source {
    FROM_LABEL,
    FROM_NAME,
    FROM_YED,
    NO_SOURCE
} label_source;

typedef enum element_kind {
    OTHER,
    KEY,
    NODE,
    EDGE,
    PAYLOAD /* <data>, <default>, <desc> or anything in them: never part of the graph. */
} element_kind;

typedef struct open_node {
    wnd_open_node values;
    bool given[NO_SOURCE];
    wnd_buffer labels[NO_SOURCE];
} open_node;

/* An element that is open. */
typedef struct scope {
    element_kind kind;
    bool in_graph, has_children;
    wend_direction direction; /* Of an edge that does not say. */
    label_source source;      /* What a key or a node's data gives. */
    open_node *described;     /* The node whose data this is, or is in. */
    wnd_key tested;           /* What a key, its default or an edge's data gives to the filter. */
    wnd_node_key node_key;    /* The same for nodes. */
    wnd_open_edge edge;
    open_node node; /* Its buffers serve each node at this depth in turn. */
} scope;

typedef struct graphml {
    wnd_xml_graph graph;
    scope *scopes;                 /* By depth. */
    WND_MAP(label_source) sources; /* By the id of a key. */
    wnd_buffer defaults[NO_SOURCE];
    uint64_t edges_unstated;
    const char *first_unstated;
} graphml;

static label_source source_named(wnd_span name)
{
    if (wnd_span_is_caseless(name, "label"))
        return FROM_LABEL;
    return wnd_span_is_caseless(name, "name") ? FROM_NAME : NO_SOURCE;
}

/* Gives what a key means for nodes. A `name` declares it; an undeclared key is its own name. */
static bool find_source(graphml *file, wnd_span id, wnd_span name, label_source *source)
{
    *source = NO_SOURCE;
    if (id.length == 0 || id.length > WEND_MAX_NAME)
        return true;
    uint32_t key = 0;
    if (!WND_FIND_OR_ADD(file->graph.reader->job, file->sources, id, &key, source_named(id)))
        return false;
    if (name.text)
        file->sources.items[key] = source_named(name);
    *source = file->sources.items[key];
    return true;
}

static bool open_key(graphml *file, const wnd_element *element, scope *self)
{
    const wnd_span domain = wnd_token_attribute(element, "for");
    self->kind = KEY;
    const bool for_all = !domain.text || wnd_span_is_caseless(domain, "all");
    const wnd_span id = wnd_token_attribute(element, "id");
    const wnd_span name = wnd_token_attribute(element, "attr.name");
    if ((for_all || wnd_span_is_caseless(domain, "edge")) &&
        !wnd_xml_declare_key(&file->graph, element, name, &self->tested))
        return false;
    if ((for_all || wnd_span_is_caseless(domain, "node")) &&
        (!find_source(file, id, name, &self->source) ||
         !wnd_xml_node_key(&file->graph, element, id, name, &self->node_key)))
        return false;
    return self->source == NO_SOURCE || file->graph.reader->draft->entry_count == 0 ||
           wnd_refuse_at(file->graph.reader, element->at,
                         "the key for labels comes after its nodes; move it above <graph>");
}

static bool open_graph(graphml *file, wnd_element *element, scope *self)
{
    const wnd_span rule = wnd_token_attribute(element, "edgedefault");
    if (rule.text)
        self->direction = wnd_direction_among(rule, "directed", "undirected");
    if (rule.text && self->direction == WEND_AS_STATED)
        return wnd_refuse_at(file->graph.reader, element->at,
                             "edgedefault is \"%s\"; make it directed or undirected",
                             WND_SHOW(rule));
    if (!self->in_graph && file->graph.seen_graph)
        return wnd_refuse_second_graph(file->graph.reader, element->at);
    if (!self->in_graph)
        file->graph.reader->draft->stated = self->direction;
    self->in_graph = file->graph.seen_graph = true;
    wnd_xml_claim_edges(&file->graph, element, "parse.edges");
    return true;
}

static bool add_node(graphml *file, const wnd_element *element, scope *self)
{
    /* Files written by hand put these on the tag itself. */
    const wnd_span on_tag[NO_SOURCE] = {[FROM_LABEL] = wnd_attribute(element, "label"),
                                        [FROM_NAME] = wnd_attribute(element, "name")};
    open_node *node = &self->node;
    self->kind = NODE;
    for (size_t i = 0; i < NO_SOURCE; i++) {
        node->given[i] = on_tag[i].text != NULL;
        node->labels[i].length = 0;
        if (node->given[i] && !wnd_buffer_add(file->graph.reader->job, &node->labels[i], on_tag[i]))
            return false;
    }
    return wnd_xml_node(file->graph.reader, element, &node->values);
}

static bool add_edge(graphml *file, const wnd_element *element, scope *self)
{
    const wnd_span directed = wnd_token_attribute(element, "directed");
    const wend_direction direction =
        directed.text ? wnd_direction_among(directed, "true 1", "false 0") : self->direction;
    if (directed.text && direction == WEND_AS_STATED)
        return wnd_refuse_at(file->graph.reader, element->at,
                             "directed is \"%s\"; make it true or false", WND_SHOW(directed));
    if (direction == WEND_AS_STATED && file->edges_unstated++ == 0)
        file->first_unstated = element->at;
    self->kind = EDGE;
    return wnd_xml_edge(&file->graph, element, direction, &self->edge);
}

/* The first value that is not blank counts. Gives NULL if there has been one. */
static wnd_buffer *vacant(wnd_buffer *label)
{
    return label->length == 0 ? label : NULL;
}

static bool open_node_data(graphml *file, wnd_element *element, scope *self, open_node *node)
{
    self->described = node;
    const wnd_span id = wnd_token_attribute(element, "key");
    if (!find_source(file, id, (wnd_span){0}, &self->source) ||
        !wnd_xml_node_key(&file->graph, element, id, (wnd_span){0}, &self->node_key))
        return false;
    if (self->source != NO_SOURCE) {
        node->given[self->source] = true;
        element->text = vacant(&node->labels[self->source]);
    }
    if (!element->text) {
        self->source = NO_SOURCE;
        wnd_xml_open_value(&file->graph, element, wnd_is_wanted(self->node_key));
    }
    return true;
}

/* The desktop yEd writes NodeLabel; yEd Live writes Label.Text, or a Label with Text. */
static bool open_within_data(graphml *file, wnd_element *element, scope *self, const scope *parent)
{
    open_node *node = self->described = parent->described;
    wnd_buffer *label = &node->labels[FROM_YED];
    if (wnd_element_is(element, "NodeLabel") || wnd_element_is(element, "Label.Text"))
        element->text = vacant(label);
    else if (wnd_element_is(element, "Label") && vacant(label))
        return wnd_buffer_add(file->graph.reader->job, label, wnd_attribute(element, "Text"));
    return true;
}

static bool open_payload(graphml *file, wnd_element *element, scope *self, scope *parent)
{
    self->kind = PAYLOAD;
    if (parent->described)
        return open_within_data(file, element, self, parent);
    if (parent->kind == NODE && wnd_element_is(element, "data"))
        return open_node_data(file, element, self, &parent->node);
    if (parent->kind == EDGE && file->graph.reader->filter && wnd_element_is(element, "data") &&
        !wnd_xml_key(&file->graph, wnd_token_attribute(element, "key"), (wnd_span){0},
                     &self->tested))
        return false;
    if (parent->kind == KEY && wnd_element_is(element, "default")) {
        self->tested = parent->tested;
        self->node_key = parent->node_key;
        if (parent->source != NO_SOURCE)
            element->text = vacant(&file->defaults[parent->source]);
        if (element->text) {
            self->source = parent->source;
            return true;
        }
    }
    wnd_xml_open_value(&file->graph, element, self->tested || wnd_is_wanted(self->node_key));
    return true;
}

static bool open_element(void *context, wnd_element *element)
{
    graphml *file = context;
    scope *self = &file->scopes[element->depth];
    scope *parent = self - 1;
    parent->has_children = true;
    *self = (scope){.in_graph = parent->in_graph,
                    .direction = parent->direction,
                    .source = NO_SOURCE,
                    .node = self->node};
    if (parent->kind == PAYLOAD || wnd_element_is(element, "data") ||
        wnd_element_is(element, "default") || wnd_element_is(element, "desc"))
        return open_payload(file, element, self, parent);
    const bool is_node = wnd_element_is(element, "node");
    if (is_node || wnd_element_is(element, "edge")) {
        if (!self->in_graph)
            return wnd_refuse_outside_graph(file->graph.reader, element);
        return is_node ? add_node(file, element, self) : add_edge(file, element, self);
    }
    if (wnd_element_is(element, "hyperedge"))
        return wnd_refuse_at(file->graph.reader, element->at,
                             "a hyperedge can join any number of nodes, and an edge only two; "
                             "write it as edges, or as a node joined to each of its ends");
    if (wnd_element_is(element, "locator") || wnd_element_is(element, "include"))
        return wnd_refuse_at(file->graph.reader, element->at,
                             "part of the graph is in another file, which is never opened; put "
                             "that part here");
    if (wnd_element_is(element, "graph"))
        return open_graph(file, element, self);
    return !wnd_element_is(element, "key") || open_key(file, element, self);
}

static bool name_node(const graphml *file, const wnd_element *element, const open_node *node)
{
    for (size_t i = 0; i < NO_SOURCE; i++) {
        const bool own = node->given[i] || i == FROM_YED;
        const wnd_span label = wnd_buffer_span(own ? &node->labels[i] : &file->defaults[i]);
        if (label.length > 0 && !wnd_span_starts_caseless(label, "<html>"))
            return wnd_label_node(file->graph.reader, element->at, node->values.handle, label);
    }
    return true;
}

static bool close_value(graphml *file, const wnd_element *element, const scope *self, scope *parent)
{
    wnd_reader *const reader = file->graph.reader;
    wnd_buffer *const text = element->text;
    /* A value with markup in it is not plain text, though yEd's labels all hold some. */
    if (self->has_children &&
        (self->source != NO_SOURCE || self->tested || wnd_is_wanted(self->node_key)))
        text->length = 0;
    const wnd_span value = wnd_xml_unpad(text);
    if (parent->kind == EDGE)
        return wnd_xml_add_value(file->graph.reader, &parent->edge, self->tested, value);
    if (parent->kind == NODE)
        return wnd_xml_add_node_value(reader, element->at, &parent->node.values, self->node_key,
                                      value);
    return wnd_set_value(reader->filter, &file->graph.defaults, self->tested, value) &&
           wnd_set_node_value(reader, element->at, &wnd_nodes_of(reader)->defaults, self->node_key,
                              value);
}

static bool close_element(void *context, const wnd_element *element)
{
    graphml *file = context;
    scope *self = &file->scopes[element->depth];
    if (element->text)
        return close_value(file, element, self, self - 1);
    if (self->kind == EDGE)
        wnd_xml_close_edge(&file->graph, &self->edge);
    return self->kind == NODE ? name_node(file, element, &self->node)
                              : wnd_xml_check_claim(&file->graph, element);
}

/* The standard requires edgedefault, and other readers disagree on what its absence means. */
static void note_unstated_edges(const graphml *file)
{
    wnd_reader *reader = file->graph.reader;
    const wend_direction asked = reader->options->direction;
    const bool mixed = file->edges_unstated < file->graph.edges;
    if (!mixed)
        wnd_leave_direction_open(reader);
    if (asked == WEND_AS_STATED || (mixed && asked != WEND_UNDIRECTED))
        wnd_note_at(reader, file->first_unstated, WEND_NOTE_DIRECTION,
                    "the graph has no edgedefault, so this edge was read as two-way; %s",
                    mixed ? "add one, or give --undirected"
                          : "--directed or --undirected settles it");
}

static bool read_graphml(wnd_reader *reader)
{
    wnd_job *job = reader->job;
    graphml file = {.graph = {.reader = reader},
                    .scopes = wnd_alloc_zeroed(job, WND_MAX_NESTING + 1, sizeof(scope))};
    const wnd_xml_visitor visitor = {"graphml", open_element, close_element, &file};
    if (!file.scopes || !wnd_xml_read_graph(&file.graph, "GraphML", &visitor))
        return false;
    if (file.edges_unstated > 0)
        note_unstated_edges(&file);
    wnd_free(job, file.scopes);
    WND_FREE_MAP(job, file.sources);
    return true;
}

/* It takes XML of any unknown kind too, to refuse it: as rows, its tags would pass for names. */
static bool recognises(wnd_reader *reader)
{
    wnd_span root;
    return wnd_looks_like_xml(reader, &root) && !wnd_span_is_caseless(root, "gexf");
}

const wnd_format wnd_graphml_format = {.name = "graphml",
                                       .extensions = "graphml",
                                       .recognises = recognises,
                                       .read = read_graphml,
                                       .incremental = true};
