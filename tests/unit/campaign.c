/* Tests that the campaign's mines can be solved, are fair and are not trivial. */
#include "replay/campaign.h"

#include "base/data_files.h"
#include "base/numbers.h"
#include "mine_players.h"
#include "store/records/campaign_progress.h"
#include "unit.h"

#include <string.h>

/* The mines of release 2.0, with the hash of each one's first state and the par that it gave. */
static const struct {
    StageKind kind;
    int number;
    uint64_t hash, par;
} released[] = {
    {STAGE_LESSON, 1, 0x638ba5c95103a008, 0},     {STAGE_LESSON, 2, 0xc9d2fba275c89599, 0},
    {STAGE_LESSON, 3, 0xd0970e08790539aa, 0},     {STAGE_LESSON, 4, 0x35358e7e54d7f2b5, 0},
    {STAGE_LESSON, 5, 0x9bf8b5a74f0b3873, 0},     {STAGE_PUZZLE, 1, 0xeaa4cef28158623e, 683},
    {STAGE_PUZZLE, 2, 0x784728a188b5f7ff, 887},   {STAGE_PUZZLE, 3, 0x69605461f9ec80fa, 745},
    {STAGE_PUZZLE, 4, 0xcab60b49f6bf2c3f, 533},   {STAGE_PUZZLE, 5, 0xb09a6f9bf3e9af17, 1703},
    {STAGE_PUZZLE, 6, 0xecd05d8b9ecd679e, 647},   {STAGE_PUZZLE, 7, 0x02f2c5a0780c6240, 633},
    {STAGE_PUZZLE, 8, 0x1ba5f73786cdef80, 921},   {STAGE_PUZZLE, 9, 0x9375cf4438749791, 969},
    {STAGE_PUZZLE, 10, 0xea7efc6383ba4b03, 807},  {STAGE_PUZZLE, 11, 0xf2f0a500a42cdf69, 535},
    {STAGE_PUZZLE, 12, 0x233eb1749077dc8a, 1291},
};

static const CampaignStage *stage_at(int position)
{
    return &pete_campaign.stages[position];
}

/* Returns the text of a line such as `meta route`, or NULL if the mine has none. */
static const char *route_of(const CampaignStage *stage, const char *key)
{
    Phrase start = phrase_of("\nmeta %s ", key);
    const char *line = strstr(data_file_text(stage->file), start.text);
    return line ? line + strlen(start.text) : NULL;
}

static bool wins_gold(const Meta *meta, StageReport report)
{
    return report.cleared && puzzle_time_counts(meta, &report) &&
           medal_for(report.frames, meta->stage.par) == MEDAL_GOLD;
}

START_TEST(the_solution_clears_the_mine_at_par)
{
    const CampaignStage *stage = stage_at(_i);
    Text solution = {0};
    campaign_write_solution(&pete_game, stage, &solution);
    Script *script = play(solution.data);
    StageReport report = pete_stages.report(script->run.state);
    ck_assert_msg(report.cleared, "%s", stage->file);
    ck_assert_ptr_eq(campaign_stage_played(&script->run), stage);
    if (stage->kind == STAGE_PUZZLE) {
        ck_assert_uint_eq(report.frames, script->run.meta.stage.par);
        ck_assert(wins_gold(&script->run.meta, report));
    }
    script_destroy(script);
    text_free(&solution);
}
END_TEST

START_TEST(a_player_whose_turns_are_late_clears_the_mine_four_times_in_five)
{
    enum { TRIES = 50 };
    const CampaignStage *stage = stage_at(_i);
    const char *route = route_of(stage, "route");
    ck_assert_msg(route, "%s has no route", stage->file);
    Rng lateness = {1};
    int cleared = 0;
    for (int i = 0; i < TRIES; i++) {
        Run run;
        set_up_campaign_stage(&pete_game, stage, &run);
        StageReport report = follow_route(&run, route, &lateness);
        cleared += report.cleared && puzzle_time_counts(&run.meta, &report);
        run_free(&run);
    }
    ck_assert_msg(5 * cleared >= 4 * TRIES, "%s: %d of %d", stage->file, cleared, TRIES);
}
END_TEST

/* This route turns just above the charge as it explodes, so one overshoot in three is fatal. */
START_TEST(late_turns_can_be_fatal)
{
    const CampaignStage *stage = campaign_find(&pete_game, STAGE_PUZZLE, 3);
    Rng lateness = {1};
    int cleared = 0;
    for (int i = 0; i < 50; i++) {
        Run run;
        set_up_campaign_stage(&pete_game, stage, &run);
        cleared += follow_route(&run, "d20 r74 u4 l44 E", &lateness).cleared;
        run_free(&run);
    }
    ck_assert_int_gt(cleared, 25);
    ck_assert_int_lt(cleared, 40);
}
END_TEST

START_TEST(the_first_lesson_takes_under_twenty_seconds_with_late_turns)
{
    Rng lateness = {1};
    Run run;
    set_up_campaign_stage(&pete_game, stage_at(0), &run);
    StageReport report = follow_route(&run, route_of(stage_at(0), "route"), &lateness);
    ck_assert_int_eq(run.meta.kind.lesson, 1);
    ck_assert(report.cleared);
    ck_assert_uint_lt(report.frames, UINT64_C(20) * FRAMES_A_SECOND);
    run_free(&run);
}
END_TEST

