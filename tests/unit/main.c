/* Runs the unit tests, and holds the helpers with which they run replays. */
#include "base/numbers.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

enum { TIME_LIMIT_SECONDS = 300 }; /* only against hangs */

void play_on(Script *script, const char *replay)
{
    lines_feed(&script->lines, replay, strlen(replay));
    lines_feed(&script->lines, "\n", 1);
    ck_assert_msg(script_advance(script) && script_begin(script), "%s", script->problem.text);
}

Script *play(const char *replay)
{
    Script *script = script_create("test", NULL);
    play_on(script, replay);
    return script;
}

void expect_of(const char *replay)
{
    ck_assert_ptr_nonnull(strstr(replay, "expect "));
    script_destroy(play(replay));
}

void assert_has(const char *text, const char *part, bool wanted, int line)
{
    ck_assert_msg(!!strstr(text, part) == wanted, "line %d: '%s' is %s:\n%.3000s", line, part,
                  wanted ? "missing from" : "in", text);
}

int main(void)
{
    static const struct {
        const char *name;
        void (*add)(TCase *tests);
    } cases[] = {
        {"base", base_tests},
        {"pete_rules", pete_rules_tests},
        {"dan_rules", dan_rules_tests},
        {"tunneler_rules", tunneler_rules_tests},
        {"tunneler_maps", tunneler_maps_tests},
        {"random_play", random_play_tests},
        {"bell_and_pacing", bell_and_pacing_tests},
        {"steering", steering_tests},
        {"edited_files", edited_files_tests},
        {"score_tables", score_tables_tests},
        {"preferences", preferences_tests},
        {"key_decoder", key_decoder_tests},
        {"drawn_mines", drawn_mines_tests},
        {"campaign", campaign_tests},
        {"pete_warnings", pete_warnings_tests},
        {"session", session_tests},
        {"match_server", match_server_tests},
        {"accessibility", accessibility_tests},
        {"visual_effects", visual_effects_tests},
        {"window_sizes", window_sizes_tests},
        {"status_lines", status_lines_tests},
    };
    Suite *suite = suite_create("prospector");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TCase *tests = tcase_create(cases[i].name);
        tcase_set_timeout(tests, TIME_LIMIT_SECONDS);
        cases[i].add(tests);
        suite_add_tcase(suite, tests);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
