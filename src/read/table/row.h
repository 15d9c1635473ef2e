/* Splits one row of a table into fields, whatever it holds. */
#ifndef WND_ROW_H
#define WND_ROW_H

#include "text/text.h"
#include "text/tokens.h"

/* With the first three, what ends a row adds no empty field to it. */
typedef enum wnd_split {
    WND_AT_BLANKS,
    WND_AT_BLANKS_OR_COMMAS,
    WND_AT_WIDE_GAPS, /* Two blanks or more, in columns that a rule marks out. */
    WND_AT_BARS,
    WND_AT_SEPARATOR,
    WND_AT_ARROWS
} wnd_split;

typedef struct wnd_syntax {
    wnd_split split;
    wnd_span separator;
    bool comments;
    bool exact;           /* Blanks are part of a field, and nothing trails a row. */
    bool no_quotes;       /* A quote is a character like any other. */
    char terminator;      /* A `;` or `,` that ends every row and means nothing; otherwise 0. */
    size_t needed;        /* A comment or a {...} can only follow this many fields. */
    bool nulls;           /* A database's `\N` is an empty field. */
    bool tuples;          /* Nothing splits a name such as `(0, 1)`. */
    bool trailing_column; /* After the last arrow, a run of blanks ends the name. */

    /* For a table that is drawn: one of its rules, which is otherwise empty, and its style. */
    wnd_span rule;
    bool bordered, box_bars, padded_bars;
} wnd_syntax;

static inline bool wnd_split_alike(const wnd_syntax *a, const wnd_syntax *b)
{
    return a->split == b->split && wnd_span_equal(a->separator, b->separator) &&
           a->comments == b->comments && a->exact == b->exact && a->no_quotes == b->no_quotes &&
           a->terminator == b->terminator && a->needed == b->needed && a->nulls == b->nulls &&
           a->tuples == b->tuples && a->trailing_column == b->trailing_column &&
           a->rule.text == b->rule.text && a->bordered == b->bordered &&
           a->box_bars == b->box_bars && a->padded_bars == b->padded_bars;
}

typedef enum wnd_arrow {
    WND_NO_ARROW,
    WND_FORWARD,
    WND_BACKWARD,
    WND_TWO_WAY
} wnd_arrow;

typedef struct wnd_field {
    wnd_span text;
    wnd_arrow arrow; /* The one after it. */
    bool quoted;
    bool copied; /* Its text is the row's own, and lasts until the next split. */
} wnd_field;

/* All zero to begin with; it can be split into again and again. */
typedef struct wnd_row {
    const char *begin, *next;
    wnd_field *fields;
    size_t count, capacity;
    size_t filled;            /* The count without the empty fields at the end. */
    bool comment;             /* The whole line is one. */
    bool cut;                 /* A comment began inside its last field. */
    bool has_trailing_column; /* It follows the last name, and is no field. */
    bool broken_quote;        /* A quote does not close, or closes in the middle of a field. */
    const char *dict;         /* NetworkX's attributes after its last field, or NULL. */
    wnd_buffer room;
} wnd_row;

/* `at` begins a line of clean text. Returns false only for want of memory. */
bool wnd_split_row(wnd_job *job, const wnd_syntax *syntax, const char *at, wnd_row *row);

void wnd_row_free(wnd_job *job, wnd_row *row);

/* A field past the end is empty. */
static inline wnd_span wnd_field_at(const wnd_row *row, size_t index)
{
    return index < row->count ? row->fields[index].text : wnd_span_of("");
}

/* Whether `--` follows the field with no blank between, as in `btn--large`. */
static inline bool wnd_touches_dashes(const wnd_field *field)
{
    return field->arrow == WND_TWO_WAY && !field->quoted && *wnd_span_end(field->text) == '-';
}

/* The first line of a row, without its line end. */
static inline wnd_span wnd_line_from(const char *begin)
{
    return (wnd_span){begin, strcspn(begin, "\r\n")};
}

/* Whether it holds no byte but these. */
static inline bool wnd_only(wnd_span text, const char *bytes)
{
    return strspn(text.text, bytes) >= text.length;
}

/* The length of the `|`, or of the upright line of a box, at `at`; otherwise 0. */
size_t wnd_bar_at(const char *at);

/* Whether it is a line drawn across a table. */
bool wnd_is_rule(wnd_span line);

/* Whether it is what an SQL client prints below a table, such as `(2 rows)`. */
bool wnd_is_row_count(wnd_span line);

/* Whether a line of a drawn table is either of those, and so holds no data. */
bool wnd_is_drawing(const wnd_syntax *syntax, wnd_span line);

/* The length of the tuple at `at`, such as `(0, 1)`, if it closes before `end`; otherwise 0. */
size_t wnd_tuple_at(const char *at, const char *end);

/* Takes the first item off text that is split at blanks and commas. It is empty at the end. */
static inline wnd_span wnd_take_item(wnd_span *text)
{
    static const wnd_lexicon items = {.bytes = {WND_BLANKS, [','] = WND_SPACE}};
    return wnd_take_token(&items, text).text;
}

static inline bool wnd_begins_comment(wnd_span text)
{
    return text.length > 0 && (text.text[0] == '%' || text.text[0] == '#');
}

/* Takes lines off `rest` up to one that is not blank, nor with `comments` a comment, and returns
 * that one trimmed. It is empty if there is none. */
wnd_span wnd_take_data_line(wnd_span *rest, bool comments);

static inline wnd_span wnd_take_filled_line(wnd_span *rest)
{
    return wnd_take_data_line(rest, true);
}

/* The length of the arrow at `at`, or 0. */
size_t wnd_arrow_at(const char *at, wnd_arrow *arrow);

#endif
