// Each phase starts as a copy of the one before it. The sections that have its number then change
// it: the behaviour's first, then those of the kinds that the enemy is like, and last its own. The
// behaviour's and the enemy's own sections count as phase 1.
#include "content/attack/phases.h"

#include <string.h>

#include "base/text/value.h"
#include "content/attack/syntax.h"
#include "content/looks/art_keys.h"

enum { USUAL_BOSS_PHASES = 3 };

static const Key PHASE_KEYS[] = {
    KEY(PhaseDef, speed, KEY_PER_SECOND, 0, 900),
    KEY(PhaseDef, turn, KEY_PER_SECOND, 0, 10800),
    KEY(PhaseDef, range, KEY_NUMBER, 0, 2048),
    KEY(PhaseDef, reload, KEY_SECONDS, 0.02f, 600),
    KEY(PhaseDef, windup, KEY_SECONDS, 0.02f, 60),
    KEY(PhaseDef, shots, KEY_WHOLE, 0, 360),
    KEY(PhaseDef, shot_speed, KEY_PER_SECOND, 10, 1800),
    KEY(PhaseDef, pause, KEY_FORMULA, 0, LONGEST_SECONDS),
    KEY(PhaseDef, relentless, KEY_FLAG, 0, 0),
    KEY(PhaseDef, hides, KEY_PARTS, 0, 0),
    KEY(PhaseDef, regrows, KEY_PARTS, 0, 0),
    KEY(PhaseDef, regrow_every, KEY_SECONDS, 0.02f, 60),
    KEY(PhaseDef, stagger_mass, KEY_NUMBER, 3, 10),
    OTHER_KEY("move"),
    OTHER_KEY("face"),
    OTHER_KEY("attacks"),
    OTHER_KEY("music"),
    OTHER_KEY("below"), // only a numbered section has this, so it comes last
};

static const PhaseDef DEFAULTS = {.turn = 8,
                                  .reload = 2 * TICKS_PER_SECOND,
                                  .windup = TICKS_PER_SECOND / 2,
                                  .shot_speed = 3,
                                  .stagger_mass = 3,
                                  .regrow_every = TICKS_PER_SECOND};

typedef LIST(const DefSection *) SectionList;

KeyTable phase_keys(void) {
    return (KeyTable){PHASE_KEYS, COUNT_OF(PHASE_KEYS) - 1};
}

static void read_attacks(const DefReader *reader, const ConfigEntry *entry, PhaseDef *phase) {
    phase->attack_count = 0;
    if (string_equal_fold(entry->value, "none"))
        return;
    Lexer lexer = lexer_start(reader, entry);
    do {
        phase->attacks[phase->attack_count++] = lexer_kind(&lexer, SORT_ATTACK);
    } while (phase->attack_count < MAX_PHASE_ATTACKS && lexer_accept(&lexer, ","));
    if (lexer_is_at(&lexer, ","))
        lexer_fail(&lexer, lexer.token.place, "a list has at most %d attacks", MAX_PHASE_ATTACKS);
    lexer_expect_end(&lexer);
}

static void read_below(const DefReader *reader, const ConfigEntry *entry, PhaseDef *phase) {
    Lexer lexer = lexer_start(reader, entry);
    const Token number = lexer.token;
    lexer_advance(&lexer);
    const float share = lexer_accept(&lexer, "%") ? number.number / 100 : number.number;
    if (number.type != TOKEN_NUMBER || share <= 0 || share >= 1)
        lexer_fail(&lexer, number.place, "below is a share of its health, such as 50%% or 0.5");
    lexer_expect_end(&lexer);
    phase->below = lexer.failed ? 0 : share;
}

