/* Runs the tests of screens. CK_RUN_CASE=NAME runs only those in NAME.c. */
#include "driver.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_TESTS = 1024, TIME_LIMIT_SECONDS = 300 /* only against hangs */ };

static struct {
    char case_name[64];
    const TTest *test;
} tests[MAX_TESTS];
static int test_count;

void add_screen_test(const char *file, const TTest *test)
{
    if (test_count == MAX_TESTS)
        abort();
    const char *name = strrchr(file, '/') + 1;
    snprintf(tests[test_count].case_name, sizeof tests->case_name, "%.*s", (int)strcspn(name, "."),
             name);
    tests[test_count++].test = test;
}

int main(void)
{
    Suite *suite = suite_create("screens");
    TCase *current = NULL;
    for (int i = 0; i < test_count; i++) {
        if (i == 0 || strcmp(tests[i].case_name, tests[i - 1].case_name) != 0) {
            current = tcase_create(tests[i].case_name);
            tcase_set_timeout(current, TIME_LIMIT_SECONDS);
            tcase_add_checked_fixture(current, driver_start, driver_stop);
            suite_add_tcase(suite, current);
        }
        tcase_add_test(current, tests[i].test);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
