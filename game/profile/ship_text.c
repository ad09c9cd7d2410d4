#include "profile/ship_text.h"

#include "base/math/scalar.h"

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

// To two decimals. `sign` goes before a number that is not negative.
static Phrase amount_text(const Language *language, const char *sign, float value, Unit unit) {
    const bool is_share = unit == UNIT_SHARE || unit == UNIT_SHARE_PER_SECOND;
    Text digits = {0};
    text_add(&digits, value < 0 ? "" : sign);
    text_add_number(&digits, (float)round_int(value * (is_share ? 10000.0f : 100.0f)) / 100);
    const char *key = is_share               ? "upgrades.percent"
                      : unit == UNIT_SECONDS ? "upgrades.seconds"
                                             : "upgrades.number";
    const Phrase phrase = TR_WITH(language, key, digits.data);
    text_free(&digits);
    return phrase;
}

static void add_change(const Language *language, Stat stat, StatChange change, Text *out) {
    const Unit unit = change.type == CHANGE_ADD     ? STAT_QUANTITIES[stat].unit
                      : change.type == CHANGE_SHARE ? UNIT_SHARE
                                                    : UNIT_NUMBER;
    const Phrase amount =
        amount_text(language, change.type == CHANGE_MULTIPLY ? "×" : "+", change.amount, unit);
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "stat.%s", STAT_NAMES[stat]);
    add_line(out, TR_WITH(language, key, amount.text).text);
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

static Phrase parameter_text(const EffectText *text, Parameter parameter) {
    return amount_text(text->language, "", value_of(text, parameter),
                       PARAMETER_QUANTITIES[parameter].unit);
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

void ship_text_upgrade(const Language *language, const Defs *defs, const UpgradeDef *upgrade,
                       int stacks, Text *out) {
    if (add_given_text(language, "upgrade", upgrade->name, out))
        return;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (upgrade->changes[stat].type != CHANGE_NONE)
            add_change(language, stat, upgrade->changes[stat], out);
    for (int i = 0; i < upgrade->effects.count; i++)
        add_effect(&(EffectText){language, defs, &upgrade->effects.items[i], stacks}, out);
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
