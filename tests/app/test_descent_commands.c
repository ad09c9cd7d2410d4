#include "support/child.h"
#include "support/test.h"

TEST(the_bots_lines_name_the_stop_the_purse_the_terms_and_the_rule) {
    const Finished descent = child_run(WORDS(child_game(), "bot", "--mode", "descent", "--terms",
                                             "4", "--depth", "45", "--ticks", "1", "--json"));
    ck_assert_int_eq(descent.status, 0);
    ck_assert_ptr_nonnull(strstr(descent.output, "\"stop\":\"boss\""));
    const char *last = strstr(descent.output, "\"mode\":\"descent\"");
    ck_assert_ptr_nonnull(strstr(last, "\"upgrades\":[],\"scrap\":0,\"terms\":4,\"rule\":null"));

    const Finished daily = child_run(WORDS(child_game(), "bot", "--mode", "daily", "--ticks", "1"));
    ck_assert_ptr_nonnull(strstr(daily.output, "stop upgrade, scrap 0 + 0, terms 0, rule day_"));
}
