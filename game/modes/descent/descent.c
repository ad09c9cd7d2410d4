#include "modes/descent/descent.h"

#include <string.h>

#include "modes/descent/carried.h"
#include "modes/descent/deals.h"
#include "modes/descent/stock.h"
#include "sim/query.h"

// A lap goes once through every theme.
enum { STAGES_PER_LAP = STOCK_THEME_COUNT * LEVELS_PER_ZONE };

typedef struct {
    GeneratedKind level;
    int picks;
    Rarity least;
    int bounty;
} StopDef;

static const StopDef STOPS[STOP_COUNT] = {
    [STOP_UPGRADE] = {.picks = 1},
    [STOP_ELITE] = {GENERATED_ELITE, 1, RARITY_RARE, 500},
    [STOP_VAULT] = {GENERATED_VAULT, .bounty = 300},
    [STOP_BOSS] = {.picks = 1, .bounty = 800},
};

Stop descent_stop(const RunState *state) {
    return route_stop(state->seed, max_int(state->stage - state->descent.way_due, 0),
                      state->descent.lane);
}

unsigned descent_ways(const RunState *state) {
    return state->descent.way_due
               ? route_ways(state->seed, max_int(state->stage - 1, 0), state->descent.lane)
               : 0;
}

int descent_bounty(Stop stop, int stage) {
    return stock_scaled(STOPS[stop].bounty, stage);
}

bool descent_has_shop_ahead(const RunState *state) {
    if (state->stage / LEVELS_PER_ZONE != (DESCENT_LENGTH - 1) / LEVELS_PER_ZONE)
        return true;
    unsigned lanes = state->descent.way_due ? descent_ways(state) : 1u << state->descent.lane;
    for (int stage = state->stage; stage < DESCENT_LENGTH; stage++) {
        const RouteColumn column = route_column(state->seed, stage);
        unsigned next = 0;
        for (int lane = 0; lane < column.lanes; lane++) {
            if (!(lanes & (1u << lane)))
                continue;
            if (column.stops[lane] == STOP_SHOP)
                return true;
            next |= column.ways[lane];
        }
        lanes = next;
    }
    return false;
}

bool descent_can_go_on(const RunState *state) {
    return mode_def(state->mode)->has_route && state->outcome == OUTCOME_WON &&
           state->stage == DESCENT_LENGTH && !state->descent.went_on;
}

PathList descent_list_bosses(const LevelSources *sources, Diagnostics *diagnostics) {
    PathList bosses = boss_paths(sources, diagnostics);
    if (bosses.count > 1)
        free(bosses.items[--bosses.count]);
    LIST_PUSH(&bosses, path_join(sources->folder, "modes/descent-finale.lvl"));
    return bosses;
}

const char *descent_boss_path(const Run *run) {
    const RunState *state = &run->state;
    const int depth = state->stage + 1, last = run->paths.count - 1;
    if (depth % LEVELS_PER_ZONE != 0)
        return NULL;
    const StockTheme theme = generate_theme(state->seed, depth);
    const bool is_own = depth == DESCENT_LENGTH || theme == STOCK_THEME_COUNT - 1 || last == 0;
    return run->paths.items[is_own ? last : (int)theme % last];
}

GenerateRequest descent_request(const RunState *state, RoomSource rooms) {
    const int lane = state->descent.lane;
    return (GenerateRequest){state->seed, state->stage + 1, lane,
                             STOPS[route_stop(state->seed, state->stage, lane)].level,
                             .rooms = rooms};
}

// A finished ship kills so fast that nothing gets to hit it, so overtime must outgrow any build.
// The lap is for a run that started past the ending, by --depth or in an earlier release.
void descent_escalate(Setup *setup, const RunState *state) {
    const int overtime = state->descent.overtime;
    setup->difficulty = (Difficulty)min_int((int)setup->difficulty + state->stage / STAGES_PER_LAP,
                                            DIFFICULTY_HARD);
    setup->escalation =
        min_int(max_int(state->stage + 1 - STAGES_PER_LAP, 0) + overtime * (overtime + 5) / 2,
                MAX_ESCALATION);
}

void descent_note_level(RunState *state, const World *world) {
    DescentState *descent = &state->descent;
    if (state->stage < DESCENT_LENGTH)
        descent->path[state->stage] = (Leg){descent->lane, max_int(world_ticks(world), 1)};
    purse_add(descent, world->progress.scrap);
    carried_keep(state, world);
}

static void reward(Run *run) {
    RunState *state = &run->state;
    const Stop stop = route_stop(state->seed, state->stage - 1, state->descent.lane);
    state->descent.way_due = true;
    state->descent.overtime += state->stage >= DESCENT_LENGTH;
    purse_add(&state->descent, descent_bounty(stop, state->stage - 1) * state->player_count);
    for (int player = 0; player < state->player_count; player++)
        state->picks[player] = STOPS[stop].picks;
    state->least_rarity = STOPS[stop].least;
    stock_counters(run, stop);
}

void descent_advance(Run *run, const World *world) {
    RunState *state = &run->state;
    if (state->stage == DESCENT_LENGTH) {
        state->outcome = OUTCOME_WON;
        memset(state->picks, 0, sizeof state->picks);
        return;
    }
    hull_wear(run, world->progress.damage_taken);
    reward(run);
}

bool descent_take_way(RunState *state, int lane) {
    if (lane < 0 || lane >= ROUTE_LANES || !(descent_ways(state) & (1u << lane)))
        return false;
    state->descent.lane = lane;
    state->descent.way_due = false;
    return true;
}

bool descent_go_on(Run *run) {
    if (!descent_can_go_on(&run->state))
        return false;
    run->state.outcome = OUTCOME_UNFINISHED;
    run->state.descent.went_on = true;
    reward(run);
    return true;
}
