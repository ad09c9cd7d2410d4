#include "modes/kinds/descent.h"

#include "level/generate/stock_themes.h"

// A lap goes once through every theme and boss.
enum { STAGES_PER_LAP = STOCK_THEME_COUNT * LEVELS_PER_ZONE };

const char *descent_pick_level(const PathList *bosses, int stage) {
    if ((stage + 1) % LEVELS_PER_ZONE != 0 || bosses->count == 0)
        return NULL;
    return bosses->items[stage / LEVELS_PER_ZONE % bosses->count];
}

// After the first lap the generator adds nothing harder while upgrades keep stacking, so the
// difficulty and the escalation rise instead.
void descent_adjust_setup(Setup *setup, int stage) {
    setup->difficulty =
        (Difficulty)min_int((int)setup->difficulty + stage / STAGES_PER_LAP, DIFFICULTY_HARD);
    setup->escalation = clamp_int(stage + 1 - STAGES_PER_LAP, 0, MAX_ESCALATION);
}

const ModeDef DESCENT_MODE = {DESCENT_RULES, .takes_depth = true, .card_color = 0x58e1ffu};
