#include "sim/report.h"

#include "sim/scratch.h"

// These come by the thousand, and must not crowd out a death or a win.
static bool is_minor(EventType type) {
    return type == EVENT_WALL_HIT || type == EVENT_BULLET_CLEARED || type == EVENT_BOUNCE ||
           type == EVENT_ENEMY_FIRE || type == EVENT_ENEMY_WINDUP || type == EVENT_GRAZE;
}

void report(World *world, Event event) {
    Events *events = &world->events;
    if (events->count < (is_minor(event.type) ? MAX_EVENTS / 2 : MAX_EVENTS))
        events->items[events->count++] = event;
}

void report_at(World *world, EventType type, Vec2 position, int kind) {
    report(world, (Event){.type = type, .position = position, .kind = kind, .player = NO_PLAYER});
}

void report_player(World *world, EventType type, int player) {
    const Player *ship = &world->players[player];
    report(world, (Event){.type = type,
                          .position = ship->body.shape.center,
                          .direction = ship->dash_direction,
                          .kind = ship->weapons[ship->hand],
                          .player = player});
}

void report_mark(World *world, MarkType type, Group group, Vec2 from, Vec2 vector) {
    Scratch *scratch = world->scratch;
    if (scratch->mark_count < MAX_MARKS)
        scratch->marks[scratch->mark_count++] = (Mark){type, group, from, vector};
}

const Mark *world_marks(const World *world, int *count) {
    *count = world->scratch->mark_count;
    return world->scratch->marks;
}
