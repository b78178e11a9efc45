/* Writes the head, navigation and footer of a page, and the links and cells that recur. */
#include "arcade/site/html.h"

#include "arcade/site/site_replays.h"

#include <string.h>

static const struct {
    const char *file, *label, *title;
} parts[SITE_PARTS] = {[PART_HOME] = {"index.html", "Home", NULL},
                       [PART_DAYS] = {"days.html", "Days", "Daily games"},
                       [PART_STANDINGS] = {"standings.html", "Standings", "Standings"},
                       [PART_SEASONS] = {"seasons.html", "Seasons", "Seasons and champions"},
                       [PART_MATCHES] = {"matches.html", "Matches", "Matches"},
                       [PART_RACES] = {"races.html", "Races", "Races"},
                       [PART_PLAYERS] = {"players.html", "Players", "Players"},
                       [PART_RULES] = {"rules.html", "Rules", "Rules"}};

static const char *club_name(const Site *site)
{
    const char *name = site->arcade->club_name.text;
    return *name ? name : "Prospector Arcade";
}

void html_text(Text *out, const char *text)
{
    while (*text) {
        uint32_t character = utf8_next(&text);
        if (character < 0x80 && strchr("&<>\"'", (int)character))
            text_printf(out, "&#%u;", (unsigned)character);
        else
            text_add_character(out, character);
    }
}

static void add_head(HtmlPage *page, const char *title)
{
    Text *out = &page->text;
    text_add_string(out,
                    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<link rel=\"icon\" href=\"data:,\">\n<title>");
    if (title) {
        html_text(out, title);
        text_add_string(out, " | ");
    }
    html_text(out, club_name(page->site));
    text_printf(out, "</title>\n<link rel=\"stylesheet\" href=\"%sprospector.css\">\n</head>\n",
                page->root);
}

static void add_navigation(HtmlPage *page, SitePart current)
{
    text_add_string(&page->text, "<nav aria-label=\"Site\">\n");
    for (SitePart part = 0; part < SITE_PARTS; part++)
        text_printf(&page->text, "<a href=\"%s%s\"%s>%s</a>\n", page->root, parts[part].file,
                    part == current ? " aria-current=\"true\"" : "", parts[part].label);
    text_add_string(&page->text, "</nav>\n");
}

/* With no title, the club's name is the page's heading. */
static HtmlPage begin(HtmlPage page, SitePart part, const char *title)
{
    Text *out = &page.text;
    const char *tag = title ? "p" : "h1";
    add_head(&page, title);
    text_printf(out,
                "<body>\n<a class=\"skip\" href=\"#content\">Skip to the content</a>\n"
                "<header>\n<%s class=\"club\">",
                tag);
    html_text(out, club_name(page.site));
    text_printf(out, "</%s>\n", tag);
    add_navigation(&page, part);
    text_add_string(out, "</header>\n<main id=\"content\">\n");
    if (title) {
        text_add_string(out, "<h1>");
        html_text(out, title);
        text_add_string(out, "</h1>\n");
    }
    return page;
}

HtmlPage html_begin_part(Site *site, SitePart part)
{
    HtmlPage page = {site, phrase_of("%s", parts[part].file), .root = AT_TOP};
    return begin(page, part, parts[part].title);
}

HtmlPage html_begin_page(Site *site, SitePart part, const char *folder, const char *name,
                         const char *title)
{
    HtmlPage page = {site, phrase_of("%s/%s.html", folder, name), .root = IN_FOLDER};
    return begin(page, part, title);
}

void html_end(HtmlPage *page)
{
    Site *site = page->site;
    text_add_string(&page->text,
                    "</main>\n<footer><p>To see a replay, download it and run "
                    "<code>prospector watch FILE</code>.</p></footer>\n</body>\n</html>\n");
    /* A query that failed gave no rows, and such a page must not replace a good one. */
    Problem failure;
    if (!database_check(site->arcade->database, &failure))
        site_folder_stop(&site->folder, &failure);
    site_folder_put(&site->folder, page->file.text, &page->text);
    text_free(&page->text);
}

void html_player(Text *out, const Site *site, const char *root, AccountNumber account,
                 const char *name)
{
    const Player *player = site_player(site, account);
    if (player)
        text_printf(out, "<a href=\"%splayers/%s.html\">%s</a>", root, player->name, player->name);
    else
        html_text(out, name);
}

void html_replay(Text *out, const Site *site, const char *root, const char *id, const char *whose)
{
    if (!site_has_replay(site, id))
        return;
    text_printf(out, "<a class=\"replay\" download href=\"%s%s\" aria-label=\"Replay of ", root,
                site_replay_file(id).text);
    html_text(out, whose);
    text_add_string(out, "\">Replay</a>");
}

void html_date_and_replay(Text *out, const Site *site, const char *date, const char *id)
{
    Phrase day = date_with_year(date);
    text_printf(out, " <small>%s ", day.text);
    html_replay(out, site, IN_FOLDER, id, day.text);
    text_add_string(out, "</small>");
}

void html_place_cell(Text *out, int place)
{
    static const char *const medals[] = {"<td><b class=\"gold\">1</b>",
                                         "<td><b class=\"silver\">2</b>",
                                         "<td><b class=\"bronze\">3</b>"};
    if (place >= 1 && place <= 3) {
        text_add_string(out, medals[place - 1]);
    } else {
        text_add_string(out, "<td>");
        text_add_number(out, place);
    }
}

void html_begin_table(Text *out, const char *const *columns)
{
    text_add_string(out, "<table>\n<thead><tr>");
    for (; *columns; columns++) {
        bool has_words = **columns == '<';
        text_printf(out, "<th scope=\"col\"%s>%s", has_words ? " class=\"words\"" : "",
                    *columns + has_words);
    }
    text_add_string(out, "\n<tbody>\n");
}

void html_end_table(Text *out)
{
    text_add_string(out, "</table>\n");
}

Phrase period_in_words(const Period *period)
{
    Phrase first = date_with_year(period->first);
    if (!*period->last)
        return phrase_of("From %s", first.text);
    if (strncmp(period->first, period->last, strlen("2026")) == 0)
        first = date_in_words(period->first);
    return phrase_of("%s to %s", first.text, date_with_year(period->last).text);
}
