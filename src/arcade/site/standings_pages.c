/* Writes the standings, and notes each player's titles, places and best games. */
#include "arcade/site/standings_pages.h"

#include "arcade/site/board_html.h"
#include "arcade/site/pictures.h"
#include "games/game_info.h"

#include <stdlib.h>

enum { TOP_ROWS = 10 };

static const char *folder_for(const Board *board)
{
    if (board->game)
        return "tables";
    return board->kind == BOARD_WEEK ? "weeks" : "seasons";
}

static Phrase page_name(const Board *board)
{
    if (!board->game)
        return phrase_of("%s", board->period.first);
    if (board->of_variant)
        return phrase_of("%s-%s", board->game->name, board->game->variant.name);
    return phrase_of("%s", board->game->name);
}

/* Returns the page that has all of a board, from the top of the site. */
static Phrase board_page(const Board *board)
{
    return phrase_of("%s/%s.html", folder_for(board), page_name(board).text);
}

static Phrase title_of(const Board *board)
{
    if (!board->game)
        return phrase_of("%s of %s", board->kind == BOARD_WEEK ? "Week" : "Season",
                         date_with_year(board->period.first).text);
    const char *title = board->game->info->title;
    if (board->kind == BOARD_RATINGS)
        return phrase_of("%s ratings", title);
    if (board->of_variant)
        return phrase_of("%s, %s", title, board->game->variant.name);
    return phrase_of("%s", title);
}

/* Appends a line that names the champions, or those who lead so far. */
static void add_champions(Text *out, const Site *site, const char *root, const Board *board)
{
    if (board->count == 0)
        return;
    Text names = {0};
    int count = board_add_leaders(&names, site, root, board);
    text_printf(out, "<p class=\"%s\">%s%s: <strong>%s</strong>, with %s</p>\n",
                board->is_final ? "champion" : "leader", board->is_final ? "Champion" : "Leader",
                count > 1 ? "s" : "", text_string(&names),
                board_value_in_words(board, board->rows).text);
    text_free(&names);
}

static void write_board(Site *site, const Board *board)
{
    const char *heading = board->kind == BOARD_RATINGS ? "Ratings" : "High scores";
    if (!board->game)
        heading = board->is_final ? "Final standings" : "Standings so far";
    HtmlPage page = html_begin_page(site, board->game ? PART_STANDINGS : PART_SEASONS,
                                    folder_for(board), page_name(board).text, title_of(board).text);
    if (!board->game)
        add_champions(&page.text, site, page.root, board);
    board_add_card(&page, board, (BoardCard){heading, 2, .most_rows = ALL_ROWS});
    html_end(&page);
}

static void add_top(HtmlPage *page, const Board *board, const char *heading)
{
    board_add_card(page, board,
                   (BoardCard){heading, 3, NULL, TOP_ROWS, .whole_board = board_page(board).text});
}

static void add_place(Rows *rows, const Board *board, const BoardRow *row, const char *label)
{
    Text *out = rows_add(rows);
    text_printf(out, "<tr><td class=\"words\"><a href=\"../%s\">%s</a>", board_page(board).text,
                label);
    html_place_cell(out, row->rank);
    text_printf(out, "<td>%s\n", board_value_in_words(board, row).text);
}

static void note_standings(Site *site, const Board *board, const char *label)
{
    for (size_t i = 0; i < board->count; i++) {
        Player *player = site_player(site, board->rows[i].account);
        if (player)
            add_place(&player->standings, board, &board->rows[i], label);
    }
}

static void note_champions(Site *site, const Board *board)
{
    for (size_t i = 0; board->is_final && i < board->count && board->rows[i].rank == 1; i++) {
        Player *player = site_player(site, board->rows[i].account);
        if (player && (board->kind == BOARD_SEASON || player->titles.count < RECENT_ROWS))
            text_printf(rows_add(&player->titles), "<li><a href=\"../%s\">%s</a>\n",
                        board_page(board).text, title_of(board).text);
    }
}

static void add_figure(Rows *figures, Site *site, const char *root, const Board *board,
                       const BoardRow *row)
{
    Phrase picture = picture_of_game(site, row->game_id, PICTURE_STILL);
    if (!*picture.text)
        return;
    Text *out = rows_add(figures);
    text_printf(out,
                "<figure class=\"card\"><img src=\"%s%s\" " PICTURE_SIZE
                " alt=\"A moment from a game of %s\">\n<figcaption>%s: %s by ",
                root, picture.text, board->game->info->title, title_of(board).text,
                board_value_in_words(board, row).text);
    html_player(out, site, root, row->account, row->name);
    text_add_string(out, " ");
    html_replay(out, site, root, row->game_id, row->name);
    text_add_string(out, "</figcaption></figure>\n");
}

