#include "sim/mission/strokes.h"

#include "sim/enemies/hulk.h"
#include "sim/mission/outcome.h"
#include "sim/query.h"

#define RESTING_STEP 0.1f

// The second is for what never settles, such as a crate on a loop of belts.
enum { REST_TICKS = 12, LONGEST_PLAY_OUT = 10 * TICKS_PER_SECOND };

int attempt_result(const Level *level, const Progress *progress) {
    switch (level->challenge.metric) {
    case METRIC_STROKES:
        return strokes_taken(progress);
    case METRIC_TIME:
        return progress->outcome == OUTCOME_UNFINISHED ? progress->tick : progress->end_tick;
    case METRIC_KILLS:
        return progress->kills;
    case METRIC_CHAIN:
        return progress->best_chain;
    default:
        return progress->score;
    }
}

Medal attempt_medal(const Level *level, const Progress *progress) {
    return progress->outcome == OUTCOME_WON
               ? challenge_medal(&level->challenge, attempt_result(level, progress))
               : MEDAL_NONE;
}

static bool is_sliding(const Body *body) {
    return vec2_distance(body->previous, body->shape.center) > RESTING_STEP;
}

// An enemy that walks by itself is no part of the stroke.
static bool bodies_play_on(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const bool walks = enemy_def(world, enemy)->speed > 0 || enemy->patrol.follows;
        if (enemy->alive && (enemy->body.shoved > 0 || enemy->hp == 0 || enemy->burning > 0 ||
                             (!walks && is_sliding(&enemy->body))))
            return true;
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive && (obstacle->fuse > 0 || (obstacle_def(world, obstacle)->mass > 0 &&
                                                       is_sliding(&obstacle->body))))
            return true;
    }
    return false;
}

// A trigger that the stroke has set off may still win the level.
static bool a_win_is_due(const World *world) {
    const Level *level = world->level;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        const bool runs = world->triggers[i].countdown > 0 || world->triggers[i].waiting > 0;
        for (int j = 0; runs && j < trigger->action_count; j++)
            if (action_traits(&level->actions.items[trigger->first_action + j])->wins)
                return true;
    }
    return false;
}

// So may one that it leads to.
static bool a_trigger_waits(const World *world) {
    for (int i = 0; i < world->level->triggers.count; i++)
        if (world->level->triggers.items[i].every == 0 &&
            (world->triggers[i].countdown > 0 || world->triggers[i].waiting > 0))
            return true;
    return false;
}

static bool is_at_rest(const World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *ship = &world->players[i];
        if (ship->dashing > 0 || ship->line.state != LINE_STOWED || ship->echo > 0)
            return false;
    }
    return world->player_bullets.count == 0 && !bodies_play_on(world) && !a_trigger_waits(world);
}

// With guns, or with an exit to fly to, the ships can still win.
void strokes_update(World *world) {
    Progress *progress = &world->progress;
    const Challenge *challenge = &world->level->challenge;
    if (progress->outcome != OUTCOME_UNFINISHED || !strokes_are_spent(world) ||
        !challenge->no_guns || progress->exit_open || a_win_is_due(world))
        return;
    progress->playing_out++;
    progress->resting = is_at_rest(world) ? progress->resting + 1 : 0;
    if (progress->resting < REST_TICKS && progress->playing_out < LONGEST_PLAY_OUT)
        return;
    const bool has_medal =
        !metric_prefers_less(challenge->metric) &&
        challenge_medal(challenge, attempt_result(world->level, progress)) != MEDAL_NONE;
    if (has_medal)
        outcome_win(world);
    else
        outcome_lose(world, LOSS_STROKES);
}
