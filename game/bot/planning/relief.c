#include "bot/planning/relief.h"

#include "bot/fixtures.h"
#include "sim/query.h"

enum {
    SIGNAL_TICKS = TICKS_PER_SECOND / 3,
    IDLE_TICKS = 4 * TICKS_PER_SECOND,
    MAX_HOLD_TICKS = 60 * TICKS_PER_SECOND,
};

static bool touches(const Player *ship, const Obstacle *obstacle) {
    return shape_separation(&ship->body.shape, &obstacle->body.shape).depth >= 0;
}

static int plate_under(const World *world, int player) {
    for (int slot = 0; slot < world->obstacles.count; slot++)
        if (fixture_needs_weight(world, &world->obstacles.items[slot]) &&
            touches(&world->players[player], &world->obstacles.items[slot]))
            return slot;
    return -1;
}

static bool is_nearest_free_friend(const BotContext *context, Vec2 place) {
    const World *world = context->world;
    for (int other = 0; other < world->setup.player_count; other++)
        if (other != world->progress.leader && player_is_up(&world->players[other]) &&
            vec2_distance(world->players[other].body.shape.center, place) <
                vec2_distance(context->position, place) &&
            plate_under(world, other) < 0)
            return false;
    return true;
}

static bool is_of_use(const BotContext *context, const Obstacle *plate) {
    return world_object(context->world, plate->object)->opens != NO_NAME ||
           wishes_about(context->wishes, context->world, plate->object).must_stay_down;
}

static void count_passes(Relief *relief, const World *world, const Player *leader) {
    const int name = world_object(world, world->obstacles.items[relief->plate].object)->opens;
    bool in_gate = false;
    for (int slot = 0; name != NO_NAME && slot < world->obstacles.count; slot++) {
        const Obstacle *gate = &world->obstacles.items[slot];
        in_gate |= obstacle_is_open(world, gate) && touches(leader, gate) &&
                   world_object(world, gate->object)->name == name;
    }
    relief->passes += relief->leader_in_gate && !in_gate;
    relief->leader_in_gate = in_gate;
}

static bool keeps_holding(Relief *relief, const BotContext *context, const Player *leader) {
    const Obstacle *plate = &context->world->obstacles.items[relief->plate];
    count_passes(relief, context->world, leader);
    if (touches(leader, plate) && !touches(context->ship, plate))
        relief->leader_idle = 0; // it is waiting for this ship
    const bool is_back = relief->passes >= 2 && relief->passes % 2 == 0 &&
                         vec2_distance(leader->body.shape.center, context->position) < 6 * TILE;
    return ++relief->ticks < MAX_HOLD_TICKS && relief->leader_idle < IDLE_TICKS && !is_back &&
           player_is_up(leader) && is_of_use(context, plate);
}

bool relief_update(Relief *relief, const BotContext *context) {
    const World *world = context->world;
    const Player *leader = &world->players[world->progress.leader];
    const bool was_holding = relief->holding;
    const bool idle = vec2_distance(leader->body.previous, leader->body.shape.center) < 1 &&
                      !(leader->buttons & BUTTON_FIRE);
    relief->leader_idle = idle ? relief->leader_idle + 1 : 0;
    if (leader == context->ship || (was_holding && !keeps_holding(relief, context, leader))) {
        *relief = (Relief){0};
    } else if (!was_holding && relief->leader_idle >= SIGNAL_TICKS) {
        const int slot = plate_under(world, world->progress.leader);
        const Obstacle *plate = slot < 0 ? NULL : &world->obstacles.items[slot];
        if (plate && is_of_use(context, plate) &&
            !fixture_is_weighted(world, plate, context->player) &&
            is_nearest_free_friend(context, plate->body.shape.center))
            *relief = (Relief){.holding = true, .plate = slot};
    }
    return relief->holding != was_holding;
}
