#include "read/formats/json/early.h"

#include "read/arriving.h"

static bool check_more(wnd_reader *reader, wnd_json_checker *checker)
{
    return wnd_await_text(reader) && wnd_json_check_on(reader, checker) &&
           (wnd_is_arriving(reader) || checker->lines == wnd_json_has_lines(reader) ||
            wnd_give_up(reader));
}

/* Nodes that have not come yet would have to be read first, so their absence settles nothing. */
static bool edges_can_begin(const wnd_json_layout *layout)
{
    if (layout->mixed_list)
        return true;
    const wnd_span first = wnd_json_first(layout->edges);
    return first.length && *wnd_span_end(first) && layout->nodes.length &&
           layout->nodes.text < layout->edges.text;
}

bool wnd_json_await_layout(wnd_reader *reader, wnd_json_checker *checker, wnd_json_layout *layout)
{
    bool found = false;
    /* Each search starts from the top, so they become rarer as the text grows. */
    for (size_t searched = 0; !found && wnd_is_arriving(reader);) {
        if (reader->text->bytes.size > searched + searched / 2) {
            searched = reader->text->bytes.size;
            if (!wnd_json_find_layout(reader, checker, layout))
                return false;
            found = edges_can_begin(layout);
        }
        /* This takes the check past all that the search saw. */
        if (!check_more(reader, checker))
            return false;
    }
    return wnd_is_arriving(reader) || wnd_json_find_layout(reader, checker, layout);
}

static bool is_same_layout(const wnd_json_layout *a, const wnd_json_layout *b)
{
    return a->nodes.text == b->nodes.text && a->edges.text == b->edges.text &&
           a->count_key.text == b->count_key.text && a->mixed_list == b->mixed_list &&
           a->ids_in_value == b->ids_in_value && a->directed == b->directed &&
           a->states_direction == b->states_direction && a->mixed == b->mixed &&
           a->under_graph_key == b->under_graph_key && a->by_networkx == b->by_networkx &&
           a->lacks_direction == b->lacks_direction;
}

bool wnd_json_await_edges(wnd_reader *reader, wnd_json_checker *checker, wnd_json_layout *layout)
{
    const wnd_json_layout guessed = *layout;
    return check_more(reader, checker) &&
           (wnd_is_arriving(reader) || (wnd_json_find_layout(reader, checker, layout) &&
                                        (is_same_layout(layout, &guessed) || wnd_give_up(reader))));
}