/* Five puzzles give gold too easily. They were released, so they cannot change. */
static bool is_known_to_be_easy(const CampaignStage *puzzle)
{
    int number = puzzle->number;
    return number == 1 || number == 3 || number == 4 || number == 11 || number == 12;
}

START_TEST(heading_for_the_nearest_goodie_wins_no_gold)
{
    const CampaignStage *puzzle = campaign_find(&pete_game, STAGE_PUZZLE, _i);
    bool won = false;
    for (Way way = 0; way < WAYS; way++) {
        Run run;
        set_up_campaign_stage(&pete_game, puzzle, &run);
        won |= wins_gold(&run.meta, take_nearest_goodies(&run, way));
        run_free(&run);
    }
    ck_assert_msg(won == is_known_to_be_easy(puzzle), "%s", puzzle->file);
}
END_TEST

START_TEST(a_stored_blunder_is_fatal)
{
    int blunders = 0;
    for (int i = 0; i < pete_campaign.stage_count; i++) {
        const char *blunder = route_of(stage_at(i), "blunder");
        if (!blunder)
            continue;
        Run run;
        set_up_campaign_stage(&pete_game, stage_at(i), &run);
        ck_assert_msg(follow_route(&run, blunder, NULL).death, "%s", stage_at(i)->file);
        run_free(&run);
        blunders++;
    }
    ck_assert_int_ge(blunders, 12);
}
END_TEST

START_TEST(a_released_mine_has_not_changed)
{
    Run run;
    set_up_campaign_stage(&pete_game,
                          campaign_find(&pete_game, released[_i].kind, released[_i].number), &run);
    ck_assert_uint_eq(pete_game.hash(run.state), released[_i].hash);
    ck_assert_uint_eq(run.meta.stage.par, released[_i].par);
    run_free(&run);
}
END_TEST

START_TEST(the_path_has_whole_chapters_and_every_number_once)
{
    ck_assert_int_eq(pete_campaign.stage_count % CHAPTER_LENGTH, 0);
    ck_assert_int_le(pete_campaign.stage_count, MAX_CAMPAIGN_STAGES);
    for (StageKind kind = STAGE_LESSON; kind <= STAGE_PUZZLE; kind++) {
        ck_assert_int_le(campaign_count(&pete_game, kind), MOST_LESSONS);
        for (int number = 1; number <= campaign_count(&pete_game, kind); number++)
            ck_assert_ptr_nonnull(campaign_find(&pete_game, kind, number));
    }
}
END_TEST

static void assert_sentences(const char *text)
{
    enum { LONGEST = 130 };
    size_t length = strlen(text);
    ck_assert_msg(length > 0 && length <= LONGEST && strchr(".?", text[length - 1]), "'%s'", text);
}

START_TEST(a_mine_has_a_title_an_aim_and_a_hint)
{
    MetaStage meta = campaign_stage_meta(&pete_game, stage_at(_i));
    ck_assert_str_ne(meta.title, "");
    assert_sentences(meta.aim);
    assert_sentences(meta.hint);
}
END_TEST

START_TEST(a_mines_words_survive_being_recorded)
{
    Script *typed =
        play("META Title: \"Pit #9; the \x1b end\"\r\nmeta aim \"Dig\", he said, \"now\"\n"
             "meta hint Ünter   tage  # not this\nmeta par 12; meta points 7; wait");
    Text lines = {0};
    meta_write(&typed->run.meta, &lines);
    Script *recorded = play(lines.data);
    const MetaStage *meta = &recorded->run.meta.stage;
    ck_assert_str_eq(meta->title, "Pit #9; the ? end");
    ck_assert_str_eq(meta->aim, "\"Dig\", he said, \"now\"");
    ck_assert_str_eq(meta->hint, typed->run.meta.stage.hint);
    ASSERT_HAS(meta->hint, "Ünter");
    ASSERT_LACKS(meta->hint, "this");
    ck_assert_uint_eq(meta->par, 12);
    ck_assert_uint_eq(meta->points, 7);
    script_destroy(typed);
    script_destroy(recorded);
    text_free(&lines);
}
END_TEST

void campaign_tests(TCase *tests)
{
    int count = pete_campaign.stage_count, puzzles = campaign_count(&pete_game, STAGE_PUZZLE);
    tcase_add_loop_test(tests, the_solution_clears_the_mine_at_par, 0, count);
    tcase_add_loop_test(tests, a_player_whose_turns_are_late_clears_the_mine_four_times_in_five, 0,
                        count);
    tcase_add_test(tests, late_turns_can_be_fatal);
    tcase_add_test(tests, the_first_lesson_takes_under_twenty_seconds_with_late_turns);
    tcase_add_loop_test(tests, heading_for_the_nearest_goodie_wins_no_gold, 1, puzzles + 1);
    tcase_add_test(tests, a_stored_blunder_is_fatal);
    tcase_add_loop_test(tests, a_released_mine_has_not_changed, 0, COUNT_OF(released));
    tcase_add_test(tests, the_path_has_whole_chapters_and_every_number_once);
    tcase_add_loop_test(tests, a_mine_has_a_title_an_aim_and_a_hint, 0, count);
    tcase_add_test(tests, a_mines_words_survive_being_recorded);
}
