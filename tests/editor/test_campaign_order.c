#include "base/math/rng.h"
#include "base/os/file.h"
#include "base/text/source.h"
#include "editor/campaign/arranger.h"
#include "support/folder.h"
#include "support/test.h"

#define TOP "format = 1\ntitle = Yard\n"

typedef struct {
    TestPath folder;
    Arranger arranger;
} Yard;

// Its levels are a to e.
static Yard yard_open(const char *manifest) {
    Yard yard = {.folder = test_folder_make()};
    test_folder_write(&yard.folder, "pack.def", manifest);
    for (char name[] = "levels/a.lvl"; name[7] <= 'e'; name[7]++)
        test_folder_write(&yard.folder, name, "[map]\nP.X\n");
    yard.arranger = arranger_open(yard.folder.text);
    ck_assert_int_eq(yard.arranger.problems.errors, 0);
    return yard;
}

static void yard_close(Yard *yard) {
    arranger_free(&yard->arranger);
    test_folder_remove(&yard->folder);
}

static ArrangeResult move(Yard *yard, const char *file, int group, int position) {
    Diagnostics diagnostics = {0};
    const int level = lineup_find(&yard->arranger.lineup, file);
    ck_assert_int_ge(level, 0);
    return arranger_move(&yard->arranger, level, (LineupSlot){group, position}, &diagnostics);
}

static void assert_manifest(const Yard *yard, const char *expected) {
    Text bytes = test_folder_read(&yard->folder, "pack.def");
    ck_assert_str_eq(bytes.data, expected);
    text_free(&bytes);
}

TEST(a_move_rewrites_only_the_lines_concerned_and_keeps_spelling_and_comments) {
    Yard yard = yard_open(TOP "[campaign]\r\n  Levels: A ,b // early\r\n// later\r\n"
                              "levels = \"c.lvl\",  d\r\nlevels = e");
    ck_assert_int_eq(move(&yard, "b.lvl", 0, 0), ARRANGE_DONE);
    assert_manifest(&yard, TOP "[campaign]\r\n  Levels: b, A // early\r\n// later\r\n"
                               "levels = \"c.lvl\",  d\r\nlevels = e");
    ck_assert_int_eq(move(&yard, "a.lvl", 1, 0), ARRANGE_DONE);
    ck_assert_int_eq(move(&yard, "b.lvl", 1, 0), ARRANGE_DONE);
    assert_manifest(&yard, TOP
                    "[campaign]\r\n// early\r\n// later\r\nlevels = \"c.lvl\",  d\r\nlevels = e");
    ck_assert(test_folder_has(&yard.folder, "levels/a.lvl"));
    yard_close(&yard);
}

TEST(a_campaign_gets_a_list_only_when_nothing_else_can_say_the_order) {
    Yard yard = yard_open(TOP "\n// Wet\n[zone one]\ncount = 2 // so far\n[zone two]\ncount = 9\n");
    ck_assert_int_eq(move(&yard, "c.lvl", 0, 2), ARRANGE_DONE);
    assert_manifest(&yard,
                    TOP "\n// Wet\n[zone one]\ncount = 3 // so far\n[zone two]\ncount = 9\n");
    ck_assert_int_eq(move(&yard, "e.lvl", 1, 0), ARRANGE_DONE);
    assert_manifest(&yard,
                    TOP "\n[campaign]\nlevels = a.lvl, b.lvl, c.lvl, e.lvl, d.lvl\n\n// Wet\n"
                        "[zone one]\ncount = 3 // so far\n[zone two]\ncount = 9\n");
    yard_close(&yard);

    yard = yard_open(TOP "[zone one]\nlevels = a\n[zone two]\nlevels = b, c\n");
    ck_assert_int_eq(move(&yard, "a.lvl", 1, 0), ARRANGE_EMPTY_ZONE);
    ck_assert_int_eq(move(&yard, "a.lvl", 1, 1), ARRANGE_DONE);
    ck_assert_int_eq(move(&yard, "e.lvl", 0, 1), ARRANGE_DONE);
    assert_manifest(&yard, TOP "[zone one]\nlevels = b, e\n[zone two]\nlevels = a, c\n");
    yard_close(&yard);
}

TEST(the_story_of_a_level_that_is_taken_out_comes_back_with_it) {
    const char *manifest = TOP "[campaign]\nlevels = a, b\n[before B.lvl]\n// Hush\ntext: Go.\n\n"
                               "[level b]\nbriefing = Hi\n[after a]\ntext: Bye.\n";
    Yard yard = yard_open(manifest);
    ck_assert_int_eq(move(&yard, "b.lvl", 1, 0), ARRANGE_DONE);
    assert_contains(yard.arranger.bytes.data, "// unused: briefing = Hi\n[after a]");
    ck_assert_int_eq(move(&yard, "a.lvl", 1, 0), ARRANGE_LAST_LEVEL);
    ck_assert_int_eq(move(&yard, "b.lvl", 0, 1), ARRANGE_DONE);
    assert_manifest(&yard, manifest);
    yard_close(&yard);
}

