// Makes the link of a level, unless it would fail for whoever opens it.
#pragma once

#include "app/data.h"
#include "profile/language.h"

typedef struct {
    const char *path;     // for messages
    const Text *bytes;    // in the .lvl format and any encoding
    const GameData *data; // with the pack that the level is played in
    const char *site;
} LinkRequest;

// Adds the address. False, with the reason for the player in `note`, when there can be none. After
// success `note` is a warning or empty.
bool make_link(LinkRequest request, const Language *language, Text *address, Phrase *note);
