#include "sim/enemies/parts.h"

#include "content/attack/syntax.h"
#include "sim/state/emit.h"

#define SLAM_REACH 12.0f

enum { REGROW_TICKS = 8 }; // at the start of a part's turn, in which it can grow back

Vec2 part_offset(const World *world, const Enemy *enemy, int part) {
    const EnemyDef *def = enemy_def(world, enemy);
    return part > 0 && part < def->part_count
               ? vec2_rotate(def->parts[part].shape.center, enemy->facing)
               : vec2(0, 0);
}

bool part_is_destroyed(const World *world, const Enemy *enemy, int part) {
    const EnemyDef *def = enemy_def(world, enemy);
    return part < def->part_count && def->parts[part].hp > 0 &&
           enemy->part_damage[part] >= def->parts[part].hp;
}

void part_shed(const World *world, Enemy *enemy, int part) {
    if (part < enemy_def(world, enemy)->part_count)
        enemy->broken_parts |= 1 << part;
}

static bool is_breakable(const EnemyDef *def, int part) {
    return def->parts[part].hp > 0;
}

static bool is_guard(const EnemyDef *def, int part) {
    return def->parts[part].role == PART_ARMOUR && def->parts[part].hp == 0 &&
           !(def->shutters & 1 << part);
}

// A slam hurts the whole enemy, so it names no part.
static int part_near(const World *world, const Enemy *enemy, Vec2 point,
                     bool (*counts)(const EnemyDef *def, int part)) {
    const EnemyDef *def = enemy_def(world, enemy);
    const Shape blow = shape_circle(point, SLAM_REACH);
    int nearest = 0;
    float deepest = 0;
    for (int part = 1; part < def->part_count; part++) {
        if (!counts(def, part) || !enemy_has_part(world, enemy, part))
            continue;
        const Shape shape = enemy_part_shape(world, enemy, part);
        Contact contact;
        if (shape_collide(&blow, &shape, &contact) && contact.depth > deepest) {
            deepest = contact.depth;
            nearest = part;
        }
    }
    return nearest;
}

bool part_damage(World *world, Enemy *enemy, int part, Damage damage) {
    const EnemyDef *def = enemy_def(world, enemy);
    if (damage.cause == CAUSE_SLAM)
        part = part_near(world, enemy, damage.position, is_breakable);
    if (def->parts[part].hp == 0 || part_is_destroyed(world, enemy, part))
        return false;
    // Its health grows with the enemy's, for the difficulty and the party.
    enemy->part_damage[part] = min_float(
        enemy->part_damage[part] + damage.amount * def->hp / enemy->max_hp, def->parts[part].hp);
    if (part_is_destroyed(world, enemy, part)) {
        const Shape shape = enemy_part_shape(world, enemy, part);
        enemy->broken_parts |= 1 << part;
        emit_event(world, (Event){.type = EVENT_EXPLOSION,
                                  .position = shape.center,
                                  .amount = TILE / 2 + shape.half.x,
                                  .player = NO_PLAYER});
    }
    return true;
}

bool part_parries(World *world, Enemy *enemy, Damage damage) {
    const int part = enemy_def(world, enemy)->parries && damage.cause == CAUSE_SLAM
                         ? part_near(world, enemy, damage.position, is_guard)
                         : 0;
    if (part == 0)
        return false;
    const Shape shape = enemy_part_shape(world, enemy, part);
    part_shed(world, enemy, part);
    world->progress.quiet = 0;
    emit_event_at(world, EVENT_SHATTERED, shape.center, enemy->kind);
    return true;
}

static int part_bits(const Fight *fight, const PartList *list) {
    int bits = 0;
    for (int i = 0; i < list->count; i++) {
        const int part = round_int(formula_value(fight, list->parts[i]));
        if (part > 0 && part < enemy_def(fight->world, fight->enemy)->part_count)
            bits |= 1 << part;
    }
    return bits;
}

// A part does not grow back within a ship's graze ring.
static bool ship_is_in_the_way(const World *world, const Enemy *enemy, int part) {
    const Shape shape = enemy_part_shape(world, enemy, part);
    for (HitboxCursor at = {0}; group_next(world, GROUP_GRAZE, &at);)
        if (shape_collide(&shape, &at.hitbox.shape, &(Contact){0}))
            return true;
    return false;
}

// The parts take turns by the world's clock.
static void regrow(const Fight *fight) {
    const World *world = fight->world;
    const PhaseDef *phase = fight->phase;
    Enemy *enemy = fight->enemy;
    if (world->progress.tick % phase->regrow_every >= REGROW_TICKS)
        return;
    const int turn = world->progress.tick / phase->regrow_every % phase->regrows.count;
    const int part = round_int(formula_value(fight, phase->regrows.parts[turn]));
    if (part > 0 && part < enemy_def(world, enemy)->part_count &&
        !enemy_has_part(world, enemy, part) && !ship_is_in_the_way(world, enemy, part))
        enemy->broken_parts &= ~(1 << part);
}

static bool is_shedding(const Fight *fight, const AttackDef *attack) {
    return (attack->sheds && fight->enemy->state == ENEMY_ATTACKING) ||
           steps_contain(fight->world->defs, attack->windup_steps, STEP_SHED);
}

void parts_update(const Fight *fight) {
    const World *world = fight->world;
    Enemy *enemy = fight->enemy;
    const EnemyDef *def = enemy_def(world, enemy);
    const bool busy = enemy->state == ENEMY_WINDUP || enemy->state == ENEMY_ATTACKING;
    const AttackDef *attack = busy ? enemy_attack(world, enemy) : NULL;
    if (fight->phase->regrows.count > 0 && !(attack && is_shedding(fight, attack)))
        regrow(fight);
    int hidden = part_bits(fight, &fight->phase->hides);
    if (attack)
        hidden = (hidden | part_bits(fight, &attack->hides)) & ~part_bits(fight, &attack->shows);
    enemy->broken_parts = (enemy->broken_parts & ~def->shutters) | hidden;
    for (int part = 1; part < def->part_count; part++)
        enemy->broken_parts |= part_is_destroyed(world, enemy, part) << part;
}