TEST(an_outside_change_is_never_overwritten_and_an_encoding_is_kept) {
    Yard yard = yard_open(TOP "[campaign]\nlevels = a, b\n");
    ck_assert_int_eq(move(&yard, "b.lvl", 0, 0), ARRANGE_DONE);
    Diagnostics diagnostics = {0};
    Text wide = {0}, expected = {0};
    source_encode(ENCODING_UTF16_LE, "\uFEFF" TOP "[campaign]\nlevels = c, d // é\n", &wide);
    source_encode(ENCODING_UTF16_LE, "\uFEFF" TOP "[campaign]\nlevels = d, c // é\n", &expected);
    ck_assert(file_write(yard.arranger.path, wide.data, wide.length, &diagnostics));
    ck_assert_int_eq(move(&yard, "a.lvl", 0, 0), ARRANGE_OUTDATED);
    ck_assert_int_eq(arranger_undo(&yard.arranger, &diagnostics), ARRANGE_SAME);
    ck_assert(text_equal(&yard.arranger.bytes, &wide));
    ck_assert_int_eq(move(&yard, "d.lvl", 0, 0), ARRANGE_DONE);
    ck_assert(text_equal(&yard.arranger.bytes, &expected));
    text_free(&wide);
    text_free(&expected);
    yard_close(&yard);
}

TEST(a_new_level_needs_a_free_name_that_a_list_can_hold) {
    Yard yard = yard_open(TOP);
    Diagnostics diagnostics = {0};
    const Text bytes = {"[map]\nP\n", 8, 0};
    static const struct {
        const char *file;
        ArrangeResult result;
    } CASES[] = {{"A.lvl", ARRANGE_NAME_TAKEN},
                 {"x,y.lvl", ARRANGE_BAD_NAME},
                 {".lvl", ARRANGE_BAD_NAME},
                 {"x/y.lvl", ARRANGE_BAD_NAME},
                 {"門 2.lvl", ARRANGE_DONE}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        ck_assert_int_eq(arranger_add_new(&yard.arranger, CASES[i].file, &bytes, (LineupSlot){0, 1},
                                          &diagnostics),
                         CASES[i].result);
    const char *listed = TOP "\n[campaign]\nlevels = a.lvl, 門 2.lvl, b.lvl, c.lvl, d.lvl, e.lvl\n";
    assert_manifest(&yard, listed);
    test_folder_write(&yard.folder, "levels/old/x,y.lvl", "");
    arranger_refresh(&yard.arranger);
    ck_assert_int_eq(move(&yard, "old/x,y.lvl", 0, 0), ARRANGE_CANNOT_SAY);
    assert_manifest(&yard, listed);
    yard_close(&yard);
}

TEST(random_moves_land_where_they_were_meant_and_undo_gives_the_first_bytes) {
    static const char *const MANIFESTS[] = {
        TOP,
        TOP "[campaign]\nupgrades = no\n[zone p]\ncount = 2\n[zone q]\ncount = 2\n[level c]\n"
            "briefing = Hi",
        TOP "[zone p]\nlevels = a\nlevels = b\n[zone q]\nlevels = c, d\n[campaign]\n",
        TOP "[campaign]\nlevels = e, d\nlevels = c, b\n[zone p]\nlevels = d, c\n"};
    Rng rng = rng_seeded(5);
    Diagnostics diagnostics = {0};
    for (int m = 0; m < COUNT_OF(MANIFESTS); m++) {
        Yard yard = yard_open(MANIFESTS[m]);
        const Lineup *lineup = &yard.arranger.lineup;
        int done = 0;
        for (int round = 0; round < 25; round++) {
            const int level = rng_int(&rng, 0, 4),
                      group = rng_int(&rng, 0, lineup_left_out(lineup));
            const LineupSlot to = {group, rng_int(&rng, 0, lineup->groups.items[group].count)};
            const int gap = lineup->groups.items[group].first + to.position;
            const bool leaves = group == lineup_left_out(lineup);
            char *file = string_copy(lineup->files.items[level]);
            const ArrangeResult result = arranger_move(&yard.arranger, level, to, &diagnostics);
            ck_assert(result != ARRANGE_CANNOT_SAY && yard.arranger.problems.errors == 0);
            const int now = lineup_find(lineup, file);
            if (result == ARRANGE_DONE)
                ck_assert(leaves ? now >= lineup->campaign.levels.count
                                 : now == gap - (gap > level));
            done += result == ARRANGE_DONE;
            free(file);
        }
        ck_assert_int_gt(done, 10);
        while (arranger_undo(&yard.arranger, &diagnostics) == ARRANGE_DONE) {
        }
        assert_manifest(&yard, MANIFESTS[m]);
        yard_close(&yard);
    }
}
