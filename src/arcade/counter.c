/* Boards and games, as text and as JSON. */
#include "arcade/counter.h"

#include "arcade/boards.h"
#include "base/json.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_OF_OTHERS = 50, LARGEST_REPLAY = 64 * 1024 * 1024 };

static const char *replay_of(const BoardRow *row)
{
    return row->replay && !row->replay->is_hidden ? row->replay->id : NULL;
}

static void print_board(const Board *board, Text *out)
{
    const char *const *columns = board_columns(board);
    text_printf(out, "%s%s", out->length ? "\n" : "", board_title(board).text);
    if (!board->game)
        text_printf(out, *board->last ? ", %s to %s" : ", from %s%s", board->first, board->last);
    text_printf(out, "\n%*s", board->count ? NAME_SIZE + 4 : 0, board->count ? "" : "  nobody yet");
    for (int i = 0; board->count > 0 && columns[i]; i++)
        text_printf(out, " %7s", columns[i]);
    for (size_t at = 0; at < board->count; at++) {
        const BoardRow *row = &board->rows[at];
        text_printf(out, "\n%3d  %-*s", row->rank, utf8_padded(row->name, NAME_SIZE - 1),
                    row->name);
        for (int i = 0; columns[i]; i++)
            text_printf(out, " %7" PRIu64, row->values[i]);
        if (row->replay)
            text_printf(out, "  %s", replay_of(row) ? replay_of(row) : "(hidden for now)");
    }
    text_add_string(out, "\n");
}

static void write_board(const Board *board, Text *out)
{
    const char *const *columns = board_columns(board);
    bool has_scores = board->game && board->kind <= BOARD_DAY;
    json_open(out, '{');
    if (board->game)
        json_string_field(out, "game", board->game->name);
    if (has_scores) {
        json_string_field(out, "daily", *board->first ? board->first : NULL);
        json_string_field(out, "variant", board->of_variant ? board->game->variant.name : NULL);
    } else if (!board->game) {
        json_string_field(out, "span", board->kind == BOARD_WEEK ? "week" : "season");
        json_string_field(out, "from", board->first);
        json_string_field(out, "to", *board->last ? board->last : NULL);
    }
    json_key(out, has_scores ? "scores" : "players");
    json_open(out, '[');
    for (size_t at = 0; at < board->count; at++) {
        const BoardRow *row = &board->rows[at];
        json_open(out, '{');
        json_number_field(out, "rank", row->rank);
        json_string_field(out, "name", row->name);
        for (int i = 0; columns[i]; i++)
            json_number_field(out, columns[i], (int64_t)row->values[i]);
        if (has_scores)
            json_string_field(out, "replay", replay_of(row));
        json_close(out, '}');
    }
    text_add_string(out, "]}");
}

static void write_boards(const Boards *boards, const char *key, BoardKind first, BoardKind last,
                         Text *out)
{
    json_key(out, key);
    json_open(out, '[');
    for (size_t i = 0; i < boards->count; i++)
        if (boards->all[i].kind >= first && boards->all[i].kind <= last)
            write_board(&boards->all[i], out);
    json_close(out, ']');
}

void counter_scores(const Gallery *gallery, bool json, Text *out)
{
    Boards boards;
    boards_open(&boards, gallery);
    for (size_t i = 0; !json && i < boards.count; i++)
        print_board(&boards.all[i], out);
    if (json) {
        json_open(out, '{');
        write_boards(&boards, "tables", BOARD_TABLE, BOARD_DAY, out);
        write_boards(&boards, "standings", BOARD_WEEK, BOARD_SEASON, out);
        write_boards(&boards, "ratings", BOARD_RATINGS, BOARD_RATINGS, out);
        text_add_string(out, "}\n");
    }
    if (*boards.trouble.text)
        print_message("%s", boards.trouble.text);
    boards_close(&boards);
}

bool is_worth_listing(const Exhibit *exhibit, const char *viewer, int *others)
{
    return !exhibit->is_hidden && (exhibit_is_by(exhibit, viewer) || ++*others <= MOST_OF_OTHERS);
}

static void write_game(const Exhibit *exhibit, Text *out)
{
    json_open(out, '{');
    json_string_field(out, "id", exhibit->id);
    json_string_field(out, "game", exhibit->game->name);
    json_string_field(out, "kind", exhibit_kinds[exhibit->kind]);
    json_string_field(out, "date", exhibit->date);
    json_string_field(out, "player", exhibit->player);
    if (exhibit->kind != EXHIBIT_MATCH)
        json_number_field(out, "score", (int64_t)exhibit->score);
    json_close(out, '}');
}

static void print_game(const Exhibit *exhibit, Text *out)
{
    text_printf(out, "%-40s %-8s ", exhibit->id, exhibit_kinds[exhibit->kind]);
    text_printf(out, exhibit->kind == EXHIBIT_MATCH ? "%7.0" PRIu64 "  %s\n" : "%7" PRIu64 "  %s\n",
                exhibit->score, exhibit->player);
}

void counter_games(const Gallery *gallery, const char *viewer, bool json, Text *out)
{
    int others = 0;
    text_add_string(out, json ? "{\"games\":[" : "");
    for (size_t i = 0; i < gallery->count; i++)
        if (is_worth_listing(&gallery->all[i], viewer, &others))
            (json ? write_game : print_game)(&gallery->all[i], out);
    text_add_string(out, json ? "]}\n" : "");
}

Status counter_get(const Gallery *gallery, const char *id, Text *out, Problem *problem)
{
    const Exhibit *exhibit = gallery_find(gallery, id);
    if (!exhibit) {
        problem_set(problem, "no finished game here has that id; 'games' and 'scores' list them");
        return STATUS_REFUSED;
    }
    bool read = exhibit->is_hidden
                    ? problem_set(problem, "that replay is hidden until your own try at the day's "
                                           "game is over, or the day is")
                    : read_file(exhibit_path(gallery, exhibit).text, LARGEST_REPLAY, out) ||
                          problem_set(problem, "that replay cannot be read: %s", strerror(errno));
    return read ? STATUS_OK : STATUS_FAILED;
}
