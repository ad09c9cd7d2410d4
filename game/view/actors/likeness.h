// Draws a kind of enemy outside any world, for a menu that shows it alive or as a silhouette.
#pragma once

#include "view/actors/actors.h"

typedef struct {
    float seconds;    // of its rig's animation; at 0 it stands still
    float heading;    // degrees
    Color silhouette; // with an alpha above 0, only its shape is drawn, in this colour
} Likeness;

// It is fitted into a circle of this radius.
void likeness_draw(const Actors *actors, Canvas *canvas, const EnemyDef *def, Likeness likeness,
                   Vec2 center, float radius);
