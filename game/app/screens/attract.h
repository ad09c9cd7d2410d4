// The attract mode: the bot plays the levels of the campaign in force, silently, behind the menus.
#pragma once

#include "app/app.h"
#include "session/session.h"

// Zero is ready to use.
typedef struct {
    const Defs *defs; // that the level was read with: when they change, another level starts
    Level *level;
    Session *session; // NULL when the level could not be loaded
    TickClock clock;
    int turn;
    float age; // seconds on this level
} Attract;

// Advances and draws. Returns whether anything moves.
bool attract_run(Attract *attract, App *app, float seconds);

// Call after another screen has used the scene.
void attract_resume(Attract *attract, App *app);
void attract_free(Attract *attract);
