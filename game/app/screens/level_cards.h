// The list of the level select: a card for each level, under the titles of the zones. A level is
// read when it first comes into view, since a campaign may have hundreds.
#pragma once

#include "app/app.h"

typedef struct {
    bool read;
    Level *level; // NULL after errors
} LevelCard;

// A zeroed value is ready to use.
typedef struct {
    LIST(LevelCard) cards;
    const Pack *pack; // that they were made for
    const Defs *defs;
    UiScroll scroll;
    int focused;
} LevelCards;

// Call first in a frame. It starts afresh when the pack or the definitions have been reloaded.
void level_cards_refresh(App *app, LevelCards *list);
void level_cards_free(LevelCards *list);

// Returns the level that the player chose, or NO_CAMPAIGN_LEVEL.
int level_cards_run(App *app, LevelCards *list, Aabb area);

const Level *level_cards_level(App *app, LevelCards *list, int stage); // or NULL

// The key of its records, or "" when it has errors.
void level_cards_key(App *app, LevelCards *list, int stage, char key[LEVEL_KEY_SIZE]);
