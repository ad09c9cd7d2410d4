// A challenge's keys in a level's header.
#include "level/checked.h"

#define MAP "[map]\nP..c\n"

TEST(each_key_changes_the_hash_unless_it_has_its_default) {
    static const char *const CHANGED[] = {MAP,
                                          "guns = false\n" MAP,
                                          "pulse = false\n" MAP,
                                          "nudging = false\n" MAP,
                                          "strokes = 1\n" MAP,
                                          "ship = tug\n" MAP,
                                          "ship = hook\n" MAP,
                                          "measure = kills\ngold = 1\n" MAP,
                                          "measure = kills\nsilver = 1\n" MAP,
                                          "measure = chain\ngold = 1\n" MAP};
    Hash hashes[COUNT_OF(CHANGED)];
    for (int i = 0; i < COUNT_OF(CHANGED); i++) {
        hashes[i] = clean_hash(CHANGED[i]);
        for (int j = 0; j < i; j++)
            ck_assert_msg(hashes[i] != hashes[j], "%s", CHANGED[i]);
    }
    ck_assert(hashes[0] == clean_hash("guns = true\npulse = true\nnudging = true\nstrokes = 0\n"
                                      "ship = any\nmeasure = none\ngold = 0\n" MAP));
}

TEST(a_result_gets_the_best_medal_whose_mark_it_reaches) {
    Challenge race = checked("measure = time\ngold = 1.5\nbronze = 4\n" MAP).level->challenge;
    ck_assert_int_eq(challenge_medal(&race, 90), MEDAL_GOLD);
    ck_assert_int_eq(challenge_medal(&race, 91), MEDAL_BRONZE);
    ck_assert_int_eq(challenge_medal(&race, 241), MEDAL_NONE);
    ck_assert_int_eq(challenge_next_medal(&race, MEDAL_BRONZE), MEDAL_GOLD);
    Challenge chain = checked("measure = chain\ngold = 9\nsilver = 6\n" MAP).level->challenge;
    ck_assert_int_eq(challenge_medal(&chain, 8), MEDAL_SILVER);
    ck_assert_int_eq(challenge_medal(&chain, 9), MEDAL_GOLD);
}

TEST(marks_that_make_no_sense_are_reported) {
    assert_reports("gold = 3\n" MAP, "gold needs a measure");
    assert_reports("measure = time\n" MAP, "no medal can be won");
    assert_reports("measure = time\ngold = 5\nsilver = 4\n" MAP, "silver must be more than gold");
    assert_reports("measure = score\ngold = 5\nbronze = 5\n" MAP, "bronze must be less than gold");
    assert_reports("measure = kills\ngold = 1.5\n" MAP, "gold must be a whole number");
    assert_reports("measure = strokes\nstrokes = 2\nbronze = 3\n" MAP, "the level gives only 2");
    assert_reports("ship = hok\n" MAP, "did you mean hook");
}

TEST(a_puck_can_be_sent_to_a_plate_that_the_ship_may_not_reach) {
    assert_passes(
        "[map]\nP.u.aap\n[legend]\nu = puck\na = area name=beyond\np = plate name=mat hold\n"
        "[triggers]\non enter beyond: lose\non pressed mat: win\n");
}
