#include "editor/range/single_out.h"

#include <string.h>

static void list_attacks(RangeWorld *room, const Defs *defs, const PhaseDef *phase) {
    for (int i = 0; i < phase->attack_count; i++) {
        const char *name = defs->attacks[phase->attacks[i]].name;
        if (string_find(name, room->attacks.items, room->attacks.count) < 0)
            LIST_PUSH(&room->attacks, name);
    }
}

// It names the number of phases, since a [phase] section could otherwise change that.
static Defs *with_one_attack(const Defs *defs, const RangeSetup *setup, int phase_count,
                             Diagnostics *diagnostics) {
    Text text = {0};
    text_format(&text, "[enemy %s]\nlike = %s\nphases = %d\n[phase %s %d]\nattacks = %s\n",
                setup->enemy, setup->enemy, phase_count, setup->enemy, setup->phase + 1,
                setup->attack);
    Config config;
    config_parse(&config, setup->enemy, text.data, text.length, diagnostics);
    Defs *changed = defs_extend(defs, setup->enemy, config.sections.items + 1,
                                config.sections.count - 1, diagnostics);
    config_free(&config);
    text_free(&text);
    return changed;
}

const Defs *single_out(RangeWorld *room, const Defs *defs, RangeSetup *setup,
                       Diagnostics *diagnostics) {
    const EnemyDef *enemy = &defs->enemies[room->kind];
    room->phase_count = enemy->phase_count;
    setup->phase = min_int(setup->phase, enemy->phase_count - 1);
    list_attacks(room, defs, enemy_def_phase(defs, enemy, setup->phase));
    if (string_find(setup->attack, room->attacks.items, room->attacks.count) >= 0)
        room->own_defs = with_one_attack(defs, setup, enemy->phase_count, diagnostics);
    if (!room->own_defs)
        setup->attack[0] = '\0';
    return room->own_defs ? room->own_defs : defs;
}
