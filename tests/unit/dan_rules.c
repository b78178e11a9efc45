/* Tests Dan's rules on drawn fields, and the notice that he is stuck against a full search. */
#include "base/memory.h"
#include "base/numbers.h"
#include "games/dan/dan.h"
#include "games/dan/rules/move_preview.h"
#include "unit.h"

#include <stdlib.h>
#include <string.h>

/* Rows from 1, parted by '/', in a field of rock. As `show` draws them, with D for Dan on earth,
 * and e, r and d for hidden earth, rock and diamond. */
static Script *field(const char *rows, unsigned ladders)
{
    static const char letters[] = "_.#$H_erd_D";
    Script *script = play("game dan");
    Dan *game = script->run.state;
    memset(game->tiles[1], TILE_ROCK, sizeof game->tiles - sizeof game->tiles[0]);
    memset(game->hidden, false, sizeof game->hidden);
    game->ladders = ladders;
    for (int row = 1, column = 0; *rows; rows++, column++) {
        if (*rows == '/') {
            row++;
            column = -1;
            continue;
        }
        int kind = (int)(strchr(letters, *rows) - letters);
        game->tiles[row][column] = (uint8_t)(*rows == 'D' ? TILE_EARTH : kind % 5);
        game->hidden[row][column] = kind > TILE_LADDER && *rows != 'D';
        if (*rows == 'D')
            game->dan = (Spot){(int8_t)column, (int8_t)row};
    }
    return script;
}

static const struct {
    const char *rows;
    unsigned ladders;
    const char *replay;
} rules[] = {
    {"#", 2, "left; up; expect dan [0,0]; fire; expect ladders 2; expect frame 3"},
    {"#/D.", 2, "right+fire; expect dan [0,2]; expect ladders 1; wait; fire; expect ladders 1"},
    {"#/D.", 0, "fire; expect ladders 0; left+right; expect dan [0,2]"},
    {"D", 0, "up+right; expect dan [1,0]"},
    {"D", 0, "up; expect dan [0,1]"},
    {"#/rDd", 0,
     "left; right; expect dan [1,2]; expect sound dig; right; expect dan [2,2]; expect score 1; "
     "expect sound goodie"},
    {"#/#e/D#", 0, "up+right; expect dan [1,2]"},
    {"#/e/D", 0, "up; expect dan [0,3]"},
    {"#/#./D#", 1, "up+right; expect dan [0,3]; fire; up+right; expect dan [1,2]"},
    {"#/D./#./#./#$", 0, "right; expect dan [1,4]; expect score 0"},
    {"#/DH/#./#e", 0, "right; expect dan [1,3]"},
    {"#./#./#H", 0, "right; expect dan [1,2]"},
    {"$$", 1,
     "down; right; expect diamonds 2; up+right; right 17; expect level 2; expect ladders 3; expect "
     "score 2;"
     "expect diamonds 0; expect dan [0,0]; expect sound level-end"},
    /* Stuck: walled in; in a pit with no ladder, or too few; but never while there is hope. */
    {"#/#D", 9, "expect stuck true"},
    {"#./#./#./#D", 0, "expect stuck true"},
    {"#./#./#./#D", 2, "expect stuck true"},
    {"#./#./#./#D", 3, "expect stuck false"},
    {"r/#D", 0, "expect stuck false; up+left; expect stuck true"},
};

START_TEST(a_rule_holds)
{
    Script *script = field(rules[_i].rows, rules[_i].ladders);
    play_on(script, rules[_i].replay);
    script_destroy(script);
}
END_TEST

enum { SEARCH_ROOM = 4096 };

