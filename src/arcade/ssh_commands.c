/* Writes the boards and the list of games as text or JSON. */
#include "arcade/ssh_commands.h"

#include "arcade/db/boards.h"
#include "arcade/policy/replay_access.h"
#include "base/table_writer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_REPLAY = 64 * 1024 * 1024 };

static bool has_scores(const Board *board)
{
    return board->game && board->kind <= BOARD_DAY;
}

static void write_heading(const TableWriter *writer, const Board *board, const char *span)
{
    const char *const *columns = board_columns(board);
    table_text(writer, "%s%s", writer->out->length ? "\n" : "", board_title(board).text);
    if (board->game) {
        table_string(writer, (TableColumn){"game", .json_only = true}, board->game->name);
    } else {
        table_string(writer, (TableColumn){"span", .json_only = true}, span);
        table_string(writer,
                     (TableColumn){"from", .before = *board->period.last ? ", " : ", from "},
                     board->period.first);
        table_string(writer, (TableColumn){"to", .before = " to "},
                     *board->period.last ? board->period.last : NULL);
    }
    if (has_scores(board)) {
        table_string(writer, (TableColumn){"daily", .json_only = true},
                     *board->period.first ? board->period.first : NULL);
        table_string(writer, (TableColumn){"variant", .json_only = true},
                     board->of_variant ? board->game->variant.name : NULL);
    }
    if (board->count == 0) {
        table_text(writer, "\n  nobody yet\n");
        return;
    }
    if (board_breaks_ties(board))
        table_text(writer, "\n  " TIE_BREAK_RULE);
    table_text(writer, "\n%*s", NAME_SIZE + 4, "");
    for (int i = 0; columns[i]; i++)
        table_text(writer, " %7s", columns[i]);
    if (board_breaks_ties(board))
        table_text(writer, " %7s %7s", "lives", "play_ms");
    table_text(writer, "\n");
}

typedef struct {
    TableWriter writer;
    SpoilerFilter filter;
} ScoresOutput;

static void write_replay_id(const ScoresOutput *output, const BoardRow *row)
{
    GameRecord record;
    Path path;
    ReplayAccess access = replay_access_by_id(&output->filter, row->game_id, &record, &path);
    table_string(&output->writer, (TableColumn){"replay", .before = "  "},
                 access == REPLAY_OPEN ? row->game_id : NULL);
    if (access == REPLAY_HIDDEN || access == REPLAY_IN_A_RACE)
        table_text(&output->writer, "  (hidden for now)");
}

static void write_tie_break(const TableWriter *writer, TieBreak tie_break)
{
    if (!tie_break.is_known) {
        table_text(writer, " %7s %7s", "-", "-");
        return;
    }
    table_number(writer, (TableColumn){"lives", " ", .width = 7}, tie_break.lives_left);
    table_number(writer, (TableColumn){"play_ms", " ", .width = 7}, tie_break.time / MILLISECOND);
}

/* `span` names the period of standings. */
static void write_board(const ScoresOutput *output, const Board *board, const char *span)
{
    const TableWriter *writer = &output->writer;
    const char *const *columns = board_columns(board);
    table_open(writer, NULL, '{');
    write_heading(writer, board, span);
    table_open(writer, has_scores(board) ? "scores" : "players", '[');
    for (size_t at = 0; at < board->count; at++) {
        const BoardRow *row = &board->rows[at];
        table_begin_row(writer);
        table_number(writer, (TableColumn){"rank", .width = 3}, row->rank);
        table_string(writer, (TableColumn){"name", "  ", .width = -(NAME_SIZE - 1)}, row->name);
        for (int i = 0; columns[i]; i++)
            table_number(writer, (TableColumn){columns[i], " ", .width = 7}, row->values[i]);
        if (board_breaks_ties(board))
            write_tie_break(writer, tie_break_unpack(board->game, row->tie_break));
        if (has_scores(board))
            write_replay_id(output, row);
        table_end_row(writer);
    }
    table_close(writer, ']');
    table_close(writer, '}');
}

static void write_boards(const ScoresOutput *output, const Boards *boards, BoardKind first,
                         BoardKind last)
{
    for (const Board *board = boards->all; board < boards->all + boards->count; board++)
        if (board->kind >= first && board->kind <= last)
            write_board(output, board, board->kind == BOARD_WEEK ? "week" : "season");
}

