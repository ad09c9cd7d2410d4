#include "profile/ship_text.h"

#include <string.h>

#include "base/math/scalar.h"
#include "content/ship/build.h"

Phrase ship_text_name(const Language *language, const char *sort, const char *name) {
    const char *given = tr_name(language, sort, name);
    Phrase phrase;
    string_set(phrase.text, sizeof phrase.text, given);
    for (char *c = phrase.text; given == name && *c; c++) {
        if (*c == '_')
            *c = ' ';
        else if ((c == phrase.text || c[-1] == ' ') && *c >= 'a' && *c <= 'z')
            *c = (char)(*c - 'a' + 'A');
    }
    return phrase;
}

static bool add_given_text(const Language *language, const char *sort, const char *name,
                           Text *out) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "%s.about", name);
    const char *given = tr_name(language, sort, key);
    if (given != key)
        text_add(out, given);
    return given != key;
}

static void add_line(Text *out, const char *line) {
    text_format(out, "%s%s", out->length > 0 ? "\n" : "", line);
}

// To two decimals.
static Phrase amount_text(const Language *language, float value, Unit unit) {
    const bool is_share = unit == UNIT_SHARE || unit == UNIT_SHARE_PER_SECOND;
    Text digits = {0};
    text_add_number(&digits, (float)round_int(value * (is_share ? 10000.0f : 100.0f)) / 100);
    const char *key = is_share               ? "upgrades.percent"
                      : unit == UNIT_SECONDS ? "upgrades.seconds"
                                             : "upgrades.number";
    const Phrase phrase = TR_WITH(language, key, digits.data);
    text_free(&digits);
    return phrase;
}

static void add_stat(const Language *language, Stat stat, const char *amount, Text *out) {
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "stat.%s", STAT_NAMES[stat]);
    add_line(out, TR_WITH(language, key, amount).text);
}

typedef struct {
    const Language *language;
    const Defs *defs;
    const ShipEffect *effect;
    int stacks;
} EffectText;

static float value_of(const EffectText *text, Parameter parameter) {
    return effect_value(text->effect, parameter, text->stacks);
}

static Phrase before_and_after(const Language *language, Phrase before, Phrase after) {
    return strcmp(before.text, after.text) == 0
               ? after
               : TR_WITH(language, "upgrades.change", before.text, after.text);
}

// Also gives what it was with one stack fewer. A radius is in tiles.
static Phrase parameter_text(const EffectText *text, Parameter parameter) {
    const Unit unit = PARAMETER_QUANTITIES[parameter].unit;
    const float scale = parameter == PARAMETER_RADIUS ? TILE : 1;
    const int earlier = max_int(text->stacks - 1, 1);
    return before_and_after(
        text->language,
        amount_text(text->language, effect_value(text->effect, parameter, earlier) / scale, unit),
        amount_text(text->language, value_of(text, parameter) / scale, unit));
}

static Phrase action_text(const EffectText *text) {
    const ShipEffect *effect = text->effect;
    const EffectTraits *traits = &EFFECT_TRAITS[effect->type];
    const bool has_area = traits->needs_body && value_of(text, PARAMETER_RADIUS) > 0;
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "upgrades.effect.%s%s%s", EFFECT_NAMES[effect->type],
             has_area || traits->drops ? "." : "",
             traits->drops ? SUPPLY_NAMES[effect->supply] : (has_area ? "area" : ""));
    const Parameter shown = traits->takes & PARAMETER_BIT(DAMAGE) ? PARAMETER_DAMAGE : traits->main;
    const Phrase amount = shown == PARAMETER_NONE ? (Phrase){""} : parameter_text(text, shown);
    const char *weapon = text->defs->weapons[effect->weapon].name;
    return TR_WITH(text->language, key, amount.text,
                   ship_text_name(text->language, "weapon", weapon).text);
}

