/* The front page has the same length whatever the size of the club. */
#include "arcade/site/front_page.h"

#include "arcade/screens/rules.h"
#include "arcade/site/board_html.h"
#include "arcade/site/day_pages.h"
#include "arcade/site/pictures.h"
#include "arcade/site/site_replays.h"
#include "base/numbers.h"
#include "games/game_info.h"

#include <string.h>
#include <time.h>

enum { TOP_ROWS = 3 };

static void add_invitation(HtmlPage *page)
{
    Text *out = &page->text;
    const char *command = page->site->arcade->ssh_command.text;
    text_add_string(out,
                    "<div>\n<h2>Come and dig</h2>\n<p>Play classic digging games in your "
                    "terminal, with a new contest every day. There is nothing to install.</p>\n");
    if (*command) {
        text_add_string(out, "<p>To join, type:</p>\n<p class=\"join\"><code>");
        text_add_string(out, strncmp(command, "ssh ", strlen("ssh ")) == 0 ? "" : "ssh ");
        html_text(out, command);
        text_add_string(out, "</code></p>\n");
    } else {
        text_add_string(out, "<p>To join, ask the arcade's owner for its <code>ssh</code> "
                             "address.</p>\n");
    }
    if (page->site->arcade->members_only)
        text_add_string(out,
                        "<p>The arcade is for members, so its owner approves each newcomer.</p>\n");
    Text motd = {0};
    Problem problem;
    if (!arcade_motd(&motd, &problem))
        print_message("%s", problem.text);
    if (motd.length > 0) {
        text_add_string(out, "<p class=\"motd\">");
        html_text(out, motd.data);
        text_add_string(out, "</p>\n");
    }
    text_free(&motd);
    text_add_string(out, "</div>\n");
}

/* Someone who has asked their browser for less motion gets the still. Returns false, and adds
 * nothing, if there is neither. */
static bool begin_figure(Text *out, const Game *game, const char *clip, const char *still)
{
    if (!*clip && !*still)
        return false;
    text_add_string(out, "<figure><picture>");
    if (*clip && *still)
        text_printf(out, "<source media=\"(prefers-reduced-motion: reduce)\" srcset=\"%s\">",
                    still);
    text_printf(out,
                "<img src=\"%s\" " PICTURE_SIZE " alt=\"A game of %s\"></picture>\n<figcaption>",
                *clip ? clip : still, game->info->title);
    return true;
}

/* Shows the board's best game that has a replay, and frees the board. */
static bool add_clip_from(HtmlPage *page, Board board, const char *when)
{
    Site *site = page->site;
    Text *out = &page->text;
    size_t best = 0;
    while (best < board.count && !site_has_replay(site, board.rows[best].game_id))
        best++;
    const BoardRow *row = best < board.count ? &board.rows[best] : NULL;
    bool is_shown =
        row && begin_figure(out, board.game, picture_of_game(site, row->game_id, PICTURE_CLIP).text,
                            picture_of_game(site, row->game_id, PICTURE_STILL).text);
    if (is_shown) {
        html_player(out, site, page->root, row->account, row->name);
        text_printf(out, " scored %s in %s%s. ", board_value_in_words(&board, row).text,
                    board.game->info->title, when);
        html_replay(out, site, page->root, row->game_id, row->name);
        text_add_string(out, "</figcaption></figure>\n");
    }
    board_free(&board);
    return is_shown;
}

static void add_clip(HtmlPage *page, const char *yesterday)
{
    Site *site = page->site;
    const Game *game = games[0];
    if (add_clip_from(page, board_of_day(site->arcade, game, yesterday), " yesterday") ||
        add_clip_from(page, board_of_all_time(site->arcade, game, false), ""))
        return;
    if (begin_figure(&page->text, game, picture_of_demo(site, game, PICTURE_CLIP).text,
                     picture_of_demo(site, game, PICTURE_STILL).text))
        text_printf(&page->text, "This is %s.</figcaption></figure>\n", game->info->title);
}

