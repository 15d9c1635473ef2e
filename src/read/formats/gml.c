/* GML, the Graph Modelling Language: keys, each with a number, a string or a [ list ] of more. */
#include "read/arriving.h"
#include "read/builders/aliases.h"
#include "read/builders/declared.h"
#include "read/nodes/values.h"
#include "text/number.h"
#include "text/unescape.h"

#include <stdio.h>

enum {
    HEAD_SIZE = 64 << 10
};

__extension__ static const wnd_lexicon lexicon = {
    .bytes =
        {[1 ... ' '] = WND_SPACE, ['['] = WND_MARK, [']'] = WND_MARK, ['"'] = WND_MARK | WND_QUOTE},
    .hash_comments = true,
    .multiline_strings = true};

typedef struct pair {
    wnd_span key;
    wnd_token value;
} pair;

typedef struct gml {
    wnd_reader *reader;
    wnd_span rest;
    size_t depth; /* How many lists are open. */
    size_t nodes;
    wend_direction direction;
    bool by_gephi;
    bool noted_nameless, noted_overruled;
    WND_ARRAY(uint32_t) handles; /* By id, of the nodes whose ids count up from 0 or 1. */
    wnd_aliases aliases;
    wnd_buffer room;
} gml;

/* A string loses its quotes. */
WND_INLINE wnd_token take_token(wnd_span *rest)
{
    const wnd_token token = wnd_take_token(&lexicon, rest);
    return token.kind == WND_STRING_TOKEN ? (wnd_token){token.kind, wnd_inside(token.text)} : token;
}

/* Wider than the standard's letters and digits, since writers use a column's name as it is. */
static bool is_key(wnd_token word)
{
    static const wnd_lexicon keys = {.bytes = {['\\'] = WND_MARK,
                                               ['='] = WND_MARK,
                                               [','] = WND_MARK,
                                               [';'] = WND_MARK,
                                               ['{'] = WND_MARK,
                                               ['}'] = WND_MARK}};
    const char *const end = wnd_span_end(word.text);
    const char first = *word.text.text;
    return word.kind == WND_WORD_TOKEN && wnd_word_end(&keys, word.text.text, end) == end &&
           !wnd_is_digit(first) && first != '+' && first != '-' && first != '.';
}

static bool refuse_token(const gml *file, wnd_token found)
{
    wnd_reader *reader = file->reader;
    const char *const at = found.text.text;
    if (found.kind == WND_UNCLOSED_TOKEN)
        return wnd_refuse_at(reader, at,
                             "a quote is never closed, so the file may be cut short; close it, or "
                             "write the file again");
    if (found.kind == WND_END_TOKEN)
        return wnd_refuse_at(reader, at - 1,
                             "the GML is cut short, or lacks a ]; fetch or write the file again");
    if (wnd_is_mark(found, ']'))
        return wnd_refuse_at(reader, at, "this ] closes nothing; remove it, or restore its [");
    return wnd_refuse_at(reader, at,
                         "GML needs a key where \"%s\" is; put text in quotes, with &quot; for a "
                         "quote, or name another --format",
                         WND_SHOW(found.text));
}

/* Takes a pair, entering its value if that is a list, or else the end of the list in hand.
 * Returns false for that end as for a failure; the job tells them apart. */
static bool take_pair(gml *file, pair *out)
{
    const wnd_token key = take_token(&file->rest);
    if (file->depth > 0 ? wnd_is_mark(key, ']') : key.kind == WND_END_TOKEN) {
        file->depth -= file->depth > 0;
        return false;
    }
    if (!is_key(key))
        return refuse_token(file, key);
    *out = (pair){key.text, take_token(&file->rest)};
    if (wnd_is_mark(out->value, ']'))
        return wnd_refuse_at(file->reader, key.text.text,
                             "the key \"%s\" has no value; give it one, or put the text before it "
                             "in quotes",
                             WND_SHOW(key.text));
    if (out->value.kind == WND_END_TOKEN || out->value.kind == WND_UNCLOSED_TOKEN)
        return refuse_token(file, out->value);
    if (wnd_is_mark(out->value, '[') && ++file->depth > WND_MAX_NESTING)
        return wnd_refuse_nesting(file->reader, key.text.text);
    return wnd_report_place(file->reader, key.text.text);
}

