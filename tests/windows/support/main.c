// The twin of tests/support/main.c, for a system without fork.
//     SUITE.exe REPORT FILE
// runs the tests of one source file, and adds a line for each to the report.
#include <stdio.h>
#include <windows.h>

#include "base/memory.h"
#include "base/text/text.h"
#include "support/test.h"
#include "windows/support/posix.h"

static LIST(const TTest *) tests;

void test_register(const TTest *test) {
    LIST_PUSH(&tests, test);
}

static char **copy_environment(void) {
    LIST(char *) copy = {0};
    for (char **entry = _environ; *entry; entry++)
        LIST_PUSH(&copy, string_copy(*entry));
    LIST_PUSH(&copy, NULL);
    return copy.items;
}

// What a fork would have undone.
static void restore(const char *folder, char *const *environment) {
    _chdir(folder);
    char **changed = copy_environment();
    for (char **entry = changed; *entry; entry++) {
        (*entry)[strcspn(*entry, "=")] = '\0';
        unsetenv(*entry);
        free(*entry);
    }
    free((void *)changed);
    for (; *environment; environment++)
        _putenv(*environment);
}

static void run(const TTest *test, FILE *report) {
    Suite *suite = suite_create(test->file);
    TCase *only = tcase_create(test->name);
    tcase_add_test(only, test);
    suite_add_tcase(suite, only);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_NOFORK);
    srunner_run_all(runner, CK_SILENT);
    TestResult **results = srunner_results(runner);
    TestResult *result = results[0];
    if (tr_rtype(result) == CK_PASS)
        fputs("passed\n", report);
    else if (string_starts_with(tr_msg(result), NEEDS_POSIX))
        fprintf(report, "left out: %s\n", tr_msg(result));
    else
        fprintf(report, "failed: %s:%d: %s\n", tr_lfile(result), tr_lno(result), tr_msg(result));
    free((void *)results);
    srunner_free(runner);
}

int main(int argc, char **argv) {
    FILE *report = argc == 3 ? fopen(argv[1], "ab") : NULL;
    if (!report)
        return EXIT_FAILURE;
    setenv("TMPDIR", "C:/tests", 1); // not in suites.sh, where Wine itself would read it
    char *folder = _getcwd(NULL, 0), **environment = copy_environment();
    for (int i = 0; i < tests.count; i++) {
        const TTest *test = tests.items[i];
        if (strcmp(test->file, argv[2]) != 0)
            continue;
        fprintf(report, "%s %s ", test->file, test->name);
        fflush(report); // so that a crash is put down to this test
        run(test, report);
        restore(folder, environment);
    }
    fclose(report);
    for (char **entry = environment; *entry; entry++)
        free(*entry);
    free((void *)environment);
    free(folder);
    return EXIT_SUCCESS;
}
