#include "modes/descent/terms.h"

enum { DRY_OVERTIME = 6 };

const char *const TERMS[HARDEST_TERMS] = {
    "term_piecework",    "term_markup",     "term_rush_job",  "term_thin_solder", "term_seniority",
    "term_flat_battery", "term_short_list", "term_hard_hats", "term_no_breaks",   "term_liability",
};

const char *const DAILY_RULES[DAILY_RULE_COUNT] = {
    "day_black_ice", "day_glass",     "day_rubber",        "day_blanks",      "day_payday",
    "day_powder",    "day_armoured",  "day_featherweight", "day_undertow",    "day_long_haul",
    "day_no_choice", "day_rush_hour", "day_recoil",        "day_close_shave",
};

// Days since the first of March of the year 0.
static int day_number(int date) {
    const int month = date / 100 % 100, year = date / 10000 - (month < 3);
    return year * 365 + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           date % 100 - 1;
}

// Each round starts one rule further on, so that no rule keeps its day of the week.
const char *daily_rule(int date) {
    const int day = max_int(day_number(date), 0);
    return DAILY_RULES[(day + day / DAILY_RULE_COUNT) % DAILY_RULE_COUNT];
}

void terms_add_rules(const RunState *state, Loadout *loadout) {
    const DescentState *descent = &state->descent;
    for (int step = 0; step < min_int(descent->terms, HARDEST_TERMS); step++)
        loadout_add(loadout, TERMS[step], 1);
    if (descent->rule[0])
        loadout_add(loadout, descent->rule, 1);
    const int stage = min_int(state->stage, DESCENT_LENGTH - 1);
    const bool easy = state->difficulty == DIFFICULTY_EASY;
    loadout_add(loadout, "depth_pressure", (stage + 1 - LEVELS_PER_ZONE) * (easy ? 3 : 4) / 4);
    loadout_add(loadout, "depth_crush", stage / LEVELS_PER_ZONE - (easy ? 2 : 1));
    loadout_add(loadout, "depth_overtime", descent->overtime);
    loadout_add(loadout, "depth_dry", descent->overtime >= DRY_OVERTIME);
}
