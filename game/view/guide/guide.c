#include "view/guide/guide.h"

#include "collision/contact.h"
#include "sim/mission/triggers.h"
#include "sim/query.h"
#include "view/guide/plan.h"

#define GATE_REACH (4.5f * TILE)
#define FIGHT_REACH (9 * TILE)
#define TARGET_DRIFT (2 * TILE) // from where the route was made for
#define FADE_STEP 0.06f
enum {
    REST_TICKS = 12,     // between two searches
    REFRESH_TICKS = 120, // for what the digest misses, such as a crate that is pushed off a plate
    CALM_TICKS = 50,     // without an enemy near
    MOST_DEAD_ENDS = 64,
};

typedef enum { SEARCH_NONE, SEARCH_PLAN, SEARCH_ROUTE } SearchSort;

typedef struct {
    SearchSort search;
    int search_ticks, dead_ends;
    int next_look; // how many nodes the survey will have settled when it is next asked
    int rest, refresh;
    Hash digest;      // of the world that the plan is for
    int gate;         // the slot that the search asks about,
    int planned_gate; // and the one that `unlock` is for
    Task next, unlock, astray;
    bool stale; // the route no longer fits the ship or the target
    int quiet;  // ticks since the last fight
    Advice advice;
} GuideState;

struct Guide {
    const Level *level; // these three say what the chart is of
    Hash level_hash;
    Difficulty difficulty;
    Chart chart;
    Survey survey;
    Way way;
    Targets targets;
    GuideState state;
};

Guide *guide_create(void) {
    Guide *guide = NEW(Guide);
    guide_reset(guide);
    return guide;
}

void guide_free(Guide *guide) {
    chart_free(&guide->chart);
    survey_free(&guide->survey);
    free(guide->way.points.items);
    free(guide->way.lengths.items);
    free(guide->targets.items);
    free(guide);
}

void guide_reset(Guide *guide) {
    guide->state = (GuideState){.gate = NO_SLOT, .planned_gate = NO_SLOT};
    guide->way.points.count = guide->way.passed = 0;
}

const Advice *guide_advice(const Guide *guide) {
    return &guide->state.advice;
}

bool guide_is_searching(const Guide *guide) {
    return guide->state.search != SEARCH_NONE;
}

static void fit_level(Guide *guide, const World *world) {
    if (guide->level == world->level && guide->level_hash == world->level->hash &&
        guide->difficulty == world->setup.difficulty &&
        guide->chart.object_count == world->level->objects.count)
        return;
    chart_free(&guide->chart);
    survey_free(&guide->survey);
    guide->level = world->level;
    guide->level_hash = world->level->hash;
    guide->difficulty = world->setup.difficulty;
    guide->chart = chart_create(world);
    guide->survey = survey_create(&guide->chart);
    guide_reset(guide);
}

// The leader's place, or that of the nearest ship while the leader is down.
static Vec2 ship_place(const World *world) {
    const Vec2 leader = world->players[world->progress.leader].body.shape.center;
    const int player = world_nearest_player(world, leader);
    return player == NO_PLAYER ? leader : world->players[player].body.shape.center;
}

// The shut gate or door that is nearest to a ship and in its sight, or NO_SLOT. In a boss's arena
// the gates are only walls.
static int find_near_gate(const World *world) {
    const Enemy *boss = world_boss(world);
    if (boss && world->level->goal == GOAL_BOSS &&
        (boss->sees || boss->hp < boss->max_hp || boss->plating < boss->max_plating))
        return NO_SLOT;
    int nearest = NO_SLOT;
    float least = GATE_REACH;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *gate = &world->obstacles.items[i];
        const FixtureTraits *traits = obstacle_traits(world, gate);
        const bool fallen = traits->falls && world_object(world, gate->object)->open;
        if (!traits->opens || fallen || !obstacle_is_barrier(world, gate))
            continue;
        for (int p = 0; p < world->setup.player_count; p++) {
            const Vec2 ship = world->players[p].body.shape.center;
            const Vec2 face = vec2_approach(shape_nearest(&gate->body.shape, ship), ship, 1);
            if (vec2_distance(ship, face) < least &&
                world_line_is_clear(world, BLOCKS_SIGHT, ship, face)) {
                least = vec2_distance(ship, face);
                nearest = i;
            }
        }
    }
    return nearest;
}

