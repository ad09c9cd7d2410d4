#include "sim/mission/forecast.h"

#include "sim/mission/describe.h"

// In the solver's steps: some tens of milliseconds on the largest levels, and far less on most.
enum { BUDGET = 4000000 };

typedef struct Forecast {
    Layout *layout;
    Solver *solver; // NULL in a level without a goal
} Forecast;

void forecast_create(World *world) {
    Forecast *forecast = world->scratch.forecast = NEW(Forecast);
    if (world->level->goal == GOAL_NONE)
        return;
    forecast->layout = layout_create(world->level, world->setup.difficulty);
    forecast->solver = solver_create(forecast->layout);
}

void forecast_free(World *world) {
    Forecast *forecast = world->scratch.forecast;
    if (forecast->solver) {
        solver_free(forecast->solver);
        layout_free(forecast->layout);
    }
    free(forecast);
}

// A search follows one ship, so a party is only surveyed.
static Verdict solve(const World *world, Confidence confidence, Snag *cause) {
    Solver *solver = world->scratch.forecast->solver;
    int64_t budget = BUDGET;
    const bool likely = confidence == FORECAST_LIKELY;
    Verdict verdict = solver_survey(solver, likely ? OUTLOOK_LIKELY : OUTLOOK_GENEROUS, &budget);
    if (verdict == VERDICT_WON && likely && world->setup.player_count == 1)
        verdict = solver_search(solver, OUTLOOK_LIKELY, &budget);
    *cause = impasse_root(solver_impasse(solver));
    return verdict;
}

Verdict forecast_now(World *world, Confidence confidence, Snag *cause) {
    world_describe(world, world->scratch.forecast->solver, confidence);
    const Verdict verdict = solve(world, confidence, cause);
    if (verdict != VERDICT_STUCK || confidence != FORECAST_CERTAIN)
        return verdict;
    world_describe_shots(world, world->scratch.forecast->solver); // there may be very many
    return solve(world, confidence, cause);
}

Verdict forecast_start(World *world, Confidence confidence, Snag *cause) {
    solver_begin(world->scratch.forecast->solver, world->setup.difficulty, world->builds,
                 world->setup.player_count);
    solver_add_first_weapons(world->scratch.forecast->solver);
    return solve(world, confidence, cause);
}

const ThingState *forecast_gates(World *world) {
    Solver *solver = world->scratch.forecast->solver;
    int64_t budget = BUDGET;
    if (!solver)
        return NULL;
    world_describe(world, world->scratch.forecast->solver, FORECAST_LIKELY);
    return solver_survey(solver, OUTLOOK_LIKELY, &budget) == VERDICT_UNKNOWN
               ? NULL
               : solver_facts(solver)->things;
}
