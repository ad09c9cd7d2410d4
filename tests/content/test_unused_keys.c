#include "content/defs.h"
#include "support/test.h"

// All messages about these sections, a line each. The result lasts until the next call.
static const char *warnings_of(const char *sections) {
    static Text report;
    Diagnostics diagnostics = {0};
    Text text = {0};
    text_format(&text, "format = 1\n[weapon gun]\n%s", sections);
    Defs *defs = defs_parse("a", text.data, text.length, &diagnostics);
    ck_assert_ptr_nonnull(defs);
    text_clear(&report);
    for (int i = 0; i < diagnostics.list.count; i++) {
        diagnostic_format(&diagnostics.list.items[i], &report);
        text_add(&report, "\n");
    }
    defs_free(defs);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return text_string(&report);
}

TEST(a_key_without_effect_gets_one_warning_that_says_why) {
    static const char *const CASES[][2] = {
        {"[weapon a]\ntype = wave\nbounces = 2",
         "a:5:1: warning: bounces has no effect on a: a wave"},
        {"[weapon a]\ntype = disc\nhoming = 90", "only a bullet steers"},
        {"[weapon a]\ntype = ray\nspeed = 90", "a ray arrives at once"},
        {"[weapon a]\ntype = ray\nradius = 9", "same width"},
        {"[weapon a]\ntype = ray\npierce = 1", "already passes through"},
        {"[weapon a]\ntype = ray\nbounces = 1\nbounce_gain = 1", "bounce_gain has no effect"},
        {"[weapon a]\ntype = ray\nblast_radius = 50", "only a bullet explodes"},
        {"[weapon a]\nblast_damage = 5", "without a blast_radius"},
        {"[obstacle a]\nspeed = 50", "only a crusher, a conveyor"},
        {"[obstacle a]\nrole = pit\nhp = 5", "lies flat on the floor"},
        {"[obstacle a]\ndrop_chance = 1", "without hp"},
        {"[obstacle a]\nhp = 1\nblast_damage = 5", "without a blast_radius"},
        {"[obstacle a]\nrole = mine\nblast_radius = 50\nscore = 5", "score has no effect"},
        {"[obstacle a]\nrole = core\nhp = 5\nscore = 5", "ships cannot damage a core"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *report = warnings_of(CASES[i][0]);
        assert_contains(report, CASES[i][1]);
        ck_assert_str_eq(strchr(report, '\n'), "\n");
    }
}

TEST(a_key_that_has_an_effect_or_is_inherited_gets_none) {
    static const char *const CASES[] = {
        "[weapon a]\nbounce_gain = 1\nblast_radius = 50\npierce = 1\nhoming = 90",
        "[weapon a]\ntype = ray\nbounces = 2\nburn = 1\nknockback = 50",
        "[weapon a]\nbounces = 2\n[weapon b]\nlike = a\ntype = wave",
        "[weapon a]\ntype = wave\nbounces = 0",
        "[weapon a]\nblast_radius = 50\n[weapon b]\nlike = a\nblast_damage = 5",
        "[obstacle a]\nrole = mine\nblast_radius = 50\nblast_damage = 5\ndrop_chance = 1",
        "[obstacle a]\nrole = mirror\nhp = 5\nscore = 5",
        "[obstacle a]\nrole = conveyor\nspeed = 50",
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        ck_assert_str_eq(warnings_of(CASES[i]), "");
}

TEST(the_shipped_definitions_get_none) {
    Diagnostics diagnostics = {0};
    defs_free(defs_load("assets/defs", &diagnostics));
    ck_assert_msg(diagnostics.list.count == 0, "%s", diagnostics.list.items[0].message);
}
