// Decides which of the level's own texts are on screen: a hint, a radio line and a sign. Each stays
// until there has been time to read it, and those that come meanwhile wait their turn. A lesson
// stays until the level takes it down.
#pragma once

#include "profile/language.h"
#include "view/hud/pages.h"
#include "view/hud/state.h"

// Forgets them all but the lesson, which the world's state gives.
void reading_reset(LevelTexts *texts, const World *world);

// `action` is an index into the level's actions.
void reading_add(LevelTexts *texts, const Level *level, int action);
void reading_tick(LevelTexts *texts, const World *world, const Language *language);

// These give the text in the player's language.
const char *reading_action_text(const Level *level, const Language *language, int action);
const char *reading_sign_text(const Level *level, const Language *language, int object);
