// The records of challenges in the save.
#include "profile/medals.h"
#include "support/test.h"

static ChallengeNews add(Save *save, Medal medal, int strokes, int ticks, bool assisted) {
    return save_add_attempt(
        save, METRIC_STROKES,
        (ChallengeRecord){"dogleg", false, medal, strokes, ticks, .assisted = assisted});
}

TEST(the_better_result_is_kept_and_then_the_unassisted_and_then_the_faster) {
    Save save = {0};
    ck_assert(add(&save, MEDAL_SILVER, 3, 500, true).medal);
    ck_assert(!add(&save, MEDAL_BRONZE, 4, 100, false).best);
    ck_assert_int_eq(save_challenge_record(&save, "dogleg", false)->result, 3);
    ck_assert(add(&save, MEDAL_SILVER, 3, 600, false).best);
    ck_assert(!add(&save, MEDAL_SILVER, 3, 100, true).best);
    const ChallengeNews faster = add(&save, MEDAL_SILVER, 3, 599, false);
    ck_assert(faster.best && !faster.medal);
    ck_assert(add(&save, MEDAL_GOLD, 2, 900, false).medal);
    ck_assert_int_eq(save_challenge_record(&save, "dogleg", false)->ticks, 900);
    save_free(&save);
}

TEST(solo_and_crew_records_are_apart_and_survive_the_file) {
    Save save = {0}, read;
    add(&save, MEDAL_BRONZE, 5, 500, true);
    save_add_attempt(&save, METRIC_STROKES,
                     (ChallengeRecord){"dogleg", true, MEDAL_GOLD, 2, 9, .assisted = false});
    save_add_attempt(&save, METRIC_TIME,
                     (ChallengeRecord){"strike@00", false, MEDAL_GOLD, 2, 2, .assisted = false});
    Text text = {0};
    Diagnostics diagnostics = {0};
    save_write(&save, &text);
    ck_assert(save_parse(&read, "save.txt", text.data, text.length, &diagnostics));
    const ChallengeRecord *solo = save_challenge_record(&read, "dogleg", false);
    ck_assert(solo->medal == MEDAL_BRONZE && solo->result == 5 && solo->ticks == 500 &&
              solo->assisted);
    ck_assert_int_eq(save_medal(&read, "dogleg"), MEDAL_GOLD);
    ck_assert_int_eq(save_count_medals(&read, MEDAL_BRONZE), 1); // a maker's own is not counted
    text_free(&text);
    save_free(&save);
    save_free(&read);
    diagnostics_free(&diagnostics);
}
