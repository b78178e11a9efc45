/* Goes through the days from the latest, so that each player's first places are their recent ones.
 */
#include "arcade/site/day_pages.h"

#include "arcade/site/board_html.h"
#include "games/game_info.h"

#include <stdlib.h>
#include <string.h>

static const char *const weekdays[DAYS_A_WEEK] = {"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                  "Friday", "Saturday", "Sunday"};

static int compare_with_day(const void *date, const void *day)
{
    return strcmp(((const Period *)day)->first, date);
}

bool day_has_page(const Site *site, const char *date)
{
    return bsearch(date, site->days.all, site->days.count, sizeof(Period), compare_with_day);
}

static Phrase day_in_full(const char *date)
{
    return phrase_of("%s %d %s", weekdays[day_of_week(date)], day_of_month(date),
                     month_in_words(date).text);
}

static void note_places(Site *site, const Board *board)
{
    const char *date = board->period.first;
    for (size_t i = 0; i < board->count; i++) {
        const BoardRow *row = &board->rows[i];
        Player *player = site_player(site, row->account);
        if (!player)
            continue;
        player->days_played++;
        player->days_won += row->rank == 1 && board->is_final;
        if (player->days.count == RECENT_ROWS)
            continue;
        Text *out = rows_add(&player->days);
        text_printf(out, "<tr><td class=\"words\"><a href=\"../days/%s.html#%s\">%s</a>", date,
                    board->game->name, board->game->info->title);
        html_date_and_replay(out, site, date, row->game_id);
        html_place_cell(out, row->rank);
        text_printf(out, "<td>%s\n", board_value_in_words(board, row).text);
    }
}

static void add_day_links(HtmlPage *page, size_t index)
{
    const Periods *days = &page->site->days;
    Text *out = &page->text;
    text_add_string(out, "<nav class=\"buttons\" aria-label=\"Games and other days\">\n<div>");
    if (index + 1 < days->count)
        text_printf(out, "<a rel=\"prev\" href=\"%s.html\">Earlier day</a>\n",
                    days->all[index + 1].first);
    if (index > 0)
        text_printf(out, "<a rel=\"next\" href=\"%s.html\">Later day</a>\n",
                    days->all[index - 1].first);
    text_add_string(out, "</div><div>");
    for (int i = 0; games[i]; i++)
        text_printf(out, "<a href=\"#%s\">%s</a>\n", games[i]->name, games[i]->info->title);
    text_add_string(out, "</div></nav>\n");
}

/* Adds the day to `latest`, the cards of the last week, if there is room. */
static void write_day(Site *site, size_t index, Rows *latest)
{
    const char *date = site->days.all[index].first;
    bool is_open = day_is_open(site->arcade, date);
    HtmlPage page = html_begin_page(site, PART_DAYS, "days", date, day_in_full(date).text);
    if (is_open)
        text_add_string(&page.text,
                        "<p>This day is still open. Its replays appear once it has closed.</p>\n");
    add_day_links(&page, index);
    Text summary = {0};
    text_add_string(&page.text, "<div class=\"cards\">\n");
    for (int i = 0; games[i]; i++) {
        Board board = board_of_day(site->arcade, games[i], date);
        board_add_card(&page, &board,
                       (BoardCard){games[i]->info->title, 2, games[i]->name, ALL_ROWS, NULL});
        note_places(site, &board);
        text_printf(&summary, "<dt>%s<dd>", games[i]->info->title);
        board_add_leaders(&summary, site, AT_TOP, &board);
        board_free(&board);
    }
    text_add_string(&page.text, "</div>\n");
    html_end(&page);
    if (latest->count < DAYS_A_WEEK - 1)
        text_printf(rows_add(latest),
                    "<section class=\"card\">\n<h3><a href=\"days/%s.html\">%s %s</a>%s</h3>\n"
                    "<dl>%s</dl>\n</section>\n",
                    date, weekdays[day_of_week(date)], date_in_words(date).text,
                    is_open ? " <small>so far</small>" : "", text_string(&summary));
    text_free(&summary);
}

static bool is_same_month(const char *one, const char *other)
{
    return strncmp(one, other, strlen("2026-12")) == 0;
}

static void add_month(HtmlPage *page, const char *a_day)
{
    Text *out = &page->text;
    char date[DATE_SIZE];
    date_after(date, a_day, 1 - day_of_month(a_day));
    text_printf(out, "<table class=\"card month\">\n<caption>%s</caption>\n<thead><tr>",
                month_in_words(date).text);
    for (int i = 0; i < DAYS_A_WEEK; i++)
        text_printf(out, "<th scope=\"col\" abbr=\"%s\">%.2s", weekdays[i], weekdays[i]);
    text_add_string(out, "\n<tbody>\n<tr>");
    for (int i = 0; i < day_of_week(date); i++)
        text_add_string(out, "<td>");
    for (; is_same_month(date, a_day); date_after(date, date, 1)) {
        int number = day_of_month(date);
        text_add_string(out, day_of_week(date) == 0 && number > 1 ? "\n<tr><td>" : "<td>");
        if (day_has_page(page->site, date))
            text_printf(out, "<a href=\"days/%s.html\" aria-label=\"%s\">%d</a>", date,
                        day_in_full(date).text, number);
        else
            text_add_number(out, number);
    }
    html_end_table(out);
}

void write_day_pages(Site *site)
{
    const Periods *days = &site->days;
    Rows latest = {0};
    for (size_t i = 0; i < days->count && !site->folder.has_stopped; i++)
        write_day(site, i, &latest);
    HtmlPage page = html_begin_part(site, PART_DAYS);
    text_printf(&page.text,
                "<h2>Latest winners</h2>\n<div class=\"cards\">\n%s</div>\n"
                "<h2>Every day</h2>\n<div class=\"cards narrow\">\n",
                text_string(&latest.markup));
    for (size_t i = 0; i < days->count; i++)
        if (i == 0 || !is_same_month(days->all[i].first, days->all[i - 1].first))
            add_month(&page, days->all[i].first);
    text_add_string(&page.text, "</div>\n");
    html_end(&page);
    text_free(&latest.markup);
}
