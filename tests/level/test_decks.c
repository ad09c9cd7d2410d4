// What `check` says of bridges and ferries.
#include "level/checked.h"

#define HALL                                                                                       \
    "[map]\n################\n#..............#\n#P............X#\n#..............#\n"              \
    "################\n[objects]\n"
#define SPAN(more) HALL "bridge x=8 y=2.5 w=4 h=3 name=b " more "\n"
#define FERRY(more) HALL "ferry x=4 y=2.5 w=2 h=3 " more "\n"

TEST(a_bridge_is_a_way_only_when_it_is_open_or_can_be_opened) {
    assert_passes(SPAN("open"));
    assert_passes(SPAN("") "plate x=3 y=2 opens=b\n");
    assert_reports(SPAN(""), "nothing opens this bridge");
    ck_assert_int_eq(checked(SPAN("")).errors, 1);
}

TEST(a_bridge_may_fall_behind_the_ship_but_not_ahead_of_it) {
    assert_passes(SPAN("open") "area x=12 y=2.5 h=3 name=a\n[triggers]\non enter a: close b\n");
    assert_reports(SPAN("open") "area x=3 y=2.5 h=3 name=a\n[triggers]\non enter a: close b\n",
                   "closes the bridge");
}

TEST(a_target_can_be_shot_across_a_closed_bridge) {
    assert_passes("goal = clear\n[map]\n#########\n#P.bb..t#\n#########\n[legend]\n"
                  "b = bridge name=b\n[triggers]\non dead t: open b\n"
                  "[objects]\nturret x=6.5 y=1.5 name=t\n");
}

TEST(a_ferry_is_a_way_along_its_lane) {
    assert_passes(FERRY("travel=7"));
}

TEST(a_ferry_that_cannot_work_as_written_gets_a_warning) {
    assert_reports(FERRY("travel=7 facing=30"), "a ferry goes along a row or a column");
    assert_reports(HALL
                   "raft x=4 y=2.5 w=2 h=3 travel=7\n[obstacle raft]\nlike = ferry\nspeed = 0\n",
                   "this ferry never moves");
    assert_reports(FERRY("travel=5") "ferry x=12 y=2.5 w=2 h=3 travel=3 facing=180\n",
                   "lane crosses that of the one on line 8");
    assert_passes(FERRY("travel=3") "ferry x=12 y=2.5 w=2 h=3 travel=3 facing=180\n");
}

TEST(a_level_with_too_many_ferries_is_refused) {
    Text text = {0};
    text_add(&text, HALL);
    for (int i = 0; i < LEVEL_MAX_FERRIES; i++)
        text_add(&text, "ferry x=4 y=2.5\n");
    ck_assert_ptr_nonnull(checked(text.data).level);
    text_add(&text, "ferry x=4 y=2.5\n");
    ck_assert_ptr_null(checked(text.data).level);
    assert_reports(text.data, "too many ferries: the limit is 64");
    text_free(&text);
}

TEST(a_ferrys_travel_and_a_bridges_state_are_in_the_hash) {
    ck_assert(clean_hash(FERRY("travel=7")) != clean_hash(FERRY("travel=6")));
    ck_assert(clean_hash(SPAN("open") "plate x=3 y=2 opens=b\n") !=
              clean_hash(SPAN("") "plate x=3 y=2 opens=b\n"));
}
