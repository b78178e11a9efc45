/* Lays out the rows that the other pages have noted for each player. */
#include "arcade/site/player_pages.h"

#include "arcade/site/html.h"
#include "base/memory.h"
#include "base/numbers.h"

#include <ctype.h>
#include <stdlib.h>

void players_read(Site *site)
{
    site->accounts = accounts_read(site->arcade);
    site->player_limit = accounts_limit(site->arcade);
    site->players = allocate(site->player_limit * sizeof *site->players);
    for (size_t i = 0; i < site->accounts.count; i++) {
        const Account *account = &site->accounts.all[i];
        bool is_member = !account->banned && !account_must_wait(site->arcade, account);
        if (is_member && is_plain_name(account->name) &&
            (size_t)account->number < site->player_limit)
            copy_string(site->players[account->number].name, NAME_SIZE, account->name);
    }
}

void players_free(Site *site)
{
    for (Player *player = site->players; player < site->players + site->player_limit; player++) {
        Rows *all[] = {&player->titles, &player->standings,    &player->bests,   &player->pictures,
                       &player->days,   &player->ranked_games, &player->matches, &player->races};
        for (int i = 0; i < COUNT_OF(all); i++)
            text_free(&all[i]->markup);
    }
    free(site->players);
    free(site->accounts.all);
}

static void add_total(Text *out, const char *what, int won, int played)
{
    text_printf(out, "<li class=\"card\"><strong>%d <small>of %d</small></strong> %s won\n", won,
                played, what);
}

static void add_table(Text *out, const char *heading, const Rows *rows, const char *const *columns)
{
    text_printf(out, "<section class=\"card\">\n<h2>%s</h2>\n", heading);
    if (rows->count > 0) {
        html_begin_table(out, columns);
        text_add_string(out, rows->markup.data);
        html_end_table(out);
    } else {
        text_add_string(out, "<p class=\"empty\">None yet.</p>\n");
    }
    text_add_string(out, "</section>\n");
}

static void write_player(Site *site, const Player *player)
{
    HtmlPage page = html_begin_page(site, PART_PLAYERS, "players", player->name, player->name);
    Text *out = &page.text;
    text_add_string(out, "<ul class=\"totals\">\n");
    add_total(out, "Daily games", player->days_won, player->days_played);
    add_total(out, "Matches", player->matches_won, player->matches_played);
    add_total(out, "Races", player->races_won, player->races_run);
    text_add_string(out, "</ul>\n<div class=\"columns\">\n");
    if (player->titles.count > 0)
        text_printf(out,
                    "<section class=\"card\">\n<h2>Champion</h2>\n<ul class=\"titles\">\n%s</ul>\n"
                    "</section>\n",
                    player->titles.markup.data);
    add_table(out, "Standings", &player->standings,
              (const char *[]){"<Table", "Place", "Score", NULL});
    add_table(out, "Best scores", &player->bests,
              (const char *[]){"<Table", "Place", "Score", NULL});
    add_table(out, "Recent daily games", &player->days,
              (const char *[]){"<Game", "Place", "Score", NULL});
    add_table(out, "Recent matches", &player->matches, (const char *[]){"<With", "Result", NULL});
    add_table(out, "Recent races", &player->races,
              (const char *[]){"<With", "Place", "Result", NULL});
    add_table(out, "Recent ranked games", &player->ranked_games,
              (const char *[]){"<Game", "Score", NULL});
    text_add_string(out, "</div>\n");
    if (player->pictures.count > 0)
        text_printf(out, "<h2>Best games</h2>\n<div class=\"cards\">\n%s</div>\n",
                    player->pictures.markup.data);
    html_end(&page);
}

void write_player_pages(Site *site)
{
    HtmlPage page = html_begin_part(site, PART_PLAYERS);
    Text *out = &page.text;
    int initial = 0;
    for (size_t i = 0; i < site->accounts.count; i++) {
        const Player *player = site_player(site, site->accounts.all[i].number);
        if (!player)
            continue;
        write_player(site, player);
        if (toupper((unsigned char)*player->name) != initial) {
            text_add_string(out, initial ? "</ul></section>\n" : "");
            initial = toupper((unsigned char)*player->name);
            text_printf(out, "<section class=\"initial\"><h2>%c</h2><ul>\n", initial);
        }
        text_printf(out, "<li><a href=\"players/%s.html\">%s</a>\n", player->name, player->name);
    }
    text_add_string(out, initial ? "</ul></section>\n"
                                 : "<p class=\"card empty\">Nobody has joined yet.</p>\n");
    html_end(&page);
}