static void read_entry(const DefReader *reader, const ConfigEntry *entry, PhaseDef *phase) {
    if (strcmp(entry->key, "move") == 0)
        phase->stance.move = movement_read(reader, entry, false);
    else if (strcmp(entry->key, "face") == 0)
        phase->stance.face = facing_read(reader, entry, false);
    else if (strcmp(entry->key, "attacks") == 0)
        read_attacks(reader, entry, phase);
    else if (strcmp(entry->key, "music") == 0)
        art_entry_read_name(entry, phase->music, reader->diagnostics);
    else if (strcmp(entry->key, "below") == 0)
        read_below(reader, entry, phase);
    else
        keys_read_entry(reader, KEY_TABLE(PHASE_KEYS), entry, (char *)phase);
}

// An [enemy] or [behaviour] has other keys too, which its own reader takes.
static void apply(const DefReader *reader, const DefSection *section, PhaseDef *phase) {
    for (int i = 0; i < section->merged.entries.count; i++) {
        const ConfigEntry *entry = &section->merged.entries.items[i];
        if (section->number > 0 || keys_find(phase_keys(), entry->key))
            read_entry(reader, entry, phase);
    }
}

bool phase_belongs_to(const DefSection *phase, const DefSection *owner) {
    return phase->number > 0 && phase->sort == owner->sort && phase->kind == owner->kind &&
           phase->layer >= owner->layer && phase->layer < owner->replaced_in;
}

// Adds the numbered sections of `owner`'s ancestors, and then its own up to `top_layer`. An heir
// sees no layer above its own.
static void gather(const DefReader *reader, const DefSection *owner, int top_layer,
                   SectionList *numbered) {
    if (owner->parent)
        gather(reader, owner->parent, owner->layer, numbered);
    for (int i = 0; i < reader->sections->list.count; i++) {
        const DefSection *section = &reader->sections->list.items[i];
        if (phase_belongs_to(section, owner) && section->layer <= top_layer)
            LIST_PUSH(numbered, section);
    }
}

static int count_phases(const DefReader *reader, const EnemyDef *enemy, SectionList numbered) {
    int highest = 1;
    for (int i = 0; i < numbered.count; i++) {
        const DefSection *section = numbered.items[i];
        if (section->number > MAX_ENEMY_PHASES)
            diagnose_error(reader->diagnostics, section->own->place,
                           "an enemy has at most %d phases", MAX_ENEMY_PHASES);
        else
            highest = max_int(highest, section->number);
        if (enemy->phase_count > 0 && section->number > enemy->phase_count &&
            section->sort == SORT_ENEMY && strcmp(section->name, enemy->name) == 0)
            diagnose_warning(reader->diagnostics, section->own->place,
                             "this phase has no effect, since %s has phases = %d", enemy->name,
                             enemy->phase_count);
    }
    return enemy->phase_count > 0        ? enemy->phase_count
           : enemy->boss && highest == 1 ? USUAL_BOSS_PHASES
                                         : highest;
}

// The phases that do not say when they start share the health between their neighbours evenly.
static void spread_thresholds(PhaseDef *phases, int count) {
    phases[0].below = 1;
    for (int given = 0, next = 1; next <= count; next++) {
        if (next < count && phases[next].below == 0)
            continue;
        const float end = next < count ? phases[next].below : 0;
        for (int i = given + 1; i < next; i++)
            phases[i].below =
                lerp_float(phases[given].below, end, (float)(i - given) / (float)(next - given));
        given = next;
    }
}

static void check_thresholds(const DefReader *reader, const EnemyDef *enemy, SectionList numbered) {
    const PhaseDef *phases = enemy_def_phase(reader->defs, enemy, 0);
    for (int i = 0; i < numbered.count; i++) {
        const ConfigEntry *below = config_find(numbered.items[i]->own, "below");
        const int phase = numbered.items[i]->number - 1;
        if (below && phase == 0)
            diagnose_error(reader->diagnostics, below->key_place,
                           "phase 1 starts at full health, so it takes no below");
        else if (below && phase < enemy->phase_count &&
                 phases[phase].below >= phases[phase - 1].below)
            diagnose_error(reader->diagnostics, below->value_place,
                           "phase %d of %s must start at less health than the phases before it",
                           phase + 1, enemy->name);
    }
}

