#include "sim/weapons/arc.h"

#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/line_of_fire.h"

#define BEST_LEAP 0.7f // of its reach

enum { MAX_LEAPS = 64 };

typedef struct {
    const Enemy *items[MAX_LEAPS + 1];
    int count;
} Struck;

static bool was_struck(const Struck *struck, const Enemy *enemy) {
    for (int i = 0; i < struck->count; i++)
        if (struck->items[i] == enemy)
            return true;
    return false;
}

// Leaps to the very nearest would stay within one heap, where nobody could see them.
static Enemy *next_victim(World *world, Vec2 from, float reach, const Struck *struck) {
    Enemy *best = NULL;
    float least_miss = reach;
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        if (!enemy_is_present(enemy) || enemy->hp == 0)
            continue;
        const Shape *shape = &enemy->body.shape;
        const float gap = max_float(vec2_distance(from, shape->center) - shape->half.x, 0);
        const float miss = fabsf(gap - BEST_LEAP * reach);
        if (gap < reach && miss < least_miss && !was_struck(struck, enemy) &&
            damage_reaches(world, from, enemy_ref(world, enemy), shape)) {
            best = enemy;
            least_miss = miss;
        }
    }
    return best;
}

static void strike(World *world, Blast arc) {
    Struck struck = {{world_enemy(world, arc.spared)}, 1};
    Vec2 from = arc.center;
    for (int leap = 0; leap < min_int(arc.leaps, MAX_LEAPS); leap++) {
        Enemy *enemy = next_victim(world, from, arc.radius, &struck);
        if (!enemy)
            return;
        const Vec2 to = enemy->body.shape.center;
        struck.items[struck.count++] = enemy;
        emit_event(world, (Event){.type = EVENT_ARC,
                                  .position = from,
                                  .direction = vec2_sub(to, from),
                                  .player = arc.player});
        enemy_damage(world, enemy, 0,
                     (Damage){arc.slams ? CAUSE_SLAM : CAUSE_BLAST, arc.damage, arc.player,
                              shape_nearest(&enemy->body.shape, from), vec2_direction(to, from)});
        from = to;
    }
}

void arcs_strike(World *world) {
    const Blasts *blasts = world_blasts(world);
    for (int i = 0; i < blasts->count; i++)
        if (blasts->items[i].type == BLAST_ARC)
            strike(world, blasts->items[i]);
}
