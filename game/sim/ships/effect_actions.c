#include "sim/ships/effect_actions.h"

#include "base/math/angle.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/inventory.h"
#include "sim/ships/pickup.h"
#include "sim/ships/player.h"
#include "sim/ships/pulse.h"
#include "sim/ships/traps.h"
#include "sim/state/emit.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/weapon.h"

typedef void EffectAction(World *world, const ShipEffect *effect, const CueCall *call);

// False when the cue has no target, or that has died since.
static bool find_target(const World *world, const CueCall *call, BodyRef *target) {
    *target = (BodyRef){call->at_obstacle ? LIST_OBSTACLES : LIST_ENEMIES, call->target.slot};
    if (!call->at_obstacle)
        return world_enemy(world, call->target) && body_is_alive(world, *target);
    return target->slot < world->obstacles.count && body_is_alive(world, *target) &&
           world->obstacles.items[target->slot].generation == call->target.generation;
}

// With a radius it acts on all within it, as a blast. Without, it acts on the cue's target.
static void affect_bodies(World *world, const ShipEffect *effect, const CueCall *call,
                          BlastType type, Parameter amount) {
    const Blast blast = {.center = call->position,
                         .radius = effect->values[PARAMETER_RADIUS],
                         .damage = effect->values[amount],
                         .player = call->player,
                         .type = type};
    BodyRef target;
    if (blast.radius > 0) {
        blast_queue(world, blast);
    } else if (find_target(world, call, &target)) {
        const Vec2 from_ship = vec2_direction(world->players[call->player].body.shape.center,
                                              body_of(world, target)->shape.center);
        blast_affect(world, &blast, target,
                     type == BLAST_PULL ? from_ship : angle_vector(call->degrees));
    }
}

static void effect_blast(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_DAMAGE, PARAMETER_DAMAGE);
}

static void effect_shove(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_SHOVE, PARAMETER_STRENGTH);
}

static void effect_pull(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_PULL, PARAMETER_STRENGTH);
}

static void effect_ignite(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_IGNITE, PARAMETER_TIME);
}

static void effect_stun(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_STUN, PARAMETER_TIME);
}

static void effect_chill(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_CHILL, PARAMETER_TIME);
}

static void effect_quake(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_QUAKE, PARAMETER_DAMAGE);
}

static void effect_gather(World *world, const ShipEffect *effect, const CueCall *call) {
    affect_bodies(world, effect, call, BLAST_GATHER, PARAMETER_STRENGTH);
}

static bool is_of_a_slam(Cue cue) {
    return cue == CUE_SLAM || cue == CUE_WALL_SLAM || cue == CUE_SLAM_KILL || cue == CUE_HULK ||
           CUE_TRAITS[cue].trick == TRICK_HOOK;
}

// Each leap counts as a shot, which bounds the searches in a tick.
static void effect_arc(World *world, const ShipEffect *effect, const CueCall *call) {
    const int leaps = effect_whole(effect, PARAMETER_NUMBER);
    if (cues_allow_shots(world, call->player, leaps))
        blast_queue(world, (Blast){.center = call->position,
                                   .radius = effect->values[PARAMETER_RADIUS],
                                   .damage = effect->values[PARAMETER_DAMAGE],
                                   .player = call->player,
                                   .type = BLAST_ARC,
                                   .slams = is_of_a_slam(call->cue),
                                   .leaps = leaps,
                                   .spared = call->at_obstacle ? (Handle){0} : call->target});
}

static void effect_clear(World *world, const ShipEffect *effect, const CueCall *call) {
    Bullets *bullets = &world->enemy_bullets;
    const float radius = effect->values[PARAMETER_RADIUS];
    for (int i = 0; i < bullets->count; i++) {
        const Vec2 at = bullet_position(bullets, i);
        if (bullets->info[i].life > 0 &&
            vec2_length_squared(vec2_sub(at, call->position)) < radius * radius &&
            pulse_reaches(world, call->position, at)) {
            bullets->info[i].life = 0;
            emit_event_at(world, EVENT_BULLET_CLEARED, at, NO_KIND);
        }
    }
    emit_event(world, (Event){.type = EVENT_SHOCKWAVE,
                              .position = call->position,
                              .amount = radius,
                              .kind = BLAST_CLEAR,
                              .player = call->player});
}

static void lay(World *world, const ShipEffect *effect, const CueCall *call, TrapType type,
                int life) {
    trap_lay(world, (Trap){type, call->player, call->position, effect->values[PARAMETER_RADIUS],
                           effect->values[PARAMETER_DAMAGE], .life = life});
}

