#include "support/full_career.h"

#include "modes/descent/route.h"
#include "profile/career/past_runs.h"
#include "profile/career/statistics.h"

static void fill_loadout(Loadout *loadout, const Defs *defs, Rng *rng, int upgrades) {
    string_set(loadout->ship, NAME_SIZE, defs->ships[rng_int(rng, 0, defs->ship_count - 1)].name);
    for (int i = 0; i < upgrades; i++)
        loadout_add(loadout, defs->upgrades[rng_int(rng, 0, defs->upgrade_count - 1)].name, 1);
}

static void fill_run(PastRun *past, const Defs *defs, Rng *rng, int index) {
    const Mode mode = index % 4 == 2 ? MODE_SURVIVAL : MODE_DESCENT;
    past->id = past->seed = (uint64_t)index + 1;
    past->date = 20310101 + index;
    past->player_count = index % 3 == 0 ? rng_int(rng, 2, MAX_PLAYERS) : 1;
    past->won = mode == MODE_DESCENT && index % 5 == 3;
    past->reached = past->won ? DESCENT_LENGTH : rng_int(rng, 0, DESCENT_LENGTH - 1);
    past->terms = mode == MODE_DESCENT ? index % HARDEST_TERMS : 0;
    past->kills = 150 * past->reached;
    past->score = 317 * (int64_t)past->kills;
    past->ticks = 5000 * (past->reached + 1);
    string_set(past->mode, NAME_SIZE, MODE_NAMES[mode]);
    string_set(past->end, NAME_SIZE, past->won ? "won" : "ram");
    if (!past->won)
        string_set(past->enemy, NAME_SIZE, defs->enemies[index % defs->enemy_count].name);
    for (int i = 0; i < past->player_count; i++)
        fill_loadout(&past->loadouts[i], defs, rng, past->reached);
    Text path = {0};
    for (int stage = 0; mode == MODE_DESCENT && stage < past->reached + !past->won; stage++)
        text_format(&path, "%s%s", stage > 0 ? " " : "",
                    STOP_NAMES[route_stop(past->seed, stage, 1)]);
    string_set(past->path, sizeof past->path, text_string(&path));
    text_free(&path);
}

void full_career_fill(Career *career, const Defs *defs) {
    static const Sort MET[] = {SORT_ENEMY, SORT_WEAPON, SORT_UPGRADE, SORT_COMBINATION};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(MET); i++)
        for (int kind = 0; kind < defs_count(defs, MET[i]); kind++)
            for (Tally tally = 0; tally < TALLY_COUNT; tally++)
                career_add_tally(career, defs, (KindRef){MET[i], kind}, tally,
                                 rng_int(&rng, 0, tally == TALLY_READ ? 5 : 5000));
    for (Total total = 0; total < TOTAL_COUNT; total++)
        career_add_total(career, total, rng_int(&rng, 1, total == TOTAL_TICKS ? 9000000 : 900));
    while (career->runs.count < MAX_PAST_RUNS) {
        LIST_PUSH(&career->runs, (PastRun){0});
        fill_run(&career->runs.items[career->runs.count - 1], defs, &rng, career->runs.count - 1);
    }
}
