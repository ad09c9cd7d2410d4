#include "content/defs.h"
#include "support/test.h"

// The keys of [bullet b] start on line 4.
static Defs *parse(const char *keys, Text *messages) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    text_format(&text, "format = 1\n[weapon gun]\n[bullet b]\n%s\n", keys);
    Defs *defs = defs_parse("test.def", text.data, text.length, &diagnostics);
    for (int i = 0; i < diagnostics.list.count; i++)
        diagnostic_format(&diagnostics.list.items[i], messages);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return defs;
}

static Defs *parse_clean(const char *keys) {
    Text messages = {0};
    Defs *defs = parse(keys, &messages);
    ck_assert_str_eq(text_string(&messages), "");
    return defs;
}

static BulletDef bullet_named(const char *name, const char *keys) {
    Defs *defs = parse_clean(keys);
    const BulletDef bullet = defs->bullets[defs_find_bullet(defs, name)];
    defs_free(defs);
    return bullet;
}

static BulletDef bullet(const char *keys) {
    return bullet_named("b", keys);
}

static void assert_message(const char *keys, bool loads, const char *place, const char *cause) {
    Text messages = {0};
    Defs *defs = parse(keys, &messages);
    ck_assert_msg((defs != NULL) == loads, "%s: %s", keys, text_string(&messages));
    assert_contains(text_string(&messages), place);
    assert_contains(text_string(&messages), cause);
    defs_free(defs);
    text_free(&messages);
}

TEST(definitions_without_bullets_have_those_of_the_first_release_under_their_numbers) {
    Defs *defs = parse_clean("");
    ck_assert_int_eq(defs_find_bullet(defs, "round"), BULLET_ROUND);
    ck_assert_int_eq(defs_find_bullet(defs, "needle"), BULLET_NEEDLE);
    ck_assert_int_eq(defs_find_bullet(defs, "orb"), BULLET_ORB);
    assert_near(defs->bullets[BULLET_ROUND].radius, 5);
    assert_near(defs->bullets[BULLET_NEEDLE].radius, 3.5f);
    assert_near(defs->bullets[BULLET_ORB].radius, 9);
    for (int kind = BULLET_ROUND; kind <= BULLET_ORB; kind++) {
        ck_assert(!defs->bullets[kind].steered);
        ck_assert_int_eq(bullet_def_life(&defs->bullets[kind], (BulletLaunch){3, 1}), 384);
    }
    defs_free(defs);
}

TEST(a_split_says_when_how_many_and_which_way) {
    const BulletSplit plain = bullet("splits = spark after 1.2").split;
    ck_assert(plain.after == 72 && !plain.at_end && !plain.at_wall && !plain.aimed);
    ck_assert(plain.counts[0] == 6 && plain.counts[2] == 6 && plain.spread == 360);
    const BulletSplit fan =
        bullet("splits = orb at wall or at end count=2/3/5 spread = 40 turn=-10 aimed").split;
    ck_assert(fan.kind == BULLET_ORB && fan.at_wall && fan.at_end && fan.aimed);
    ck_assert(fan.counts[0] == 2 && fan.counts[1] == 3 && fan.counts[2] == 5);
    ck_assert(fan.spread == 40 && fan.turn == -10);
    ck_assert(bullet("splits = orb").split.at_end);
    ck_assert(!bullet("splits = orb aimed=false").split.aimed);
    ck_assert_int_eq(bullet("becomes = orb after 1").split.counts[1], 1);
}

TEST(a_derived_kind_overrides_its_parents_split_and_look) {
    const BulletDef heir =
        bullet("like = a\nsplits = orb\nshape = star\n[bullet a]\nbecomes = needle\nsprite = eel");
    ck_assert(heir.split.kind == BULLET_ORB && !heir.split.becomes);
    ck_assert_int_eq(heir.look.count, 1);
    ck_assert_str_eq(heir.look.names[0], "b");
    ck_assert_str_eq(bullet("like = a\n[bullet a]\nsprite = eel").look.names[0], "eel");
    ck_assert_str_eq(bullet("like = a\n[bullet a]").look.names[1], "a");
    ck_assert_int_eq(bullet("like = a\nsplits = default\n[bullet a]\nsplits = orb").split.kind,
                     NO_KIND);
}