static void effect_mine(World *world, const ShipEffect *effect, const CueCall *call) {
    lay(world, effect, call, TRAP_MINE, MINE_LIFE_TICKS);
}

static void effect_flames(World *world, const ShipEffect *effect, const CueCall *call) {
    lay(world, effect, call, TRAP_FLAMES, effect_whole(effect, PARAMETER_TIME));
}

static void effect_frost(World *world, const ShipEffect *effect, const CueCall *call) {
    lay(world, effect, call, TRAP_FROST, effect_whole(effect, PARAMETER_TIME));
}

// The first shot goes `first` degrees from the effect's angle, and each further one `step` more.
static void fire(World *world, const ShipEffect *effect, const CueCall *call, float first,
                 float step) {
    const int pellets = ship_weapon(world, call->player, effect->weapon)->pellets;
    const float degrees = call->degrees + effect->values[PARAMETER_ANGLE] + first;
    for (int i = 0; i < effect_whole(effect, PARAMETER_NUMBER) &&
                    cues_allow_shots(world, call->player, pellets);
         i++)
        weapon_shoot(world, (Shooter){call->player, effect->weapon, call->position, .extra = true},
                     degrees + step * (float)i);
}

static void effect_fan(World *world, const ShipEffect *effect, const CueCall *call) {
    const float gaps = effect->values[PARAMETER_NUMBER] - 1;
    const float spread = gaps > 0 ? effect->values[PARAMETER_SPREAD] : 0;
    fire(world, effect, call, -spread / 2, spread / max_float(gaps, 1));
}

static void effect_ring(World *world, const ShipEffect *effect, const CueCall *call) {
    fire(world, effect, call, 0, 360 / effect->values[PARAMETER_NUMBER]);
}

static void effect_drop(World *world, const ShipEffect *effect, const CueCall *call) {
    static const PickupKind KINDS[SUPPLY_COUNT] = {PICKUP_HEALTH, PICKUP_AMMO, PICKUP_SCRAP};
    if (effect->supply == SUPPLY_SCRAP && call->unpaid)
        return;
    for (int i = 0; i < effect_whole(effect, PARAMETER_NUMBER); i++)
        pickup_drop(world, KINDS[effect->supply], 0, call->position);
}

static void effect_pulse(World *world, const ShipEffect *effect, const CueCall *call) {
    world->players[call->player].echo = max_int(1, effect_whole(effect, PARAMETER_AFTER));
}

static void effect_repair(World *world, const ShipEffect *effect, const CueCall *call) {
    Player *ship = &world->players[call->player];
    ship->hp = min_int(ship->hp + effect_whole(effect, PARAMETER_NUMBER), ship->max_hp);
}

static void effect_ammo(World *world, const ShipEffect *effect, const CueCall *call) {
    inventory_refill(world, call->player, effect->values[PARAMETER_SHARE]);
}

static void effect_pulse_charge(World *world, const ShipEffect *effect, const CueCall *call) {
    pulse_charge(world, call->player, effect->values[PARAMETER_SHARE]);
}

static void effect_dash_charge(World *world, const ShipEffect *effect, const CueCall *call) {
    player_add_dashes(world, call->player, effect_whole(effect, PARAMETER_NUMBER));
}

static void effect_shield(World *world, const ShipEffect *effect, const CueCall *call) {
    Player *ship = &world->players[call->player];
    ship->invulnerable = max_int(ship->invulnerable, effect_whole(effect, PARAMETER_TIME));
}

static void effect_frenzy(World *world, const ShipEffect *effect, const CueCall *call) {
    Player *ship = &world->players[call->player];
    if (ship->frenzy == 0)
        emit_player_event(world, EVENT_FRENZY, call->player);
    ship->frenzy = max_int(ship->frenzy, effect_whole(effect, PARAMETER_TIME));
}

static void effect_guard(World *world, const ShipEffect *effect, const CueCall *call) {
    (void)effect;
    Player *ship = &world->players[call->player];
    if (!ship->guarded)
        emit_player_event(world, EVENT_GUARDED, call->player);
    ship->guarded = true;
}

void effect_run(World *world, const ShipEffect *effect, const CueCall *call) {
    static EffectAction *const ACTIONS[EFFECT_TYPE_COUNT] = {
#define EFFECT(UPPER, name, function, ...) function,
#include "content/ship/effect_table.h"
#undef EFFECT
    };
    ACTIONS[effect->type](world, effect, call);
}
