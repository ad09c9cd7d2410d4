// An enemy with a blast explodes when it dies. The blast hurts ships only when the enemy's own
// attack set it off, since nothing else is telegraphed.
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/weapons/blast.h"

// It waits as a hulk at rest, which bursts on the next tick. A blast that was queued while the
// blast rules were running would be missed.
void explosive_prime(Enemy *enemy, Damage damage) {
    enemy->body.shoved = 0;
    enemy->body.velocity = vec2(0, 0);
    enemy->body.shover = damage.cause == CAUSE_SLAM ? damage.player : NO_PLAYER;
    enemy_set_state(enemy, ENEMY_MOVING, 0);
}

void explosive_burst(World *world, const Enemy *enemy, int player, bool slammed) {
    const Abilities *abilities = enemy_abilities(world, enemy);
    const bool by_itself = enemy->state == ENEMY_ATTACKING;
    blast_queue(world, (Blast){.center = enemy->body.shape.center,
                               .radius = abilities->blast_radius,
                               .damage = abilities->blast_damage,
                               .player = by_itself ? NO_PLAYER : player,
                               .hurts_players = by_itself,
                               .obstacle = NO_KIND,
                               .enemy = enemy->kind,
                               .slams = slammed && !by_itself});
}
