#include "content/ship/effect_line.h"

#include <string.h>

#include "base/text/scan.h"
#include "content/ship/amount.h"

#define TAKEN_BY_ALL (PARAMETER_BIT(CHANCE) | PARAMETER_BIT(EVERY) | PARAMETER_BIT(COOLDOWN))

enum { OPTION_IF = PARAMETER_COUNT, OPTION_AT, OPTION_WEAPON, OPTION_COUNT };

typedef struct {
    const DefReader *reader;
    bool can_stack;
    Scan scan;
    Text word;
    Place place; // of `word`
    ShipEffect effect;
    Place options[OPTION_COUNT]; // where each was given; its line is 0 otherwise
} EffectReader;

bool effect_line_is_one(const ConfigEntry *entry) {
    return strncmp(entry->key, "on ", 3) == 0 || strncmp(entry->key, "on_", 3) == 0;
}

static void next_word(EffectReader *line) {
    scan_spaces(&line->scan);
    line->place = line->scan.place;
    scan_until(&line->scan, " ,=", &line->word);
}

static bool at_end_of_effect(const EffectReader *line) {
    Scan ahead = line->scan;
    return scan_done(ahead) || scan_accept(&ahead, ",");
}

static bool read_choice(EffectReader *line, const char *what, const char *const *names, int count,
                        int *choice) {
    return value_choice((Value){what, line->word.data, line->place}, names, count, choice,
                        line->reader->diagnostics);
}

// Reads "5", or "5+2" for a number that is 5 with one stack and grows by 2 with each further one.
static bool read_number(EffectReader *line, Parameter parameter) {
    Diagnostics *diagnostics = line->reader->diagnostics;
    const Quantity *quantity = &PARAMETER_QUANTITIES[parameter];
    Value value = {PARAMETER_NAMES[parameter], line->word.data, line->place};
    char *sign = line->word.length > 0 ? strpbrk(line->word.data + 1, "+-") : NULL;
    if (sign) {
        Value gain = {value.key, sign, line->place};
        gain.place.column += (int)(sign - line->word.data);
        if (!amount_read_step(gain, quantity, &line->effect.gains[parameter], diagnostics))
            return false;
        if (!line->can_stack)
            diagnose_warning(diagnostics, gain.place,
                             "%s has no effect: only an upgrade has further stacks", sign);
        *sign = '\0';
    }
    return amount_read(value, quantity, &line->effect.values[parameter], diagnostics);
}

static bool takes(const ShipEffect *effect, int option) {
    const EffectTraits *traits = &EFFECT_TRAITS[effect->type];
    if (option == PARAMETER_LINKS)
        return effect->cue == CUE_SLAM_KILL;
    if (option < PARAMETER_COUNT)
        return option == traits->main || ((traits->takes | TAKEN_BY_ALL) & (1u << option));
    return option == OPTION_WEAPON ? traits->fires : option == OPTION_IF || !traits->on_ship;
}

// -1 after an error.
static int find_option(EffectReader *line) {
    static const char *const WORDS[] = {"if", "at", "weapon"};
    const char *names[OPTION_COUNT];
    int options[OPTION_COUNT], count = 0, found = 0;
    for (int option = 0; option < OPTION_COUNT; option++) {
        names[count] =
            option < PARAMETER_COUNT ? PARAMETER_NAMES[option] : WORDS[option - PARAMETER_COUNT];
        options[count] = option;
        count += takes(&line->effect, option);
    }
    char what[2 * NAME_SIZE];
    snprintf(what, sizeof what, "%s option", EFFECT_NAMES[line->effect.type]);
    return read_choice(line, what, names, count, &found) ? options[found] : -1;
}

static bool read_option(EffectReader *line, int option) {
    static const char *const PLACES[] = {"event", "ship"};
    ShipEffect *effect = &line->effect;
    int choice = 0;
    if (option == OPTION_WEAPON) {
        effect->weapon = defs_require(line->reader->defs, SORT_WEAPON, line->word.data, line->place,
                                      line->reader->diagnostics);
        return effect->weapon != NO_KIND;
    }
    if (option == OPTION_IF) {
        const bool known = read_choice(line, "condition", SHIP_CONDITION_NAMES, IF_COUNT, &choice);
        effect->condition = (ShipCondition)choice;
        return known;
    }
    if (option == OPTION_AT) {
        const bool known = read_choice(line, "place", PLACES, COUNT_OF(PLACES), &choice);
        effect->at_ship = choice == 1;
        return known;
    }
    return read_number(line, (Parameter)option);
}

