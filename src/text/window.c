#include "text/window.h"

/* The whole pieces of a text that goes on. A long line is cut before a byte of ASCII instead, since
 * that joins nothing before it. */
static size_t find_cut(wnd_span text)
{
    size_t cut = 0;
    for (wnd_span rest = text; wnd_take_piece(&rest).length > 0 && rest.length > 0;)
        cut = text.length - rest.length;
    if (cut > 0)
        return cut;
    for (cut = text.length; cut > 0 && (text.text[cut] & 0x80);)
        cut--;
    return cut;
}

void wnd_close_window(wnd_window *window)
{
    if (window->zeros)
        memcpy(window->zeros, window->hidden, WND_SLACK);
    window->zeros = NULL;
}

bool wnd_widen_window(wnd_job *job, wnd_window *window, char *bytes, size_t length, bool whole,
                      const char *encoding)
{
    wnd_close_window(window);
    size_t more = length - window->length;
    if (!whole) {
        more = find_cut((wnd_span){bytes + window->length, more - WND_SLACK});
        if (more < WND_PIECE_SIZE)
            return false;
        window->zeros = bytes + window->length + more;
        memcpy(window->hidden, window->zeros, WND_SLACK);
        memset(window->zeros, 0, WND_SLACK);
    }
    window->length += more;
    wnd_text *const text = &window->text;
    if (text->bytes.data)
        return wnd_text_extend(job, text, more);
    /* Decoding or cleaning would give the text a block of its own. */
    text->bytes = (wnd_bytes){.data = bytes, .size = more};
    return wnd_text_prepare(job, text, encoding) && !text->bytes.block;
}