static Hash digest_of(Guide *guide, const World *world) {
    Hash digest = chart_watch(&guide->chart, world);
    for (int i = 0; i < world->level->triggers.count; i++) {
        const TriggerState *state = &world->triggers[i];
        const uint64_t met = trigger_is_live(world, i) ? trigger_conditions_met(world, i) : 0;
        const int stage = (state->fired > 0) + 2 * (state->countdown > 0 || state->waiting > 0);
        digest = hash_word(digest, met << 2 | (uint64_t)stage);
    }
    return hash_word(digest, world->progress.exit_open);
}

// A ship that is off the chart, as in a dash over a pit, keeps its advice until it is back.
static void begin_survey(Guide *guide, const World *world, SearchSort search) {
    GuideState *state = &guide->state;
    survey_begin(&guide->survey, &guide->chart, ship_place(world));
    state->search = survey_is_done(&guide->survey) ? SEARCH_NONE : search;
    state->next_look = 0;
    if (state->search == SEARCH_NONE) {
        state->rest = REST_TICKS;
        state->refresh = 0;
    }
}

static void end_search(Guide *guide, const World *world, Task next) {
    GuideState *state = &guide->state;
    if (next.need.sort != state->next.need.sort || next.need.subject != state->next.need.subject)
        state->advice.next_age = 0;
    state->next = next;
    way_trace(&guide->way, &guide->survey, &guide->chart, world,
              next.need.sort > NEED_TIME ? next.approach.node : NO_NODE);
    if (state->search == SEARCH_PLAN) // a large map is planned less often
        state->refresh = REFRESH_TICKS + 16 * state->search_ticks;
    state->search = SEARCH_NONE;
    state->rest = REST_TICKS;
    state->stale = false;
}

// A barrier that cannot be opened becomes a wall, and the survey starts again to find a way round.
// With no way at all, the marker points straight at what was wanted first.
static void look_for_plan(Guide *guide, const World *world) {
    GuideState *state = &guide->state;
    const Plan plan = plan_make(&guide->survey, &guide->chart, world, state->gate);
    const bool found = plan.next.need.sort != NEED_NOTHING;
    const bool unlocks = state->gate == NO_SLOT || plan.unlock.need.sort != NEED_NOTHING;
    const bool acts = plan.next.need.sort > NEED_WAIT || world->level->goal == GOAL_SURVIVE;
    if (!survey_is_done(&guide->survey) && !(found && acts && unlocks))
        return;
    if (state->dead_ends == 0) {
        state->unlock = plan.unlock;
        state->planned_gate = state->gate;
    }
    if (state->astray.need.sort == NEED_NOTHING)
        state->astray = plan.astray;
    if (found || plan.dead_end == NO_SLOT || state->dead_ends++ == MOST_DEAD_ENDS) {
        end_search(guide, world, found ? plan.next : state->astray);
        return;
    }
    chart_block(&guide->chart, &world->obstacles.items[plan.dead_end].body.shape);
    begin_survey(guide, world, SEARCH_PLAN);
}

// Finds a new way for the same need, which is quick when its targets are near.
static void look_for_route(Guide *guide, const World *world) {
    Task task = guide->state.next;
    need_list_targets(world, task.need, &guide->targets);
    task.approach.node = NO_NODE;
    if (guide->targets.count > 0) {
        task.approach = approach_best(&guide->survey, &guide->chart, world, &guide->targets);
        if (task.approach.node == NO_NODE && !survey_is_done(&guide->survey))
            return;
    }
    if (task.approach.node == NO_NODE ||
        survey_first_barrier(&guide->survey, &guide->chart, world, task.approach.node) != NO_SLOT) {
        task.approach.node = NO_NODE;
        guide->state.refresh = 0;
    }
    end_search(guide, world, task);
}

