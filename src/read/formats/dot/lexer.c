#include "read/formats/dot/lexer.h"

#include "text/tokens.h"

static const wnd_lexicon lexicon = {
    .bytes = {WND_BLANKS, WND_LINE_ENDS, ['\v'] = WND_SPACE, ['\f'] = WND_SPACE},
    .hash_comments = true,
    .slash_comments = true,
    .block_comments = true,
    .escapes = true,
    .multiline_strings = true,
    .ends_at_zero = true};

static const char *skip_space(const char *at)
{
    return wnd_skip_space(&lexicon, at, NULL);
}

/* The end of the string, quoted or HTML, that opens at `at`; NULL if it has none. */
static const char *string_end(const char *at)
{
    if (*at == '"') {
        const wnd_token string = wnd_string_at(&lexicon, at, NULL);
        return string.kind == WND_STRING_TOKEN ? wnd_span_end(string.text) : NULL;
    }
    for (size_t depth = 0; *at; at++) {
        depth += *at == '<';
        if (*at == '>' && --depth == 0)
            return at + 1;
    }
    return NULL;
}

/* The string that `+` joins to the one that ends here, or NULL. */
static const char *joined_string(const char *end)
{
    const char *at = skip_space(end);
    if (*at != '+')
        return NULL;
    at = skip_space(at + 1);
    return *at == '"' || *at == '<' ? at : NULL;
}

static wnd_dot_token string_at(const char *begin)
{
    wnd_dot_token token = {*begin == '<' ? WND_DOT_HTML : WND_DOT_QUOTED, {begin, 0}};
    for (const char *part = begin; part; part = joined_string(wnd_span_end(token.source))) {
        const char *const end = string_end(part);
        if (!end)
            return (wnd_dot_token){WND_DOT_UNCLOSED, wnd_span_of(part)};
        token.source = wnd_span_between(begin, end);
    }
    return token;
}

/* A word processor's quotes are letters to Graphviz, which then splits the name between them. */
static bool is_curly_quote(const char *at)
{
    return at[0] == '\xE2' && at[1] == '\x80' && (at[2] == '\x9C' || at[2] == '\x9D');
}

static bool is_in_word(const char *at)
{
    if (*at & 0x80)
        return !wnd_blank_at(at) && !is_curly_quote(at);
    return wnd_is_letter(*at) || wnd_is_digit(*at) || *at == '_';
}

static bool begins_numeral(const char *at)
{
    at += *at == '-';
    at += *at == '.';
    return wnd_is_digit(*at);
}

static wnd_dot_token word_at(const char *begin)
{
    const char *at = begin;
    if (begins_numeral(at)) {
        at += *at == '-';
        for (bool point = false; wnd_is_digit(*at) || (*at == '.' && !point); at++)
            point |= *at == '.';
    } else {
        while (is_in_word(at))
            at++;
    }
    const char *const proper_end = at;
    while (is_in_word(at) || ((*at == '.' || *at == '-') && is_in_word(at + 1)))
        at++;
    const wnd_span word = wnd_span_between(begin, at);
    /* Most ids fail the first two tests, which are much the quicker. */
    if (strchr("degns", wnd_ascii_lower(*begin)) && wnd_is_letter(at[-1]) &&
        wnd_is_among(word, "node edge graph digraph subgraph strict"))
        return (wnd_dot_token){WND_DOT_KEYWORD, word};
    return (wnd_dot_token){at == proper_end ? WND_DOT_WORD : WND_DOT_LOOSE_WORD, word};
}

static wnd_dot_token token_at(const char *at)
{
    at = skip_space(at);
    if (*at == '\0')
        return (wnd_dot_token){WND_DOT_END, {at, 0}};
    if (*at == '"' || *at == '<')
        return string_at(at);
    if (at[0] == '/' && at[1] == '*')
        return (wnd_dot_token){WND_DOT_UNCLOSED, wnd_span_of(at)};
    if (is_in_word(at) || begins_numeral(at))
        return word_at(at);
    const bool is_operator = at[0] == '-' && (at[1] == '>' || at[1] == '-');
    return (wnd_dot_token){WND_DOT_MARK, {at, is_operator ? 2 : is_curly_quote(at) ? 3 : 1}};
}

/* It writes in place, since reading back a token that was returned in memory stalls the parser. */
__attribute__((flatten)) void wnd_dot_find_token(const char *at, wnd_dot_token *token)
{
    *token = token_at(at);
}

/* A backslash escapes only a quote or a line end. Any other stays, for a label to interpret. */
static void add_unquoted(wnd_buffer *room, const char *at, const char *end)
{
    while (at < end) {
        if (at[0] == '\\' && (at[1] == '\n' || at[1] == '\r')) {
            at += at[1] == '\r' ? 3 : 2;
            continue;
        }
        if (*at == '\\' && *++at != '"')
            room->text[room->length++] = '\\';
        room->text[room->length++] = *at++;
    }
}

bool wnd_dot_text(wnd_job *job, const wnd_dot_token *id, wnd_buffer *room, wnd_span *text)
{
    *text = id->source;
    if (id->kind != WND_DOT_QUOTED && id->kind != WND_DOT_HTML)
        return true;
    const bool plain = id->kind == WND_DOT_QUOTED &&
                       wnd_plain_end(id->source.text + 1, '"') == wnd_span_end(id->source) - 1;
    if (plain) {
        *text = wnd_inside(id->source);
        return true;
    }
    room->length = 0;
    if (!wnd_buffer_reserve(job, room, id->source.length))
        return false;
    for (const char *part = id->source.text, *end = NULL; part; part = joined_string(end)) {
        end = string_end(part);
        if (*part == '"')
            add_unquoted(room, part + 1, end - 1);
        else if (!wnd_buffer_add(job, room, wnd_span_between(part + 1, end - 1)))
            return false;
    }
    *text = wnd_buffer_span(room);
    return true;
}
