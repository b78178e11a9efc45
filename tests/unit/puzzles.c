/* Tests that each puzzle's solution works, and that the obvious way fails. */
#include "base/numbers.h"
#include "games/pete/pete.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

/* l, r, u and d go to a column or a row; w waits, f fires and E climbs out. */
static const struct {
    const char *solution, *blunder;
} routes[PETE_PUZZLES] = {
    {"d19 r53 l37 u6 l35 r53 l44 E", "d6 l35 r53 l44 d19 r53 l37 r44 E"},
    {"d14 r45 l44 u4 l22 r66 l44 E", "l22 r66 l44 E"},
    {"d20 r74 u4 l44 E", "d20 r74 u13 d20 l44 E"},
    {"d5 r62 d19 u5 l44 E", "d20 r62 l44 E"},
    {"d6 r76 l44 u4 l8 r80 l44 E", "l8 r80 l44 E"},
    {"d5 r63 d15 l57 r67 l63 u5 l44 E", "d5 r57 d15 r67 u5 l44 E"},
    {"d10 w8 f u6 l27 r60 l44 E", "d6 l27 r60 l44 E"},
    {"d16 w8 f u8 l23 d10 u8 r64 d10 u8 l44 E", "d10 w8 f u8 l23 d10 u8 r64 d10 u8 l44 E"},
    {"d9 w8 f u6 l15 r70 l44 E", "d15 w8 f u6 l15 r70 l44 E"},
    {"d6 l35 d17 r39 l35 u6 r53 d17 l49 r53 u6 l44 E", "d17 l40 r48 l44 E"},
    {"d8 r67 d14 l50 u5 l44 E", "d8 r67 d14 u8 l44 E"},
    {"d6 l9 d15 r78 u6 l44 E", "d6 l9 r78 l9 d15 r78 u6 l44 E"},
};

static Held held_for(char order)
{
    static const Held helds[] = {
        ['l'] = HELD_LEFT, ['r'] = HELD_RIGHT, ['u'] = HELD_UP, ['d'] = HELD_DOWN,
        ['f'] = HELD_FIRE, ['E'] = HELD_UP,    ['w'] = 0};
    return helds[(int)order];
}

static bool is_done(const Pete *game, char order, long number, int frames)
{
    Place at = game->mine.pete.cell;
    return game->phase != PHASE_PLAY || (order == 'f' && frames == 1) ||
           (order == 'w' && frames == number) || (strchr("lr", order) && at.column == number) ||
           (strchr("ud", order) && at.row == number);
}

static StageReport follow(const Lesson *puzzle, const char *route)
{
    Script *script = play(puzzle->replay);
    Pete *game = script->run.state;
    for (char *rest; *route; route = rest + strspn(rest, " ")) {
        long number = strtol(route + 1, &rest, 10);
        for (int frames = 0; !is_done(game, *route, number, frames); frames++) {
            ck_assert_msg(frames < 2000, "stuck at %s", route);
            pete_game.step(game, held_for(*route));
        }
    }
    StageReport report = pete_stages.report(game);
    script_destroy(script);
    return report;
}

START_TEST(a_puzzle_is_solved_at_par_and_lost_without_its_idea)
{
    const Lesson *puzzle = &pete_puzzles[_i];
    StageReport solved = follow(puzzle, routes[_i].solution);
    ck_assert(solved.cleared);
    ck_assert_uint_eq(solved.frames, puzzle->par);
    ck_assert_ptr_nonnull(follow(puzzle, routes[_i].blunder).death);
}
END_TEST

START_TEST(a_puzzle_has_words_that_fit)
{
    const Lesson *puzzle = &pete_puzzles[_i];
    ck_assert_int_le(strlen(puzzle->title), 15);
    ck_assert_int_le(strlen(puzzle->tip), 38);
    for (int line = 0; line < COUNT_OF(puzzle->aim); line++)
        ck_assert_int_le(strlen(puzzle->aim[line]), 34);
}
END_TEST

void puzzles_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_puzzle_is_solved_at_par_and_lost_without_its_idea, 0,
                        PETE_PUZZLES);
    tcase_add_loop_test(tests, a_puzzle_has_words_that_fit, 0, PETE_PUZZLES);
}
