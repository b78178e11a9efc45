/* Chooses Dan's notices and tips, and draws the move hints. */
#include "games/dan/draw/advice.h"

#include "games/dan/rules/move_preview.h"

#include <inttypes.h>
#include <stdio.h>

static bool can_pick_upwards(const Dan *game)
{
    return game->dan.row > 1 && (preview_move(game, game->dan, (Way){-1, -1}).digs ||
                                 preview_move(game, game->dan, (Way){1, -1}).digs);
}

static const char *tip_for(const Dan *game)
{
    const Turn *turn = &game->turn;
    if (turn->uncovered && turn->tried.row < turn->from.row && game->dan.row < turn->from.row)
        return "That climb took no ladder!";
    if (turn->fell)
        return "Dug earth is no floor: mind the ↓";
    if (can_pick_upwards(game))
        return "Dig up a slant: earth lifts you";
    if (game->dan.row > 1)
        return "H means a ladder is needed first";
    return game->diamonds ? "The exit is at the top right" : "Move at a ? to dig for diamonds";
}

Style choose_notice(const Dan *game, const View *view, char text[static NOTICE_SIZE])
{
    *text = '\0';
    if (game->over) {
        snprintf(text, NOTICE_SIZE, " HOME WITH %" PRIu64 " DIAMONDS ", dan_score(game));
    } else if (view->progress.remaining_ms == 0 && dan_is_stuck(game)) {
        snprintf(text, NOTICE_SIZE,
                 view->text.keys.menu ? " STUCK! %s, then [g] gives up " : " STUCK! %s",
                 view->text.keys.menu ? view->text.keys.menu : "");
        return (Style){INK_WHITE, INK_BLOOD};
    } else if (game->tiles_hidden == 0) {
        snprintf(text, NOTICE_SIZE, " ALL UNCOVERED! ");
    } else if (game->turn.took_exit) {
        snprintf(text, NOTICE_SIZE, " LEVEL %" PRIu32 ": +%d LADDER%s ", game->level,
                 game->turn.ladders_gained, game->turn.ladders_gained == 1 ? "" : "S");
    } else if (view->text.player_is_new && game->level == 1 && !view->progress.closing) {
        snprintf(text, NOTICE_SIZE, " %s ", tip_for(game));
        return (Style){INK_WHITE, INK_NAVY};
    }
    return (Style){INK_BLACK, INK_LIME};
}

void draw_move_hints(Canvas *canvas, int left, int top, TileSize size, const Dan *game)
{
    static const char *const arrows[MOVES] = {"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"};
    for (int way = 0; way < MOVES; way++) {
        MovePreview move = preview_move(game, game->dan, dan_ways[way]);
        int fall = move.end.row - move.tile.row;
        bool is_futile = move.end.column == game->dan.column && move.end.row == game->dan.row;
        if (move.blocked || (is_futile && !move.digs))
            continue;
        char text[16];
        int length = snprintf(text, sizeof text, "%s",
                              move.digs           ? "?"
                              : move.needs_ladder ? "H"
                              : fall              ? ""
                                                  : arrows[way]);
        if (fall)
            snprintf(text + length, sizeof text - (size_t)length,
                     length && size == SMALL_TILE ? "↓" : "↓%d", fall);
        int x = left + move.tile.column * (int)size + ((int)size - utf8_length(text)) / 2;
        int y = top + move.tile.row * tile_height(size) + (tile_height(size) - 1) / 2;
        Colour ink = move.needs_ladder && game->ladders == 0 ? INK_RED
                     : fall || move.needs_ladder             ? INK_LEMON
                                                             : INK_WHITE;
        for (const char *at = text; *at;)
            canvas_mark(canvas, x++, y, utf8_next(&at), ink);
    }
}
