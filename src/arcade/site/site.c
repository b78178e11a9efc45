/* Writes a front page with the boards, and a page for each player. Files are written before the
 * pages that link to them. */
#include "arcade/site/site.h"

#include "arcade/db/boards.h"
#include "arcade/policy/replay_access.h"
#include "arcade/site/html.h"
#include "arcade/site/site_folder.h"
#include "arcade/site/thumbnail.h"
#include "base/optional_libraries.h"
#include "games/game_info.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { GAMES_ON_A_PAGE = 10, LARGEST_REPLAY = 16 * 1024 * 1024 };

typedef struct {
    const Arcade *arcade;
    SiteFolder folder;
    SpoilerFilter filter;
    Accounts accounts;
    Boards boards;
    Text page;
    const char *root;
} Site;

static bool has_page(const Account *account)
{
    return *account->name && !account->banned;
}

static void add_name(Site *site, const char *name)
{
    Account account;
    if (account_by_name(site->arcade, name, &account) && has_page(&account))
        text_printf(&site->page, "<a href=\"%splayers/%s.html\">%s</a>", site->root, name, name);
    else
        html_text(&site->page, name);
}

static void add_download(Site *site, const char *id)
{
    GameRecord game;
    Path path;
    Text replay = {0};
    if (replay_access_by_id(&site->filter, id, &game, &path) == REPLAY_OPEN &&
        read_file(path.text, LARGEST_REPLAY, &replay)) {
        site_folder_put(&site->folder, "replays", id, RECORDING_SUFFIX, &replay);
        text_printf(&site->page,
                    "<a download href=\"%sreplays/%s" RECORDING_SUFFIX
                    "\" title=\"Replay\" aria-label=\"Replay\">&#8595;</a>",
                    site->root, id);
    }
    text_free(&replay);
}

static void add_board(Site *site, const Board *board)
{
    Text *page = &site->page;
    const char *const *columns = board_columns(board);
    text_printf(page, "<section><h3>%s</h3>\n", board_title(board).text);
    if (!board->game)
        text_printf(
            page, *board->period.last ? "<small>%s to %s</small>\n" : "<small>from %s%s</small>\n",
            board->period.first, board->period.last);
    if (board->count == 0) {
        text_add_string(page, "<p><small>Nobody yet.</small></p></section>\n");
        return;
    }
    text_add_string(page, "<table><thead><tr><th>#</th><th class=\"words\">player</th>");
    for (int i = 0; columns[i]; i++)
        text_printf(page, "<th>%s</th>", columns[i]);
    text_add_string(page, "<td></td></tr></thead><tbody>\n");
    for (const BoardRow *row = board->rows; row < board->rows + board->count; row++) {
        text_printf(page, "<tr%s><td>%d</td><td class=\"words wide\">",
                    row->rank == 1 ? " class=\"first\"" : "", row->rank);
        add_name(site, row->name);
        for (int i = 0; columns[i]; i++)
            text_printf(page, "</td><td>%" PRId64, row->values[i]);
        text_add_string(page, "</td><td>");
        add_download(site, row->game_id);
        text_add_string(page, "</td></tr>\n");
    }
    text_add_string(page, "</tbody></table></section>\n");
}

typedef enum { PART_TODAY, PART_STANDINGS, PART_ALL_TIME, PART_EARLIER } Part;

static Part part_of(const Board *board)
{
    return board->kind >= BOARD_WEEK ? PART_STANDINGS
           : board->is_current       ? PART_TODAY
           : *board->period.first    ? PART_EARLIER
                                     : PART_ALL_TIME;
}

static void add_boards(Site *site, Part part, const char *heading)
{
    int count = 0;
    for (size_t i = 0; i < site->boards.count; i++)
        if (part_of(&site->boards.all[i]) == part) {
            if (count++ == 0)
                text_printf(&site->page, "<h2>%s</h2>\n<div class=\"cards\">\n", heading);
            add_board(site, &site->boards.all[i]);
        }
    text_add_string(&site->page, count ? "</div>\n" : "");
}

static void add_picture(Site *site, const char *id, const char *caption)
{
    Text png = {0};
    GameRecord record, *game = &record;
    Path path;
    if (replay_access_by_id(&site->filter, id, game, &path) == REPLAY_OPEN &&
        thumbnail_png(path.text, &png)) {
        site_folder_put(&site->folder, "pictures", game->id, ".png", &png);
        text_printf(&site->page,
                    "<figure><img src=\"%spictures/%s.png\" alt=\"A moment from a game of "
                    "%s\"><figcaption>",
                    site->root, game->id, game->game->info->title);
        add_name(site, game->player);
        text_printf(&site->page, ": %" PRIu64 " ", game->score);
        add_download(site, game->id);
        text_printf(&site->page, "<br><small>%s</small></figcaption></figure>\n", caption);
    }
    text_free(&png);
}

/* Adds a picture of the best game that has a replay on each all-time board. If `only` is not NULL,
 * it looks only at that player's games. */
static void add_best_games(Site *site, const Account *only)
{
    size_t start = site->page.length;
    text_add_string(&site->page, "<h2>Best games</h2>\n<div class=\"cards\">\n");
    size_t empty = site->page.length;
    for (const Board *board = site->boards.all; board < site->boards.all + site->boards.count;
         board++) {
        size_t at = 0;
        while (at < board->count && (board->rows[at].is_starting_score ||
                                     (only && board->rows[at].account != only->number)))
            at++;
        if (at < board->count && part_of(board) == PART_ALL_TIME)
            add_picture(site, board->rows[at].game_id, board_title(board).text);
    }
    if (site->page.length == empty)
        text_cut(&site->page, start);
    else
        text_add_string(&site->page, "</div>\n");
}

