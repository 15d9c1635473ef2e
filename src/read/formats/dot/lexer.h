/* The tokens of DOT. Finding them allocates nothing and cannot fail, so it also serves to look at
 * a text that may not be DOT. */
#ifndef WND_DOT_LEXER_H
#define WND_DOT_LEXER_H

#include "base/span.h"

typedef enum wnd_dot_kind {
    WND_DOT_END,
    WND_DOT_MARK,     /* An edge operator, or any one character that begins no other token. */
    WND_DOT_KEYWORD,  /* In any letter case. */
    WND_DOT_UNCLOSED, /* A string or a comment that runs to the end of the text. */
    /* The rest are ids. */
    WND_DOT_WORD,
    WND_DOT_LOOSE_WORD, /* Such as `1a` or `lib-2`, which Graphviz would split or refuse. */
    WND_DOT_QUOTED,     /* With any further strings that `+` joins to it. */
    WND_DOT_HTML
} wnd_dot_kind;

typedef struct wnd_dot_token {
    wnd_dot_kind kind;
    wnd_span source;
} wnd_dot_token;

/* The first token at or after `at`, in clean text. */
void wnd_dot_find_token(const char *at, wnd_dot_token *token);

static inline wnd_dot_token wnd_dot_token_at(const char *at)
{
    wnd_dot_token token;
    wnd_dot_find_token(at, &token);
    return token;
}

/* The text that an id stands for. It may lie in `room`. */
bool wnd_dot_text(wnd_job *job, const wnd_dot_token *id, wnd_buffer *room, wnd_span *text);

static inline wnd_dot_token wnd_dot_after(wnd_dot_token token)
{
    return wnd_dot_token_at(wnd_span_end(token.source));
}

static inline bool wnd_dot_is_id(wnd_dot_token token)
{
    return token.kind >= WND_DOT_WORD;
}

/* Whether it is this mark or keyword. */
static inline bool wnd_dot_is(wnd_dot_token token, const char *text)
{
    return !wnd_dot_is_id(token) && wnd_span_is_caseless(token.source, text);
}

#endif
