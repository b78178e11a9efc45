/* Chooses Dan's notices and tips, and marks what his moves would do. */
#include "games/dan/draw/advice.h"

#include "base/numbers.h"
#include "base/wording.h"
#include "games/dan/rules/move_preview.h"

#include <inttypes.h>

static bool can_pick_upwards(const Dan *game)
{
    return game->dan.row > 1 && (preview_move(game, game->dan, (Way){-1, -1}).digs ||
                                 preview_move(game, game->dan, (Way){1, -1}).digs);
}

static const char *tip_for(const Dan *game)
{
    const Turn *turn = &game->turn;
    if (turn->uncovered && turn->tried.row < turn->from.row && game->dan.row < turn->from.row)
        return "That climb needed no ladder!";
    if (turn->fell)
        return "You fall through earth that you dug";
    if (can_pick_upwards(game))
        return "Dig diagonally up to climb for free";
    if (game->dan.row > 1 && game->ladders > 0)
        return "Place a ladder to climb straight up";
    return game->diamonds ? "The exit is at the top right" : "Walk into the ground to dig";
}

Notice choose_notice(const Dan *game, const View *view)
{
    const char *menu = view->text.keys.menu;
    if (game->over)
        return (Notice){STYLE_SUCCESS, phrase_of("Expedition complete, with %s",
                                                 counted(dan_score(game), "diamond").text)};
    if (view->progress.remaining_ms == 0 && dan_is_stuck(game))
        return (Notice){STYLE_ALARM, menu ? phrase_of("No way up. Press %s and give up.", menu)
                                          : phrase_of("Dan has no way up.")};
    if (game->tiles_hidden == 0)
        return (Notice){STYLE_SUCCESS, phrase_of("You have dug the whole field!")};
    if (game->turn.took_exit && game->turn.ladders_gained > 0)
        return (Notice){STYLE_SUCCESS,
                        phrase_of("Level %" PRIu32 ". You gain %s.", game->level,
                                  counted(game->turn.ladders_gained, "ladder").text)};
    if (game->turn.took_exit)
        return (Notice){STYLE_SUCCESS, phrase_of("Level %" PRIu32, game->level)};
    bool wants_tip = view->text.player_is_new && game->level == 1 && !view->progress.has_ended;
    return (Notice){STYLE_TIP, phrase_of("%s", wants_tip ? tip_for(game) : "")};
}

/* What the marks that are drawn now stand for. */
typedef struct {
    bool digs, needs_ladder;
    int longest_fall;
} MarksUsed;

static Phrase explain_marks(MarksUsed used, const Dan *game)
{
    Phrase fall = phrase_of("  ↓%d = fall %d", used.longest_fall, used.longest_fall);
    const char *ladder = game->ladders > 0 ? "  H = needs a ladder" : "  x = no ladders left";
    Phrase line = phrase_of("%s%s%s", used.digs ? "  • = dig" : "",
                            used.longest_fall ? fall.text : "", used.needs_ladder ? ladder : "");
    return phrase_of("%s", line.text + (*line.text ? 2 : 0));
}

static void draw_mark(Canvas *canvas, Rect tile, const char *mark, Colour ink)
{
    int x = tile.x + (tile.width - utf8_length(mark) + 1) / 2;
    while (*mark)
        canvas_mark(canvas, x++, tile.y + tile.height / 2, utf8_next(&mark), ink);
}

Phrase draw_move_marks(const FieldViewport *viewport, const Dan *game)
{
    MarksUsed used = {0};
    canvas_clip(viewport->canvas, viewport->window);
    for (int way = 0; way < MOVES; way++) {
        MovePreview move = preview_move(game, game->dan, dan_ways[way]);
        int fall = move.end.row - move.tile.row;
        bool is_futile = move.end.column == game->dan.column && move.end.row == game->dan.row;
        if (move.blocked || (is_futile && !move.digs))
            continue;
        Rect tile = tile_area(viewport, move.tile.column, move.tile.row);
        if (move.needs_ladder) {
            used.needs_ladder = true;
            draw_mark(viewport->canvas, tile, game->ladders > 0 ? "H" : "x", INK_WHITE);
        } else if (fall > 0) {
            used.longest_fall = max_int(used.longest_fall, fall);
            draw_mark(viewport->canvas, tile, phrase_of("↓%d", fall).text, INK_WHITE);
        } else if (move.digs) {
            used.digs = true;
            draw_mark(viewport->canvas, tile, "•", INK_WHITE);
        }
    }
    canvas_unclip(viewport->canvas);
    return explain_marks(used, game);
}
