#include "read/formats/edges/dialect.h"

#include "read/table/annotations.h"
#include "read/table/cell.h"
#include "read/table/separator.h"
#include "text/number.h"

const char *const wnd_other_separators[WND_OTHER_SEPARATORS] = {"\t", ";", "|", ",", "->", " "};

static bool starts_with_word(wnd_span text, const char *word)
{
    return wnd_span_starts_caseless(text, word) && !wnd_is_letter(text.text[strlen(word)]);
}

/* SNAP states the direction in a comment. So does KONECT, and whether there are two kinds of node.
 */
static void read_leading_comments(wnd_span text, wnd_dialect *dialect)
{
    if (wnd_span_starts_caseless(text, "sep="))
        wnd_take_line(&text);
    for (wnd_span line; wnd_begins_comment(line = wnd_take_data_line(&text, false));) {
        const wnd_span words =
            wnd_trim(wnd_span_after(line, WND_MIN(strspn(line.text, "#% \t"), line.length)));
        const bool konect = line.text[0] == '%';
        if (konect && starts_with_word(words, "bip")) {
            dialect->prefix[0] = wnd_span_of("row:");
            dialect->prefix[1] = wnd_span_of("col:");
        }
        if (dialect->stated != WEND_AS_STATED)
            continue;
        if (starts_with_word(words, "directed graph") ||
            (konect && starts_with_word(words, "asym")))
            dialect->stated = WEND_DIRECTED;
        if (starts_with_word(words, "undirected graph") ||
            (konect && starts_with_word(words, "sym")))
            dialect->stated = WEND_UNDIRECTED;
    }
}

static const char columns_suffix[] = " columns";

static bool announces_header(wnd_span line)
{
    const size_t length = strlen(columns_suffix);
    return line.length > length &&
           wnd_span_is(wnd_span_after(line, line.length - length), columns_suffix);
}

bool wnd_is_own_marker(wnd_span line, wnd_own_marker *marker)
{
    marker->has_header = announces_header(line);
    line.length -= marker->has_header ? strlen(columns_suffix) : 0;
    marker->stated = wnd_span_is(line, "# wend directed")     ? WEND_DIRECTED
                     : wnd_span_is(line, "# wend undirected") ? WEND_UNDIRECTED
                                                              : WEND_AS_STATED;
    return marker->stated != WEND_AS_STATED || wnd_span_is(line, "# wend");
}

wend_direction wnd_direction_of_type(wnd_span type)
{
    return wnd_is_among(type, "directed")            ? WEND_DIRECTED
           : wnd_is_among(type, "undirected mutual") ? WEND_UNDIRECTED
                                                     : WEND_AS_STATED;
}

/* Any table may have a column of that name, and `mutual` may be one kind among many. */
static size_t find_type_column(const wnd_table *table)
{
    const size_t column = wnd_column_headed(table->header, "type");
    size_t directions = 0;
    size_t values = 0;
    WND_EACH_ROW (row, table, table->first) {
        directions += wnd_direction_of_type(wnd_field_at(row, column)) != WEND_AS_STATED;
        values += wnd_field_at(row, column).length > 0;
    }
    return 2 * directions > values ? column : WND_NO_COLUMN;
}

/* Gephi's own heading, whose values a spreadsheet may have in any language. */
static bool has_gephi_heading(const wnd_table *table)
{
    const size_t column = wnd_column_headed(table->header, "type");
    bool filled = false;
    WND_EACH_ROW (row, table, table->first)
        filled |= wnd_field_at(row, column).length > 0;
    return filled && wnd_span_is(wnd_field_at(table->header, column), "Type");
}

