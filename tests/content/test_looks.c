// Themes, and the keys that say how kinds look.
#include "content/sorts.h"
#include "level/level.h"
#include "support/extra_defs.h"
#include "support/folder.h"
#include "support/messages.h"

static const ThemeDef *theme_named(const Defs *defs, const char *name) {
    const int kind = defs_find(defs, SORT_THEME, name);
    ck_assert_int_ne(kind, NO_KIND);
    return &defs->themes[kind];
}

static const ShotLook *shot_of(const Defs *defs, const char *weapon) {
    return &defs->weapons[defs_find_weapon(defs, weapon)].shot;
}

static Defs *load_with_theme(const char *file, const char *text, Diagnostics *diagnostics) {
    const TestPath folder = test_folder_make();
    test_folder_write(&folder, file, text);
    Defs *defs = defs_load_pack("assets/defs", test_folder_path(&folder, "defs").text, diagnostics);
    test_folder_remove(&folder);
    return defs;
}

TEST(a_theme_file_is_named_after_the_file_and_travels_in_the_source) {
    Diagnostics diagnostics = {0};
    Defs *defs = load_with_theme(
        "themes/Swamp.def", "[theme]\nlike = cryo\nlamp = #e0ff70\nprops = ,fan,, vent  fan,\n",
        &diagnostics);
    Defs *again = defs_parse("replay", defs->source.data, defs->source.length, &diagnostics);
    ck_assert_str_eq(take_messages(&diagnostics), "");
    const ThemeDef *swamp = theme_named(again, "swamp"), *cryo = theme_named(again, "cryo");
    ck_assert_uint_eq(swamp->colors[THEME_LAMP], 0xe0ff70);
    ck_assert_uint_eq(swamp->colors[THEME_ACCENT], 0xe0ff70);
    ck_assert_uint_eq(swamp->colors[THEME_WALL], cryo->colors[THEME_WALL]);
    ck_assert_str_eq(swamp->music, "cryo");
    ck_assert_str_eq(swamp->look.names[1], "cryo");
    ck_assert_int_eq(swamp->prop_count, 3);
    ck_assert_str_eq(swamp->props[1], "vent");
    defs_free(again);
    defs_free(defs);
}

TEST(a_new_theme_without_like_is_like_the_first) {
    Defs *defs = extra_defs_load("[theme desert]\nfloor = 5a4428\n");
    const ThemeDef *desert = theme_named(defs, "desert");
    ck_assert_str_eq(desert->look.names[1], "dock");
    ck_assert_uint_eq(desert->floors[1], defs->themes[0].colors[THEME_FLOOR]);
    ck_assert_int_eq(desert->prop_count, defs->themes[0].prop_count);
    defs_free(defs);
}

TEST(a_theme_file_of_release_1_0_keeps_its_look_and_its_music) {
    Diagnostics diagnostics = {0};
    Defs *defs = load_with_theme("themes/cryo.def", "[theme]\nwall = #102030\n", &diagnostics);
    const ThemeDef *cryo = &defs->themes[2];
    ck_assert_uint_eq(cryo->colors[THEME_WALL], 0x102030);
    ck_assert_uint_eq(cryo->colors[THEME_LAMP], NO_COLOR);
    ck_assert_int_eq(cryo->prop_count, 0);
    ck_assert_str_eq(cryo->music, "cryo");
    ck_assert_str_eq(cryo->boss_music, "boss");
    defs_free(defs);
}

