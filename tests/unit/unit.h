/* What the unit tests share. */
#ifndef PROSPECTOR_TESTS_UNIT_UNIT_H
#define PROSPECTOR_TESTS_UNIT_UNIT_H

#include "present/playback.h"
#include "store/files/files.h"

#include <check.h>

/* Each file adds its tests to a case of its own. */
void base_tests(TCase *tests);
void pete_rules_tests(TCase *tests);
void dan_rules_tests(TCase *tests);
void tunneler_rules_tests(TCase *tests);
void tunneler_maps_tests(TCase *tests);
void random_play_tests(TCase *tests);
void bell_and_pacing_tests(TCase *tests);
void key_decoder_tests(TCase *tests);
void steering_tests(TCase *tests);
void edited_files_tests(TCase *tests);
void score_tables_tests(TCase *tests);
void preferences_tests(TCase *tests);
void drawn_mines_tests(TCase *tests);
void campaign_tests(TCase *tests);
void pete_warnings_tests(TCase *tests);
void session_tests(TCase *tests);
void match_server_tests(TCase *tests);
void accessibility_tests(TCase *tests);
void visual_effects_tests(TCase *tests);
void window_sizes_tests(TCase *tests);
void status_lines_tests(TCase *tests);

/* Runs a replay, and fails the test with its message unless it passes. For script_destroy. */
Script *play(const char *replay);
void play_on(Script *script, const char *replay);

/* The same, for a replay whose `expect` lines are the test. */
void expect_of(const char *replay);

/* A fixture: an empty folder, which is also the user's for data. */
extern Path home;
void make_home(void);
void remove_home(void);

#define ASSERT_HAS(text, part) assert_has(text, part, true, __LINE__)
#define ASSERT_LACKS(text, part) assert_has(text, part, false, __LINE__)
void assert_has(const char *text, const char *part, bool wanted, int line);

typedef struct {
    ReplayReader reader;
    Playback playback;
    Canvas canvas;
    Text text;
} Scene;

void scene_open(Scene *scene, const char *replay, int width, int height);
/* Runs on to a frame, draws it, and returns the glyphs. */
const char *scene_at(Scene *scene, uint64_t frame);
void scene_close(Scene *scene);

#endif
