#include "sim/state/emit.h"

// These can number thousands in a tick. They may fill only half of the list, which leaves room for
// events such as a death or a win.
static bool is_minor(EventType type) {
    return type == EVENT_WALL_HIT || type == EVENT_BULLET_CLEARED || type == EVENT_BOUNCE ||
           type == EVENT_ENEMY_FIRE || type == EVENT_ENEMY_WINDUP || type == EVENT_GRAZE;
}

void emit_event(World *world, Event event) {
    Events *events = &world->events;
    event.tick = world->progress.tick;
    if (events->count < (is_minor(event.type) ? MAX_EVENTS / 2 : MAX_EVENTS))
        events->items[events->count++] = event;
}

void emit_event_at(World *world, EventType type, Vec2 position, int kind) {
    emit_event(world,
               (Event){.type = type, .position = position, .kind = kind, .player = NO_PLAYER});
}

void emit_player_event(World *world, EventType type, int player) {
    const Player *ship = &world->players[player];
    emit_event(world, (Event){.type = type,
                              .position = ship->body.shape.center,
                              .direction = ship->dash_direction,
                              .kind = ship->weapons[ship->hand],
                              .player = player});
}
