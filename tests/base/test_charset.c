#include "base/charset_cases.h"
#include "support/test.h"

TEST(every_system_reads_and_writes_the_same_characters) {
    Text faults = {0};
    charset_cases_run(&faults);
    ck_assert_str_eq(text_string(&faults), "");
}
