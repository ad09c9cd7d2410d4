#include "profile/career/tricks.h"

#include <string.h>

#include "sim/query.h"

#define WALL_SLACK 3.0f // how far from a wall's face a slam against it may be reported

enum { CUSHIONS = 2, BLAST_TICKS = 2 };

const Event *slam_kill_victim(const World *world, const Event *slam_kill) {
    for (const Event *event = slam_kill; event-- > world->events.items;)
        if ((event->type == EVENT_ENEMY_KILLED || event->type == EVENT_FELL ||
             event->type == EVENT_BOSS_GONE) &&
            vec2_is_zero(vec2_sub(event->position, slam_kill->position)))
            return event;
    return NULL;
}

static void reach(Tricks *tricks, Figure figure, int value) {
    tricks->best[figure] = max_int(tricks->best[figure], value);
}

static void add_to_chain(Tricks *tricks, Figure figure) {
    reach(tricks, figure, ++tricks->in_chain[figure]);
}

static void add_to_stroke(Tricks *tricks, Stroke *stroke, const Event *kill) {
    reach(tricks, stroke->is_pulse ? FIGURE_PULSE_KILLS : FIGURE_DASH_KILLS, ++stroke->kills);
    if (!stroke->is_pulse)
        reach(tricks, FIGURE_LONG_SHOT,
              floor_int(vec2_distance(stroke->from, kill->position) / TILE));
    if (stroke->has_caught)
        reach(tricks, FIGURE_SWING_KILLS, stroke->kills);
    if (stroke->rebounds >= CUSHIONS)
        reach(tricks, FIGURE_REBOUND_KILLS, ++stroke->kills_after_rebounds);
}

static void on_slam_kill(Tricks *tricks, const World *world, const Event *kill) {
    const Event *victim = slam_kill_victim(world, kill);
    const Player *ship = &world->players[kill->player];
    if (victim && victim->type == EVENT_FELL)
        add_to_chain(tricks, FIGURE_PIT_KILLS);
    // An invulnerable ship never gets that low, and its player is not to be shut out.
    if ((ship->hp == 1 && ship->max_hp > 1) || world->setup.invulnerable)
        add_to_chain(tricks, FIGURE_LAST_STAND);
    if (tricks->strokes[kill->player].counts)
        add_to_stroke(tricks, &tricks->strokes[kill->player], kill);
}

static bool is_on_built_wall(const World *world, Vec2 point) {
    for (int i = 0; i < world->setup.player_count * MAX_BUILT_WALLS; i++) {
        const BuiltWall *wall = &world->players[i / MAX_BUILT_WALLS].walls[i % MAX_BUILT_WALLS];
        if (wall->life > 0 && vec2_distance(shape_nearest(&wall->shape, point), point) < WALL_SLACK)
            return true;
    }
    return false;
}

// These are the events that name the ship that caused them.
static void on_deed(Tricks *tricks, const World *world, const Event *event) {
    Stroke *stroke = &tricks->strokes[event->player];
    const Vec2 ship = world->players[event->player].body.shape.center;
    switch (event->type) {
    case EVENT_DASH:
    case EVENT_HOOKED:
    case EVENT_PULSE:
        *stroke = (Stroke){.counts = !tricks->has_fliers[event->player],
                           .is_pulse = event->type == EVENT_PULSE,
                           .has_caught = event->type == EVENT_HOOKED && event->amount > 0,
                           .from = ship};
        break;
    case EVENT_REBOUND:
        stroke->rebounds++;
        break;
    case EVENT_SLAM_KILL:
        on_slam_kill(tricks, world, event);
        break;
    case EVENT_SLAM:
        if (event->kind == SLAM_HARD && is_on_built_wall(world, event->position))
            add_to_chain(tricks, FIGURE_OWN_WALL_SLAMS);
        break;
    case EVENT_LIVE_SLAM:
        add_to_chain(tricks, FIGURE_LIVE_SLAMS);
        break;
    case EVENT_BUMPED:
        if (vec2_distance(ship, event->position) > 2 * SHIP_HALF) // or it is the ship's own bounce
            reach(tricks, FIGURE_BOUNCES, (int)event->amount);
        break;
    case EVENT_EXPLOSION:
        tricks->blast = *event;
        tricks->blast_kills = 0;
        break;
    default:
        break;
    }
}

static void on_event(Tricks *tricks, const World *world, const Event *event) {
    const Event *blast = &tricks->blast;
    if (event->type == EVENT_SLAM || event->type == EVENT_SLAM_KILL)
        tricks->last_slam = event->tick;
    if (event->type == EVENT_CRACKED)
        add_to_chain(tricks, FIGURE_CRACKS);
    else if (event->type == EVENT_SHATTERED && !world->defs->enemies[event->kind].boss)
        add_to_chain(tricks, FIGURE_SHATTERS);
    else if (event->type == EVENT_ENEMY_KILLED && blast->type == EVENT_EXPLOSION &&
             event->tick <= blast->tick + BLAST_TICKS &&
             vec2_distance(event->position, blast->position) < blast->amount + event->amount)
        reach(tricks, FIGURE_BLAST_KILLS, ++tricks->blast_kills);
    else if (event->player != NO_PLAYER)
        on_deed(tricks, world, event);
}

static void end_strokes(Tricks *tricks, const World *world) {
    memset(tricks->has_fliers, 0, sizeof tricks->has_fliers);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->body.shoved > 0 && enemy->body.shover != NO_PLAYER)
            tricks->has_fliers[enemy->body.shover] = true;
    }
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *ship = &world->players[i];
        if (!tricks->has_fliers[i] && ship->dashing == 0 && ship->line.state == LINE_STOWED &&
            world->progress.chain == 0)
            tricks->strokes[i].counts = false;
    }
}

bool tricks_follow(Tricks *tricks, const World *world) {
    int before[FIGURE_COUNT];
    memcpy(before, tricks->best, sizeof before);
    if (world->progress.tick > tricks->last_slam + (int)crew_stat(world, STAT_CHAIN_TIME))
        memset(tricks->in_chain, 0, sizeof tricks->in_chain);
    for (int i = 0; i < world->events.count; i++)
        on_event(tricks, world, &world->events.items[i]);
    end_strokes(tricks, world);
    reach(tricks, FIGURE_CHAIN, world->progress.best_chain);
    reach(tricks, FIGURE_MULTIPLIER, world->progress.multiplier);
    return memcmp(before, tricks->best, sizeof before) != 0;
}