static void add_games(HtmlPage *page)
{
    Text *out = &page->text;
    text_add_string(out, "<h2>The games</h2>\n<div class=\"cards\">\n");
    for (int i = 0; games[i]; i++) {
        Phrase poster = picture_of_poster(page->site, games[i]);
        text_add_string(out, "<section class=\"card game\">");
        if (*poster.text)
            text_printf(out, "<img src=\"%s\" alt=\"\">", poster.text);
        text_printf(out, "\n<div><h3>%s</h3>\n<p>", games[i]->info->title);
        html_text(out, games[i]->info->motto);
        text_add_string(out, "</p></div></section>\n");
    }
    text_add_string(out, "</div>\n");
}

static void add_day(HtmlPage *page, const char *heading, const char *date)
{
    text_printf(&page->text, "<h2>%s <small>%s</small></h2>\n<div class=\"cards even\">\n", heading,
                date_with_year(date).text);
    for (int i = 0; games[i]; i++) {
        Board board = board_of_day(page->site->arcade, games[i], date);
        Phrase link = phrase_of("days/%s.html#%s", date, games[i]->name);
        board_add_card(
            page, &board,
            (BoardCard){games[i]->info->title, 3, NULL, TOP_ROWS,
                        .whole_board = day_has_page(page->site, date) ? link.text : NULL});
        board_free(&board);
    }
    text_add_string(&page->text, "</div>\n");
}

/* Only this page has the time, so that the others need not be written again each time. */
static void add_time(Text *out)
{
    time_t now = (time_t)(clock_wall() / SECOND);
    struct tm utc;
    char date[DATE_SIZE];
    gmtime_r(&now, &utc);
    strftime(date, sizeof date, "%Y-%m-%d", &utc);
    text_printf(out,
                "<p class=\"quiet published\">Published on <time datetime=\"%sT%02d:%02dZ\">%s at "
                "%02d:%02d UTC</time>.</p>\n",
                date, utc.tm_hour, utc.tm_min, date_with_year(date).text, utc.tm_hour, utc.tm_min);
}

void write_front_page(Site *site)
{
    const char *today = site->days.all[0].first;
    char yesterday[DATE_SIZE];
    date_after(yesterday, today, -1);
    HtmlPage page = html_begin_part(site, PART_HOME);
    text_add_string(&page.text, "<section class=\"welcome\">\n");
    add_invitation(&page);
    add_clip(&page, yesterday);
    text_add_string(&page.text, "</section>\n");
    add_games(&page);
    add_day(&page, "Today", today);
    add_day(&page, "Yesterday", yesterday);
    add_time(&page.text);
    html_end(&page);
}

static void add_rules(Text *out, const char *heading, const char *rules)
{
    text_printf(out, "<h2>%s</h2>\n<p>", heading);
    html_text(out, rules);
    text_add_string(out, "</p>\n");
}

void write_rules_page(Site *site)
{
    HtmlPage page = html_begin_part(site, PART_RULES);
    Text *out = &page.text;
    const char *zone = site->arcade->time_zone;
    add_rules(out, "Daily games", DAILY_RULES);
    add_rules(out, "Days",
              phrase_of("A day turns at midnight in %s, and closes an hour later. Its replays "
                        "are published once it has closed.",
                        *zone ? zone : "UTC")
                  .text);
    add_rules(out, "Standings", POINTS_RULES);
    add_rules(out, "High scores", TABLE_RULES);
    add_rules(out, "Races", RACE_RULES);
    add_rules(out, "Matches", MATCH_RULES);
    for (int i = 0; games[i]; i++) {
        const GameInfo *info = games[i]->info;
        Text rules = {0};
        for (int line = 0; line < COUNT_OF(info->aim); line++)
            text_printf(&rules, "%s ", info->aim[line]);
        text_add_string(&rules, score_explained(games[i]).text);
        add_rules(out, info->title, rules.data);
        text_free(&rules);
    }
    html_end(&page);
}
