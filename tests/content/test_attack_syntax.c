// What the attack language refuses, and what it warns of.
#include "content/defs.h"
#include "support/test.h"

// Its own text starts on line 3.
static Diagnostics read(const char *sections) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    text_format(&text, "format = 1\n[weapon gun]\n%s\n", sections);
    defs_free(defs_parse("a.def", text.data, text.length, &diagnostics));
    text_free(&text);
    return diagnostics;
}

static void assert_only_message(const char *sections, const char *start, const char *cause) {
    Diagnostics diagnostics = read(sections);
    Text message = {0};
    for (int i = 0; i < diagnostics.list.count; i++)
        diagnostic_format(&diagnostics.list.items[i], &message);
    ck_assert_msg(diagnostics.list.count == 1, "%s gave: %s", sections, text_string(&message));
    assert_contains(message.data, start);
    assert_contains(message.data, cause);
    text_free(&message);
    diagnostics_free(&diagnostics);
}

static void assert_silent(const char *sections) {
    Diagnostics diagnostics = read(sections);
    ck_assert_msg(diagnostics.list.count == 0, "%s",
                  diagnostics.list.count ? diagnostics.list.items[0].message : "");
}

// `column` counts from the start of the steps.
static void assert_steps_refused(const char *steps, int column, const char *cause) {
    Text text = {0}, place = {0};
    text_format(&text, "[attack a]\nsteps = %s", steps);
    text_format(&place, "a.def:4:%d: error", column + (int)strlen("steps = "));
    assert_only_message(text.data, place.data, cause);
    text_free(&text);
    text_free(&place);
}

TEST(a_fault_in_the_steps_has_its_column_and_a_remedy) {
    assert_steps_refused("rnig", 1, "did you mean ring");
    assert_steps_refused("ring nedle", 6, "did you mean needle");
    assert_steps_refused("ring cuont=3", 6, "did you mean count");
    assert_steps_refused("ring count=shot", 12, "did you mean shots");
    assert_steps_refused("ring count=3 count=4", 14, "twice");
    assert_steps_refused("ring count=", 12, "needs a number");
    assert_steps_refused("ring count= turn=3", 13, "needs a number");
    assert_steps_refused("ring count=360/12", 12, "div(a, b)");
    assert_steps_refused("ring count=1/2/3/4", 12, "three values");
    assert_steps_refused("ring count=5000", 12, "from 0 to 4096");
    assert_steps_refused("ring count=1/2/-3", 12, "from 0 to 4096");
    assert_steps_refused("ring aim=left", 10, "facing");
    assert_steps_refused("fan gap=3 spread=9", 11, "remove one");
    assert_steps_refused("shot aim=fixed lead=1", 1, "aim=target");
    assert_steps_refused("shot wait 1", 6, "wait");
    assert_steps_refused("shot count=1 wait 1", 14, "comma");
    assert_steps_refused("shot,", 6, "missing");
    assert_steps_refused("wait 0,5", 8, "point");
    assert_steps_refused("wait 1s", 6, "without a unit");
    assert_steps_refused("wait distance", 6, "settled");
    assert_steps_refused("repeat random(1, 3): shot", 8, "settled");
    assert_steps_refused("repeat 3 shot", 10, "expected :");
    assert_steps_refused("if phase = 2: shot", 4, "==");
    assert_steps_refused("(shot", 6, "close");
    assert_steps_refused("shot)", 5, "no bracket is open");
    assert_steps_refused("repeat 2: every 1: shot", 11, "inside a loop");
    assert_steps_refused("reverse count=1", 9, "no parameters");
    assert_steps_refused("shed", 1, "which part");
    assert_steps_refused("shot 弾", 6, "弾");
}

TEST(full_width_signs_capitals_and_loose_spaces_read_alike) {
    assert_silent(
        "[attack a]\nsteps = REPEAT　１２：Ring orb count = ５／６／８ turn=11，wait .25 // note");
}

