/* GEXF, Gephi's format. A hierarchy makes no edges, and a dynamic graph is all that ever exists. */
#include "read/formats/xml/graph.h"

typedef struct gexf {
    wnd_xml_graph graph;
    wend_direction direction; /* Of an edge that does not say. */
    bool in_graph, in_edge, declares_edge_keys, declares_dynamic_keys;
    wnd_key declared; /* The attribute whose declaration is open. */
    wnd_open_edge edge;
    bool declares_node_keys;
    wnd_node_key declared_for_nodes;
    WND_ARRAY(wnd_open_node) nodes; /* Those that are open, since one may lie in another. */
} gexf;

/* Leaves `direction` as it is if the element does not say. */
static bool read_edge_type(const gexf *file, const wnd_element *element, const char *attribute,
                           wend_direction *direction)
{
    const wnd_span type = wnd_token_attribute(element, attribute);
    if (type.length == 0 || wnd_span_is_caseless(type, "mixed"))
        return true;
    /* The primer of 1.1 has `double` for `mutual`. */
    *direction = wnd_direction_among(type, "directed", "undirected mutual double");
    return *direction != WEND_AS_STATED ||
           wnd_refuse_at(file->graph.reader, element->at,
                         "%s is \"%s\"; make it directed, undirected or mutual", attribute,
                         WND_SHOW(type));
}

static bool open_graph(gexf *file, const wnd_element *element)
{
    if (file->graph.seen_graph)
        return wnd_refuse_second_graph(file->graph.reader, element->at);
    file->graph.seen_graph = file->in_graph = true;
    if (!read_edge_type(file, element, "defaultedgetype", &file->direction))
        return false;
    file->graph.reader->draft->stated = file->direction;
    return true;
}

static bool add_node(gexf *file, const wnd_element *element)
{
    const wnd_span label = wnd_attribute(element, "label");
    wnd_open_node node;
    return wnd_xml_node(file->graph.reader, element, &node) &&
           WND_PUSH(file->graph.reader->job, file->nodes, node) &&
           (!label.text || wnd_label_node(file->graph.reader, element->at, node.handle, label));
}

static bool add_edge(gexf *file, const wnd_element *element)
{
    wend_direction direction = file->direction;
    file->in_edge = true;
    return read_edge_type(file, element, "type", &direction) &&
           wnd_xml_edge(&file->graph, element, direction, &file->edge);
}

static bool declare_key(gexf *file, const wnd_element *element)
{
    wnd_span title = wnd_token_attribute(element, "title");
    /* This title is reserved for a weight that changes over time. */
    if (file->declares_dynamic_keys && wnd_span_is_caseless(title, "weight"))
        title = wnd_span_of("weight");
    return wnd_xml_declare_key(&file->graph, element, title, &file->declared);
}

/* GEXF 1.0 has `id` where later versions have `for`. */
static wnd_span key_of_value(const wnd_element *element)
{
    return wnd_token_attribute(element, wnd_attribute(element, "for").text ? "for" : "id");
}

static bool open_for_nodes(gexf *file, wnd_element *element)
{
    wnd_xml_graph *const graph = &file->graph;
    if (wnd_element_is(element, "attributes"))
        file->declares_node_keys =
            wnd_span_is_caseless(wnd_token_attribute(element, "class"), "node");
    if (file->declares_node_keys && wnd_element_is(element, "attribute"))
        return wnd_xml_node_key(graph, element, wnd_token_attribute(element, "id"),
                                wnd_token_attribute(element, "title"), &file->declared_for_nodes);
    if (wnd_element_is(element, "default"))
        wnd_xml_open_value(graph, element, wnd_is_wanted(file->declared_for_nodes));
    if (file->nodes.count == 0 || file->in_edge || !wnd_element_is(element, "attvalue"))
        return true;
    wnd_node_key key;
    return wnd_xml_node_key(graph, element, key_of_value(element), (wnd_span){0}, &key) &&
           wnd_xml_add_node_value(graph->reader, element->at,
                                  &file->nodes.items[file->nodes.count - 1], key,
                                  wnd_attribute(element, "value"));
}

