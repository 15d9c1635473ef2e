#include "read/table/table.h"

#include "text/number.h"

enum {
    SAMPLE_BYTES = 256 << 10,
    FEWEST_ROWS = 4
};

wnd_table *wnd_table_new(wnd_reader *reader, const char *begin, size_t needed)
{
    wnd_table *table = wnd_alloc_zeroed(reader->job, 1, sizeof *table);
    if (!table)
        return NULL;
    table->reader = reader;
    table->syntax = (wnd_syntax){.comments = reader->options->comments != WEND_NO,
                                 .needed = needed,
                                 .nulls = reader->options->text_names != WEND_YES};
    table->begin = table->data = begin;
    table->column[1] = 1;
    return table;
}

void wnd_table_free(wnd_table *table)
{
    for (size_t i = 0; i < WND_SAMPLE_ROWS; i++)
        wnd_row_free(table->reader->job, &table->rows[i]);
    wnd_free(table->reader->job, table);
}

bool wnd_sample_rows(wnd_table *table, const wnd_syntax *syntax)
{
    size_t bytes = 0;
    table->count = 0;
    for (const char *at = table->begin; *at && table->count < WND_SAMPLE_ROWS;) {
        wnd_row *row = &table->rows[table->count];
        if (!wnd_split_row(table->reader->job, syntax, at, row))
            return false;
        at = WND_MAX(row->next, table->drawn_data ? table->drawn_data : at);
        if (row->filled == 0)
            continue;
        bytes += (size_t)(row->next - row->begin);
        if (++table->count >= FEWEST_ROWS && bytes > SAMPLE_BYTES)
            break;
    }
    return true;
}

bool wnd_names_recur(const wnd_table *table, const wnd_row *row, size_t first)
{
    WND_EACH_ROW (other, table, first)
        for (size_t i = 0; other != row && i < other->filled; i++) {
            const wnd_span name = other->fields[i].text;
            if (name.length > 0 && (wnd_span_equal(name, wnd_field_at(row, 0)) ||
                                    wnd_span_equal(name, wnd_field_at(row, 1))))
                return true;
        }
    return false;
}

size_t wnd_count_titles(const wnd_table *table)
{
    for (size_t i = 0; i < WND_MIN(table->count, (size_t)WND_MOST_TITLES); i++) {
        const wnd_row *const row = &table->rows[i];
        if (row->filled > 1)
            return i;
        if (wnd_is_number(row->fields[0].text))
            break;
    }
    return 0;
}

void wnd_note_titles(const wnd_table *table, wnd_span lines)
{
    const wnd_span first = wnd_take_data_line(&lines, table->syntax.comments);
    size_t count = first.length > 0;
    for (wnd_span line; (line = wnd_take_data_line(&lines, table->syntax.comments)).length > 0;)
        count += !wnd_only(line, ",;|\t ");
    if (count > 0)
        wnd_note_at(table->reader, first.text, WEND_NOTE_SKIPPED,
                    "skipped %zu title line%s, from \"%s\"%s", count, count == 1 ? "" : "s",
                    WND_SHOW(wnd_line_from(first.text)),
                    table->content == WND_OF_EDGES && !table->syntax.rule.length
                        ? "; --header no reads every line"
                        : "");
}

bool wnd_drop_code_fence(wnd_job *job, wnd_text *text)
{
    const wnd_span all = wnd_text_span(text);
    if (!wnd_opens_code_fence(text))
        return true;
    const char *const begin = all.text + strcspn(all.text, "\n");
    const char *const end = strstr(begin, "\n```");
    if (!end || !wnd_only(wnd_span_between(end + strlen("\n```"), wnd_span_end(all)), " \t\r\n"))
        return true;
    wnd_buffer inside = {0};
    return wnd_buffer_add(job, &inside, wnd_span_between(begin, end + 1)) &&
           wnd_bytes_adopt(job, &text->bytes, &inside) && wnd_text_prepare(job, text, "UTF-8");
}