static void assert_repeated_refused(const char *head, const char *piece, int times,
                                    const char *tail, const char *cause) {
    Text text = {0};
    text_add(&text, head);
    for (int i = 0; i < times; i++)
        text_add(&text, piece);
    text_add(&text, tail);
    assert_only_message(text.data, "error", cause);
    text_free(&text);
}

TEST(each_limit_is_named) {
    assert_repeated_refused("[attack a]\nsteps = ", "(", 100000, "shot", "at most 8 deep");
    assert_repeated_refused("[attack a]\nsteps = wait ", "abs(", 100000, "1", "at most 8 deep");
    assert_repeated_refused("[attack a]\nsteps = ", "repeat 2: ", 5, "shot", "at most 4 deep");
    assert_repeated_refused("[attack a]\nsteps = ", "shot, ", 100000, "shot", "at most 64 steps");
    assert_repeated_refused("[attack a]\nsteps = wait ", "0+", 100000, "1", "at most 64 numbers");
    assert_repeated_refused("[enemy e]\nattacks = ", "burst, ", 24, "burst", "at most 24 attacks");
    assert_only_message(
        "[enemy e]\nattacks = a\n[attack a]\nsteps = repeat 100: repeat 100: shot turn=1",
        "a.def:3:", "the limit is 4096");
    assert_only_message("[enemy e]\n[phase e 101]", "a.def:4:", "at most 100 phases");
}

TEST(faults_of_attacks_and_phases_name_their_line) {
    assert_only_message("[attack a]\nsteps = every 1: shot", "a.def:3:", "length = 2");
    assert_only_message("[attack a]\non_end = wait 1", "a.def:4:", "one tick");
    assert_only_message("[enemy e]\non_death = summon e", "a.def:4:", "dead enemy");
    assert_only_message("[enemy e]\nattacks = burst, snip", "a.def:4:18", "did you mean snipe");
    assert_only_message("[enemy e]\nmove = circel", "a.def:4:8", "did you mean circle");
    assert_only_message("[enemy e]\nmove = usual", "a.def:4:8", "way to move");
    assert_only_message("[enemy e]\nattaks = burst", "a.def:4:1", "did you mean attacks");
    assert_only_message(
        "[enemy e]\npart_gun = circle 5\nattacks = a\n[attack a]\nsteps = shot from=gnu",
        "a.def:3:", "part_gnu");
    assert_only_message("[enemy e]\nattacks = a\n[attack a]\nsteps = lay b\n[obstacle b]",
                        "a.def:3:", "mass");
    assert_only_message("[enemy e]\npart_side = circle 5\non_death = shot from=side",
                        "a.def:3:", "rename part_side");
    assert_only_message("[enemy wasp]\n[phase wsap 2]", "a.def:4:", "did you mean wasp");
    assert_only_message("[enemy e]\n[phase e]", "a.def:4:", "[phase e 2]");
    assert_only_message("[enemy e]\n[phase e 2]\n[phase e 2]", "a.def:5:", "twice");
    assert_only_message("[enemy e]\n[phase e 2]\nbelow = 50", "a.def:5:", "50%");
    assert_only_message("[enemy e]\n[phase e 2]\nhp = 5", "a.def:5:", "hp");
    assert_only_message("[enemy e]\n[phase e 2]\nbelow = 20%\n[phase e 3]\nbelow = 30%",
                        "a.def:7:", "less health");
}