/* Tries every way on through the real field, as far as there is room. */
static bool can_surface(const Dan *start)
{
    static const Held moves[] = {HELD_FIRE,
                                 HELD_UP,
                                 HELD_DOWN,
                                 HELD_LEFT,
                                 HELD_RIGHT,
                                 HELD_UP | HELD_LEFT,
                                 HELD_UP | HELD_RIGHT,
                                 HELD_DOWN | HELD_LEFT,
                                 HELD_DOWN | HELD_RIGHT};
    Dan *found = allocate(SEARCH_ROOM * sizeof *found);
    uint64_t seen[2 * SEARCH_ROOM] = {0};
    int count = 1;
    bool surfaced = false;
    found[0] = *start;
    for (int next = 0; next < count && !surfaced; next++)
        for (int i = 0; i < COUNT_OF(moves); i++) {
            Dan game = found[next];
            dan_turn(&game, moves[i]);
            surfaced |= game.dan.row - game.turn.fell == 0;
            game.frame = 0;
            uint64_t hash = dan_game.hash(&game);
            size_t slot = hash % (size_t)COUNT_OF(seen);
            while (seen[slot] && seen[slot] != hash)
                slot = (slot + 1) % (size_t)COUNT_OF(seen);
            if (!seen[slot] && count < SEARCH_ROOM) {
                seen[slot] = hash;
                found[count++] = game;
            }
        }
    free(found);
    return surfaced;
}

START_TEST(stuck_is_never_wrong_and_gives_nothing_away)
{
    int stuck = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        Dan game;
        Rng rng = {seed};
        dan_start(&game, seed);
        game.ladders = seed % 4;
        for (int turn = 0; turn < 400 && !dan_is_stuck(&game); turn++)
            dan_turn(&game, (Held)(rng_below(&rng, 40) ? rng_below(&rng, 16) : HELD_FIRE));
        if (!dan_is_stuck(&game))
            continue;
        stuck++;
        ck_assert(!can_surface(&game));
        for (int row = 1; row < FIELD_ROWS; row++)
            for (int column = 0; column < FIELD_COLUMNS; column++)
                if (game.hidden[row][column])
                    game.tiles[row][column] = TILE_EARTH;
        ck_assert(dan_is_stuck(&game));
    }
    ck_assert_int_ge(stuck, 10);

    Script *script = field("#./#./#./#D", 3);
    ck_assert_msg(can_surface(script->run.state), "the search must be able to succeed");
    script_destroy(script);
}
END_TEST

/* Whatever is foreseen comes true, and neither that nor the bot depends on what is hidden. */
START_TEST(prospects_come_true_and_nothing_peeks)
{
    Dan game, other;
    Rng rng = {(uint64_t)_i};
    dan_start(&game, (uint64_t)_i);
    for (int turn = 0; turn < 150; turn++) {
        Way way = dan_ways[rng_below(&rng, MOVES)];
        other = game;
        for (int row = 1; row < FIELD_ROWS; row++)
            for (int column = 0; column < FIELD_COLUMNS; column++)
                if (other.hidden[row][column])
                    other.tiles[row][column] = TILE_DIAMOND;
        void *bots[] = {dan_bot.create(&game, 0, SKILL_HARD),
                        dan_bot.create(&other, 0, SKILL_HARD)};
        ck_assert_int_eq(dan_bot.act(bots[0], &game), dan_bot.act(bots[1], &other));
        dan_bot.destroy(bots[0]);
        dan_bot.destroy(bots[1]);

        MovePreview move = preview_move(&other, other.dan, way);
        game.ladders = 1;
        if (move.needs_ladder)
            dan_turn(&game, HELD_FIRE);
        bool enters = !move.blocked &&
                      (!move.digs || game.tiles[move.tile.row][move.tile.column] == TILE_EARTH);
        dan_turn(&game, held_towards(way.across, way.down));
        Spot end = enters ? move.end : other.dan;
        ck_assert(game.turn.took_exit ||
                  (game.dan.column == end.column && game.dan.row == end.row));
    }
}
END_TEST

void dan_rules_tests(TCase *tests)
{
    tcase_add_loop_test(tests, prospects_come_true_and_nothing_peeks, 0, 8);
    tcase_add_loop_test(tests, a_rule_holds, 0, COUNT_OF(rules));
    tcase_add_test(tests, stuck_is_never_wrong_and_gives_nothing_away);
}
