/* Finds the values of a JSON text where they lie. No tree is built, so memory stays within the
 * budget and each value has a place for messages. A value is its span of the text; one that is
 * absent has no length. */
#ifndef WND_JSON_VALUES_H
#define WND_JSON_VALUES_H

#include "read/reader.h"

/* Refuses a text that is not one JSON value, or with `lines`, several. NaN, Infinity, line comments
 * and a comma before a closing bracket are allowed. */
bool wnd_json_check(wnd_reader *reader, bool lines);

/* The longest list or object at each of the first depths. Passing over those is most of the time
 * that it takes to find the members of a large text, so the check notes where they end. */
typedef struct wnd_json_outline {
    wnd_span longest[4];
} wnd_json_outline;

/* The same check, in steps. All zero but for `lines` is one that has not begun. */
typedef struct wnd_json_checker {
    bool lines;
    const char *at; /* All before this has passed. */
    size_t depth;
    const char *begins[WND_MAX_NESTING];
    char closers[WND_MAX_NESTING];
    wnd_json_outline outline;
} wnd_json_checker;

/* Goes on to the end of the text, or nearly so if that is still arriving. */
bool wnd_json_check_on(wnd_reader *reader, wnd_json_checker *checker);

/* Whatever is still open ends, for now, where the text does. */
wnd_json_outline wnd_json_outline_of(const wnd_reader *reader, const wnd_json_checker *checker);

/* The rest is safe on any clean text, and right on text that has passed that check. */

typedef struct wnd_json_cursor {
    const char *at;
    bool in_object, in_lines;
    wnd_span key; /* With its quotes. */
    wnd_span value;
    const wnd_json_outline *outline; /* May be NULL. */
} wnd_json_cursor;

const char *wnd_json_skip_space(const char *at);

/* Starts before the first item of the object or array at `at`. Anything else has no items. */
wnd_json_cursor wnd_json_enter(const char *at);
bool wnd_json_next(wnd_json_cursor *cursor);

/* Its two halves. The first finds the key and the first byte of the value. The second passes the
 * value, which ends at `end` unless that is NULL. */
bool wnd_json_peek(wnd_json_cursor *cursor);
bool wnd_json_pass(wnd_json_cursor *cursor, const char *end);

/* The string, number or word here. It is empty if there is none. */
wnd_span wnd_json_scalar_at(const char *at);

/* Starts before values that follow one another with no bracket around them. */
static inline wnd_json_cursor wnd_json_enter_lines(const char *at)
{
    return (wnd_json_cursor){.at = at, .in_lines = true};
}

static inline wnd_span wnd_json_first(wnd_span list)
{
    wnd_json_cursor cursor = wnd_json_enter(list.text);
    return wnd_json_next(&cursor) ? cursor.value : (wnd_span){0};
}

/* The first byte of a value, which tells its type; 0 if it is absent or null. */
static inline char wnd_json_type(wnd_span value)
{
    return (char)(value.length == 0 || wnd_span_is(value, "null") ? 0 : value.text[0]);
}

static inline wnd_span wnd_json_either(wnd_span preferred, wnd_span other)
{
    return wnd_json_type(preferred) ? preferred : other;
}

/* Whether it is this string of ASCII letters, any of which may be written as an escape. */
bool wnd_json_is(wnd_span value, const char *text);

wnd_span wnd_json_member(wnd_span object, const char *key);

/* A value as a name: a string decoded, `1.0` as `1`, a list without blanks. It may lie in `room`.
 */
bool wnd_json_text(wnd_reader *reader, wnd_span value, wnd_buffer *room, wnd_span *text);

#endif