TEST(a_key_without_effect_gets_a_warning_that_says_why) {
    static const char *const CASES[][2] = {
        {"behaviour = chaser\nshots = 5", "shots has no effect on e: it has no attack"},
        {"behaviour = chaser\nreload = 0.5", "reload has no effect"},
        {"behaviour = chaser\nrange = 400", "range has no effect"},
        {"behaviour = turret\nspeed = 50", "it never moves"},
        {"behaviour = sniper\nshot_speed = 50", "none of its attacks"},
        {"behaviour = charger\nshots = 2\nspeed = 9\nrange = 99", "none of its attacks"},
        {"behaviour = idle\nturn = 2", "never turns"},
        {"behaviour = gunner\nspawns = e", "spawns has no effect"},
        {"hp = 1\nmove = chase", "it has no speed"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[128];
        snprintf(text, sizeof text, "[enemy e]\n%s", CASES[i][0]);
        assert_only_message(text, "a.def:5:1: warning", CASES[i][1]);
    }
    assert_only_message("[enemy e]\nbehaviour = hive", "a.def:3:1: warning", "spawns =");
    assert_only_message("[enemy e]\nbehaviour = charger\nrange = 99", "a.def:3:1: warning",
                        "speed =");
    assert_silent("[enemy e]\nspeed = 1\nattacks = a\n[attack a]\nwhen = clear");
    assert_only_message("[attack a]\non_end = ring\nloops = true\nlength = 1", "a.def:4:1: warning",
                        "it loops");
    assert_silent("[attack a]\nloops = true\nrush = 99\npause = 1\non_end = ring");
    assert_only_message("[attack a]\non_crash = ring", "a.def:4:1: warning", "no rush");
    assert_only_message("[attack a]\nmove = chase", "a.def:4:1: warning", "windup_move");
    assert_only_message("[enemy e]\nphases = 1\n[phase e 2]", "a.def:5:1: warning", "phases = 1");
    assert_silent("[enemy e]\nbehaviour = gunner\nshots = 2\n[enemy f]\nlike = e\nattacks = none");
}

TEST(what_would_be_slow_to_read_is_refused_by_its_limit) {
    Text text = {0};
    text_format(&text, "[attack a]\nsteps_%0250d = shot", 0);
    assert_only_message(text.data, "a.def:4:1", "at most 255 bytes");

    text_clear(&text);
    text_format(&text, "[enemy e]\nhp = x\nbody = circle %*d", DEFS_MAX_BYTES, 5);
    assert_only_message(text.data, "a.def:3:", "1100 KiB");

    text_clear(&text);
    text_add(&text, "[enemy e]\nphases = 100\nattacks = a, a, a, a, a, a, a, a\n");
    for (int part = 1; part < MAX_PARTS; part++)
        text_format(&text, "part_p%d = circle 5\n", part);
    text_add(&text, "[attack a]\nsteps = shot from=p1");
    for (int i = 0; i < 30; i++)
        text_add(&text, " * p1");
    assert_only_message(text.data, "a.def:3:", "1000000 values");
    text_free(&text);
}

TEST(what_release_1_0_accepted_is_not_refused) {
    static const char *const BEHAVIOURS[] = {
        "idle",    "chaser",  "swarmer", "gunner",   "turret",   "sniper", "charger",
        "miner",   "drone",   "hive",    "warden",   "mortar",   "dozer",  "shielder",
        "Foreman", "smelter", "glacier", "overseer", "sprinkler"};
    static const char *const EXTREMES[] = {
        "shots = 360\nreload = 0.02\nwindup = 0.02\nshot_speed = 10\nturn = 10800\nrange = 2048",
        "shots = 360\nreload = 600\nwindup = 60\nshot_speed = 1800\nspeed = 900\nboss = true",
        "turn = 0\nspawns = default\ndeath_spawns = 32\nlays = none",
        "body = circle 9 hp\npart_i = weak circle 5 at 9 0 hp\npart_turn = circle 5"};
    Text text = {0};
    text_add(&text, "[enemy default]\n[obstacle none]\nmass = 1\n");
    for (int i = 0; i < COUNT_OF(BEHAVIOURS); i++)
        for (int k = 0; k < COUNT_OF(EXTREMES); k++)
            text_format(&text, "[enemy e%d_%d]\nbehaviour = %s\n%s\n", i, k, BEHAVIOURS[i],
                        EXTREMES[k]);
    Diagnostics diagnostics = read(text.data);
    ck_assert_int_eq(diagnostics.errors, 0);
    diagnostics_free(&diagnostics);
    text_free(&text);
}

TEST(a_step_that_cannot_do_what_it_says_gets_a_warning) {
    static const char *const CASES[][2] = {
        {"steps = every 0.2: shot, wait 0.2, ring\nlength = 2",
         "ring never happens, since the next"},
        {"steps = shot, wait 1, ring\nlength = 0.5", "ring never happens, since the attack's"},
        {"steps = (repeat 3: shot, wait 0.2), lob\nlength = 0.5", "lob never happens"},
        {"steps = repeat 5: shot", "on one spot"},
        {"steps = ring count=8 hole=8", "its hole"},
        {"steps = summon count=0", "its count is 0"},
        {"on_end = ring turn=15", "is in no loop"},
        {"windup_steps = shot spread=90", "fires only one"},
    };
    static const char *const FINE[] = {
        "steps = every 0.2/0.3/0.4: shot, wait 0.3, ring\nlength = 2",
        "steps = shot, wait 0.5, ring\nlength = 0.5",
        "steps = (if hard: wait 1), ring\nlength = 0.5",
        "steps = repeat 5: shot speed=100 + 20*i",
        "steps = repeat 5: if i == 2: shot",
        "steps = repeat 2: (shot turn=5), wait 0.1",
        "steps = ring count=0/8/9 hole=8",
        "steps = shot count=shots spread=90",
        "steps = wait 1, ring\n[attack b]\nlike = a\nlength = 0.5",
    };
    char text[200];
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        snprintf(text, sizeof text, "[attack a]\n%s", CASES[i][0]);
        assert_only_message(text, "a.def:4:", CASES[i][1]);
    }
    for (int i = 0; i < COUNT_OF(FINE); i++) {
        snprintf(text, sizeof text, "[attack a]\n%s", FINE[i]);
        assert_silent(text);
    }
    assert_only_message("[enemy e]\non_death = ring turn=9", "a.def:4:", "is in no loop");
}

