#include "profile/gains.h"

#include "support/test.h"

static void assert_card(const char *code, const char *lines, int stacks, const char *expected) {
    Diagnostics diagnostics = {0};
    Text source = {0}, card = {0};
    text_format(&source, "format = 1\n[weapon pea_gun]\n[upgrade trial]\n%s\n", lines);
    Defs *defs = defs_parse("test.def", source.data, source.length, &diagnostics);
    Language *language = language_load(search_path("assets", NULL), code, &diagnostics);
    ck_assert_msg(defs && language, "%s", lines);
    Loadout loadout = {0};
    if (stacks > 1)
        loadout_add(&loadout, "trial", stacks - 1);
    const Gains gains = gains_of_next_stack(language, defs, &loadout, 1, defs->upgrade_count - 1);
    for (int i = 0; i < gains.count; i++)
        text_format(&card, "%s%s%s", i > 0 ? "\n" : "", gains.items[i].drawback ? "! " : "",
                    gains.items[i].line.text);
    free(gains.items);
    const char *text = text_string(&card);
    if (expected)
        ck_assert_str_eq(text, expected);
    else // a key that has no text would show its dots or its underscores
        ck_assert_msg(*text && !strstr(text, "upgrades.") && !strstr(text, "stat.") &&
                          !strchr(text, '_'),
                      "%s", text);
    language_free(language);
    defs_free(defs);
    text_free(&source);
    text_free(&card);
    diagnostics_free(&diagnostics);
}

TEST(a_card_gives_each_number_before_and_after_the_next_stack) {
    assert_card(
        "en", "hull = -1\nspeed = +12.5%\nshove = x1.5\ndash_grace = +0.25", 1,
        "Speed 234 → 263\nSafety after a dash 0.05 s → 0.3 s\nShove 100% → 150%\n! Hull 6 → 5");
    assert_card("en", "pulse_radius = +32\non slam: blast 64+16 damage=5", 2,
                "Pulse radius 8 → 9 tiles\nOn a slam: a blast of 5 damage, within 2 → 2.5 tiles");
    assert_card("en", "on kill: ring 4+2 chance=30% if=dashing", 3,
                "On a kill: a ring of 6 → 8 Pea Gun shots, while dashing, 30% chance");
    assert_card("ja", "on hurt: shield 2", 1, "被弾時：2秒無敵");
}

TEST(a_card_counts_what_lightning_strikes_and_what_is_dropped) {
    assert_card("en", "on slam: arc 2+1 damage=4\non slam_kill: drop scrap count=3 links=5", 2,
                "On a slam: lightning of 4 damage ×2 → 3, within 4 tiles\nEvery 5 kills of a "
                "chain: drops scrap ×3");
    assert_card("en", "on slam: blast 66 damage=5", 1,
                "On a slam: a blast of 5 damage, within 2.1 tiles");
}

TEST(every_stat_cue_and_effect_has_words) {
    Text lines = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        text_format(&lines, "%s = x2\n", STAT_NAMES[stat]);
    assert_card("en", lines.data, 1, NULL);
    for (int i = 0; i < 2 * CUE_COUNT; i++) {
        const int type = i % EFFECT_TYPE_COUNT, cue = i % CUE_COUNT;
        const EffectTraits *traits = &EFFECT_TRAITS[type];
        const bool wide =
            traits->main == PARAMETER_RADIUS || (traits->needs_body && !CUE_TRAITS[cue].has_target);
        const bool has_enemy = CUE_TRAITS[cue].has_target || CUE_TRAITS[cue].of_the_dead;
        const int condition = has_enemy ? IF_COUNT - 1 - i % 3 : i % IF_BURNING;
        text_clear(&lines);
        text_format(&lines, "on %s: %s %s %s if=%s every=2 cooldown=1", CUE_NAMES[cue],
                    EFFECT_NAMES[type], traits->drops ? SUPPLY_NAMES[i % SUPPLY_COUNT] : "",
                    wide ? "radius=50" : "", SHIP_CONDITION_NAMES[condition]);
        assert_card("en", lines.data, 1, NULL);
    }
    assert_card("en", "on hit: shove, pull, ignite, stun", 1, NULL);
    text_free(&lines);
}