/* Neo4j's `:START_ID(Person)` and `:END_ID(City)` number their nodes apart. */
static bool find_id_spaces(const wnd_table *table, wnd_dialect *dialect)
{
    wnd_buffer spaces[2] = {0};
    for (size_t end = 0; end < 2; end++) {
        const wnd_span heading = wnd_field_at(table->header, table->column[end]);
        const char *open = memchr(heading.text, '(', heading.length);
        if (!open || heading.text[0] != ':' || wnd_span_end(heading)[-1] != ')')
            return true;
        if (!wnd_buffer_add(table->reader->job, &spaces[end],
                            wnd_span_between(open + 1, wnd_span_end(heading))))
            return false;
        spaces[end].text[spaces[end].length - 1] = ':';
    }
    const bool differ = !wnd_span_equal(wnd_buffer_span(&spaces[0]), wnd_buffer_span(&spaces[1]));
    for (size_t end = 0; differ && end < 2; end++)
        dialect->prefix[end] = wnd_buffer_span(&spaces[end]);
    return true;
}

static bool use_header(const wnd_table *table, wnd_dialect *dialect)
{
    const wnd_row *const row = table->header;
    dialect->header = wnd_line_from(row->begin);
    dialect->header_has_direction = wnd_suggests_direction(row);
    dialect->width = row->count;
    dialect->type_column = find_type_column(table);
    dialect->has_other_types = dialect->type_column == WND_NO_COLUMN && has_gephi_heading(table);
    for (size_t end = 0; end < 2; end++) {
        const size_t column = table->column[end];
        if (column < row->count && !row->fields[column].copied &&
            !wnd_is_number(row->fields[column].text))
            dialect->end_heading[end] = row->fields[column].text;
    }
    return find_id_spaces(table, dialect);
}

/* `header` is NULL if there is none. */
static bool choose_columns(wnd_reader *reader, const wnd_row *header, size_t width,
                           wnd_dialect *dialect)
{
    width = header ? header->count : width;
    for (size_t i = 0; header && i < width; i++)
        if (i != dialect->column[0] && i != dialect->column[1])
            wnd_notice_key(reader, header->fields[i].text);
    if (!reader->filter)
        return true;
    wnd_span *const headings = header ? wnd_alloc(reader->job, width, sizeof *headings) : NULL;
    for (size_t i = 0; headings && i < width; i++)
        headings[i] = header->fields[i].text;
    wnd_wanted_columns *const wanted = wnd_alloc(reader->job, 1, sizeof *wanted);
    dialect->wanted = wanted;
    return wanted && wnd_job_ok(reader->job) &&
           wnd_find_wanted_columns(reader->filter, headings, width, dialect->column, wanted);
}

/* A chain of arrows has no columns, and a count line is no measure of the rows. */
static size_t count_columns(const wnd_table *table)
{
    size_t width = 0;
    WND_EACH_ROW (row, table, table->first)
        width = WND_MAX(width, row->filled);
    return table->syntax.split == WND_AT_ARROWS ? 0 : width;
}

static bool use_own_format(wnd_reader *reader, wnd_own_marker marker, wnd_dialect *dialect)
{
    dialect->syntax = (wnd_syntax){.comments = true, .exact = true, .needed = 2};
    wnd_use_separator(&dialect->syntax, wnd_span_of("\t"));
    dialect->stated = marker.stated;
    dialect->has_own_header = marker.has_header;
    dialect->width = 2;
    if (!marker.has_header)
        return choose_columns(reader, NULL, dialect->width, dialect);
    wnd_span rest = wnd_text_span(reader->text);
    wnd_take_line(&rest);
    wnd_row header = {0};
    if (!wnd_split_row(reader->job, &dialect->syntax, rest.text, &header))
        return false;
    if (header.filled < 2 || header.broken_quote)
        return wnd_refuse(reader->job, 2,
                          "the header is missing or damaged; convert the graph again");
    dialect->width = header.count;
    dialect->data = header.next;
    return choose_columns(reader, &header, 0, dialect);
}

static size_t column_spelled(const wnd_row *row, wnd_span heading)
{
    for (size_t i = 0; heading.length && i < row->filled; i++)
        if (row->fields[i].text.length == heading.length &&
            wnd_equal_ignoring_case(row->fields[i].text, heading))
            return i;
    return WND_NO_COLUMN;
}