// Reads `key=value`, or a bare word that stands for the effect's main number.
static bool read_item(EffectReader *line) {
    Diagnostics *diagnostics = line->reader->diagnostics;
    const Parameter main = EFFECT_TRAITS[line->effect.type].main;
    next_word(line);
    const bool named = scan_accept(&line->scan, "=");
    if (!named && (main == PARAMETER_NONE || line->options[main].line > 0)) {
        diagnose_error(diagnostics, line->place,
                       "expected an option such as chance=50%%, or a comma before another effect");
        return false;
    }
    const int option = named ? find_option(line) : (int)main;
    if (option < 0)
        return false;
    if (line->options[option].line > 0) {
        diagnose_error(diagnostics, line->place, "%s is given twice; remove one", line->word.data);
        return false;
    }
    line->options[option] = line->place;
    line->options[option].line = max_int(line->place.line, 1);
    if (named)
        next_word(line);
    return read_option(line, option);
}

static bool check_effect(const EffectReader *line, Place place) {
    Diagnostics *diagnostics = line->reader->diagnostics;
    const ShipEffect *effect = &line->effect;
    const EffectTraits *traits = &EFFECT_TRAITS[effect->type];
    const char *name = EFFECT_NAMES[effect->type];
    const bool has_radius = line->options[PARAMETER_RADIUS].line > 0;
    if (traits->main == PARAMETER_RADIUS && !has_radius) {
        diagnose_error(diagnostics, place, "give the %s a radius, as in \"%s 52\"", name, name);
        return false;
    }
    if (traits->needs_body && !has_radius && !CUE_TRAITS[effect->cue].has_target) {
        diagnose_error(diagnostics, place,
                       "%s has no one body to %s: add a radius, as in radius=96",
                       CUE_NAMES[effect->cue], name);
        return false;
    }
    if ((effect->condition == IF_BURNING || effect->condition == IF_CHILLED) &&
        !CUE_TRAITS[effect->cue].has_target && !CUE_TRAITS[effect->cue].of_the_dead) {
        diagnose_error(diagnostics, line->options[OPTION_IF],
                       "%s has no enemy that could be %s: use an event such as slam, hit or kill",
                       CUE_NAMES[effect->cue], SHIP_CONDITION_NAMES[effect->condition]);
        return false;
    }
    if (traits->needs_body && !has_radius && effect->at_ship)
        diagnose_warning(diagnostics, line->options[OPTION_AT],
                         "at has no effect without a radius");
    if (line->options[PARAMETER_SPREAD].line > 0 &&
        effect_value(effect, PARAMETER_NUMBER, 1) == 1 &&
        effect_value(effect, PARAMETER_NUMBER, MAX_STACKS) == 1)
        diagnose_warning(diagnostics, line->options[PARAMETER_SPREAD],
                         "spread has no effect on a fan of one shot");
    return true;
}

static bool read_effect(EffectReader *line, Cue cue) {
    int type = 0, supply = 0;
    next_word(line);
    const Place place = line->place;
    if (!read_choice(line, "effect", EFFECT_NAMES, EFFECT_TYPE_COUNT, &type))
        return false;
    if (EFFECT_TRAITS[type].drops) {
        next_word(line);
        if (!read_choice(line, "pickup", SUPPLY_NAMES, SUPPLY_COUNT, &supply))
            return false;
    }
    line->effect = (ShipEffect){.cue = cue, .type = (EffectType)type, .supply = (Supply)supply};
    for (Parameter i = 0; i < PARAMETER_COUNT; i++)
        line->effect.values[i] = PARAMETER_QUANTITIES[i].standard;
    line->effect.values[PARAMETER_RADIUS] = EFFECT_TRAITS[type].usual_radius;
    memset(line->options, 0, sizeof line->options);
    while (!at_end_of_effect(line))
        if (!read_item(line))
            return false;
    return check_effect(line, place);
}

void effect_line_read(const DefReader *reader, const ConfigEntry *entry, bool can_stack,
                      ShipEffects *effects) {
    const size_t skipped = strlen("on") + strspn(entry->key + strlen("on"), " _");
    Value name = {"event", entry->key + skipped, entry->key_place};
    name.place.column += (int)skipped;
    int cue = 0;
    if (!value_choice(name, CUE_NAMES, CUE_COUNT, &cue, reader->diagnostics))
        return;
    if (strchr(entry->key, ' ') != entry->key + strlen("on") || skipped != strlen("on ")) {
        diagnose_error(reader->diagnostics, entry->key_place, "write this as \"on %s:\"",
                       CUE_NAMES[cue]);
        return;
    }
    EffectReader line = {reader, can_stack, .scan = {entry->value, entry->value_place}};
    while (read_effect(&line, (Cue)cue)) {
        if (effects->count == MAX_SHIP_EFFECTS) {
            diagnose_error(reader->diagnostics, entry->key_place,
                           "a definition has at most %d effects", MAX_SHIP_EFFECTS);
            break;
        }
        effects->items[effects->count++] = line.effect;
        if (!scan_accept(&line.scan, ","))
            break;
    }
    text_free(&line.word);
}
