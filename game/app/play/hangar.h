// The menu in which each player chooses a ship. It opens from the menus, and over a level.
#pragma once

#include "app/play/play.h"

typedef struct {
    Play *play;        // whose ships it changes; NULL in the menus
    PlayAction then;   // what that is to do when a ship has changed
    const char *level; // the key of the level whose bests to show, when there is no `play`
} HangarRequest;

// Whether more than one kind of ship may fly, and the run may still change them. `play` may be
// NULL.
bool hangar_is_open_to(const App *app, const Play *play);
void hangar_open(App *app, HangarRequest request);

// The text of a button or prompt that opens it, such as "Ship: Tug". `play` may be NULL.
Phrase hangar_label(const App *app, const Play *play);

// As ui_prompts, with one more on `action` that opens the hangar, if there is a choice.
void hangar_prompts(App *app, const UiPrompt *prompts, int count, UiAction action,
                    HangarRequest request);