/* The same for the list at this depth, skipping whatever is left of those inside it. */
static bool next_pair(gml *file, size_t depth, pair *out)
{
    while (file->depth > depth && wnd_job_ok(file->reader->job))
        take_pair(file, out);
    return wnd_job_ok(file->reader->job) && take_pair(file, out);
}

static bool is_list(const pair *item, const char *key)
{
    return wnd_is_mark(item->value, '[') && wnd_span_is_caseless(item->key, key);
}

static bool decode(gml *file, wnd_span *text)
{
    return wnd_unescape(file->reader->job, WND_HTML_ESCAPES, text, &file->room, NULL);
}

/* Gives 7, +7 and 007 one spelling, and decodes any other value. The text may be in the room. */
WND_INLINE bool spell_plainly(gml *file, wnd_token value, wnd_span *out)
{
    *out = value.text;
    wnd_span digits =
        wnd_span_after(*out, wnd_span_starts(*out, "+") || wnd_span_starts(*out, "-"));
    while (digits.length > 1 && *digits.text == '0')
        digits = wnd_span_after(digits, 1);
    if (value.kind != WND_WORD_TOKEN || !wnd_is_plain_whole(digits) || *digits.text == '-')
        return decode(file, out);
    *out = digits;
    if (*value.text.text != '-' || *digits.text == '0')
        return true;
    file->room.length = 0;
    const bool added = wnd_buffer_add(file->reader->job, &file->room, wnd_span_of("-")) &&
                       wnd_buffer_add(file->reader->job, &file->room, digits);
    *out = wnd_buffer_span(&file->room);
    return added;
}

static bool read_direction(gml *file, wnd_token value, wend_direction *direction)
{
    wnd_span text;
    if (!spell_plainly(file, value, &text))
        return false;
    *direction = wnd_direction_among(text, "1 true", "0 false");
    return *direction != WEND_AS_STATED ||
           wnd_refuse_at(file->reader, value.text.text, "directed is \"%s\"; make it 1 or 0",
                         WND_SHOW(value.text));
}

/* Reads the rest of a node or edge, keeping the values of these keys. A missing one stays zero.
 * The last key is not GML's own, so it may repeat, as it does where NetworkX writes a list. */
static bool read_fields(gml *file, const char *const *keys, wnd_token *values, size_t count)
{
    const size_t depth = file->depth;
    for (pair item; next_pair(file, depth, &item);)
        for (size_t i = 0; i < count; i++) {
            if (wnd_is_mark(item.value, '[') || !wnd_span_is(item.key, keys[i]))
                continue;
            if (i + 1 < count && values[i].kind != WND_END_TOKEN &&
                !wnd_span_equal(values[i].text, item.value.text))
                return wnd_refuse_at(file->reader, item.key.text,
                                     "this is a second %s in one list; keep one", keys[i]);
            values[i] = item.value;
        }
    return wnd_job_ok(file->reader->job);
}

/* In `label New York City` or `label 5 Star Hotel`, two words would pass for a key and a value. */
static bool check_bare_label(const gml *file, wnd_token label)
{
    if (label.kind != WND_WORD_TOKEN)
        return true;
    wnd_span rest = wnd_span_between(wnd_span_end(label.text), wnd_span_end(file->rest));
    const wnd_token key = take_token(&rest);
    const wnd_token value = take_token(&rest);
    const wnd_span gap = wnd_span_between(wnd_span_end(label.text), key.text.text);
    const bool standard =
        wnd_is_number(label.text) && (value.kind != WND_WORD_TOKEN || wnd_is_number(value.text));
    return standard || wnd_is_mark(key, ']') || wnd_span_holds(gap, "\r\n") ||
           wnd_span_is(key.text, "id") ||
           wnd_refuse_at(file->reader, key.text.text,
                         "it is unclear where this label ends; put it in quotes");
}