// A search that is under way is finished first, or a gate that keeps moving would starve it.
static void search(Guide *guide, const World *world, int gate) {
    GuideState *state = &guide->state;
    const Hash digest = digest_of(guide, world);
    state->refresh = max_int(state->refresh - 1, 0);
    state->rest = max_int(state->rest - 1, 0);
    if (state->search == SEARCH_NONE && state->rest == 0) {
        if (digest != state->digest || state->refresh == 0 ||
            (gate != NO_SLOT && gate != state->planned_gate)) {
            state->digest = digest;
            state->gate = gate;
            state->search_ticks = state->dead_ends = 0;
            state->astray = (Task){0};
            chart_update(&guide->chart, world);
            begin_survey(guide, world, SEARCH_PLAN);
        } else if (state->stale) {
            begin_survey(guide, world, SEARCH_ROUTE);
        }
    }
    if (state->search == SEARCH_NONE)
        return;
    state->search_ticks++;
    survey_run(&guide->survey, &guide->chart, world, GUIDE_NODES_PER_TICK);
    if (guide->survey.settled < state->next_look && !survey_is_done(&guide->survey))
        return;
    state->next_look = guide->survey.settled + guide->survey.settled / 2;
    if (state->search == SEARCH_PLAN)
        look_for_plan(guide, world);
    else
        look_for_route(guide, world);
}

// The targets move and die between searches, so the first is whichever is nearest to `last_seen`.
static Chore chore_of(Guide *guide, const World *world, const Task *task, Vec2 last_seen) {
    Targets *targets = &guide->targets;
    need_list_targets(world, task->need, targets);
    Chore chore = {.need = task->need,
                   .left =
                       targets->count + need_count_coming(world, task->need) - task->need.spared,
                   .opens_way = task->barriers > 0,
                   .more_follow = task->barriers > 1 || task->triggers > 1};
    while (chore.target_count < MAX_SHOWN_TARGETS && targets->count > 0) {
        Target *nearest = &targets->items[targets_nearest(targets, last_seen)];
        chore.targets[chore.target_count++] = *nearest;
        *nearest = targets->items[--targets->count];
    }
    return chore;
}

static void advise_next(Guide *guide, const World *world) {
    GuideState *state = &guide->state;
    Advice *advice = &state->advice;
    const Vec2 aim = state->next.approach.target.shape.center;
    const bool had_target = advice->next.target_count > 0;
    advice->next = chore_of(guide, world, &state->next, aim);
    advice->next_age++;
    advice->ends_at_pad = guide->way.ends_at_pad;
    const bool on_route = way_follow(&guide->way, &guide->chart, ship_place(world), &advice->trail);
    if (had_target != (advice->next.target_count > 0) && state->rest < REST_TICKS)
        state->refresh = 0;
    if (advice->next.target_count > 0 && guide->way.points.count > 0)
        state->stale |=
            !on_route || vec2_distance(advice->next.targets[0].shape.center, aim) > TARGET_DRIFT;
    if (state->next.need.sort <= NEED_WAIT && state->search_ticks <= 4)
        state->refresh = min_int(state->refresh, REFRESH_TICKS / 4); // what it awaits may have come
}

static void advise_gate(Guide *guide, const World *world, int gate) {
    GuideState *state = &guide->state;
    Advice *advice = &state->advice;
    const bool near = gate != NO_SLOT && gate == state->planned_gate;
    advice->gate_shown = clamp_float(advice->gate_shown + (near ? FADE_STEP : -FADE_STEP), 0, 1);
    if (!near)
        return;
    advice->gate = world->obstacles.items[gate].body.shape;
    const int player = max_int(world_nearest_player(world, advice->gate.center), 0);
    const Vec2 away = vec2_sub(advice->gate.center, world->players[player].body.shape.center);
    advice->gate_far_side = advice->gate.half.x < advice->gate.half.y
                                ? vec2(copysignf(1, away.x), 0)
                                : vec2(0, copysignf(1, away.y));
    advice->unlock =
        chore_of(guide, world, &state->unlock, state->unlock.approach.target.shape.center);
}

static bool is_in_fight(const World *world, Vec2 ship) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->hp > 0 && !enemy->asleep &&
            (enemy->sees || enemy->spawning > 0) && !enemy_def(world, enemy)->practice &&
            vec2_distance(ship, enemy->body.shape.center) < FIGHT_REACH)
            return true;
    }
    return false;
}

void guide_tick(Guide *guide, const World *world) {
    fit_level(guide, world);
    GuideState *state = &guide->state;
    const int gate = find_near_gate(world);
    search(guide, world, gate);
    advise_next(guide, world);
    advise_gate(guide, world, gate);
    state->quiet =
        is_in_fight(world, ship_place(world)) ? 0 : min_int(state->quiet + 1, CALM_TICKS);
    state->advice.calm = clamp_float(
        state->advice.calm + (state->quiet == CALM_TICKS ? FADE_STEP : -FADE_STEP), 0, 1);
}
