// What can happen to an enemy, whatever its behaviour: spawning, being stunned or hurt, and dying.
#pragma once

#include "level/capacity.h"
#include "sim/contact/body.h"

// With `warning_ticks` of 0 it is there at once. NULL when the list is full.
Enemy *enemy_add(World *world, int kind, Vec2 position, int object, int warning_ticks,
                 Priority priority);

typedef struct {
    int kind;
    Vec2 offset; // from its parent
    int warning_ticks;
    int batch; // how many the parent breeds at a time, or 0 when its death leaves this one
} Birth;

// A child counts toward the same wave as its parent. It moves aside
// from what is solid. NULL when there is no room for it, or the list is full.
Enemy *enemy_add_child(World *world, Enemy *parent, Birth birth);

// False when armour, plating or a ward blocked the damage.
bool enemy_damage(World *world, Enemy *enemy, int part, Damage damage);

// The same, with the weapon's knock-back and fire.
bool enemy_take_shot(World *world, Enemy *enemy, int part, const WeaponDef *weapon, Vec2 direction,
                     Damage damage);

// Takes this much health, whatever protects it, and no more than a boss that has to be pushed out
// can lose. Its caller sees to what follows, such as its death.
void enemy_wound(World *world, Enemy *enemy, Damage damage);

// True when its health has fallen to where its next phase starts.
bool enemy_phase_is_over(const World *world, const Enemy *enemy);

void enemy_kill(World *world, Enemy *enemy, int player, bool slammed);

// The enemy falls into a pit. This scores as a slam kill, but leaves no drops and no children.
void enemy_fall(World *world, Enemy *enemy);

void enemy_stun(World *world, Enemy *enemy, int ticks);

// Starts a state that lasts `ticks`, and ends any telegraph.
void enemy_set_state(Enemy *enemy, EnemyState state, int ticks);

PartRole enemy_part_role(const World *world, const Enemy *enemy, int part);
Handle enemy_handle(const World *world, const Enemy *enemy);

static inline bool enemy_can_act(const Enemy *enemy) {
    return enemy->body.shoved == 0 && enemy->stunned == 0 && enemy->staggered == 0 &&
           enemy->replating == 0 && enemy->hp > 0;
}