/* `node` is a copy of the parser as it was at the node's first key. */
static bool read_node_values(gml *file, gml node, uint32_t handle)
{
    const size_t depth = node.depth;
    for (pair item; next_pair(&node, depth, &item);) {
        wnd_span value = item.value.text;
        if (!wnd_is_mark(item.value, '[') &&
            (!(wnd_span_is(item.key, "id") ? spell_plainly(file, item.value, &value)
                                           : decode(file, &value)) ||
             !wnd_set_node_attribute(file->reader, item.key.text, handle, item.key, value)))
            return false;
    }
    return wnd_job_ok(file->reader->job);
}

/* Writers number their nodes, and an array finds those sooner than the table of names does. On the
 * benchmark that saves a third of the time. */
static bool index_node(gml *file, wnd_span id, uint32_t handle)
{
    wnd_job *const job = file->reader->job;
    uint64_t number = 0;
    if (!wnd_parse_whole(id, &number))
        return true;
    if (number == 1 && file->handles.count == 0 && !WND_PUSH(job, file->handles, WEND_NO_NODE))
        return false;
    return number != file->handles.count || WND_PUSH(job, file->handles, handle);
}

static bool find_end(gml *file, const char *at, wnd_token end, uint32_t *handle)
{
    uint64_t number = 0;
    const bool indexed = wnd_parse_whole(end.text, &number) && number < file->handles.count;
    *handle = indexed ? file->handles.items[number] : WEND_NO_NODE;
    wnd_span id;
    return *handle != WEND_NO_NODE ||
           (spell_plainly(file, end, &id) && wnd_mention_node(file->reader, at, id, handle));
}

static bool add_node(gml *file, const char *at)
{
    static const char *const keys[] = {"id", "label", "name"};
    wnd_reader *reader = file->reader;
    wnd_token values[WND_COUNT(keys)] = {0};
    const gml start = *file;
    if (!read_fields(file, keys, values, WND_COUNT(keys)) || !check_bare_label(file, values[1]))
        return false;
    wnd_span label = values[1].text;
    char made[2 * WND_WHOLE_SIZE];
    wnd_span id;
    file->nodes++;
    /* The standard lets a node with no edges go without an id, so it gets one from its position. */
    if (values[0].kind == WND_END_TOKEN) {
        id = (wnd_span){made, (size_t)snprintf(made, sizeof made, "node %zu", file->nodes)};
        if (label.length == 0)
            wnd_note_once(file->noted_nameless, reader, at, WEND_NOTE_NAMES,
                          "a node with no id or label is named by its position, as in \"%s\"",
                          made);
    } else if (!spell_plainly(file, values[0], &id)) {
        return false;
    }
    if (id.length == 0)
        return wnd_refuse_at(reader, at, "this node's id is empty; give it one");
    uint32_t handle = 0;
    if (!wnd_declare_new_node(reader, at, id, &handle) || !index_node(file, id, handle) ||
        (wnd_wants_node_values(reader) && !read_node_values(file, start, handle)) ||
        !decode(file, &label))
        return false;
    if (label.length > 0 && !wnd_span_starts_caseless(label, "<html>"))
        return wnd_label_node(reader, at, handle, label);
    wnd_span name = values[2].text;
    return name.length == 0 ||
           (decode(file, &name) && wnd_add_alias(reader, &file->aliases, at, handle, name));
}

/* A copy of the parser reads the edge ahead, since only a filter needs all of its keys.
 * Those of the first edge are read anyway, in case one looks like a weight. */