/* Adds the picture of the table's best game to `figures`. */
static void note_bests(Site *site, const Board *board, Rows *figures)
{
    bool is_first = true;
    for (size_t i = 0; i < board->count; i++) {
        const BoardRow *row = &board->rows[i];
        if (is_first && !row->is_starting_score) {
            add_figure(figures, site, AT_TOP, board, row);
            is_first = false;
        }
        Player *player = site_player(site, row->account);
        if (!player)
            continue;
        add_place(&player->bests, board, row, title_of(board).text);
        add_figure(&player->pictures, site, IN_FOLDER, board, row);
    }
}

static void add_season(HtmlPage *page, const Board *board)
{
    text_printf(&page->text, "<section class=\"card\">\n<h3><a href=\"%s\">%s</a></h3>\n",
                board_page(board).text, period_in_words(&board->period).text);
    add_champions(&page->text, page->site, page->root, board);
    if (board->count == 0)
        text_printf(&page->text, "<p class=\"empty\">%s</p>\n",
                    board->is_final ? "Nobody scored." : "Nobody has scored yet.");
    text_add_string(&page->text, "</section>\n");
}

static void add_week(HtmlPage *page, const Board *board)
{
    Text *out = &page->text;
    text_printf(out, "<tr><td class=\"words\"><a href=\"%s\">%s</a><td class=\"words\">",
                board_page(board).text, date_with_year(board->period.first).text);
    board_add_leaders(out, page->site, page->root, board);
    text_add_string(out, board->is_final ? "<td>" : " <small>so far</small><td>");
    text_add_number(out, board->count > 0 ? board->rows->values[0] : 0);
    text_add_string(out, "\n");
}

/* Writes the page of each week or season, and lists it on `page`. Returns the present one. */
static Board write_periods(HtmlPage *page, BoardKind kind)
{
    Site *site = page->site;
    Periods periods = periods_held(site->arcade, kind == BOARD_WEEK ? PERIOD_WEEK : PERIOD_SEASON);
    Board present = {0};
    for (size_t i = 0; i < periods.count; i++) {
        Board board = board_of_standings(site->arcade, kind, &periods.all[i]);
        write_board(site, &board);
        note_champions(site, &board);
        if (kind == BOARD_WEEK)
            add_week(page, &board);
        else
            add_season(page, &board);
        if (i == 0)
            present = board;
        else
            board_free(&board);
    }
    free(periods.all);
    return present;
}

/* Sets `week` and `season` to the present ones. */
static void write_seasons_and_weeks(Site *site, Board *week, Board *season)
{
    HtmlPage page = html_begin_part(site, PART_SEASONS);
    text_add_string(&page.text, "<h2>Seasons</h2>\n<div class=\"cards\">\n");
    *season = write_periods(&page, BOARD_SEASON);
    text_add_string(&page.text, "</div>\n<h2>Weeks</h2>\n<div class=\"card\">\n");
    html_begin_table(&page.text, (const char *[]){"<Week of", "<Champion", "Points", NULL});
    *week = write_periods(&page, BOARD_WEEK);
    html_end_table(&page.text);
    text_add_string(&page.text, "</div>\n");
    html_end(&page);
}

static void add_ratings(HtmlPage *page, const Game *game)
{
    Board board = board_of_ratings(page->site->arcade, game);
    if (board.count > 0)
        write_board(page->site, &board);
    add_top(page, &board, title_of(&board).text);
    note_standings(page->site, &board, title_of(&board).text);
    board_free(&board);
}

static void add_high_scores(HtmlPage *page, const Game *game, Rows *figures)
{
    for (int variant = 0; variant <= !!game->variant.name; variant++) {
        Board board = board_of_all_time(page->site->arcade, game, variant);
        if (board_has_players(&board))
            write_board(page->site, &board);
        add_top(page, &board, title_of(&board).text);
        note_bests(page->site, &board, figures);
        board_free(&board);
    }
}

void write_standings_pages(Site *site)
{
    Board week, season;
    write_seasons_and_weeks(site, &week, &season);
    note_standings(site, &week, "This week");
    note_standings(site, &season, "The season");
    HtmlPage page = html_begin_part(site, PART_STANDINGS);
    text_add_string(&page.text, "<h2>Points and ratings</h2>\n<div class=\"cards\">\n");
    add_top(&page, &week, "This week");
    add_top(&page, &season, "The season");
    board_free(&week);
    board_free(&season);
    for (int i = 0; games[i]; i++)
        if (games[i]->ranking == RANKED_BY_WINNER)
            add_ratings(&page, games[i]);
    text_add_string(&page.text, "</div>\n<h2>High scores</h2>\n<div class=\"cards\">\n");
    Rows figures = {0};
    for (int i = 0; games[i]; i++)
        if (games[i]->ranking == RANKED_BY_SCORE)
            add_high_scores(&page, games[i], &figures);
    text_add_string(&page.text, "</div>\n");
    if (figures.count > 0)
        text_printf(&page.text, "<h2>Best games</h2>\n<div class=\"cards\">\n%s</div>\n",
                    figures.markup.data);
    text_free(&figures.markup);
    html_end(&page);
}
