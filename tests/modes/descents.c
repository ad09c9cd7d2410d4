#include "modes/descents.h"

#include "modes/descent/stock.h"
#include "support/shipped_campaign.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static const Defs *shipped_defs(void) {
    static Defs *defs;
    if (!defs)
        defs = shipped_defs_load();
    return defs;
}

Run *descent_start(Mode mode, uint64_t seed, int players) {
    Run *run = NEW(Run);
    *run = (Run){.state = run_state(mode, seed, DIFFICULTY_NORMAL, players, 20310425),
                 .defs = shipped_defs(),
                 .offers_upgrades = true};
    LIST_PUSH(&run->paths, string_copy("no-boss.lvl"));
    return run;
}

Run *descent_start_with_levels(void) {
    const RunState state = run_state(MODE_DESCENT, 0, DIFFICULTY_NORMAL, 1, 0);
    Run *run = shipped_run_create(&state, "levels", NULL, shipped_defs(), &(Diagnostics){0});
    ck_assert_ptr_nonnull(run);
    return run;
}

World *descent_world(const Run *run) {
    static const char TEXT[] = "weapons = blaster, scatter\n[map]\nP....\n....X\n";
    static Level *level;
    if (!level)
        level = level_parse("a.lvl", TEXT, sizeof TEXT - 1, run->defs, &(Diagnostics){0});
    const Setup setup = run_setup(run);
    return world_create(level, &setup);
}

void descent_fly(Run *run, Flight flight) {
    World *world = descent_world(run);
    Progress *progress = &world->progress;
    progress->outcome = flight.lost ? OUTCOME_LOST : OUTCOME_WON;
    progress->tick = progress->end_tick = TICKS_PER_SECOND;
    progress->score = 100;
    progress->scrap = flight.scrap;
    progress->damage_taken = flight.damage;
    for (int i = 0; flight.hp > 0 && i < run->state.player_count; i++)
        world->players[i].hp = flight.hp;
    run_finish(run, world);
    world_free(world);
}

void descent_open(Run *run, Stop stop) {
    run->state.stage = 3;
    run->state.descent.way_due = true;
    stock_counters(run, stop);
}

int descent_find_deal(Run *run, int player, DealType type) {
    const Counter *counter = &run->state.descent.counters[player];
    for (int tries = 0; tries < 100; tries++) {
        run->state.seed++;
        descent_open(run, deal_def(type)->stop);
        for (int i = 0; i < counter->count; i++)
            if (counter->deals[i].type == type)
                return i;
    }
    ck_abort_msg("no counter has %s", DEAL_NAMES[type]);
    return 0;
}
