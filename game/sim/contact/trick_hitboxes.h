// Private to groups.c: the shapes of what ships' tricks put into the world, for group_table.h.
#pragma once

#include "sim/contact/groups.h"
#include "sim/contact/hitboxes.h"
#include "sim/ships/built_wall.h"
#include "sim/ships/hook_aim.h"

static inline bool tow_line_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = shape_circle(world->players[slot].body.shape.center, RAY_RADIUS);
    return world->players[slot].line.state != LINE_STOWED;
}

static inline Path tow_line_path(const World *world, Hitbox hitbox) {
    return (Path){hitbox.shape.center, hook_line_end(world, hitbox.slot, 1)};
}

static inline bool built_wall_hitbox(const World *world, int slot, int part, Shape *shape) {
    (void)part;
    *shape = built_wall_at(world, slot)->shape;
    return built_wall_at(world, slot)->life > 0;
}
