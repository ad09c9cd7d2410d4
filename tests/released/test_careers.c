// What the saves of earlier releases earn when they are first opened.
#include "profile/career/locks.h"
#include "profile/career/records.h"
#include "profile/career/statistics.h"
#include "support/shipped_defs.h"
#include "support/test.h"

static void catch_up(Profile *profile, const Text *text) {
    Diagnostics diagnostics = {0};
    save_free(&profile->save);
    ck_assert(save_parse(&profile->save, "save.txt", text->data, text->length, &diagnostics));
    Pack *pack = pack_open_shipped("assets", "levels", &diagnostics);
    Defs *defs = shipped_defs_load();
    career_catch_up(&profile->save, &pack->campaign, defs);
    defs_free(defs);
    pack_close(pack);
}

// It is written and read again, as on the next day.
static Profile *migrate(Text text) {
    Profile *profile = profile_open(NULL);
    catch_up(profile, &text);
    text_clear(&text);
    save_write(&profile->save, &text);
    catch_up(profile, &text);
    text_free(&text);
    return profile;
}

static Profile *migrate_file(const char *path) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert(file_read(path, 1 << 20, &text, &diagnostics));
    return migrate(text);
}

static void assert_earned(const Profile *profile, const char *expected) {
    Text names = {0};
    for (int i = 0; i < FEAT_COUNT; i++)
        if (feat_is_earned(&profile->save.career, &FEATS[i]))
            text_format(&names, "%s ", FEATS[i].name);
    ck_assert_str_eq(text_string(&names), expected);
    text_free(&names);
}

TEST(a_finished_campaign_of_the_first_release_earns_its_ranks_and_bosses) {
    Profile *profile = migrate_file("tests/frozen/save-1-finished.txt");
    const Career *career = &profile->save.career;
    assert_earned(profile, "probation old_hand good_marks top_marks giant_killer head_hunter "
                           "board_meeting going_down ");
    ck_assert_int_eq(feats_unseen(career), 8);
    ck_assert_int_eq(figure_best(career, FIGURE_CAMPAIGN), 20);
    ck_assert(career_has_met(career, SORT_ENEMY, "plated_overseer"));
    ck_assert(career_has_met(career, SORT_ENEMY, "splinter")); // which only a splitter leaves
    ck_assert(!career_has_met(career, SORT_ENEMY, "harvester"));
    profile_close(profile);
}

TEST(a_level_counts_once_and_a_custom_level_not_at_all) {
    Profile *profile = migrate_file("tests/frozen/save-1-under-way.txt");
    ck_assert_int_eq(figure_best(&profile->save.career, FIGURE_TOP_RANKS), 5);
    ck_assert_int_eq(figure_best(&profile->save.career, FIGURE_GOOD_RANKS), 7);
    ck_assert_int_eq(figure_best(&profile->save.career, FIGURE_HARD_LEVELS), 2);
    profile_close(profile);
}

TEST(scores_and_levels_cleared_count_without_a_record_of_each_level) {
    Profile *profile = migrate_file("tests/frozen/save-1.txt");
    assert_earned(profile, "probation old_hand overtime giant_killer ");
    ck_assert_int_eq(profile->save.career.books[BOOK_KEPT].count, 0);
    profile_close(profile);
}

TEST(a_save_of_format_2_keeps_all_four_ships_however_little_it_holds) {
    Profile *profile = migrate_file("tests/frozen/save-2.txt");
    ck_assert_int_eq(figure_best(&profile->save.career, FIGURE_CHAIN), 19);
    assert_earned(profile, "probation old_hand overtime giant_killer head_hunter ");
    profile_close(profile);
    for (int format = 1; format <= SAVE_FORMAT; format++) {
        Text text = {0};
        text_format(&text, "format = %d\n[end]\n", format);
        profile = migrate(text);
        assert_earned(profile, "");
        const char *const ships[] = {"hook", "mason", "comet"};
        for (int i = 0; i < COUNT_OF(ships); i++)
            ck_assert(lock_is_open(profile, LOCK_SHIP, ships[i]) == (format == 2));
        profile_close(profile);
    }
}
