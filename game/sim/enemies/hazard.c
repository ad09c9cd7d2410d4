#include "sim/enemies/hazard.h"

#include "base/math/angle.h"
#include "sim/contact/debug_marks.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"
#include "sim/state/slots.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/ray.h"

#define BEAM_LENGTH (40 * TILE)
#define SHELL_DAMAGE 6.0f
#define BEAM_DAMAGE 5.0f // to the obstacle that stops it

static void add(World *world, Hazard hazard) {
    int slot;
    CLAIM_SLOT(&world->hazards, slot);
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

static void burn_ships(World *world, const Hazard *beam) {
    const Shape head = shape_circle(beam->from, beam->radius);
    const Vec2 path = vec2_sub(beam->to, beam->from);
    for (int i = 0; i < world->setup.player_count; i++) {
        const Shape hurt = player_hurt_shape(&world->players[i]);
        Hit hit;
        // A wide beam's edge may poke through a thin wall that its middle runs along.
        if (shape_sweep(&head, path, &hurt, &hit) &&
            world_line_is_clear(world, BLOCKS_SHOTS, vec2_add_scaled(beam->from, path, hit.t),
                                hurt.center))
            player_hurt(world, i, 1, vec2_normalize(path),
                        enemy_blow(HARM_BEAM, beam->shooter, head, path, hurt));
    }
}

static void update_beam(World *world, Hazard *beam) {
    const Enemy *owner = world_enemy(world, beam->owner);
    if (!owner || !enemy_can_act(owner) || (beam->warning == 0 && --beam->active <= 0)) {
        beam->alive = false;
        return;
    }
    if (beam->warning == 0)
        beam->degrees = angle_wrap(beam->degrees + beam->spin);
    const Vec2 direction = angle_vector(beam->degrees + (beam->follows_facing ? owner->facing : 0));
    beam->from = owner->body.shape.center;
    const RayEnd end =
        ray_trace(world, beam->from, vec2_add_scaled(beam->from, direction, BEAM_LENGTH));
    beam->to = end.point;
    const Vec2 path = vec2_sub(beam->to, beam->from);
    debug_marks_add(world, MARK_RAY, GROUP_HAZARD, beam->from, path);
    if (count_down(&beam->warning)) {
        emit_event(world, (Event){.type = EVENT_BEAM,
                                  .position = beam->from,
                                  .direction = path,
                                  .kind = owner->kind,
                                  .player = NO_PLAYER});
        if (end.obstacle >= 0)
            body_damage(world, (BodyRef){LIST_OBSTACLES, end.obstacle},
                        (Damage){CAUSE_SHOT, BEAM_DAMAGE, NO_PLAYER, end.point, end.normal});
    }
    if (beam->warning == 0)
        burn_ships(world, beam);
}

void hazards_update(World *world) {
    for (int i = 0; i < world->hazards.count; i++) {
        Hazard *hazard = &world->hazards.items[i];
        if (hazard->alive && hazard->type == HAZARD_BEAM) {
            update_beam(world, hazard);
        } else if (hazard->alive && --hazard->warning <= 0) {
            hazard->warning = 0;
            hazard->alive = false;
            blast_queue(world, (Blast){.center = hazard->to,
                                       .radius = hazard->radius,
                                       .damage = SHELL_DAMAGE,
                                       .player = NO_PLAYER,
                                       .shooter = hazard->shooter,
                                       .obstacle = NO_KIND,
                                       .hurts_players = true});
        }
    }
}