TEST(an_enemy_that_would_wait_for_ever_gets_a_warning) {
    assert_only_message("[enemy e]\nattacks = a\n[attack a]\nwhen = phase == 2",
                        "a.def:3:", "never attacks");
    assert_only_message("[enemy e]\nattacks = a, burst\n[attack a]\nwhen = hard",
                        "a.def:3:", "for ever");
    assert_silent("[enemy e]\nphases = 2\nattacks = a\n[attack a]\nwhen = phase == 2");
    assert_silent("[enemy e]\nattacks = a\n[attack a]\nwhen = health < 50%");
}

TEST(new_attacks_that_a_borrowed_phase_would_replace_get_a_warning) {
#define BOSS "[enemy e]\nattacks = burst\nboss = true\nspeed = 9\nbehaviour = "
    assert_only_message(BOSS "foreman\nspawns = e", "a.def:4:1", "in phase 2, e goes back");
    assert_only_message(BOSS "foreman\nspawns = e\n[phase e 2]\nattacks = burst", "a.def:4:1",
                        "[phase e 3]");
    assert_silent(BOSS "foreman\nphases = 1");
    assert_silent(BOSS "boss\nmove = chase");
    assert_only_message(
        "[enemy e]\nlike = f\nattacks = burst\n[enemy f]\n[phase f 2]\nattacks = none", "a.def:5:1",
        "of the enemy f");
}

TEST(a_first_guess_is_led_to_the_right_words) {
    static const char *const CASES[][2] = {
        {"[enemy e]\nhealth = 3", "did you mean hp?"},
        {"[enemy e]\ncolor = ff0000", "did you mean tint?"},
        {"[enemy e]\nname = Moth", "names.lang"},
        {"[phase e 2]\nhp = 80%\n[enemy e]", "did you mean below?"},
        {"[bullet b]\nsize = 3", "did you mean radius?"},
        {"[weapon w]\nfire_rate = 3", "did you mean reload?"},
        {"[upgrade u]\ndamage = +1", "did you mean shot_damage?"},
        {"[upgrade u]\non slam: blast 52 chance=25", "did you mean 25%?"},
        {"[attack a]\ncooldown = 3", "did you mean pause?"},
        {"[attack a]\nsteps = ring orb 8", "count=8"},
        {"[attack a]\nsteps = repeat 3:", "one line"},
        {"[attack a]\nwhen = health < 50", "50%"},
        {"[attack a]\nwhen = volley % 2", "mod(a, b)"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_only_message(CASES[i][0], "a.def:4:", CASES[i][1]);
}
