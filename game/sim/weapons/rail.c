#include "sim/weapons/rail.h"

#include "sim/contact/handlers.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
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

void rails_create(World *world) {
    int pellets = 0;
    for (int i = 0; i < world->defs->weapon_count; i++)
        if (world->defs->weapons[i].type == SHOT_RAY)
            pellets = max_int(pellets, world->defs->weapons[i].pellets);
    const int guns = 2 * world->setup.player_count; // with a tail gun each
    const int capacity = guns * pellets * MAX_LEGS;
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

void rail_fire(World *world, int player, int weapon, Vec2 from, Vec2 direction) {
    const WeaponDef *def = &world->defs->weapons[weapon];
    add(world,
        (Rail){from, vec2_add_scaled(from, direction, def->range), weapon, player,
               .bounces = def->bounces + world->players[player].upgrades[UPGRADE_BANK_SHOT]});
}

static Rail *rail_of(const World *world, const ShotHit *shot) {
    return &world->scratch.rails->rails.items[shot->slot];
}

static Damage damage_of(const World *world, const ShotHit *shot) {
    const Rail *rail = rail_of(world, shot);
    return (Damage){CAUSE_SHOT, world->defs->weapons[rail->weapon].damage, rail->player,
                    shot->met_at, shot->hit.normal};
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
    enemy_take_shot(world, enemy, shot->target.part, &world->defs->weapons[rail->weapon],
                    vec2_direction(rail->from, rail->to), damage_of(world, shot));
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
