#include "modes/descent/hull.h"

#include "content/ship/build.h"

enum { MOST_DENTS_A_LEVEL = 2 };

static const char DENT[] = "hull_dent", PLATE[] = "hull_rivets";

const char *const CURSES[CURSE_COUNT] = {"curse_brittle", "curse_ballast", "curse_sticky",
                                         "curse_jam",     "curse_debt",    "curse_leak",
                                         "curse_blinkers"};

Hull hull_of(const Run *run, int player) {
    const Loadout *loadout = &run->state.loadouts[player];
    const int full = (int)run_stat(run, player, STAT_HULL);
    return (Hull){loadout->hp > 0 ? min_int(loadout->hp, full) : full, full,
                  loadout_stacks(loadout, DENT)};
}

static void set_hp(Run *run, int player, int hp) {
    run->state.loadouts[player].hp = hp < hull_of(run, player).full ? max_int(hp, 1) : 0;
}

int hull_damage_per_dent(Difficulty difficulty) {
    return difficulty == DIFFICULTY_EASY ? 8 : 4;
}

void hull_wear(Run *run, int damage) {
    RunState *state = &run->state;
    const int due = min_int(damage / state->player_count / hull_damage_per_dent(state->difficulty),
                            MOST_DENTS_A_LEVEL);
    for (int player = 0; player < state->player_count; player++) {
        const Hull hull = hull_of(run, player);
        const int least = max_int((hull.full + hull.dents + 1) / 2, LEAST_HULL);
        loadout_add(&state->loadouts[player], DENT, min_int(due, hull.full - least));
        set_hp(run, player, hull.hp);
    }
}

void hull_dent(Run *run, int player, int dents) {
    const Hull hull = hull_of(run, player);
    loadout_add(&run->state.loadouts[player], DENT, dents);
    set_hp(run, player, hull.hp - dents);
}

void hull_mend(Run *run, int player, int dents) {
    const Hull hull = hull_of(run, player);
    loadout_remove(&run->state.loadouts[player], DENT, dents);
    set_hp(run, player, hull.hp + min_int(dents, hull.dents));
}

void hull_enlarge(Run *run, int player, int points) {
    const Hull hull = hull_of(run, player);
    loadout_add(&run->state.loadouts[player], PLATE, points);
    set_hp(run, player, hull.hp + points);
}
