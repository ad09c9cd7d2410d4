#include "profile/gains.h"

#include <string.h>

#include "base/math/scalar.h"
#include "content/ship/build.h"
#include "profile/ship_text.h"

#define NOTICED_WAIT 0.25f  // seconds
#define LARGEST_FACTOR 1e6f // it keeps a product finite

// To two decimals, or to none from 100.
static Phrase amount_text(const Language *language, float value, Unit unit) {
    const bool is_share = unit == UNIT_SHARE || unit == UNIT_SHARE_PER_SECOND;
    Text digits = {0};
    const float shown = is_share ? 100 * value : value, steps = shown < 100 ? 100 : 1;
    text_add_number(&digits, (float)round_int(shown * steps) / steps);
    const char *key = is_share               ? "upgrades.percent"
                      : unit == UNIT_SECONDS ? "upgrades.seconds"
                                             : "upgrades.number";
    const Phrase phrase = TR_WITH(language, key, digits.data);
    text_free(&digits);
    return phrase;
}

typedef struct {
    const Language *language;
    const Defs *defs;
    const ShipEffect *effect;
    int earlier, stacks; // it gives each number with the first and then with the second
} EffectText;

static float value_of(const EffectText *text, Parameter parameter) {
    return effect_value(text->effect, parameter, text->stacks);
}

static Phrase before_and_after(const Language *language, Phrase before, Phrase after) {
    return strcmp(before.text, after.text) == 0
               ? after
               : TR_WITH(language, "upgrades.change", before.text, after.text);
}

// A radius is in tiles, and to a tenth from one tile up.
static Phrase parameter_with(const EffectText *text, Parameter parameter, int stacks) {
    float value = effect_value(text->effect, parameter, stacks);
    if (parameter == PARAMETER_RADIUS)
        value = value < TILE ? value / TILE : (float)round_int(10 * value / TILE) / 10;
    return amount_text(text->language, value, PARAMETER_QUANTITIES[parameter].unit);
}

static Phrase parameter_text(const EffectText *text, Parameter parameter) {
    return before_and_after(text->language, parameter_with(text, parameter, text->earlier),
                            parameter_with(text, parameter, text->stacks));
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
    const Phrase action = TR_WITH(text->language, key, amount.text,
                                  ship_text_name(text->language, "weapon", weapon).text);
    const bool counts = traits->main == PARAMETER_NUMBER || (traits->takes & PARAMETER_BIT(NUMBER));
    if (!counts || shown == PARAMETER_NUMBER || value_of(text, PARAMETER_NUMBER) <= 1)
        return action;
    return TR_WITH(text->language, "upgrades.count", action.text,
                   parameter_text(text, PARAMETER_NUMBER).text);
}

// A very short wait only keeps one crash from counting many times.
static bool is_worth_telling(const EffectText *text, Parameter limit) {
    if (limit == PARAMETER_COOLDOWN && text->effect->gains[limit] == 0)
        return value_of(text, limit) >= NOTICED_WAIT;
    return value_of(text, limit) != PARAMETER_QUANTITIES[limit].standard;
}

static Phrase effect_text(const EffectText *text) {
    static const Parameter LIMITS[] = {PARAMETER_CHANCE, PARAMETER_EVERY, PARAMETER_LINKS,
                                       PARAMETER_COOLDOWN};
    const Language *language = text->language;
    // Every kill of a chain is a slam kill, so the count can stand for the cue.
    const bool by_links =
        text->effect->cue == CUE_SLAM_KILL && is_worth_telling(text, PARAMETER_LINKS);
    const Phrase links =
        TR_WITH(language, "upgrades.on_links", parameter_text(text, PARAMETER_LINKS).text);
    Phrase line = TR_WITH(
        language, "upgrades.on",
        by_links ? links.text : tr_name(language, "upgrades.cue", CUE_NAMES[text->effect->cue]),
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
        if (is_worth_telling(text, LIMITS[i]) && !(by_links && LIMITS[i] == PARAMETER_LINKS))
            line = TR_WITH(language, "upgrades.and", line.text,
                           TR_WITH(language, key, parameter_text(text, LIMITS[i]).text).text);
    }
    return line;
}

static bool is_length(Stat stat) {
    return stat == STAT_DASH_DISTANCE || stat == STAT_PULSE_RADIUS || stat == STAT_PULSE_CLEARING ||
           stat == STAT_GRAZE_RADIUS || stat == STAT_MAGNET || stat == STAT_SHOT_BLAST ||
           stat == STAT_SWING_RADIUS || stat == STAT_WALL_LENGTH;
}

static bool is_switch(Stat stat) {
    return STAT_QUANTITIES[stat].unit == UNIT_WHOLE && STAT_QUANTITIES[stat].max == 1;
}

