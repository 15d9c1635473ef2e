#include "read/formats/json/values.h"

#include "read/arriving.h"
#include "text/number.h"
#include "text/unescape.h"

enum {
    LONGEST_ESCAPE = 6
};

static const wnd_lexicon lexicon = {.bytes = {[' '] = WND_SPACE,
                                              ['\t'] = WND_SPACE,
                                              WND_LINE_ENDS,
                                              ['-'] = WND_LETTER,
                                              ['+'] = WND_LETTER,
                                              ['.'] = WND_LETTER},
                                    .slash_comments = true,
                                    .escapes = true,
                                    .narrow_words = true,
                                    .ends_at_zero = true};

WND_INLINE const char *skip_space(const char *at)
{
    return wnd_skip_space(&lexicon, at, NULL);
}

const char *wnd_json_skip_space(const char *at)
{
    return skip_space(at);
}

WND_INLINE const char *scalar_end(const char *at)
{
    return *at == '"' ? wnd_span_end(wnd_string_at(&lexicon, at, NULL).text)
                      : wnd_word_end(&lexicon, at, NULL);
}

wnd_span wnd_json_scalar_at(const char *at)
{
    return wnd_span_between(at, scalar_end(at));
}

static const char *value_end(const char *at, const wnd_json_outline *outline)
{
    if (*at != '{' && *at != '[')
        return scalar_end(at);
    for (size_t i = 0; outline && i < WND_COUNT(outline->longest); i++)
        if (outline->longest[i].text == at)
            return wnd_span_end(outline->longest[i]);
    for (size_t depth = 0; *at;) {
        depth += *at == '{' || *at == '[';
        if ((*at == '}' || *at == ']') && --depth == 0)
            return at + 1;
        /* Brackets do not count in a string or a comment. */
        const bool comment = at[0] == '/' && at[1] == '/';
        at = *at == '"' ? scalar_end(at) : comment ? wnd_json_skip_space(at) : at + 1;
    }
    return at;
}

wnd_json_cursor wnd_json_enter(const char *at)
{
    const bool has_items = at && (*at == '{' || *at == '[');
    return (wnd_json_cursor){.at = has_items ? at + 1 : "", .in_object = has_items && *at == '{'};
}

bool wnd_json_peek(wnd_json_cursor *cursor)
{
    const char *at = skip_space(cursor->at);
    if (cursor->in_object) {
        if (*at != '"')
            return false;
        cursor->key = wnd_span_between(at, scalar_end(at));
        at = skip_space(wnd_span_end(cursor->key));
        if (*at != ':')
            return false;
        at = skip_space(at + 1);
    }
    cursor->value = (wnd_span){at, *at != '\0'};
    return *at != '\0';
}

bool wnd_json_pass(wnd_json_cursor *cursor, const char *end)
{
    const char *const begin = cursor->value.text;
    cursor->value = wnd_span_between(begin, end ? end : value_end(begin, cursor->outline));
    const char *const at = skip_space(wnd_span_end(cursor->value));
    cursor->at = cursor->in_lines ? at : *at == ',' ? at + 1 : "";
    return cursor->value.length > 0;
}

bool wnd_json_next(wnd_json_cursor *cursor)
{
    return wnd_json_peek(cursor) && wnd_json_pass(cursor, NULL);
}

bool wnd_json_is(wnd_span value, const char *text)
{
    static const char hex[] = "0123456789abcdef";
    if (value.length < 2 || value.text[0] != '"')
        return false;
    const char *at = value.text + 1;
    for (; *text; text++) {
        if (*at == *text)
            at++;
        else if (*at == '\\' && strncmp(at + 1, "u00", 3) == 0 && at[4] == hex[*text >> 4] &&
                 wnd_ascii_lower(at[5]) == hex[*text & 15])
            at += LONGEST_ESCAPE;
        else
            return false;
    }
    return at == wnd_span_end(value) - 1;
}

wnd_span wnd_json_member(wnd_span object, const char *key)
{
    wnd_span found = {0};
    for (wnd_json_cursor member = wnd_json_enter(object.text); wnd_json_next(&member);)
        if (wnd_json_is(member.key, key))
            found = member.value;
    return found;
}

static bool refuse_syntax(wnd_reader *reader, const char *at, const char *expected)
{
    if (*at == '\0' || *scalar_end(at) == '\0')
        return wnd_refuse_at(reader, wnd_span_end(wnd_text_span(reader->text)) - 1,
                             "the text ends inside the JSON; get the whole file if it was cut "
                             "short");
    return wnd_refuse_at(reader, at, "expected %s, but found \"%s\"; mend the JSON", expected,
                         WND_SHOW(((wnd_span){at, strcspn(at, "\r\n")})));
}

static bool is_known_word(wnd_span word)
{
    static const char *const words[] = {"true", "false", "null", "NaN", "Infinity", "-Infinity"};
    if (wnd_is_number(word))
        return true;
    for (size_t i = 0; i < WND_COUNT(words); i++)
        if (wnd_span_is(word, words[i]))
            return true;
    return false;
}

