// The marks and the rank that a level earns.
#include "level/objects.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

enum { DEFAULT_PAR_TICKS = 90 * TICKS_PER_SECOND };

const char *const RANK_NAMES[RANK_COUNT] = {"c", "b", "a", "s"};

int level_par(const Level *level) {
    return level->par > 0 ? level->par : level->time + DEFAULT_PAR_TICKS;
}

static bool has_something_to_slam(const World *world) {
    KindSet kinds = {0};
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        const int kind = object_enemy_kind(world->defs, object);
        if (kind != NO_KIND && !kinds.has[kind] && object_is_in_play(world, object))
            kind_set_add_family(&kinds, world->defs, kind);
    }
    for (int kind = 0; kind < world->defs->enemy_count; kind++) {
        const EnemyDef *def = &world->defs->enemies[kind];
        if (kinds.has[kind] && def->mass > 0 && !def->boss)
            return true;
    }
    return false;
}

RankMarks world_rank_marks(const World *world) {
    const Progress *progress = &world->progress;
    const int par = level_par(world->level), ticks = world_ticks(world);
    const int damage = progress->damage_taken;
    const int paid = progress->kills - progress->unpaid_kills;
    return (RankMarks){
        .time = (ticks <= par) + (ticks <= par + par / 2),
        .damage = (damage == 0) + (damage <= 3 * world->setup.player_count),
        .slams =
            (progress->slams >= max_int(1, paid / 2)) + (progress->slams >= max_int(1, paid / 4)),
        .nothing_to_slam = progress->slams == 0 && !has_something_to_slam(world),
    };
}

Rank world_rank(const World *world) {
    const RankMarks marks = world_rank_marks(world);
    const int others = marks.time + marks.damage;
    const int sum = others + (marks.nothing_to_slam ? others / 2 : marks.slams);
    return sum == 3 * MARKS_EACH ? RANK_S : sum >= 4 ? RANK_A : sum >= 2 ? RANK_B : RANK_C;
}
