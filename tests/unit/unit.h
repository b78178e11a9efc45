/* What the unit tests share. */
#ifndef PROSPECTOR_TESTS_UNIT_UNIT_H
#define PROSPECTOR_TESTS_UNIT_UNIT_H

#include "replay/script.h"
#include "store/files.h"

#include <check.h>

/* Each file adds its tests to a case of its own. */
void base_tests(TCase *tests);
void pete_tests(TCase *tests);
void dan_tests(TCase *tests);
void tunneler_tests(TCase *tests);
void map_tests(TCase *tests);
void property_tests(TCase *tests);
void term_tests(TCase *tests);
void decoder_tests(TCase *tests);
void steering_tests(TCase *tests);
void store_tests(TCase *tests);
void preference_tests(TCase *tests);

/* Runs a replay, and fails the test with its message unless it passes. For script_destroy. */
Script *play(const char *replay);
void play_on(Script *script, const char *replay);

/* The same, for a replay whose `expect` lines are the test. */
void expect_of(const char *replay);

/* A fixture: an empty folder, which is also the user's for data. */
extern Path home;
void make_home(void);
void remove_home(void);

#endif
