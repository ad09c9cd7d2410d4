#include "sim/weapons/rail.h"

#include "sim/contact/handlers.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"

#define LIFT 0.05f // off a surface, so that a reflected ray does not start on it

enum { MAX_LEGS = 64 }; // two mirrors could otherwise pass a ray back and forth without end

typedef struct RailList {
    Rails rails;

    // A leg hurts an enemy once, though it may cross several of its parts. Each leg has a number,
    // and each enemy's slot holds that of the last leg to hit it.
    int64_t earlier_legs;
    int64_t *pierced_by;
} RailList;

// How many rays the ship can fire in a tick.
static int most_rays(const World *world, const ShipBuild *build) {
    int pellets = 0;
    bool by_effects = false;
    for (int i = 0; i < world->defs->weapon_count; i++)
        if (build->weapons[i].type == SHOT_RAY)
            pellets = max_int(pellets, build->weapons[i].pellets);
    for (int i = 0; i < build->effects.count; i++)
        by_effects |= EFFECT_TRAITS[build->effects.items[i].type].fires &&
                      build->weapons[build->effects.items[i].weapon].type == SHOT_RAY;
    return pellets + (by_effects ? EFFECT_SHOTS_PER_TICK : 0);
}

void rails_create(World *world) {
    int capacity = 0;
    for (int i = 0; i < world->setup.player_count; i++)
        capacity += most_rays(world, world->builds[i]) * MAX_LEGS;
    world->scratch.rails = NEW(RailList);
    *world->scratch.rails = (RailList){
        {NEW_ARRAY(Rail, capacity), 0, capacity}, 1, NEW_ARRAY(int64_t, world->enemies.capacity)};
}

void rails_free(World *world) {
    free(world->scratch.rails->rails.items);
    free(world->scratch.rails->pierced_by);
    free(world->scratch.rails);
}

const Rails *world_rails(const World *world) {
    return &world->scratch.rails->rails;
}

void rails_clear(World *world) {
    RailList *list = world->scratch.rails;
    list->earlier_legs += list->rails.count;
    list->rails.count = 0;
}

static void add(World *world, Rail rail) {
    Rails *rails = &world->scratch.rails->rails;
    if (rail.leg < MAX_LEGS)
        rails->items[rails->count++] = rail;
}

void rail_fire(World *world, Shooter shooter, Vec2 direction) {
    const WeaponDef *def = ship_weapon(world, shooter.player, shooter.weapon);
    add(world, (Rail){shooter.from, vec2_add_scaled(shooter.from, direction, def->range),
                      shooter.weapon, shooter.player, def->bounces, .extra = shooter.extra});
}

static Rail *rail_of(const World *world, const ShotHit *shot) {
    return &world->scratch.rails->rails.items[shot->slot];
}

static Damage damage_of(const World *world, const ShotHit *shot) {
    const Rail *rail = rail_of(world, shot);
    return (Damage){CAUSE_SHOT, ship_weapon(world, rail->player, rail->weapon)->damage,
                    rail->player, shot->met_at, shot->hit.normal};
}

static bool stop(World *world, const ShotHit *shot, EventType type) {
    Rail *rail = rail_of(world, shot);
    rail->to = shot->met_at;
    emit_event(world, (Event){.type = type,
                              .position = shot->met_at,
                              .direction = shot->hit.normal,
                              .kind = rail->weapon,
                              .player = rail->player});
    return true;
}

static bool reflect(World *world, const ShotHit *shot) {
    Rail next = *rail_of(world, shot);
    const Vec2 rest = vec2_reflect(vec2_sub(next.to, shot->met_at), shot->hit.normal);
    next.from = vec2_add_scaled(shot->met_at, shot->hit.normal, LIFT);
    next.to = vec2_add(next.from, rest);
    next.leg++;
    add(world, next);
    if (!next.extra)
        cue_at(world, CUE_BOUNCE, next.player, next.from, rest);
    return stop(world, shot, EVENT_BOUNCE);
}

bool rail_hits_wall(World *world, const ShotHit *shot) {
    return rail_of(world, shot)->bounces-- > 0 ? reflect(world, shot)
                                               : stop(world, shot, EVENT_WALL_HIT);
}

bool rail_hits_obstacle(World *world, const ShotHit *shot) {
    if (obstacle_traits(world, &world->obstacles.items[shot->target.slot])->reflects_shots)
        return reflect(world, shot);
    body_damage(world, collider_ref(&shot->target), damage_of(world, shot));
    return stop(world, shot, EVENT_WALL_HIT);
}

bool rail_hits_enemy(World *world, const ShotHit *shot) {
    RailList *list = world->scratch.rails;
    const Rail *rail = rail_of(world, shot);
    Enemy *enemy = &world->enemies.items[shot->target.slot];
    const int64_t leg = list->earlier_legs + shot->slot;
    if (list->pierced_by[shot->target.slot] == leg)
        return false;
    list->pierced_by[shot->target.slot] = leg;
    if (enemy_part_role(world, enemy, shot->target.part) == PART_ARMOUR)
        return stop(world, shot, EVENT_BLOCKED);
    const Vec2 direction = vec2_direction(rail->from, rail->to);
    if (enemy_take_shot(world, enemy, shot->target.part,
                        ship_weapon(world, rail->player, rail->weapon), direction,
                        damage_of(world, shot)) &&
        !rail->extra)
        cue_about(world, CUE_HIT, rail->player, collider_ref(&shot->target), direction);
    return false;
}

void rails_report(World *world) {
    const Rails *rails = world_rails(world);
    for (const Rail *rail = rails->items; rail < rails->items + rails->count; rail++)
        emit_event(world, (Event){.type = EVENT_RAY,
                                  .position = rail->from,
                                  .direction = vec2_sub(rail->to, rail->from),
                                  .kind = rail->weapon,
                                  .player = rail->player});
}