static void add_places(Site *site, const Account *player)
{
    int count = 0;
    text_add_string(&site->page, "<section><h3>Places</h3><table><tbody>\n");
    for (const Board *board = site->boards.all; board < site->boards.all + site->boards.count;
         board++)
        for (size_t at = 0; at < board->count && part_of(board) != PART_EARLIER; at++) {
            const BoardRow *row = &board->rows[at];
            if (strcmp(row->name, player->name) != 0)
                continue;
            text_printf(&site->page,
                        "<tr%s><td class=\"words wide\">%s</td><td>#%d</td><td>%" PRId64
                        "</td></tr>\n",
                        row->rank == 1 ? " class=\"first\"" : "", board_title(board).text,
                        row->rank, row->values[0]);
            count++;
        }
    text_printf(&site->page, "</tbody></table>%s</section>\n",
                count ? "" : "<p><small>None yet.</small></p>");
}

static void add_totals(Site *site, const Account *player)
{
    text_add_string(
        &site->page,
        "<section><h3>All "
        "games</h3><table><thead><tr><td></td><th>played</th><th>best</th></tr></thead><tbody>\n");
    for (int i = 0; games[i]; i++) {
        PlayerTotals totals = player_totals(site->arcade, player->number, games[i]);
        text_printf(&site->page,
                    "<tr><td class=\"words wide\">%s</td><td>%" PRIu64 "</td><td>%" PRIu64
                    "</td></tr>\n",
                    games[i]->info->title, totals.played, totals.best);
    }
    text_add_string(&site->page, "</tbody></table></section>\n");
}

static bool collect_game(void *context, const GameRecord *record)
{
    GameRecords *latest = context;
    game_records_add(latest, record);
    return latest->count < GAMES_ON_A_PAGE;
}

static void add_last_games(Site *site, const Account *player)
{
    int count = 0;
    text_add_string(&site->page, "<section><h3>Last ranked games</h3><table><tbody>\n");
    GameRecords latest = {0};
    game_records_visit(site->arcade,
                       (GameFilter){1 << KIND_RANKED | 1 << KIND_DAILY, .account = player->number},
                       collect_game, &latest);
    for (size_t i = 0; i < latest.count; i++) {
        const GameRecord *game = &latest.all[i];
        text_printf(&site->page,
                    "<tr><td>%s</td><td class=\"words wide\">%s%s</td><td>%" PRIu64 "</td><td>",
                    game->date, game->game->name, game->kind == KIND_DAILY ? " daily" : "",
                    game->score);
        add_download(site, game->id);
        text_add_string(&site->page, "</td></tr>\n");
        count++;
    }
    free(latest.all);
    text_printf(&site->page, "</tbody></table>%s</section>\n",
                count ? "" : "<p><small>None yet.</small></p>");
}

static void write_page(Site *site, const char *part, const char *name)
{
    html_end(&site->page);
    site_folder_put(&site->folder, part, name, ".html", &site->page);
    text_cut(&site->page, 0);
}

static void write_player(Site *site, const Account *player)
{
    site->root = "../";
    html_begin(&site->page, site->root, player->name);
    text_printf(&site->page, "<h1>%s</h1>\n<div class=\"cards\">\n", player->name);
    add_places(site, player);
    add_last_games(site, player);
    add_totals(site, player);
    text_add_string(&site->page, "</div>\n");
    add_best_games(site, player);
    write_page(site, "players", player->name);
}

static void add_players(Site *site)
{
    text_add_string(&site->page, "<h2>Players</h2>\n<ul class=\"players\">\n");
    for (const Account *player = site->accounts.all;
         player < site->accounts.all + site->accounts.count; player++)
        if (has_page(player))
            text_printf(&site->page, "<li><a href=\"players/%s.html\">%s</a></li>\n", player->name,
                        player->name);
    text_add_string(&site->page, "</ul>\n");
}

static void write_front_page(Site *site)
{
    Text motd = {0};
    Problem trouble;
    site->root = "";
    html_begin(&site->page, site->root, "Prospector arcade");
    if (!arcade_motd(&motd, &trouble))
        print_message("%s", trouble.text);
    if (motd.length > 0) {
        text_add_string(&site->page, "<p class=\"motd\">");
        html_text(&site->page, motd.data);
        text_add_string(&site->page, "</p>\n");
    }
    text_free(&motd);
    add_boards(site, PART_TODAY, "Today");
    add_boards(site, PART_STANDINGS, "Standings");
    add_best_games(site, NULL);
    add_boards(site, PART_ALL_TIME, "All time");
    add_boards(site, PART_EARLIER, "Earlier days");
    add_players(site);
    write_page(site, ".", "index");
}

bool site_publish(const Arcade *arcade, const char *folder, Problem *problem)
{
    if (!*folder)
        return problem_set(problem, "publish needs the name of a folder");
    Site site = {arcade, .folder.path = folder, .filter = spoiler_filter_for(arcade, NO_ACCOUNT),
                 .accounts = accounts_read(arcade), .boards = boards_of_now(arcade)};
    if (!library_is_built_in(LIBRARY_PNG, problem))
        print_message("the site will have no pictures: %s", problem->text);
    text_add_string(&site.page, html_style);
    site_folder_put(&site.folder, ".", "prospector", ".css", &site.page);
    text_cut(&site.page, 0);
    for (size_t i = 0; i < site.accounts.count; i++)
        if (has_page(&site.accounts.all[i]))
            write_player(&site, &site.accounts.all[i]);
    write_front_page(&site);
    text_free(&site.page);
    free(site.accounts.all);
    boards_free(&site.boards);
    return site_folder_close(&site.folder, problem);
}
