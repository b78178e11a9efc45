/* Tests mines that are drawn as text. */
#include "base/numbers.h"
#include "games/pete/pete.h"
#include "replay/report.h"
#include "unit.h"

#include <string.h>

#define SHAFT "=                                           ."
#define TOP SHAFT "\n" SHAFT "\n"

static uint64_t hash_of(const char *replay)
{
    Script *script = play(replay);
    uint64_t hash = script->run.game->hash(script->run.state);
    script_destroy(script);
    return hash;
}

START_TEST(a_drawing_has_tunnels_debris_goodies_and_figures)
{
    expect_of("sticks 1; big-fuse 0; pace 1; goodie gem 48 5\n" TOP SHAFT ".% $  $$ $\n" SHAFT
              "         $\n"
              "expect goodies 3; expect sticks 1; expect dynamite []\n"
              "down 4; right 16; expect score 55; wait 2000; expect phase play");
    expect_of("big-fuse 10; water 1; creatures 0\n" TOP SHAFT "$\n"
              "wait 148; expect phase play; wait; expect death water");
    expect_of(TOP SHAFT "FF $$\n" SHAFT "FF $$\ndown 8; right 4; expect death face");
}
END_TEST

START_TEST(what_show_map_prints_is_a_drawing_of_the_same_mine)
{
    Script *scattered = play("seed 5; level 16");
    Text map = {0}, text_map = {0}, again = {0};
    Problem problem;
    ck_assert(report_value(&scattered->run, "map", &map, &problem));
    for (const char *row = map.data + 1; *row == '"'; row += strlen("\"\",") + 90)
        text_printf(&text_map, "  %.92s,\r\n", row);
    text_add_string(&text_map, "level 16");
    Script *drawn = play(text_map.data);
    ck_assert(report_value(&drawn->run, "map", &again, &problem));
    ck_assert_str_eq(again.data, map.data);
    ck_assert(settings_are_practice(&drawn->run.settings));

    text_cut(&text_map, 0);
    settings_write(&drawn->run.settings, &text_map);
    ck_assert_uint_eq(hash_of(text_map.data), drawn->run.game->hash(drawn->run.state));
    text_free(&map);
    text_free(&text_map);
    text_free(&again);
    script_destroy(scattered);
    script_destroy(drawn);
}
END_TEST

START_TEST(how_it_was_saved_does_not_change_the_mine)
{
    uint64_t hash = hash_of(TOP "=\n" SHAFT "..$");
    ck_assert_uint_eq(hash,
                      hash_of("\xef\xbb\xbf# mine\r\n=====\r\n" SHAFT "   \r\n\r\n=  \r\n" SHAFT
                              "###\r\n" SHAFT "..$   \r\n=====\r\n"));
    ck_assert_uint_ne(hash, hash_of(TOP "=\n" SHAFT ".%$"));
    ck_assert_uint_ne(hash, hash_of("fuse 9\n" TOP "=\n" SHAFT "..$"));
}
END_TEST

START_TEST(a_tab_reaches_the_column_that_an_editor_shows)
{
    uint64_t hash = hash_of(TOP SHAFT "           $");
    ck_assert_uint_eq(hash, hash_of(TOP SHAFT "\t\t$"));
    ck_assert_uint_eq(hash, hash_of("\xef\xbb\xbf=\t\t\t\t\t    .\n\t" SHAFT "\t\n"
                                    "=\xc2\xa0\t\t\t\t\t    . \t\t$"));
}
END_TEST

START_TEST(the_face_may_be_drawn_in_lower_case)
{
    ck_assert_uint_eq(hash_of(TOP SHAFT "FF\n" SHAFT "FF"), hash_of(TOP SHAFT "ff\n" SHAFT "fF"));
}
END_TEST

static const char *const mistakes[][2] = {
    {TOP SHAFT "\tx$", "test:3: column 49: this is none of"},
    {TOP SHAFT " x$", "test:3: column 47: this is none of"},
    {TOP "  " SHAFT " ~$", "test:3: column 49: water"},
    {TOP SHAFT ".$\n" SHAFT ".", "test:4: column 46: this makes a hole two cells square"},
    {TOP "=                                           $", "test:3: column 45: the shaft"},
    {SHAFT "$", "test:1: column 46: the row under the surface"},
    {TOP SHAFT " = $", "test:3: column 47: the wall"},
    {TOP SHAFT " F", "test:3: column 47: the face"},
    {TOP SHAFT " FF FF\n" SHAFT " FF FF", "test:3: column 50: there is only one face"},
    {TOP SHAFT " !$", "test:3: column 47: the only stick"},
    {TOP SHAFT " £", "test:3: column 47: a drawing is made of plain ASCII"},
    {TOP SHAFT SHAFT "$", "test:3: column 91: a row is at most 90"},
    {TOP "####################$#######", "test:3: column 1: a row begins with the wall"},
    {TOP TOP TOP TOP TOP TOP TOP TOP TOP TOP, "test:20: column 1: there are only 19 rows"},
    {"# nothing\n" TOP, "test:2: column 1: this mine has no goodie"},
    {"goodie gem 45 5\n" TOP SHAFT ".", "test:4: column 46: a 'goodie' line"},
    {"game dan\n" TOP, "test:2: dan takes no drawing"},
    {TOP SHAFT "$\ngame dan", "test:1: dan takes no drawing"},
    {"wait\n" TOP, "test:2: a drawing comes among the settings"},
};

START_TEST(a_wrong_drawing_is_refused_with_its_line_column_and_cause)
{
    Script *script = script_create("test", NULL);
    lines_feed(&script->lines, mistakes[_i][0], strlen(mistakes[_i][0]));
    ck_assert_int_eq(script_finish(script), STATUS_REFUSED);
    ck_assert_msg(strstr(script->problem.text, mistakes[_i][1]), "%s", script->problem.text);
    script_destroy(script);
}
END_TEST

void drawn_mines_tests(TCase *tests)
{
    tcase_add_test(tests, a_drawing_has_tunnels_debris_goodies_and_figures);
    tcase_add_test(tests, what_show_map_prints_is_a_drawing_of_the_same_mine);
    tcase_add_test(tests, how_it_was_saved_does_not_change_the_mine);
    tcase_add_test(tests, a_tab_reaches_the_column_that_an_editor_shows);
    tcase_add_test(tests, the_face_may_be_drawn_in_lower_case);
    tcase_add_loop_test(tests, a_wrong_drawing_is_refused_with_its_line_column_and_cause, 0,
                        COUNT_OF(mistakes));
}
