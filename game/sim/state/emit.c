#include "sim/state/emit.h"

// How far each sort of event may fill the list. However many there are of one sort, there is room
// left for the sorts after it.
enum {
    ROOM_FOR_SPARKS = MAX_EVENTS / 2,
    ROOM_FOR_FIGHTING = ROOM_FOR_SPARKS + MAX_EVENTS / 4,
    ROOM_FOR_FIXTURES = ROOM_FOR_FIGHTING + MAX_EVENTS / 16,
    ROOM_FOR_NEWS = ROOM_FOR_FIXTURES + MAX_EVENTS / 8,
    ROOM_FOR_SHIPS = MAX_EVENTS, // four ships cannot fill what is left
};

static int room_for(const World *world, const Event *event) {
    switch (event->type) {
    case EVENT_WALL_HIT:
    case EVENT_BULLET_CLEARED:
    case EVENT_BULLET_SOUND:
    case EVENT_BULLET_SPLIT:
    case EVENT_BOUNCE:
    case EVENT_ARC:
    case EVENT_TRAP_LAID:
    case EVENT_ENEMY_FIRE:
    case EVENT_ENEMY_WINDUP:
        return ROOM_FOR_SPARKS;
    case EVENT_OPENED:
    case EVENT_CLOSED:
    case EVENT_LOCKED:
    case EVENT_PLATE:
    case EVENT_GATE_TICK:
    case EVENT_BRIDGE_CRACKS:
    case EVENT_BRIDGE_FALLS:
        return ROOM_FOR_FIXTURES;
    case EVENT_PICKUP:
        return event->kind == PICKUP_SCRAP ? ROOM_FOR_FIGHTING : ROOM_FOR_NEWS;
    case EVENT_ENEMY_KILLED:
        return world->defs->enemies[event->kind].boss ? ROOM_FOR_NEWS : ROOM_FOR_FIGHTING;
    case EVENT_TELEPORTED:
        return event->player == NO_PLAYER ? ROOM_FOR_FIGHTING : ROOM_FOR_SHIPS;
    case EVENT_CHECKPOINT:
    case EVENT_SECRET:
    case EVENT_WAVE:
    case EVENT_CHAIN:
    case EVENT_HINT:
    case EVENT_EXIT_OPENED:
    case EVENT_BOSS_ENTRANCE:
    case EVENT_BOSS_PHASE:
    case EVENT_BOSS_DYING:
    case EVENT_STAGGERED:
    case EVENT_BOSS_BLOW:
    case EVENT_PUSHED_OUT:
    case EVENT_BOSS_GONE:
        return ROOM_FOR_NEWS;
    case EVENT_FIRE:
    case EVENT_DRY:
    case EVENT_SWAP:
    case EVENT_DASH:
    case EVENT_HOOKED:
    case EVENT_WALL_BUILT:
    case EVENT_REBOUND:
    case EVENT_DASH_READY:
    case EVENT_PULSE_READY:
    case EVENT_PULSE:
    case EVENT_PLAYER_HURT:
    case EVENT_GUARD_HIT:
    case EVENT_PLAYER_DOWN:
    case EVENT_PLAYER_REVIVED:
    case EVENT_RETURNED:
    case EVENT_WON:
    case EVENT_LOST:
        return ROOM_FOR_SHIPS;
    default:
        return ROOM_FOR_FIGHTING;
    }
}

void emit_event(World *world, Event event) {
    Events *events = &world->events;
    event.tick = world->progress.tick;
    if (events->count < room_for(world, &event))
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
