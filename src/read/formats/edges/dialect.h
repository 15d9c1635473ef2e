/* How an edge list is written: what the table layer found, and what that means for edges. */
#ifndef WND_DIALECT_H
#define WND_DIALECT_H

#include "read/table/header.h"

enum {
    WND_OTHER_SEPARATORS = 6
};

/* What may split a row that the file's own separator leaves whole. */
extern const char *const wnd_other_separators[WND_OTHER_SEPARATORS];

/* Each field that a parser reads must be compared in wnd_parse_alike(). */
typedef struct wnd_dialect {
    wnd_syntax syntax;
    const char *data; /* The first row after any titles, header and count line. */
    wend_direction stated;

    size_t column[2];        /* Where an edge's two ends are. */
    wnd_span prefix[2];      /* What sets their names apart, if they are two kinds of node. */
    size_t type_column;      /* Gephi's, with each edge's direction. */
    size_t width;            /* The fields in a row; 0 if any number will do. */
    bool ragged;             /* A row may have fewer. */
    wnd_span header;         /* Empty if there is none. */
    wnd_span end_heading[2]; /* By these a later header is known; empty if they are numbers. */
    const wnd_wanted_columns *wanted; /* NULL if there is no filter. */
    bool has_own_header;              /* It is from `wend convert --keep`. */

    bool header_has_direction;
    bool has_other_types; /* A Type column says something else than Directed or Undirected. */
    bool in_names[WND_OTHER_SEPARATORS]; /* Which of those the first edges hold in their names. */
    bool first_row_in_doubt;             /* It is taken for an edge, and could be a header. */
    bool third_is_number;                /* A word there would mean that names hold blanks. */
    bool numeric;                        /* The ends in the first rows are all numbers, */
    bool begins_numeric;                 /* or at least those in the very first. */

    bool has_counts;    /* What may be a count line, such as `5 2`, stands before `data`. */
    const char *counts; /* That line, if it is in the text in hand. */
    uint64_t claimed_nodes, claimed_edges;
    size_t square; /* This many rows would make it a matrix; otherwise 0. */
} wnd_dialect;

bool wnd_find_dialect(wnd_reader *reader, wnd_dialect *dialect);

/* Whether the parsers would read the same rows in the same way in both. */
bool wnd_parse_alike(const wnd_dialect *a, const wnd_dialect *b);

typedef struct wnd_own_marker {
    wend_direction stated;
    bool has_header;
} wnd_own_marker;

/* Whether this is the line that `wend convert` begins with, and if so, what it states. */
bool wnd_is_own_marker(wnd_span line, wnd_own_marker *marker);

/* Whether a row is the header once more, as in files that were joined, and if so, where it has
 * the headings of the two ends. */
bool wnd_repeats_header(const wnd_dialect *dialect, const wnd_row *row, size_t column[2]);

/* Whether it is a line drawn under a table, or Excel's `sep=;` from a second file. */
bool wnd_is_decoration(const wnd_dialect *dialect, const wnd_row *row);

/* What a value in Gephi's Type column says. */
wend_direction wnd_direction_of_type(wnd_span type);

#endif