/* Other tools may have spelled it their own way. */
bool wnd_repeats_header(const wnd_dialect *dialect, const wnd_row *row, size_t column[2])
{
    for (size_t end = 0; end < 2; end++)
        column[end] = column_spelled(row, dialect->end_heading[end]);
    if (column[0] != WND_NO_COLUMN && column[1] != WND_NO_COLUMN && column[0] != column[1])
        return true;
    memcpy(column, dialect->column, sizeof dialect->column);
    return *row->begin == dialect->header.text[0] &&
           wnd_span_equal(wnd_line_from(row->begin), dialect->header);
}

bool wnd_is_decoration(const wnd_dialect *dialect, const wnd_row *row)
{
    if (dialect->syntax.exact || row->filled != 1 || row->fields[0].quoted)
        return false;
    return (dialect->header.length && wnd_is_rule(row->fields[0].text)) ||
           (row->count == 2 && wnd_span_is(row->fields[0].text, "sep="));
}

static bool is_whole_row(const wnd_table *table, size_t index, size_t least, size_t most)
{
    const wnd_row *const row = &table->rows[index];
    bool whole = index < table->count && row->filled >= least && row->filled <= most;
    for (size_t i = 0; whole && i < row->filled; i++)
        whole = wnd_parse_whole(row->fields[i].text, &(uint64_t){0});
    return whole;
}

/* Finds `N M`, `N M V`, or `N` above `M`. Only the whole file can tell whether they are counts. */
static bool find_counts(wnd_table *table, wnd_dialect *dialect)
{
    const wend_graph_options *options = table->reader->options;
    const wnd_row *row = &table->rows[table->first];
    const bool two_lines =
        is_whole_row(table, table->first, 1, 1) && is_whole_row(table, table->first + 1, 1, 1);
    const bool possible = two_lines || is_whole_row(table, table->first, 2, 3);
    if (options->counts == WEND_YES && !possible)
        return wnd_refuse_at(table->reader, table->data,
                             "this is not a count line such as \"N M\"; leave out --counts yes");
    const bool unlikely = table->header || dialect->prefix[0].length > 0 ||
                          table->syntax.split == WND_AT_ARROWS || options->from_column;
    if (!possible || options->counts == WEND_NO || (options->counts == WEND_AUTO && unlikely))
        return true;
    wnd_parse_whole(row->fields[0].text, &dialect->claimed_nodes);
    wnd_parse_whole(row[two_lines].fields[!two_lines].text, &dialect->claimed_edges);
    dialect->has_counts = true;
    dialect->counts = row->begin;
    dialect->data = row[two_lines].next;
    table->first += 1 + (size_t)two_lines;
    return true;
}

/* The same labels along the top and down the side, and cells between them. */
static bool is_labelled_matrix(const wnd_table *table)
{
    const size_t titles = wnd_count_titles(table);
    const wnd_row *const top = &table->rows[titles];
    const size_t rows = table->count - titles - 1;
    const size_t corner = rows < 2 || !wnd_span_equal(top->fields[0].text, top[1].fields[0].text) ||
                          wnd_span_equal(wnd_field_at(top, 1), top[1].fields[0].text);
    const size_t labels = top->filled - corner;
    const bool sampled_all = wnd_only(wnd_text_from(table->reader, top[rows].next), " \t\r\n");
    if (rows < 2 || rows > labels || (rows < labels && sampled_all))
        return false;
    /* An editor may have dropped the empty cells at the end of a row. An empty corner is
     * sign enough that the rows may come in any order. */
    const size_t least = top->fields[0].text.length > 0 ? labels + 1 : 1;
    for (size_t i = 1; i <= rows; i++) {
        if (top[i].count < least || top[i].filled > labels + 1 ||
            !(least == 1 ? column_spelled(top, top[i].fields[0].text) != WND_NO_COLUMN
                         : wnd_span_equal(top[i].fields[0].text, top->fields[corner + i - 1].text)))
            return false;
        for (size_t cell = 1; cell < top[i].filled; cell++)
            if (wnd_read_table_cell(top[i].fields[cell].text) == WND_NOT_A_CELL)
                return false;
    }
    return true;
}

