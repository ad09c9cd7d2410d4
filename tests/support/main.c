#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_TESTS = 1024, CASE_NAME_SIZE = 64, HANG_SECONDS = 240 };

static const TTest *tests[MAX_TESTS];
static int test_count;

void test_register(const TTest *test) {
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count++] = test;
}

int main(int argc, char **argv) {
    (void)argc;
    unsetenv("LANGUAGE"); // it would outrank the locales that tests set
    static char case_names[MAX_TESTS][CASE_NAME_SIZE]; // check keeps the pointers
    const char *slash = strrchr(argv[0], '/');
    Suite *suite = suite_create(slash ? slash + 1 : argv[0]);
    TCase *current = NULL;
    for (int i = 0; i < test_count; i++) {
        if (i == 0 || strcmp(tests[i]->file, tests[i - 1]->file) != 0) {
            const char *file = strrchr(tests[i]->file, '/') + 1;
            snprintf(case_names[i], CASE_NAME_SIZE, "%.*s", (int)strcspn(file, "."), file);
            current = tcase_create(case_names[i]);
            tcase_set_timeout(current, HANG_SECONDS);
            suite_add_tcase(suite, current);
        }
        tcase_add_test(current, tests[i]);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
