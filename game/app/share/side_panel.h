// What the game knows of the web page's text box and link buttons. side_talk.h keeps it up to date.
#pragma once

#include <jansson.h>

#include "base/math/hash.h"
#include "base/text/text.h"

typedef struct SidePanel {
    json_t *outbox; // the messages for the page that are yet to be sent
    char *site;     // the page's address, or NULL until it has told
    char *waiting;  // a link's file that opens once the editor has dealt with its unsaved work

    json_t *told_level; // what the page was last told of the level

    Text file;       // the level's file, if the box reads it from there
    Hash file_stamp; // of that path and version
    Text bytes;      // the level as the game last had it
    Text text;       // the box's text
    int revision;    // rises whenever the game replaces that text; 0 until the box has any
    bool checked;    // the page has the problems of that text
} SidePanel;

SidePanel *side_panel_create(void);
void side_panel_free(SidePanel *panel); // NULL is allowed

// Queues a message. It takes `fields` over, which is an object.
void side_panel_post(SidePanel *panel, const char *type, json_t *fields);