static bool close_for_nodes(gexf *file, const wnd_element *element)
{
    wnd_reader *const reader = file->graph.reader;
    if (wnd_element_is(element, "node") && file->nodes.count > 0)
        file->nodes.count--;
    if (wnd_element_is(element, "edge") && !reader->filter)
        file->in_edge = false;
    if (wnd_element_is(element, "attribute"))
        file->declared_for_nodes = (wnd_node_key){0};
    return !element->text ||
           wnd_set_node_value(reader, element->at, &wnd_nodes_of(reader)->defaults,
                              file->declared_for_nodes, wnd_xml_unpad(element->text));
}

static bool open_for_filter(gexf *file, wnd_element *element)
{
    if (wnd_element_is(element, "attributes")) {
        file->declares_edge_keys =
            wnd_span_is_caseless(wnd_token_attribute(element, "class"), "edge");
        file->declares_dynamic_keys =
            wnd_span_is_caseless(wnd_token_attribute(element, "mode"), "dynamic");
    }
    if (file->declares_edge_keys && wnd_element_is(element, "attribute"))
        return declare_key(file, element);
    if (wnd_element_is(element, "default"))
        wnd_xml_open_value(&file->graph, element, file->declared);
    if (!file->in_edge || !wnd_element_is(element, "attvalue"))
        return true;
    wnd_key key = 0;
    return wnd_xml_key(&file->graph, key_of_value(element), (wnd_span){0}, &key) &&
           wnd_xml_add_value(file->graph.reader, &file->edge, key, wnd_attribute(element, "value"));
}

static bool close_edge(gexf *file)
{
    wnd_filter *const filter = file->graph.reader->filter;
    wnd_attributes *const own = &file->edge.attributes;
    /* The format's default weight is 1, unless the file declares another. */
    const wnd_key unweighted =
        wnd_find_key(filter, wnd_span_of("weight")) & ~(own->given | file->graph.defaults.given);
    if (!wnd_set_value(filter, own, unweighted, wnd_span_of("1")))
        return false;
    file->in_edge = false;
    wnd_xml_close_edge(&file->graph, &file->edge);
    return true;
}

static bool close_for_filter(gexf *file, const wnd_element *element)
{
    if (file->in_edge && wnd_element_is(element, "edge"))
        return close_edge(file);
    if (wnd_element_is(element, "attribute"))
        file->declared = 0;
    return !element->text || wnd_set_value(file->graph.reader->filter, &file->graph.defaults,
                                           file->declared, wnd_xml_unpad(element->text));
}

static bool open_element(void *context, wnd_element *element)
{
    gexf *file = context;
    if (file->graph.reader->filter && !open_for_filter(file, element))
        return false;
    if (wnd_wants_node_values(file->graph.reader) && !open_for_nodes(file, element))
        return false;
    const bool is_node = wnd_element_is(element, "node");
    if (is_node || wnd_element_is(element, "edge")) {
        if (!file->in_graph)
            return wnd_refuse_outside_graph(file->graph.reader, element);
        return is_node ? add_node(file, element) : add_edge(file, element);
    }
    if (wnd_element_is(element, "hyperedge"))
        return wnd_refuse_at(file->graph.reader, element->at,
                             "GEXF has no hyperedges; write this as edges between pairs");
    if (wnd_element_is(element, "edges"))
        wnd_xml_claim_edges(&file->graph, element, "count");
    return !wnd_element_is(element, "graph") || open_graph(file, element);
}

static bool close_element(void *context, const wnd_element *element)
{
    gexf *file = context;
    if (file->graph.reader->filter && !close_for_filter(file, element))
        return false;
    if (!close_for_nodes(file, element))
        return false;
    if (wnd_element_is(element, "graph"))
        file->in_graph = false;
    return wnd_xml_check_claim(&file->graph, element);
}

static bool read_gexf(wnd_reader *reader)
{
    gexf file = {.graph = {.reader = reader}, .direction = WEND_UNDIRECTED};
    return wnd_xml_read_graph(&file.graph, "GEXF",
                              &(wnd_xml_visitor){"gexf", open_element, close_element, &file});
}

static bool recognises(wnd_reader *reader)
{
    wnd_span root;
    return wnd_looks_like_xml(reader, &root) && wnd_span_is_caseless(root, "gexf");
}

const wnd_format wnd_gexf_format = {.name = "gexf",
                                    .extensions = "gexf",
                                    .recognises = recognises,
                                    .read = read_gexf,
                                    .incremental = true};