static bool read_attributes(gml *file, wnd_attributes *edge)
{
    wnd_reader *reader = file->reader;
    gml ahead = *file;
    for (pair item; next_pair(&ahead, file->depth, &item);) {
        if (wnd_is_mark(item.value, '['))
            continue;
        wnd_notice_key(reader, item.key);
        const wnd_key key = wnd_is_among(item.key, "source target")
                                ? wnd_find_end_key(reader->filter, item.key)
                                : wnd_find_key(reader->filter, item.key);
        if (key && (!decode(file, &item.value.text) ||
                    !wnd_set_value(reader->filter, edge, key, item.value.text)))
            return false;
    }
    return wnd_job_ok(reader->job);
}

/* GML gives a direction only to the graph. Gephi adds one to each edge of a mixed graph, and
 * quotes its user's data. From any other writer, an edge's `directed` is data like the rest. */
static bool read_edge_direction(gml *file, wnd_token value, wend_direction *direction)
{
    if (file->by_gephi && value.kind == WND_WORD_TOKEN)
        return read_direction(file, value, direction);
    const wend_direction said = wnd_direction_among(value.text, "1 true", "0 false");
    if (said != WEND_AS_STATED && said != *direction && !file->by_gephi && !file->noted_overruled) {
        file->noted_overruled = true;
        wnd_note_edge_overruled(file->reader, value.text.text, *direction == WEND_DIRECTED,
                                "a first line Creator \"Gephi\"");
    }
    return true;
}

static void read_creator(gml *file, const pair *item)
{
    file->by_gephi |=
        wnd_span_is(item->key, "Creator") && wnd_span_starts_caseless(item->value.text, "Gephi");
}

static bool add_edge(gml *file, const char *at)
{
    static const char *const keys[] = {"source", "target", "directed"};
    wnd_reader *reader = file->reader;
    wnd_token values[WND_COUNT(keys)] = {0};
    wnd_attributes attributes = {0};
    if (((reader->filter || !reader->draft->two_way) && !read_attributes(file, &attributes)) ||
        !read_fields(file, keys, values, WND_COUNT(keys)))
        return false;
    uint32_t ends[2];
    for (size_t i = 0; i < WND_COUNT(ends); i++) {
        if (values[i].text.length == 0)
            return wnd_refuse_at(reader, at, "this edge has no %s; give it one", keys[i]);
        if (!find_end(file, at, values[i], &ends[i]))
            return false;
    }
    wend_direction direction = file->direction;
    const char *const cited = wnd_telling_part(reader, at, values[0].text.text);
    return (values[2].kind == WND_END_TOKEN || read_edge_direction(file, values[2], &direction)) &&
           wnd_link(reader, ends[0], ends[1], direction == WEND_UNDIRECTED,
                    wnd_data_of(reader, cited, attributes));
}

/* Far quicker than parsing. Few keys hold an i. */
static bool mentions_direction(const char *text)
{
    for (const char *at = text; (at = strpbrk(at + 1, "iI")) != NULL;)
        if (wnd_span_is_caseless((wnd_span){at - 1, strlen("directed")}, "directed"))
            return true;
    return false;
}

/* It may come after the edges, so a copy of the parser looks ahead for it. A text that is still
 * arriving is taken to give it before them, and read_member() fails if a later one disagrees. */
static bool find_direction(gml *file)
{
    if (file->rest.length == 0 || !mentions_direction(file->rest.text))
        return true;
    gml ahead = *file;
    for (pair item; next_pair(&ahead, 1, &item);) {
        if (wnd_span_is_caseless(item.key, "directed"))
            return read_direction(file, item.value, &file->direction);
        if (wnd_is_arriving(file->reader) && (is_list(&item, "node") || is_list(&item, "edge")))
            break;
    }
    return wnd_job_ok(file->reader->job);
}

static bool read_member(gml *file, const pair *item)
{
    if (is_list(item, "node"))
        return add_node(file, item->key.text);
    if (is_list(item, "edge"))
        return add_edge(file, item->key.text);
    if (wnd_span_is(item->key, "node") || wnd_span_is(item->key, "edge"))
        return wnd_refuse_at(file->reader, item->key.text, "this %s has no [ after it; add one",
                             WND_SHOW(item->key));
    read_creator(file, item);
    wend_direction direction = file->direction;
    if (wnd_span_is_caseless(item->key, "directed") &&
        !read_direction(file, item->value, &direction))
        return false;
    return direction == file->direction ||
           wnd_refuse_at(file->reader, item->key.text, "directed is both 0 and 1; keep one");
}