// From the simulation's units back to a file's, and with lengths in tiles.
static Phrase stat_value(const Language *language, Stat stat, float value) {
    const Quantity *quantity = &STAT_QUANTITIES[stat];
    if (is_switch(stat))
        return TR_WITH(language, value > 0 ? "ui.on" : "ui.off", "");
    if (quantity->unit == UNIT_SECONDS)
        value /= TICKS_PER_SECOND;
    else if (quantity->unit == UNIT_PER_SECOND || quantity->unit == UNIT_SHARE_PER_SECOND)
        value *= TICKS_PER_SECOND;
    else if (quantity->unit == UNIT_PER_SECOND_SQUARED)
        value *= TICKS_PER_SECOND * TICKS_PER_SECOND;
    return amount_text(language, is_length(stat) ? value / TILE : value, quantity->unit);
}

static void add_stat(const Language *language, Stat stat, StatChange change, Phrase amount,
                     bool has_unit, Gains *gains) {
    if (has_unit && is_length(stat))
        amount = TR_WITH(language, "upgrades.tiles", amount.text);
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "stat.%s", STAT_NAMES[stat]);
    Gain gain = {.line = TR_WITH(language, key, amount.text),
                 .drawback = stat_change_is_drawback(stat, change)};
    const size_t length = strlen(gain.line.text), tail = strlen(amount.text);
    if (length > tail && strcmp(gain.line.text + length - tail, amount.text) == 0)
        gain.amount_at = length - tail;
    LIST_PUSH(gains, gain);
}

// What is gained comes before what is lost.
static Gains in_order(Gains gains) {
    Gains ordered = {0};
    for (int drawbacks = 0; drawbacks <= 1; drawbacks++)
        for (int i = 0; i < gains.count; i++)
            if (gains.items[i].drawback == (drawbacks == 1))
                LIST_PUSH(&ordered, gains.items[i]);
    free(gains.items);
    return ordered;
}

static void add_effects(EffectText text, const ShipEffects *effects, Gains *gains) {
    for (int i = 0; i < effects->count; i++) {
        text.effect = &effects->items[i];
        LIST_PUSH(gains, ((Gain){.line = effect_text(&text)}));
    }
}

Gains gains_of_next_stack(const Language *language, const Defs *defs, const Loadout *loadout,
                          int difficulty, int upgrade) {
    const UpgradeDef *def = &defs->upgrades[upgrade];
    Loadout with = *loadout;
    loadout_add(&with, def->name, 1);
    ShipBuild *before = build_create(defs, loadout, difficulty);
    ShipBuild *after = build_create(defs, &with, difficulty);
    Gains gains = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (def->changes[stat].type == CHANGE_NONE)
            continue;
        const Phrase amount =
            before_and_after(language, stat_value(language, stat, before->stats[stat]),
                             stat_value(language, stat, after->stats[stat]));
        add_stat(language, stat, def->changes[stat], amount, true, &gains);
    }
    const int stacks = loadout_fitted(&with, defs, upgrade);
    add_effects((EffectText){language, defs, NULL, max_int(stacks - 1, 1), stacks}, &def->effects,
                &gains);
    build_free(before);
    build_free(after);
    return in_order(gains);
}

static Phrase step_text(const Language *language, Stat stat, StatChange change, int stacks) {
    const Quantity *quantity = &STAT_QUANTITIES[stat];
    if (change.type == CHANGE_MULTIPLY) {
        const float factor = min_float(powf(change.amount, (float)stacks), LARGEST_FACTOR);
        return TR_WITH(language, "upgrades.times", amount_text(language, factor, UNIT_NUMBER).text);
    }
    if (is_switch(stat))
        return stat_value(language, stat, change.amount);
    const float size = fabsf(change.amount) * (float)stacks;
    const Phrase amount =
        change.type == CHANGE_SHARE
            ? amount_text(language, size, UNIT_SHARE)
            : amount_text(language, is_length(stat) ? size / TILE : size, quantity->unit);
    return TR_WITH(language, change.amount < 0 ? "upgrades.minus" : "upgrades.plus", amount.text);
}

Gains gains_of_stacks(const Language *language, const Defs *defs, const StatChange *changes,
                      const ShipEffects *effects, int stacks) {
    Gains gains = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        if (changes[stat].type != CHANGE_NONE)
            add_stat(language, stat, changes[stat],
                     step_text(language, stat, changes[stat], stacks),
                     changes[stat].type == CHANGE_ADD, &gains);
    add_effects((EffectText){language, defs, NULL, stacks, stacks}, effects, &gains);
    return in_order(gains);
}

Phrase gain_of_effect(const Language *language, const Defs *defs, const ShipEffect *effect) {
    return effect_text(&(EffectText){language, defs, effect, 1, 1});
}
