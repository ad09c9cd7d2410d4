#include "sim/enemies/hazard.h"

#include "base/math/angle.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"
#include "sim/state/free_slots.h"
#include "sim/state/timers.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/line_of_fire.h"

#define BEAM_LENGTH (40 * TILE)
#define SHELL_DAMAGE 6.0f
#define BEAM_DAMAGE 5.0f // to the obstacle that stops it

static void add(World *world, Hazard hazard) {
    const int slot = slot_claim(world, STOCK_HAZARDS, PRIORITY_LOW);
    hazard.alive = true;
    hazard.warning_total = hazard.warning = max_int(1, hazard.warning);
    if (slot >= 0)
        world->hazards.items[slot] = hazard;
}

void hazard_lob(World *world, const Enemy *enemy, Vec2 to, float radius, int warning_ticks) {
    const Vec2 from = enemy->body.shape.center;
    add(world, (Hazard){.type = HAZARD_BLAST,
                        .from = from,
                        .to = to,
                        .radius = radius,
                        .shooter = enemy->kind,
                        .warning = warning_ticks});
    emit_event_at(world, EVENT_LOB, from, NO_KIND);
}

void hazard_beam(World *world, const Enemy *enemy, Hazard beam) {
    beam.type = HAZARD_BEAM;
    beam.from = beam.to = enemy->body.shape.center;
    beam.shooter = enemy->kind;
    beam.owner = enemy_handle(world, enemy);
    add(world, beam);
}

static void aim_beam(const World *world, Hazard *beam) {
    const Enemy *owner = world_enemy(world, beam->owner);
    if (!owner || !enemy_can_act(owner) || (beam->warning == 0 && --beam->active <= 0)) {
        beam->alive = false;
        return;
    }
    if (beam->warning == 0)
        beam->degrees = angle_wrap(beam->degrees + beam->spin);
    const Vec2 direction = angle_vector(beam->degrees + (beam->follows_facing ? owner->facing : 0));
    beam->from = owner->body.shape.center;
    beam->to = vec2_add_scaled(beam->from, direction, BEAM_LENGTH);
}

void hazards_aim(World *world) {
    for (int i = 0; i < world->hazards.count; i++) {
        Hazard *hazard = &world->hazards.items[i];
        if (hazard->alive && hazard->type == HAZARD_BEAM)
            aim_beam(world, hazard);
        else if (hazard->warning == 0) // a shell lasts for the tick on which it lands
            hazard->alive = false;
    }
}

bool beam_hits_wall(World *world, const ShotHit *shot) {
    world->hazards.items[shot->slot].to = shot->met_at;
    return true;
}

bool beam_hits_obstacle(World *world, const ShotHit *shot) {
    const bool fires_now = world->hazards.items[shot->slot].warning == 1;
    if (fires_now)
        body_damage(world, collider_ref(&shot->target),
                    (Damage){CAUSE_SHOT, BEAM_DAMAGE, NO_PLAYER, shot->met_at, shot->hit.normal});
    return beam_hits_wall(world, shot);
}

static Event firing_event(const World *world, const Hazard *hazard) {
    if (hazard->type == HAZARD_BLAST)
        return (Event){.type = EVENT_EXPLOSION,
                       .position = hazard->to,
                       .amount = hazard->radius,
                       .player = NO_PLAYER};
    return (Event){.type = EVENT_BEAM,
                   .position = hazard->from,
                   .direction = vec2_sub(hazard->to, hazard->from),
                   .kind = world_enemy(world, hazard->owner)->kind,
                   .player = NO_PLAYER};
}

void hazards_fire(World *world) {
    for (int i = 0; i < world->hazards.count; i++) {
        Hazard *hazard = &world->hazards.items[i];
        if (!hazard->alive)
            continue;
        if (hazard->type == HAZARD_BEAM && !world_enemy(world, hazard->owner))
            hazard->alive = false; // shot in this tick
        else if (count_down(&hazard->warning))
            emit_event(world, firing_event(world, hazard));
    }
}

// A wide beam's edge may poke through a thin wall that its middle runs along, so the line of fire
// starts at the point of the beam that met the ship.
void hazard_hits_player(World *world, const Collision *collision) {
    const Hazard *hazard = &world->hazards.items[collision->a.slot];
    const Collider *core = &collision->b;
    const Vec2 path = vec2_sub(collision->path.to, collision->path.from);
    const bool beam = hazard->type == HAZARD_BEAM;
    if (damage_reaches(world, collision->met_at, collider_ref(core), &core->shape))
        player_hurt(world, core->slot, 1,
                    beam ? vec2_normalize(path) : vec2_direction(hazard->to, core->shape.center),
                    enemy_blow(beam ? HARM_BEAM : HARM_SHELL, hazard->shooter, collision->a.shape,
                               path, core->shape));
}

void shell_hits_obstacle(World *world, const Collision *collision) {
    const Hazard *hazard = &world->hazards.items[collision->a.slot];
    const Blast blast = {hazard->to, hazard->radius, SHELL_DAMAGE, .player = NO_PLAYER};
    if (hazard->type == HAZARD_BLAST)
        blast_damage(world, &blast, &collision->b);
}