static bool read_graph(gml *file)
{
    if (!find_direction(file))
        return false;
    file->reader->draft->stated = file->direction;
    for (pair item; next_pair(file, 1, &item);) {
        if (!read_member(file, &item) || !wnd_read_on(file->reader, file->rest.text))
            return false;
        file->rest = wnd_text_from(file->reader, file->rest.text);
    }
    return wnd_job_ok(file->reader->job);
}

static bool read_gml(wnd_reader *reader)
{
    gml file = {
        .reader = reader, .rest = wnd_text_span(reader->text), .direction = WEND_UNDIRECTED};
    bool seen_graph = false;
    for (pair item; next_pair(&file, 0, &item);) {
        if (is_list(&item, "node") || is_list(&item, "edge"))
            return wnd_refuse_at(reader, item.key.text,
                                 "this %s is outside graph [ ]; move it inside",
                                 WND_SHOW(item.key));
        if (wnd_span_is(item.key, "directed"))
            return wnd_refuse_at(reader, item.key.text,
                                 "directed has no meaning outside graph [ ]; move it inside");
        read_creator(&file, &item);
        if (!is_list(&item, "graph"))
            continue;
        if (seen_graph)
            return wnd_refuse_second_graph(reader, item.key.text);
        seen_graph = true;
        if (!read_graph(&file))
            return false;
    }
    wnd_free(reader->job, file.handles.items);
    if (!seen_graph)
        return wnd_refuse(reader->job, 0,
                          "there is no graph [ ], so it is cut short or is not GML; write it "
                          "again, or name another --format");
    return wnd_job_ok(reader->job) && wnd_require_declared(reader) &&
           wnd_apply_aliases(reader, &file.aliases);
}

/* What follows `graph [`. In an edge list that would be the rest of a name, as in [x] or [1]. */
static bool begins_list(wnd_span rest)
{
    const bool apart = rest.length == 0 || wnd_space_at(&lexicon, rest.text);
    const wnd_token first = take_token(&rest);
    const wnd_token second = take_token(&rest);
    if (first.kind == WND_END_TOKEN || wnd_is_mark(first, ']'))
        return second.kind == WND_END_TOKEN;
    if (!is_key(first) || wnd_is_mark(second, ']'))
        return false;
    return apart || second.kind != WND_WORD_TOKEN || wnd_is_number(second.text);
}

static bool recognises(wnd_reader *reader)
{
    const wnd_span text = wnd_text_span(reader->text);
    wnd_span rest = {text.text, WND_MIN(text.length, (size_t)HEAD_SIZE)};
    /* A file that ends within the Creator and Version that writers begin with was cut there. */
    bool only_credits = false;
    size_t depth = 0;
    for (bool first = true;; first = false) {
        wnd_token key = take_token(&rest);
        for (; wnd_is_mark(key, ']') && depth > 0; depth--)
            key = take_token(&rest);
        const wnd_token value = take_token(&rest);
        if (value.kind == WND_END_TOKEN)
            return only_credits && text.length <= HEAD_SIZE;
        if (wnd_is_mark(value, '[') && depth++ == 0 && wnd_span_is_caseless(key.text, "graph"))
            return begins_list(rest);
        only_credits = first ? wnd_span_is(key.text, "Creator") && value.kind != WND_WORD_TOKEN
                             : only_credits && wnd_span_is(key.text, "Version");
        if (!is_key(key) ||
            (value.kind == WND_WORD_TOKEN && !only_credits && !wnd_is_number(value.text)))
            return false;
    }
}

const wnd_format wnd_gml_format = {.name = "gml",
                                   .extensions = "gml",
                                   .recognises = recognises,
                                   .read = read_gml,
                                   .incremental = true};