static void add_effect(const EffectText *text, Text *out) {
    static const Parameter LIMITS[] = {PARAMETER_CHANCE, PARAMETER_EVERY, PARAMETER_COOLDOWN};
    const Language *language = text->language;
    Phrase line = TR_WITH(language, "upgrades.on",
                          tr_name(language, "upgrades.cue", CUE_NAMES[text->effect->cue]),
                          action_text(text).text);
    if (value_of(text, PARAMETER_RADIUS) > 0)
        line = TR_WITH(
            language, "upgrades.and", line.text,
            TR_WITH(language, "upgrades.radius", parameter_text(text, PARAMETER_RADIUS).text).text);
    if (text->effect->condition != IF_ALWAYS)
        line = TR_WITH(
            language, "upgrades.and", line.text,
            tr_name(language, "upgrades.if", SHIP_CONDITION_NAMES[text->effect->condition]));
    for (int i = 0; i < COUNT_OF(LIMITS); i++) {
        char key[2 * NAME_SIZE];
        snprintf(key, sizeof key, "upgrades.%s", PARAMETER_NAMES[LIMITS[i]]);
        if (value_of(text, LIMITS[i]) != PARAMETER_QUANTITIES[LIMITS[i]].standard)
            line = TR_WITH(language, "upgrades.and", line.text,
                           TR_WITH(language, key, parameter_text(text, LIMITS[i]).text).text);
    }
    add_line(out, line.text);
}

static bool is_length(Stat stat) {
    return stat == STAT_DASH_DISTANCE || stat == STAT_PULSE_RADIUS || stat == STAT_PULSE_CLEARING ||
           stat == STAT_GRAZE_RADIUS || stat == STAT_MAGNET || stat == STAT_SHOT_BLAST ||
           stat == STAT_SWING_RADIUS || stat == STAT_WALL_LENGTH;
}

// From the simulation's units back to a file's, and with lengths in tiles.
static Phrase stat_value(const Language *language, Stat stat, float value) {
    const Quantity *quantity = &STAT_QUANTITIES[stat];
    if (quantity->unit == UNIT_WHOLE && quantity->max == 1)
        return TR_WITH(language, value > 0 ? "ui.on" : "ui.off", "");
    if (quantity->unit == UNIT_SECONDS)
        value /= TICKS_PER_SECOND;
    else if (quantity->unit == UNIT_PER_SECOND || quantity->unit == UNIT_SHARE_PER_SECOND)
        value *= TICKS_PER_SECOND;
    else if (quantity->unit == UNIT_PER_SECOND_SQUARED)
        value *= TICKS_PER_SECOND * TICKS_PER_SECOND;
    return amount_text(language, is_length(stat) ? value / TILE : value, quantity->unit);
}

static void add_stat_change(const Language *language, Stat stat, float before, float after,
                            Text *out) {
    Phrase change = before_and_after(language, stat_value(language, stat, before),
                                     stat_value(language, stat, after));
    if (is_length(stat))
        change = TR_WITH(language, "upgrades.tiles", change.text);
    add_stat(language, stat, change.text, out);
}

void ship_text_gain(const Language *language, const Defs *defs, const Loadout *loadout,
                    int difficulty, int upgrade, Text *out) {
    const UpgradeDef *def = &defs->upgrades[upgrade];
    Loadout with = *loadout;
    loadout_add(&with, def->name, 1);
    ShipBuild *before = build_create(defs, loadout, difficulty);
    ShipBuild *after = build_create(defs, &with, difficulty);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (def->changes[stat].type != CHANGE_NONE)
            add_stat_change(language, stat, before->stats[stat], after->stats[stat], out);
    const int stacks = loadout_fitted(&with, defs, upgrade);
    for (int i = 0; i < def->effects.count; i++)
        add_effect(&(EffectText){language, defs, &def->effects.items[i], stacks}, out);
    build_free(before);
    build_free(after);
}

bool ship_text_upgrade_about(const Language *language, const UpgradeDef *upgrade, Text *out) {
    return add_given_text(language, "upgrade", upgrade->name, out);
}

void ship_text_ship(const Language *language, const Defs *defs, const ShipDef *ship, Text *out) {
    if (add_given_text(language, "ship", ship->name, out))
        return;
    for (int i = 0; i < SHIP_WEAPONS && ship->weapons[i] != NO_KIND; i++) {
        const Phrase name =
            ship_text_name(language, "weapon", defs->weapons[ship->weapons[i]].name);
        add_line(out, TR_WITH(language, "hangar.weapon", name.text).text);
    }
    for (int i = 0; i < defs->upgrade_count; i++) {
        if (ship->upgrades[i] == 0)
            continue;
        const Phrase name = ship_text_name(language, "upgrade", defs->upgrades[i].name);
        add_line(out,
                 TR_WITH(language, ship->upgrades[i] > 1 ? "hangar.upgrades" : "hangar.upgrade",
                         name.text, phrase_number(ship->upgrades[i]).text)
                     .text);
    }
    for (int i = 0; i < ship->effects.count; i++)
        add_effect(&(EffectText){language, defs, &ship->effects.items[i], 1}, out);
}
