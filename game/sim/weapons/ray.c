#include "sim/weapons/ray.h"

#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/state/emit.h"

#define LIFT 0.05f // off a surface, so that a reflected ray does not start on it

enum { MAX_LEGS = 8 };

RayEnd ray_trace(const World *world, Vec2 from, Vec2 to) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    Hit first = {.t = 1};
    const int wall = walls_raycast(&walls, from, to, &first);
    RayEnd end = {.obstacle = wall < 0 ? -1 : solids_owner(world, wall), .stopped = wall >= 0};
    if (wall < 0)
        first = (Hit){.t = 1};

    int32_t found[MAX_FOUND];
    const Aabb area = aabb_of_line(from, vec2_lerp(from, to, first.t));
    const int count = group_find(world, GROUP_OBSTACLE, area, found, MAX_FOUND);
    for (int i = 0; i < count; i++) {
        Hitbox hitbox = group_hitbox(world, GROUP_OBSTACLE, found[i]);
        Hit hit;
        if (group_shape(world, GROUP_OBSTACLE, hitbox.slot, 0, &hitbox.shape) &&
            shape_raycast(from, to, &hitbox.shape, &hit) && hit.t < first.t) {
            first = hit;
            end.obstacle = hitbox.slot;
            end.stopped = true;
        }
    }
    end.point = vec2_lerp(from, to, first.t);
    end.normal = first.normal;
    return end;
}

// The hitbox of this enemy that the ray meets first, or -1.
static int first_part(const World *world, const Enemy *enemy, Vec2 from, Vec2 to, Hit *first) {
    int found = -1;
    for (int part = 0; part < enemy_def(world, enemy)->part_count; part++) {
        const Shape shape = enemy_part_shape(world, enemy, part);
        Hit hit;
        if (enemy_has_part(world, enemy, part) && shape_raycast(from, to, &shape, &hit) &&
            (found < 0 || hit.t < first->t)) {
            *first = hit;
            found = part;
        }
    }
    return found;
}

static bool stop_at_armour(const World *world, Vec2 from, RayEnd *end) {
    bool blocked = false;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        Hit hit;
        const int part =
            enemy_is_present(enemy) ? first_part(world, enemy, from, end->point, &hit) : -1;
        if (part >= 0 && enemy_part_role(world, enemy, part) == PART_ARMOUR) {
            *end = (RayEnd){vec2_lerp(from, end->point, hit.t), hit.normal, -1, true};
            blocked = true;
        }
    }
    return blocked;
}

static void pierce(World *world, const WeaponDef *def, Vec2 from, Vec2 to, Damage damage) {
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        Hit hit;
        const int part = enemy_is_present(enemy) ? first_part(world, enemy, from, to, &hit) : -1;
        if (part < 0 || enemy_part_role(world, enemy, part) == PART_ARMOUR)
            continue;
        damage.position = vec2_lerp(from, to, hit.t);
        damage.normal = hit.normal;
        enemy_take_shot(world, enemy, part, def, vec2_direction(from, to), damage);
    }
}

void ray_fire(World *world, int player, int weapon, Vec2 from, Vec2 direction) {
    const WeaponDef *def = &world->defs->weapons[weapon];
    int bounces = def->bounces + world->players[player].upgrades[UPGRADE_BANK_SHOT];
    float range = def->range;
    Damage damage = {.cause = CAUSE_SHOT, .amount = def->damage, .player = player};
    for (int leg = 0; leg < MAX_LEGS && range > 0; leg++) {
        RayEnd end = ray_trace(world, from, vec2_add_scaled(from, direction, range));
        const bool armour = stop_at_armour(world, from, &end);
        const Vec2 path = vec2_sub(end.point, from);
        emit_event(world, (Event){.type = EVENT_RAY,
                                  .position = from,
                                  .direction = path,
                                  .kind = weapon,
                                  .player = player});
        debug_marks_add(world, MARK_RAY, GROUP_PLAYER_BULLET, from, path);
        pierce(world, def, from, end.point, damage);
        if (!end.stopped)
            return;

        const bool mirror =
            end.obstacle >= 0 &&
            obstacle_traits(world, &world->obstacles.items[end.obstacle])->reflects_shots;
        const bool reflects = mirror || (!armour && end.obstacle < 0 && bounces-- > 0);
        const EventType type = reflects ? EVENT_BOUNCE : armour ? EVENT_BLOCKED : EVENT_WALL_HIT;
        emit_event(world, (Event){.type = type,
                                  .position = end.point,
                                  .direction = end.normal,
                                  .kind = weapon,
                                  .player = player});
        if (!reflects) {
            damage.position = end.point;
            damage.normal = end.normal;
            if (end.obstacle >= 0)
                body_damage(world, (BodyRef){LIST_OBSTACLES, end.obstacle}, damage);
            return;
        }
        range -= vec2_length(path);
        from = vec2_add_scaled(end.point, end.normal, LIFT);
        direction = vec2_reflect(direction, end.normal);
    }
}
