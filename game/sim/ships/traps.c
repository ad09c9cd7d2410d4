#include "sim/ships/traps.h"

#include <string.h>

#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/line_of_fire.h"

enum { LOOK_TICKS = 3, AFTER_EFFECT_TICKS = 2 * TICKS_PER_SECOND };

static void remove_trap(World *world, int index) {
    Trap *traps = world->traps.items;
    memmove(traps + index, traps + index + 1,
            (size_t)(--world->traps.count - index) * sizeof *traps);
}

static void make_room(World *world, const Trap *trap) {
    const Trap *traps = world->traps.items;
    int owned = 0, oldest = -1;
    for (int i = world->traps.count - 1; i >= 0; i--) {
        if (traps[i].player != trap->player)
            continue;
        owned++;
        if (oldest < 0 || traps[i].type == trap->type || traps[oldest].type != trap->type)
            oldest = i;
    }
    if (owned >= TRAPS_PER_SHIP)
        remove_trap(world, oldest);
}

void trap_lay(World *world, Trap trap) {
    make_room(world, &trap);
    if (world->traps.count ==
        world->traps.capacity) // a keyframe can give one ship more than its share
        return;
    world->traps.items[world->traps.count++] = trap;
    emit_event(world, (Event){.type = EVENT_TRAP_LAID,
                              .position = trap.position,
                              .amount = trap.radius,
                              .kind = (int)trap.type,
                              .player = trap.player});
}

static bool touches(World *world, const Trap *trap, const Enemy *enemy) {
    const Shape *shape = &enemy->body.shape;
    const float reach =
        shape->half.x + (trap->type == TRAP_MINE ? MINE_SENSOR_RADIUS : trap->radius);
    return enemy_is_present(enemy) && enemy->hp > 0 &&
           vec2_length_squared(vec2_sub(shape->center, trap->position)) < reach * reach &&
           damage_reaches(world, trap->position, enemy_ref(world, enemy), shape);
}

// True when that has spent it.
static bool spring(World *world, const Trap *trap) {
    static const BlastType TYPES[TRAP_TYPE_COUNT] = {BLAST_QUAKE, BLAST_IGNITE, BLAST_CHILL};
    const bool mine = trap->type == TRAP_MINE;
    const Blast blast = {.center = trap->position,
                         .radius = trap->radius,
                         .damage = mine ? trap->damage : AFTER_EFFECT_TICKS,
                         .player = trap->player,
                         .type = TYPES[trap->type]};
    if (mine && trap->age < MINE_ARMING_TICKS)
        return false;
    for (int i = 0; i < world->enemies.count; i++) {
        if (!touches(world, trap, &world->enemies.items[i]))
            continue;
        if (mine) {
            blast_queue(world, blast);
            return true;
        }
        blast_affect(world, &blast, (BodyRef){LIST_ENEMIES, i}, vec2(0, 0));
    }
    return false;
}

void traps_update(World *world) {
    int kept = 0;
    for (int i = 0; i < world->traps.count; i++) {
        Trap trap = world->traps.items[i];
        const bool spent = trap.age++ % LOOK_TICKS == 0 && spring(world, &trap);
        count_down(&trap.life);
        if (!spent && trap.life > 0)
            world->traps.items[kept++] = trap;
    }
    world->traps.count = kept;
}