/* These two move past what they check, and past the space after it. */
WND_INLINE bool check_scalar(wnd_reader *reader, const char **at)
{
    const bool quoted = **at == '"';
    const wnd_token value =
        quoted ? wnd_string_at(&lexicon, *at, NULL)
               : (wnd_token){WND_WORD_TOKEN, wnd_span_between(*at, scalar_end(*at))};
    if (quoted ? value.kind == WND_UNCLOSED_TOKEN : !is_known_word(value.text))
        return refuse_syntax(reader, *at, quoted ? "a string that closes" : "a value");
    *at = skip_space(wnd_span_end(value.text));
    return true;
}

WND_INLINE bool check_key(wnd_reader *reader, const char **at)
{
    if (**at != '"')
        return refuse_syntax(reader, *at, "a key in double quotes");
    if (!check_scalar(reader, at))
        return false;
    if (**at != ':')
        return refuse_syntax(reader, *at, "a colon");
    *at = skip_space(*at + 1);
    return true;
}

WND_INLINE void note_end(wnd_json_outline *outline, size_t depth, const char *begin,
                         const char *end)
{
    if (depth < WND_COUNT(outline->longest) &&
        (size_t)(end - begin) > outline->longest[depth].length)
        outline->longest[depth] = wnd_span_between(begin, end);
}

wnd_json_outline wnd_json_outline_of(const wnd_reader *reader, const wnd_json_checker *checker)
{
    wnd_json_outline outline = checker->outline;
    for (size_t depth = 0; depth < checker->depth; depth++)
        note_end(&outline, depth, checker->begins[depth],
                 wnd_span_end(wnd_text_span(reader->text)));
    return outline;
}

bool wnd_json_check(wnd_reader *reader, bool lines)
{
    return wnd_json_check_on(reader, &(wnd_json_checker){.lines = lines});
}

bool wnd_json_check_on(wnd_reader *reader, wnd_json_checker *checker)
{
    const char **const begins = checker->begins;
    char *const closers = checker->closers;
    const bool lines = checker->lines;
    const char *const safe_end = wnd_safe_end(reader);
    size_t depth = checker->depth;
    const char *at = skip_space(checker->at ? checker->at : wnd_text_span(reader->text).text);
    do {
        if (at > safe_end) {
            checker->at = at;
            checker->depth = depth;
            return wnd_check_not_cut(reader, at);
        }
        if (depth > 0 && closers[depth - 1] == '}' && !check_key(reader, &at))
            return false;
        if (*at == '{' || *at == '[') {
            if (depth == WND_MAX_NESTING)
                return wnd_refuse_nesting(reader, at);
            begins[depth] = at;
            closers[depth++] = *at == '{' ? '}' : ']';
            at = skip_space(at + 1);
            if (*at != closers[depth - 1])
                continue;
        } else if (!check_scalar(reader, &at)) {
            return false;
        }
        /* A comma left before a closing bracket can mean nothing else. */
        for (bool comma = false; depth > 0;) {
            if (*at == closers[depth - 1]) {
                depth--;
                note_end(&checker->outline, depth, begins[depth], at + 1);
                comma = false;
            } else if (comma) {
                break;
            } else if (*at == ',') {
                comma = true;
            } else {
                return refuse_syntax(reader, at, closers[depth - 1] == '}' ? ", or }" : ", or ]");
            }
            at = skip_space(at + 1);
        }
    } while (depth > 0 || (lines && (*at == '{' || *at == '[')));
    checker->depth = 0;
    if (wnd_is_arriving(reader))
        return wnd_give_up(reader);
    if (lines && *at)
        return refuse_syntax(reader, at, "an edge on each line");
    return *at == '\0' ||
           wnd_refuse_at(reader, at, "more text follows the JSON; keep one graph to a file");
}

static bool decode(wnd_reader *reader, wnd_span string, wnd_buffer *room, wnd_span *text)
{
    *text = wnd_inside(string);
    if (!memchr(text->text, '\\', text->length))
        return true;
    if (text->length > LONGEST_ESCAPE * (size_t)WEND_MAX_NAME)
        return wnd_refuse_at(reader, string.text, "a name is past the limit of 64 KiB; shorten it");
    const char *fault = NULL;
    return wnd_unescape(reader->job, WND_JSON_ESCAPES, text, room, &fault) ||
           (fault &&
            wnd_refuse_at(
                reader, string.text,
                "cannot decode the string %s (an escape or a control character %s); mend it",
                WND_SHOW(string), fault));
}

static bool compact(wnd_job *job, wnd_span value, wnd_buffer *room)
{
    for (const char *at = value.text; at < wnd_span_end(value);) {
        const char *const end = *at == '"' ? scalar_end(at) : at + 1;
        if (!wnd_buffer_add(job, room, wnd_span_between(at, end)))
            return false;
        at = wnd_json_skip_space(end);
    }
    return true;
}

bool wnd_json_text(wnd_reader *reader, wnd_span value, wnd_buffer *room, wnd_span *text)
{
    if (value.text[0] == '"')
        return decode(reader, value, room, text);
    *text = value;
    if (wnd_is_plain_whole(value))
        return true;
    char whole[WND_WHOLE_SIZE];
    const wnd_span respelled = {whole, wnd_respell_whole(value, whole)};
    room->length = 0;
    const bool done = respelled.length ? wnd_buffer_add(reader->job, room, respelled)
                                       : compact(reader->job, value, room);
    *text = wnd_buffer_span(room);
    return done;
}
