// `check` names the limits that a level can reach, and no others.
#include "base/os/file.h"
#include "checked.h"
#include "level/capacity.h"
#include "support/generated.h"

#define FLOOR "goal = none\n[map]\nP.......\n........\n........\n[objects]\n"

static const char *report_on(const char *line, int copies, const char *rest) {
    Text level = {0};
    text_add(&level, FLOOR);
    for (int i = 0; i < copies; i++)
        text_add(&level, line);
    text_add(&level, rest);
    const Checked result = checked(level.data);
    text_free(&level);
    ck_assert_int_eq(result.errors, 0);
    return result.report;
}

TEST(too_many_enemies_are_reported_at_the_object_that_adds_most) {
    const char *report =
        report_on("swarmer x=5 y=1 wave=w count=900\n", 18,
                  "swarmer x=6 y=1 wave=w count=1000\n[triggers]\non start: spawn w\n");
    assert_contains(report, "a:25:1: warning: the level can reach the limit of 32768 enemies");
    ck_assert_str_eq(
        report_on("swarmer x=5 y=1 wave=w count=900\n", 18, "[triggers]\non start: spawn w\n"), "");
}

TEST(an_endless_wave_is_reported_only_if_it_gets_there_soon) {
    const char *line = "swarmer x=5 y=1 wave=w count=20\n";
    assert_contains(report_on(line, 20, "[triggers]\non start every 1: spawn w\n"),
                    "32768 enemies");
    ck_assert_str_eq(report_on(line, 20, "[triggers]\non start every 20: spawn w\n"), "");
    ck_assert_str_eq(
        report_on(line, 20, "[triggers]\non start every 1: spawn w\non time 9: stop w\n"), "");
}

TEST(too_many_bullets_are_reported) {
    assert_contains(report_on("fountain x=5 y=1\n", 250, ""), "262144 enemy bullets");
}

TEST(a_users_kinds_and_weapons_count) {
    assert_reports(FLOOR "hive x=5 y=1.5\n[enemy hive]\nlike = hive\nspawns = hive\n",
                   "32768 enemies at once, and this hive");
    assert_contains(
        report_on("miner x=5 y=1\n", 5,
                  "[enemy miner]\nlike = miner\nlays = crate\nreload = 0.02\nwindup = 0.02\n"),
        "32768 obstacles");
    assert_reports(FLOOR "gunner x=5 y=1.5\n[enemy gunner]\nlike = gunner\nattacks = flood\n"
                         "[attack flood]\nsteps = repeat 200: ring count=4000, wait 0.02\n",
                   "262144 enemy bullets at once, and this gunner");

#define SAW "[weapon saw]\nlike = saw\npellets = 64\nreload = 0.02\n"
    assert_reports("weapons = saw\n" FLOOR SAW, "a:1:");
    assert_reports(FLOOR "weapon x=5 y=1 type=saw\n" SAW,
                   "4096 waves and discs at once, and this saw");
    assert_passes(FLOOR SAW);
}

TEST(a_pile_of_more_than_64_bodies_is_reported_once) {
    ck_assert_str_eq(report_on("chaser x=5 y=1\n", 64, "crate x=5 y=1\nchaser x=7 y=1\n"), "");
    const char *report = report_on("crate x=5 y=1\n", 65, "");
    assert_contains(report, "a:7:1: warning: 65 bodies are placed on this spot");
    ck_assert_ptr_null(strstr(report, "\na:"));
}

TEST(the_stress_level_survival_and_generated_levels_reach_no_limit) {
    static const char *const paths[] = {"levels/stress.lvl", "levels/modes/survival.lvl"};
    Diagnostics diagnostics = {0};
    Text level = {0};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        text_clear(&level);
        ck_assert(file_read(paths[i], LEVEL_MAX_BYTES, &level, &diagnostics));
        assert_passes(level.data);
    }
    text_free(&level);
    level = generated_shipped(1, GENERATE_MAX_DEPTH);
    assert_passes(level.data);
    text_free(&level);
}

TEST(the_reference_gives_every_limit) {
    Diagnostics diagnostics = {0};
    Text page = {0}, number = {0};
    ck_assert(file_read("docs/levels.md", LEVEL_MAX_BYTES, &page, &diagnostics));
    for (Stock stock = 0; stock < STOCK_COUNT; stock++) {
        text_clear(&number);
        text_format(&number, "| %d,%03d |", STOCK_LIMITS[stock] / 1000, STOCK_LIMITS[stock] % 1000);
        ck_assert_msg(strstr(page.data, number.data), "%s", number.data);
    }
    text_free(&page);
    text_free(&number);
}
