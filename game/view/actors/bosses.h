// What shows how a boss's fight stands: its plates, its stagger and its fall.
#pragma once

#include "view/actors/common.h"

// Makes a staggered boss sag, and a falling one tumble away.
void boss_apply_stagger(Drawable *drawable, const Frame *frame, const Enemy *boss);

// The ring of plates round its body, one for each tenth of its plating.
void boss_draw_plates(const struct Actors *actors, const Frame *frame, const Enemy *boss,
                      Drawable whole, DrawPass pass);

// Round each staggered boss: the time that is left, and where a shove would send it.
void bosses_draw_overlays(const Frame *frame);
