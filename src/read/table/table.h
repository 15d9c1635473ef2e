/* A table is text whose rows are split into fields: an edge list, a file of pairs, a matrix, a word
 * list with columns. How it is written is worked out from a sample of its first rows. */
#ifndef WND_TABLE_H
#define WND_TABLE_H

#include "read/reader.h"
#include "read/table/row.h"

enum {
    WND_SAMPLE_ROWS = 200,
    WND_MOST_TITLES = 20
};

/* What a table holds, which bears on what can be its header. */
typedef enum wnd_content {
    WND_OF_EDGES,
    WND_OF_QUESTIONS, /* Names to ask about. No row of them is dropped on a guess. */
    WND_OF_COLUMNS,   /* Edges in memory, whose headings are no row. */
    WND_OF_CELLS,
    WND_OF_WORDS /* A heading may well be among them. */
} wnd_content;

typedef struct wnd_table {
    wnd_reader *reader;
    wnd_content content;
    wnd_syntax syntax;
    const char *begin;
    const char *drawn_data; /* If it is drawn with a header: the row after the rule below that. */
    size_t count;
    wnd_row rows[WND_SAMPLE_ROWS]; /* The sample, without blank rows and comments. */

    wnd_row *header; /* NULL if there is none. */
    bool header_guessed;
    size_t titles;
    size_t first;     /* The first row of the sample below any titles and header, */
    const char *data; /* and where the text goes on after them. */
    size_t column[2]; /* Where the two names of a pair are. */
} wnd_table;

/* `needed` is how many fields a row must have before a comment can follow them. */
wnd_table *wnd_table_new(wnd_reader *reader, const char *begin, size_t needed);
void wnd_table_free(wnd_table *table);

/* Fills the sample. */
bool wnd_sample_rows(wnd_table *table, const wnd_syntax *syntax);

/* Loops over the sample, from the row numbered `from`. */
#define WND_EACH_ROW(row, table, from)                                                             \
    for (const wnd_row *(row) = (table)->rows + (from); (row) < (table)->rows + (table)->count;    \
         (row)++)

/* Whether either of a row's first two fields is also in another row, from row `first` on. */
bool wnd_names_recur(const wnd_table *table, const wnd_row *row, size_t first);

/* How many rows at the top hold only one cell of text, above a row that holds more. */
size_t wnd_count_titles(const wnd_table *table);

/* Says that these lines were skipped, unless they are all blank or comments. */
void wnd_note_titles(const wnd_table *table, wnd_span lines);

/* Text copied from a chat or a README comes between two lines of backticks. This drops them. */
bool wnd_drop_code_fence(wnd_job *job, wnd_text *text);

static inline bool wnd_opens_code_fence(const wnd_text *text)
{
    return wnd_span_starts(wnd_text_span(text), "```");
}

#endif
