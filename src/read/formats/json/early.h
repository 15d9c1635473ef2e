/* The layout of a JSON text that is still arriving.
 *
 * Its syntax is checked as it comes. Its edges can be read as they come too, if the nodes came
 * before them. That rests on a guess that no later member changes the layout. */
#ifndef WND_JSON_EARLY_H
#define WND_JSON_EARLY_H

#include "read/formats/json/layout.h"

/* Waits until the text is whole, or until its nodes and its first edge have passed the check. */
bool wnd_json_await_layout(wnd_reader *reader, wnd_json_checker *checker, wnd_json_layout *layout);

/* Waits for more text, and checks it. Once it is whole, this gives up unless the layout held. */
bool wnd_json_await_edges(wnd_reader *reader, wnd_json_checker *checker, wnd_json_layout *layout);

#endif