static void fill_phases(const DefReader *reader, const DefSection *section,
                        const DefSection *behaviour, SectionList numbered) {
    EnemyDef *enemy = &reader->defs->enemies[section->kind];
    PhaseDef *phases = &reader->defs->phases[enemy->first_phase];
    for (int number = 1; number <= enemy->phase_count; number++) {
        PhaseDef *phase = &phases[number - 1];
        *phase = number == 1 ? DEFAULTS : phase[-1];
        phase->below = 0;
        for (int pass = 0; pass < 2; pass++) {
            const DefSection *owner = pass == 0 ? behaviour : section;
            if (owner && number == 1)
                apply(reader, owner, phase);
            for (int i = 0; owner && i < numbered.count; i++)
                if (numbered.items[i]->sort == owner->sort && numbered.items[i]->number == number)
                    apply(reader, numbered.items[i], phase);
        }
        enemy->speed = max_float(enemy->speed, phase->speed);
    }
    spread_thresholds(phases, enemy->phase_count);
}

// The last section to give the phase its attacks, or NULL.
static const DefSection *source_of_attacks(SectionList numbered, int number) {
    const DefSection *source = NULL;
    for (int i = 0; i < numbered.count; i++)
        if (numbered.items[i]->number == number &&
            config_find(&numbered.items[i]->merged, "attacks"))
            source = numbered.items[i];
    return source;
}

// Whoever gives a borrowed boss new attacks seldom wants its old ones back in phase 2.
static void warn_of_inherited_attacks(const DefReader *reader, const DefSection *section,
                                      SectionList numbered) {
    const ConfigEntry *attacks = config_find(section->own, "attacks");
    const EnemyDef *enemy = &reader->defs->enemies[section->kind];
    for (int number = 2; attacks && number <= enemy->phase_count; number++) {
        const DefSection *source = source_of_attacks(numbered, number);
        if (!source || phase_belongs_to(source, section))
            continue;
        diagnose_warning(
            reader->diagnostics, attacks->key_place,
            "in phase %d, %s goes back to the attacks of the %s %s: give [phase %s %d] its own "
            "attacks%s",
            number, enemy->name, SORTS[source->sort].heading, source->name, enemy->name, number,
            source->sort == SORT_BEHAVIOUR ? ", or add behaviour = boss to drop those phases" : "");
        return;
    }
}

void phases_read(const DefReader *reader, const DefSection *section, const DefSection *behaviour) {
    Defs *defs = reader->defs;
    EnemyDef *enemy = &defs->enemies[section->kind];
    SectionList numbered = {0};
    if (behaviour && enemy->boss) // as in release 1.0, only a boss goes through its behaviour's
        gather(reader, behaviour, MAX_LAYERS, &numbered);
    gather(reader, section, MAX_LAYERS, &numbered);
    enemy->phase_count = count_phases(reader, enemy, numbered);
    if (defs->phase_count + enemy->phase_count > MAX_PHASES) {
        diagnose_error(reader->diagnostics, section->own->place,
                       "all enemies together have at most %d phases", MAX_PHASES);
    } else {
        enemy->first_phase = defs->phase_count;
        defs->phase_count += enemy->phase_count;
        fill_phases(reader, section, behaviour, numbered);
        check_thresholds(reader, enemy, numbered);
        warn_of_inherited_attacks(reader, section, numbered);
    }
    free((void *)numbered.items);
}

void phases_check_behaviour(const DefReader *reader, const DefSection *behaviour) {
    PhaseDef unused = DEFAULTS;
    apply(reader, behaviour, &unused);
    for (int i = 0; i < reader->sections->list.count; i++)
        if (phase_belongs_to(&reader->sections->list.items[i], behaviour))
            apply(reader, &reader->sections->list.items[i], &unused);
}
