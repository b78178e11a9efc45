/* Writes the boards and the list of games as text or JSON. */
#include "arcade/ssh_commands.h"

#include "arcade/db/boards.h"
#include "base/table_writer.h"

#include <errno.h>
#include <string.h>

enum { MOST_OF_OTHERS = 50, LARGEST_REPLAY = 64 * 1024 * 1024 };

static const char *replay_of(const BoardRow *row)
{
    return row->replay && !row->replay->is_hidden ? row->replay->id : NULL;
}

static bool has_scores(const Board *board)
{
    return board->game && board->kind <= BOARD_DAY;
}

static void write_heading(const TableWriter *writer, const Board *board)
{
    const char *const *columns = board_columns(board);
    table_text(writer, "%s%s", writer->out->length ? "\n" : "", board_title(board).text);
    if (board->game) {
        table_string(writer, (TableColumn){"game", .json_only = true}, board->game->name);
    } else {
        table_string(writer, (TableColumn){"span", .json_only = true},
                     board->kind == BOARD_WEEK ? "week" : "season");
        table_string(writer, (TableColumn){"from", .before = *board->last ? ", " : ", from "},
                     board->first);
        table_string(writer, (TableColumn){"to", .before = " to "},
                     *board->last ? board->last : NULL);
    }
    if (has_scores(board)) {
        table_string(writer, (TableColumn){"daily", .json_only = true},
                     *board->first ? board->first : NULL);
        table_string(writer, (TableColumn){"variant", .json_only = true},
                     board->of_variant ? board->game->variant.name : NULL);
    }
    if (board->count == 0) {
        table_text(writer, "\n  nobody yet\n");
        return;
    }
    table_text(writer, "\n%*s", NAME_SIZE + 4, "");
    for (int i = 0; columns[i]; i++)
        table_text(writer, " %7s", columns[i]);
    table_text(writer, "\n");
}

static void write_board(const TableWriter *writer, const Board *board)
{
    const char *const *columns = board_columns(board);
    table_open(writer, NULL, '{');
    write_heading(writer, board);
    table_open(writer, has_scores(board) ? "scores" : "players", '[');
    for (size_t at = 0; at < board->count; at++) {
        const BoardRow *row = &board->rows[at];
        table_begin_row(writer);
        table_number(writer, (TableColumn){"rank", .width = 3}, row->rank);
        table_string(writer, (TableColumn){"name", "  ", .width = -(NAME_SIZE - 1)}, row->name);
        for (int i = 0; columns[i]; i++)
            table_number(writer, (TableColumn){columns[i], " ", .width = 7},
                         (int64_t)row->values[i]);
        table_string(writer, (TableColumn){has_scores(board) ? "replay" : NULL, .before = "  "},
                     replay_of(row));
        if (row->replay && !replay_of(row))
            table_text(writer, "  (hidden for now)");
        table_end_row(writer);
    }
    table_close(writer, ']');
    table_close(writer, '}');
}

static void write_boards(const TableWriter *writer, const Boards *boards, const char *key,
                         BoardKind first, BoardKind last)
{
    table_open(writer, key, '[');
    for (size_t i = 0; i < boards->count; i++)
        if (boards->all[i].kind >= first && boards->all[i].kind <= last)
            write_board(writer, &boards->all[i]);
    table_close(writer, ']');
}

void ssh_command_scores(const GameIndex *game_index, bool json, Text *out)
{
    TableWriter writer = {out, json};
    Boards boards;
    boards_open(&boards, game_index);
    table_open(&writer, NULL, '{');
    /* JSON groups the boards by kind, and text keeps them in the lobby's order. */
    if (json) {
        write_boards(&writer, &boards, "tables", BOARD_TABLE, BOARD_DAY);
        write_boards(&writer, &boards, "standings", BOARD_WEEK, BOARD_SEASON);
        write_boards(&writer, &boards, "ratings", BOARD_RATINGS, BOARD_RATINGS);
    } else {
        write_boards(&writer, &boards, NULL, BOARD_TABLE, BOARD_RATINGS);
    }
    table_finish(&writer);
    if (*boards.trouble.text)
        print_message("%s", boards.trouble.text);
    boards_close(&boards);
}

bool is_worth_listing(const GameEntry *entry, const char *viewer, int *others)
{
    return !entry->is_hidden && (game_entry_is_by(entry, viewer) || ++*others <= MOST_OF_OTHERS);
}

static void write_game(const TableWriter *writer, const GameEntry *entry)
{
    table_begin_row(writer);
    table_string(writer, (TableColumn){"id", .width = -40}, entry->id);
    table_string(writer, (TableColumn){"game", .json_only = true}, entry->game->name);
    table_string(writer, (TableColumn){"kind", " ", " ", .width = -8},
                 game_entry_kind_names[entry->kind]);
    table_string(writer, (TableColumn){"date", .json_only = true}, entry->date);
    table_string(writer, (TableColumn){"player", .json_only = true}, entry->player);
    bool is_match = entry->kind == ENTRY_MATCH;
    if (is_match && entry->score == 0)
        table_text(writer, "%7s", "");
    else
        table_number(writer, (TableColumn){is_match ? NULL : "score", .width = 7},
                     (int64_t)entry->score);
    table_string(writer, (TableColumn){.before = "  "}, entry->player);
    table_end_row(writer);
}

void ssh_command_games(const GameIndex *game_index, const char *viewer, bool json, Text *out)
{
    TableWriter writer = {out, json};
    int others = 0;
    table_open(&writer, NULL, '{');
    table_open(&writer, "games", '[');
    for (size_t i = 0; i < game_index->count; i++)
        if (is_worth_listing(&game_index->all[i], viewer, &others))
            write_game(&writer, &game_index->all[i]);
    table_close(&writer, ']');
    table_finish(&writer);
}

Status ssh_command_get(const GameIndex *game_index, const char *id, Text *out, Problem *problem)
{
    const GameEntry *entry = game_index_find(game_index, id);
    if (!entry) {
        problem_set(problem, "no finished game here has that id; 'games' and 'scores' list them");
        return STATUS_REFUSED;
    }
    bool read = entry->is_hidden
                    ? problem_set(problem, "that replay is hidden until your own try at the day's "
                                           "game is over, or the day is")
                    : read_file(game_entry_path(game_index, entry).text, LARGEST_REPLAY, out) ||
                          problem_set(problem, "that replay cannot be read: %s", strerror(errno));
    return read ? STATUS_OK : STATUS_FAILED;
}
