#include "sim/mission/score.h"

#include "sim/mission/bounty.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/ships/feed.h"
#include "sim/state/emit.h"
#include "sim/state/timers.h"

#define NO_HIT_SHARE 0.25

enum {
    MAX_SCORE = 999999999,
    SLAM_BONUS = 2,
    GRAZE_POINTS = 5,
    LINK_POINTS = 15,
    DEAREST_LINK = 21,
    MOST_BONUS_LINKS = 50, // each adds a hundredth to the score
};

static int add_points(Progress *progress, double points) {
    const int gained = (int)(points < MAX_SCORE ? points : MAX_SCORE);
    progress->score = min_int(MAX_SCORE, progress->score + gained);
    return gained;
}

int score_add(World *world, int points) {
    Progress *progress = &world->progress;
    return score_is_open(world) ? add_points(progress, (double)points * progress->multiplier) : 0;
}

static void raise_multiplier(World *world) {
    Progress *progress = &world->progress;
    if (++progress->multiplier_steps >= score_steps_needed(world)) {
        progress->multiplier_steps = 0;
        progress->multiplier = min_int(progress->multiplier + 1, MAX_MULTIPLIER);
    }
}

static void add_to_chain(World *world, const Enemy *enemy, int player) {
    Progress *progress = &world->progress;
    progress->chain++;
    progress->chain_timer = (int)crew_stat(world, STAT_CHAIN_TIME);
    if (enemy->worth != WORTH_NOTHING) {
        progress->slams++;
        progress->chain_paid++;
        progress->best_chain = max_int(progress->best_chain, progress->chain_paid);
        raise_multiplier(world);
    }
    emit_event(world, (Event){.type = EVENT_SLAM_KILL,
                              .position = enemy->body.shape.center,
                              .amount = (float)progress->multiplier,
                              .kind = progress->chain,
                              .player = player});
}

// Each link pays more than the one before it, up to the dearest.
static double chain_points(int links) {
    const int rising = min_int(links, DEAREST_LINK);
    return LINK_POINTS *
           (rising * (rising - 1) / 2.0 + (double)(links - rising) * (DEAREST_LINK - 1));
}

static void end_chain(World *world) {
    Progress *progress = &world->progress;
    const int bonus =
        add_points(progress, chain_points(progress->chain_paid) * progress->multiplier);
    if (progress->chain > 1)
        emit_event(world, (Event){.type = EVENT_CHAIN,
                                  .position = world->players[progress->leader].body.shape.center,
                                  .amount = (float)bonus,
                                  .kind = progress->chain,
                                  .player = NO_PLAYER});
    progress->chain = progress->chain_paid = progress->chain_timer = 0;
}

void score_kill(World *world, const Enemy *enemy, int player, bool slammed) {
    Progress *progress = &world->progress;
    const Vec2 position = enemy->body.shape.center;
    const int points = enemy_def(world, enemy)->score;
    cue_of_kill(world, CUE_KILL, player, enemy);
    if (slammed && player != NO_PLAYER) {
        feed_slam_kill(world, player, enemy);
        cue_of_kill(world, CUE_SLAM_KILL, player, enemy);
    }
    if (!score_is_open(world))
        return;
    progress->kills++;
    if (slammed)
        add_to_chain(world, enemy, player);
    if (enemy->worth == WORTH_NOTHING) {
        progress->unpaid_kills++;
        return;
    }
    progress->combo = COMBO_TICKS;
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
    Progress *progress = &world->progress;
    progress->damage_taken += damage;
    progress->multiplier = max_int(1, progress->multiplier / 2);
    progress->multiplier_steps = 0;
}

void score_dealt(World *world, const EnemyDef *def, Dealt dealt, float health) {
    if (!score_is_open(world))
        return;
    world->progress.dealt[dealt] += health;
    if (def->boss)
        world->progress.boss_dealt[dealt] += health;
}

void score_update(World *world) {
    Progress *progress = &world->progress;
    if (!score_is_open(world))
        return;
    if (count_down(&progress->chain_timer))
        end_chain(world);
    if (count_down(&progress->combo) && progress->multiplier > 1) {
        progress->multiplier -= score_steps_needed(world);
        progress->multiplier_steps = 0;
        progress->combo = COMBO_TICKS / 3;
    }
}

// The bonuses are shares of the score, so that they weigh the same in a level of any size.
void score_settle(World *world, Outcome outcome) {
    end_chain(world);
    if (outcome != OUTCOME_WON)
        return;
    Progress *progress = &world->progress;
    const double score = progress->score;
    const int par = level_par(world->level);
    const double spared = (double)max_int(0, par - progress->tick) / par;
    const int links =
        progress->best_chain > 1 ? min_int(progress->best_chain, MOST_BONUS_LINKS) : 0;
    progress->bonuses.time = add_points(progress, score * spared);
    progress->bonuses.no_hit =
        add_points(progress, progress->damage_taken == 0 ? score * NO_HIT_SHARE : 0);
    progress->bonuses.chain = add_points(progress, score * links / 100);
}
