// Paths, names and dates that mean the same on every system. tests/windows has those of Windows.
#include "base/math/scalar.h"
#include "base/os/date.h"
#include "base/os/file_name.h"
#include "base/os/path.h"
#include "support/test.h"

TEST(a_simplified_path_keeps_its_root_and_the_steps_that_leave_it) {
    static const char *const CASES[][2] = {
        {"a/./b//c/", "a/b/c"}, {"a/../..", ".."}, {"/../a", "/a"},
        {"/a/..", "/"},         {".", ""},         {"///a", "/a"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *simple = path_simplified(CASES[i][0]);
        ck_assert_str_eq(simple, CASES[i][1]);
        free(simple);
    }
    ck_assert_str_eq(path_under("/", "/a/b"), "a/b");
    ck_assert_str_eq(path_under("/a", "/a/b"), "b");
    ck_assert(!path_under("/a", "/ab") && !path_under("/a", "/a") && !path_under("a", "A/b"));
}

TEST(names_that_windows_refuses_are_made_legal) {
    static const char *const CASES[][2] = {{"con", "con_"},
                                           {"Aux.tar.lvl", "Aux_.tar.lvl"},
                                           {"NUL .lvl", "NUL _.lvl"},
                                           {"com1.x", "com1_.x"},
                                           {"LPT³", "LPT³_"},
                                           {"a:b", "a_b"},
                                           {"end.", "end_"},
                                           {"end ", "end_"},
                                           {"<\"|?*\\/\t>", "_________"},
                                           {"..", "._"},
                                           {"", "_"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char *legal = file_name_made_legal(CASES[i][0]);
        ck_assert_str_eq(legal, CASES[i][1]);
        ck_assert(file_name_is_legal(legal) && !file_name_is_legal(CASES[i][0]));
        free(legal);
    }
    static const char *const LEGAL[] = {"console.lvl", "com", "com10", "a.con",
                                        "con-2",       ".x",  "面 1"};
    for (int i = 0; i < COUNT_OF(LEGAL); i++)
        ck_assert_msg(file_name_is_legal(LEGAL[i]), "%s", LEGAL[i]);
}

TEST(dates_do_not_depend_on_the_width_of_time_t) {
    static const int64_t CASES[][2] = {{0, 19700101},          {-1, 19691231},
                                       {951868799, 20000229},  {2147483648, 20380119},
                                       {4107542400, 21000301}, {-2208988800, 19000101},
                                       {-2208988801, 0},       {253402300799, 99991231},
                                       {253402300800, 0},      {INT64_MAX, 0},
                                       {INT64_MIN, 0}};
    for (int i = 0; i < COUNT_OF(CASES); i++)
        ck_assert_int_eq(date_utc(CASES[i][0]), CASES[i][1]);
}