/* The side of the matrix that the rows would begin, or 0. */
static size_t find_square(const wnd_table *table)
{
    size_t first = table->first;
    first += first + 1 < table->count && is_whole_row(table, first, 1, 1);
    const size_t side = first < table->count ? table->rows[first].filled : 0;
    WND_EACH_ROW (row, table, first)
        for (size_t i = 0; i < WND_MAX(side, row->filled); i++) {
            const wnd_span cell = wnd_field_at(row, i);
            if (i >= side || !wnd_is_table_number(cell) ||
                (side == 3 && !wnd_is_among(cell, "0 1")))
                return 0;
        }
    return side >= 3 ? side : 0;
}

static bool keeps_all(const wend_column_options *columns)
{
    for (const char *const *key = columns->keep; key && *key; key++)
        if (strcmp(*key, "all") == 0)
            return true;
    return false;
}

static bool measure_rows(const wnd_table *table, wnd_dialect *dialect)
{
    const wend_graph_options *options = table->reader->options;
    const wnd_row *const first = &table->rows[table->first];
    dialect->numeric = table->first < table->count;
    dialect->begins_numeric = dialect->has_counts;
    bool joined = dialect->numeric && !options->from_column;
    size_t width = 0;
    WND_EACH_ROW (row, table, table->first) {
        /* The first edge sets the width, so that a later row is the one that is refused. */
        if (width < 2 || (row->filled > width && first->count >= row->filled) ||
            (options->columns->default_weight && width == 2 && row->filled == 3))
            width = row->filled;
        const wnd_span from = wnd_field_at(row, table->column[0]);
        const wnd_span to = wnd_field_at(row, table->column[1]);
        joined &= row->filled >= 3 && to.length > 0 && wnd_only(to, "-=<>~:|/&*+");
        dialect->numeric &=
            (!from.length || wnd_is_number(from)) && (!to.length || wnd_is_number(to));
        dialect->begins_numeric |= dialect->numeric;
        for (size_t i = 0; row->count > 1 && i < WND_COUNT(dialect->in_names); i++)
            dialect->in_names[i] |= wnd_span_holds(from, wnd_other_separators[i]) ||
                                    wnd_span_holds(to, wnd_other_separators[i]);
    }
    if (joined)
        return wnd_refuse_at(table->reader, first->begin,
                             "\"%s\" seems to join the names rather than be one; give it as --sep, "
                             "or use --columns 1,3",
                             WND_SHOW(wnd_field_at(first, table->column[1])));
    dialect->syntax.needed = WND_MAX(table->column[0], table->column[1]) + 1;
    if (!table->header)
        dialect->width = options->format ? 0 : WND_MAX(width, dialect->syntax.needed);
    if (options->from_column)
        dialect->width = 0;
    dialect->ragged = dialect->width == 3 && options->columns->default_weight;
    /* The columns to keep are those of the first rows, so a wider row would lose its last. */
    if (!dialect->width && !table->header && keeps_all(options->columns)) {
        dialect->width = count_columns(table);
        dialect->ragged = true;
    }
    dialect->third_is_number = table->syntax.split == WND_AT_BLANKS && !table->header &&
                               !options->from_column && !options->separator;
    return true;
}

