/* Where in a JSON text its graph lies. */
#ifndef WND_JSON_LAYOUT_H
#define WND_JSON_LAYOUT_H

#include "read/formats/json/values.h"

/* early.c compares the fields that could change as more text comes. */
typedef struct wnd_json_layout {
    wnd_reader *reader;
    wnd_json_outline outline;
    wnd_span nodes, edges;
    wnd_span elements;  /* Cytoscape's, which may hold both. */
    wnd_span count_key; /* Such as "n", if the text gives a number of nodes. */
    uint64_t count;
    bool mixed_list;   /* Nodes and edges share one list. */
    bool lines;        /* That list is the whole text, as JSON Lines. */
    bool ids_in_value; /* The edges refer to each node's `value`. */
    bool directed;
    bool states_direction; /* Otherwise `directed` is only the default. */
    bool mixed;            /* graphology's type of graph, in which edges differ. */
    bool under_graph_key;  /* As in JSON Graph Format. */
    bool by_networkx;
    const char *lacks_direction; /* That key, if what it holds is not said to be either. */
} wnd_json_layout;

/* Whether it has nodes and edges, rather than being a literal such as a dict of neighbours. */
bool wnd_is_node_link(wnd_reader *reader);

/* Whether it is JSON Lines. */
bool wnd_json_has_lines(const wnd_reader *reader);

/* Finds the lists and the direction in a text that has been checked. There may be no edges. */
bool wnd_json_find_layout(wnd_reader *reader, const wnd_json_checker *checker,
                          wnd_json_layout *json);

/* Starts before the first item of the nodes or of the edges. */
static inline wnd_json_cursor wnd_json_enter_list(const wnd_json_layout *json, wnd_span list)
{
    return json->lines ? wnd_json_enter_lines(list.text) : wnd_json_enter(list.text);
}

#endif
