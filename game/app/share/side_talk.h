// Answers the web page's messages about links and the text box, and tells it what has changed. The
// messages are listed in assets/web/page/side.d.ts.
#pragma once

#include <jansson.h>

#include "app/app.h"

// Call it in each frame. It does nothing until the page has sent a message, so on a desktop never.
void side_talk_serve(App *app);

// Its two halves. They leave their answers in the outbox of `app->side_panel`.
void side_talk_handle(App *app, const json_t *message);
void side_talk_update(App *app);
