#include "sim/mission/score.h"

#include "sim/mission/bounty.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/player.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

enum {
    MAX_SCORE = 999999999,
    SLAM_BONUS = 2,
    GRAZE_POINTS = 5,
    DEFAULT_PAR_TICKS = 90 * TICKS_PER_SECOND
};

const char *const RANK_NAMES[RANK_COUNT] = {"c", "b", "a", "s"};

int score_add(World *world, int points) {
    if (!score_is_open(world))
        return 0;
    Progress *progress = &world->progress;
    const int gained = points * progress->multiplier;
    progress->score = min_int(MAX_SCORE, progress->score + gained);
    return gained;
}

void score_kill(World *world, const Enemy *enemy, int player, bool slammed) {
    Progress *progress = &world->progress;
    const Vec2 position = enemy->body.shape.center;
    const int points = enemy_def(world, enemy)->score;
    const Vec2 way = player == NO_PLAYER
                         ? vec2(0, 0)
                         : vec2_sub(position, world->players[player].body.shape.center);
    cue_at(world, CUE_KILL, player, position, way);
    if (slammed && player != NO_PLAYER) {
        player_add_dashes(world, player, ship_whole(world, player, STAT_DASH_REFUND));
        cue_at(world, CUE_SLAM_KILL, player, position, way);
    }
    if (!score_is_open(world))
        return;
    progress->kills++;
    if (enemy->worth == WORTH_NOTHING) {
        progress->unpaid_kills++;
        return;
    }
    progress->combo = COMBO_TICKS;
    if (slammed) {
        progress->slams++;
        progress->multiplier = min_int(progress->multiplier + 1, MAX_MULTIPLIER);
        emit_event(world, (Event){.type = EVENT_SLAM_KILL,
                                  .position = position,
                                  .amount = (float)progress->multiplier,
                                  .player = player});
    }
    const int gained = score_add(world, slammed ? points * SLAM_BONUS : points);
    emit_event(world, (Event){.type = EVENT_SCORE,
                              .position = position,
                              .amount = (float)gained,
                              .player = player});
}

void score_graze(World *world, const BulletInfo *bullet) {
    world->progress.grazes += score_is_open(world);
    if (bounty_for_graze(world, bullet))
        score_add(world, GRAZE_POINTS);
}

void score_hurt(World *world, int damage) {
    world->progress.damage_taken += damage;
    world->progress.multiplier = 1;
}

void score_update(World *world) {
    Progress *progress = &world->progress;
    if (score_is_open(world) && count_down(&progress->combo) && progress->multiplier > 1) {
        progress->multiplier--;
        progress->combo = COMBO_TICKS / 3;
    }
}

RankMarks world_rank_marks(const World *world) {
    const Progress *progress = &world->progress;
    const Level *level = world->level;
    const int par = level->par > 0 ? level->par : level->time + DEFAULT_PAR_TICKS;
    const int ticks = world_ticks(world);
    const int damage = progress->damage_taken;
    const int slams_wanted = clamp_int((progress->kills - progress->unpaid_kills) / 4, 0, 12);
    return (RankMarks){
        .time = (ticks <= par) + (ticks <= par + par / 2),
        .damage = (damage == 0) + (damage <= 3 * world->setup.player_count),
        .slams = (progress->slams >= slams_wanted) + (progress->slams >= slams_wanted / 2),
    };
}

Rank world_rank(const World *world) {
    const RankMarks marks = world_rank_marks(world);
    const int sum = marks.time + marks.damage + marks.slams;
    return sum == 3 * MARKS_EACH ? RANK_S : sum >= 4 ? RANK_A : sum >= 2 ? RANK_B : RANK_C;
}
