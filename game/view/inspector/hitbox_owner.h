// This module finds the entity that a hitbox belongs to, and gives each collision group a colour
// and a label.
#pragma once

#include "view/inspector/context.h"

// The entity that a hitbox belongs to.
typedef struct {
    const char *kind; // as level files name it
    Vec2 velocity;
    Vec2 travel; // during the last tick
    float hp, max_hp;
    int line; // in the level file, or 0
} HitboxOwner;

HitboxOwner hitbox_owner(const World *world, Group group, Hitbox hitbox);

// Where the hitbox is at this frame's moment between two ticks.
Shape shown_shape(const InspectorContext *context, Group group, Hitbox hitbox);

Color group_color(Group group);
const char *group_label(const InspectorContext *context, Group group);