/* Writes the week or season before this one, if it ended yesterday. */
static void write_final_standings(const ScoresOutput *output, BoardKind kind)
{
    const Arcade *arcade = output->filter.arcade;
    char today[DATE_SIZE];
    arcade_today(arcade, today);
    Periods periods = periods_held(arcade, kind == BOARD_WEEK ? PERIOD_WEEK : PERIOD_SEASON);
    if (periods.count > 1 && days_between(periods.all[1].last, today) == 1) {
        Board board = board_of_standings(arcade, kind, &periods.all[1]);
        write_board(output, &board, kind == BOARD_WEEK ? "last-week" : "last-season");
        board_free(&board);
    }
    free(periods.all);
}

void ssh_command_scores(const Arcade *arcade, AccountNumber viewer, bool json, Text *out)
{
    ScoresOutput output = {{out, json}, spoiler_filter_for(arcade, viewer)};
    const TableWriter *writer = &output.writer;
    Boards boards = boards_of_now(arcade);
    table_open(writer, NULL, '{');
    /* JSON groups the boards by kind, and text keeps them in their own order. */
    table_open(writer, "tables", '[');
    write_boards(&output, &boards, BOARD_TABLE, json ? BOARD_DAY : BOARD_RATINGS);
    table_close(writer, ']');
    table_open(writer, "standings", '[');
    if (json)
        write_boards(&output, &boards, BOARD_WEEK, BOARD_SEASON);
    write_final_standings(&output, BOARD_WEEK);
    write_final_standings(&output, BOARD_SEASON);
    table_close(writer, ']');
    table_open(writer, "ratings", '[');
    if (json)
        write_boards(&output, &boards, BOARD_RATINGS, BOARD_RATINGS);
    table_close(writer, ']');
    table_finish(writer);
    boards_free(&boards);
}

static void write_game(const TableWriter *writer, const GameRecord *record)
{
    table_begin_row(writer);
    table_string(writer, (TableColumn){"id", .width = -40}, record->id);
    table_string(writer, (TableColumn){"game", .json_only = true}, record->game->name);
    table_string(writer, (TableColumn){"kind", " ", " ", .width = -8},
                 game_record_kind_name(record));
    table_string(writer, (TableColumn){"date", .json_only = true}, record->date);
    table_string(writer, (TableColumn){"player", .json_only = true}, record->player);
    if (record->kind == KIND_MATCH)
        table_text(writer, "%7s", "");
    else
        table_number(writer, (TableColumn){"score", .width = 7}, (int64_t)record->score);
    table_string(writer, (TableColumn){.before = "  "}, record->player);
    table_end_row(writer);
}

void ssh_command_games(const Arcade *arcade, AccountNumber viewer, bool json, Text *out)
{
    TableWriter writer = {out, json};
    SpoilerFilter filter = spoiler_filter_for(arcade, viewer);
    GameRecords latest = latest_open_games(&filter);
    table_open(&writer, NULL, '{');
    table_open(&writer, "games", '[');
    for (size_t i = 0; i < latest.count; i++)
        write_game(&writer, &latest.all[i]);
    table_close(&writer, ']');
    table_finish(&writer);
    free(latest.all);
}

Status ssh_command_get(const Arcade *arcade, AccountNumber viewer, const char *id, Text *out,
                       Problem *problem)
{
    SpoilerFilter filter = spoiler_filter_for(arcade, viewer);
    GameRecord record;
    Path path;
    ReplayAccess access = replay_access_by_id(&filter, id, &record, &path);
    if (access == REPLAY_NONE) {
        problem_set(problem, "no finished game here has that id; 'games' and 'scores' list them");
        return STATUS_REFUSED;
    }
    if (access == REPLAY_IN_A_RACE)
        problem_set(problem, "that replay is hidden until its race is over");
    else if (access == REPLAY_HIDDEN)
        problem_set(problem, "that replay is hidden until your own try at the day's game is over, "
                             "or the day is");
    else if (!read_file(path.text, LARGEST_REPLAY, out))
        problem_set(problem, "that replay cannot be read: %s", strerror(errno));
    else
        return STATUS_OK;
    return STATUS_FAILED;
}