static bool check_names(const wnd_table *table, const wnd_dialect *dialect)
{
    /* A header is the sign of a table that a program wrote. */
    if (dialect->numeric || table->header || table->reader->options->separator)
        return true;
    wnd_first_edges *edges = wnd_alloc_zeroed(table->reader->job, 1, sizeof *edges);
    if (!edges)
        return false;
    const bool arrows = table->syntax.split == WND_AT_ARROWS;
    WND_EACH_ROW (row, table, table->first)
        if (row->filled >= dialect->syntax.needed)
            wnd_remember_edge(edges, row->begin, row->fields[table->column[0]],
                              row->fields[arrows ? row->filled - 1 : table->column[1]]);
    return wnd_check_annotations(
        table->reader, edges, arrows,
        arrows ? "--sep \"->\" keeps such names whole, --sep space with --columns and -d picks two "
                 "words of each row, and --format adjlist reads lists of neighbours"
               : "give a weight a column of its own and remove bullets, or name the --sep to keep "
                 "such names whole");
}

static bool study_sample(wnd_table *table, wnd_dialect *dialect)
{
    const wend_graph_options *options = table->reader->options;
    const bool arrows = table->syntax.split == WND_AT_ARROWS;
    const bool may_be_matrix = !options->format && !options->from_column && !arrows;
    if (may_be_matrix && is_labelled_matrix(table))
        return wnd_refuse_at(table->reader, table->rows[0].begin,
                             "this looks like a matrix; use --format matrix, or --format edges if "
                             "each row is an edge");
    if ((!arrows && !(wnd_read_header(table) && wnd_choose_pair(table))) ||
        (table->header && !use_header(table, dialect)))
        return false;
    memcpy(dialect->column, table->column, sizeof dialect->column);
    dialect->data = table->data;
    dialect->first_row_in_doubt = !arrows && table->first == 0 && options->header == WEND_AUTO;
    dialect->square = may_be_matrix && !table->header ? find_square(table) : 0;
    return find_counts(table, dialect) && measure_rows(table, dialect) &&
           check_names(table, dialect);
}

bool wnd_find_dialect(wnd_reader *reader, wnd_dialect *dialect)
{
    const char *const text = reader->text->bytes.data;
    *dialect = (wnd_dialect){.data = text, .column = {0, 1}, .type_column = WND_NO_COLUMN};
    if (!reader->options->from_column != !reader->options->to_column)
        return wnd_fail(reader->job, WEND_ERR_ARGUMENT, "--columns needs two columns, as in A,B");
    wnd_own_marker marker;
    if (wnd_is_own_marker(wnd_line_from(text), &marker))
        return use_own_format(reader, marker, dialect);
    if (reader->options->comments != WEND_NO)
        read_leading_comments(wnd_text_span(reader->text), dialect);
    wnd_table *const table = wnd_open_table(reader, WND_OF_EDGES, 2);
    if (!table)
        return false;
    if (!wnd_choose_separator(table))
        return false;
    dialect->syntax = table->syntax;
    dialect->data = table->data;
    const bool done = (table->count == 0 || study_sample(table, dialect)) &&
                      choose_columns(reader, table->header, count_columns(table), dialect);
    wnd_table_free(table);
    return done;
}

static bool want_alike(const wnd_wanted_columns *a, const wnd_wanted_columns *b)
{
    if (!a || !b)
        return a == b;
    bool alike =
        a->count == b->count && a->only_weight == b->only_weight && a->only_test == b->only_test;
    for (size_t i = 0; alike && i < a->count; i++)
        alike = a->items[i].column == b->items[i].column && a->items[i].key == b->items[i].key;
    return alike;
}

bool wnd_parse_alike(const wnd_dialect *a, const wnd_dialect *b)
{
    for (size_t end = 0; end < 2; end++)
        if (a->column[end] != b->column[end] || !wnd_span_equal(a->prefix[end], b->prefix[end]) ||
            !wnd_span_equal(a->end_heading[end], b->end_heading[end]))
            return false;
    return a->data == b->data && wnd_split_alike(&a->syntax, &b->syntax) &&
           want_alike(a->wanted, b->wanted) && wnd_span_equal(a->header, b->header) &&
           a->has_own_header == b->has_own_header && a->stated == b->stated &&
           a->type_column == b->type_column && a->width == b->width && a->ragged == b->ragged &&
           a->third_is_number == b->third_is_number && a->numeric == b->numeric;
}