TEST(a_mistake_in_a_theme_is_reported_at_its_line) {
    static const char *const CASES[][3] = {
        {"themes/a.def", "[theme]\nrim = blue\n", "a.def:2:7: error: rim takes a colour"},
        {"themes/a.def", "[theme]\nlike = crio\n", "did you mean cryo?"},
        {"themes/a.def", "[theme]\nlmap = ffffff\n", "did you mean lamp?"},
        {"themes/a.def", "[them]\n", "did you mean theme?"},
        {"themes/a.def", "floor = 102030\n", "put a line [theme] above"},
        {"themes/a.def", "[theme]\nprops = a b c d e f g h i j k l m n o p q\n",
         "at most 16 props"},
        {"themes/dock (copy).def", "[theme]\n", "warning: this theme is left out"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Diagnostics diagnostics = {0};
        defs_free(load_with_theme(CASES[i][0], CASES[i][1], &diagnostics));
        const char *messages = take_messages(&diagnostics);
        assert_contains(messages, CASES[i][2]);
    }
}

static Level *parse_level(const char *header, const Defs *defs, Diagnostics *diagnostics) {
    char text[256];
    snprintf(text, sizeof text, "%s[map]\nP.X\n", header);
    return level_parse("a.lvl", text, strlen(text), defs, diagnostics);
}

TEST(a_level_names_any_theme_and_its_music_and_keeps_its_hash) {
    Diagnostics diagnostics = {0};
    Defs *defs = extra_defs_load("[theme swamp]\nlike = dock\n");
    Level *plain = parse_level("", defs, &diagnostics);
    Level *dressed = parse_level("theme = swamp\nmusic = tide\n", defs, &diagnostics);
    Level *own = parse_level("theme = bog\n[theme bog]\nlike = swamp\n", defs, &diagnostics);
    ck_assert_str_eq(level_theme(plain)->name, "dock");
    ck_assert_str_eq(level_theme(dressed)->name, "swamp");
    ck_assert_str_eq(level_theme(own)->name, "bog");
    ck_assert_str_eq(dressed->music, "tide");
    ck_assert(plain->hash == dressed->hash && plain->hash == own->hash);
    ck_assert_ptr_null(parse_level("theme = swmap\n", defs, &diagnostics));
    const char *messages = take_messages(&diagnostics);
    assert_contains(messages, "did you mean swamp?");
    level_free(plain);
    level_free(dressed);
    level_free(own);
    defs_free(defs);
}

TEST(definitions_of_release_1_0_have_the_themes_and_the_looks_that_it_had) {
    static const char OLD[] =
        "format = 1\n[weapon blaster]\n[weapon scatter]\n[weapon repeater]\n"
        "[weapon ricochet]\n[weapon rail]\ntype = ray\n[weapon rocket]\n[weapon flamer]\n"
        "[weapon seeker]\n[weapon ram]\ntype = wave\n[weapon saw]\ntype = disc\n"
        "[weapon own]\nhoming = 90\n";
    Defs *old = defs_parse("old", OLD, strlen(OLD), &(Diagnostics){0}),
         *shipped = extra_defs_load("");
    ck_assert_int_eq(old->theme_count, 4);
    ck_assert_str_eq(old->themes[3].name, "reactor");
    for (int i = 0; i < 10; i++) {
        const ShotLook *a = &old->weapons[i].shot, *b = shot_of(shipped, old->weapons[i].name);
        ck_assert_msg(a->color == b->color && a->player_color == b->player_color &&
                          a->flash == b->flash && a->kick == b->kick && a->streak == b->streak &&
                          a->trail == b->trail && a->casing == b->casing && a->flame == b->flame &&
                          !b->recolored,
                      "%s", old->weapons[i].name);
    }
    ck_assert_str_eq(shot_of(old, "own")->stand_in, "seeker");
    defs_free(old);
    defs_free(shipped);
}

TEST(a_weapon_inherits_its_look_and_the_nearer_of_color_and_tint_wins) {
    Defs *defs = extra_defs_load("[weapon a]\nlike = rocket\ntint = 112233\nkick = 1\n"
                                 "[weapon b]\nlike = a\ncolor = player\n");
    ck_assert_uint_eq(shot_of(defs, "a")->color, 0x112233);
    ck_assert(shot_of(defs, "b")->player_color);
    ck_assert_int_eq(shot_of(defs, "b")->trail, TRAIL_SMOKE);
    assert_near(shot_of(defs, "b")->kick, 1);
    defs_free(defs);
}