TEST(faults_name_their_place_and_cause) {
    static const char *const CASES[][3] = {
        {"shape = nedle", "4:9", "needle"},
        {"curv = 3", "4:1", "curve"},
        {"speed = 0", "4:9", "too small"},
        {"splits = sprak after 1", "4:10", "spark"},
        {"splits =", "4:", "missing"},
        {"splits = spark aftr 1", "4:16", "after"},
        {"splits = spark after", "4:21", "no value"},
        {"splits = spark after 1,5", "4:22", "comma"},
        {"splits = spark after 1 after 2", "4:24", "twice"},
        {"splits = spark at wal", "4:19", "wall"},
        {"splits = spark count=65", "4:22", "1 to 64"},
        {"splits = spark count=1/2", "4:22", "easy, normal and hard"},
        {"splits = spark count=1/2/3/4", "4:22", "easy, normal and hard"},
        {"splits = spark = 3", "4:", "missing"},
        {"becomes = spark count=2", "4:17", "use splits"},
        {"splits = spark\nbecomes = orb", "4:1", "remove one"},
        {"splits = b", "4:10", "for ever"},
        {"becomes = c\n[bullet c]\nbecomes = b", "6:11", "for ever"},
        {"splits = c count=32\n[bullet c]\nsplits = orb count=1/1/31", "4:10", "1000"},
        {"sprite = ../x", "4:10", "without its folder"},
        {"sound = a.ogg", "4:9", "extension"},
        {"color = pink", "4:9", "hexadecimal"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_message(CASES[i][0], false, CASES[i][1], CASES[i][2]);
}

TEST(a_key_without_effect_gets_a_warning) {
    static const char *const CASES[][2] = {
        {"accel_after = 1", "no accel"},
        {"accel_after = 2\naccel = 9\nlife = 1", "life is over"},
        {"min_speed = 9\naccel = 9", "below 0"},
        {"max_speed = 9\naccel = -9", "above 0"},
        {"accel = 9\nspeed = 90\nmax_speed = 80", "starts at its max_speed"},
        {"accel = -9\nspeed = 80\nmin_speed = 90", "starts at its min_speed"},
        {"curve_time = 1", "no curve"},
        {"weave_time = 1", "no weave"},
        {"homing_time = 1", "no homing"},
        {"upright = true\nspin = 90", "spins"},
        {"splits = orb after 2\nlife = 1", "at end"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_message(CASES[i][0], true, "test.def:4:1: warning", CASES[i][1]);
}

TEST(a_family_counts_every_generation_on_the_hardest_difficulty) {
    Defs *defs = parse_clean("splits = c after 1 count=2/3/4\n[bullet c]\nlife = 2\n"
                             "splits = d count=5\n[bullet d]\nlife = 0.5");
    const int kind = defs_find_bullet(defs, "b");
    ck_assert_int_eq(bullet_def_family(defs, kind), 1 + 4 + 20);
    ck_assert_double_eq(bullet_def_slot_ticks(defs, kind, 2), 62 + 4 * 122 + 20 * 32);
    ck_assert_int_eq(bullet_def_family(defs, BULLET_ROUND), 1);
    defs_free(defs);
}

TEST(there_is_room_for_128_kinds_and_the_limit_is_named) {
    Text keys = {0};
    for (int i = 0; i < 128; i++)
        text_format(&keys, "[bullet k%d]\nradius = %d\n", i, 2 + i % 40);
    assert_near(bullet_named("k127", keys.data).radius, 9);
    for (int i = 128; i < MAX_BULLET_KINDS; i++)
        text_format(&keys, "[bullet k%d]\n", i);
    assert_message(keys.data, false, "error", "at most 220");
    text_free(&keys);
}
