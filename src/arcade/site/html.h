/* The markup that the site's pages share. They need no script, and fetch nothing from other
 * sites. */
#ifndef PROSPECTOR_ARCADE_SITE_HTML_H
#define PROSPECTOR_ARCADE_SITE_HTML_H
#include "arcade/site/site_state.h"

/* A `root` is the path from a page to the top of the site, which is one of these. */
#define AT_TOP ""
#define IN_FOLDER "../"

/* The parts of the site, in the order of the navigation. */
typedef enum {
    PART_HOME,
    PART_DAYS,
    PART_STANDINGS,
    PART_SEASONS,
    PART_MATCHES,
    PART_RACES,
    PART_PLAYERS,
    PART_RULES,
    SITE_PARTS
} SitePart;

typedef struct {
    Site *site;
    Phrase file;
    const char *root;
    Text text;
} HtmlPage;

/* Begins a part's own page, or a page in a folder. Each starts with its title as a heading, except
 * the front page. `name` must be a plain name. */
HtmlPage html_begin_part(Site *site, SitePart part);
HtmlPage html_begin_page(Site *site, SitePart part, const char *folder, const char *name,
                         const char *title);
/* Writes the page, and frees it. */
void html_end(HtmlPage *page);

/* Appends text, escaped so that none of it is read as markup. */
void html_text(Text *out, const char *text);
/* Appends a name, as a link if the account has a page. */
void html_player(Text *out, const Site *site, const char *root, AccountNumber account,
                 const char *name);
/* Appends a link if the game's replay is published. `whose` is for those who hear the page. */
void html_replay(Text *out, const Site *site, const char *root, const char *id, const char *whose);
/* Appends the small line under a game on a player's page. */
void html_date_and_replay(Text *out, const Site *site, const char *date, const char *id);
/* Appends a table's cell for a place. The first three are shown as medals. */
void html_place_cell(Text *out, int place);
/* Appends a table's head. `columns` ends with NULL, and a name that starts with '<' is that of a
 * column of words, which are set to the left. */
void html_begin_table(Text *out, const char *const *columns);
void html_end_table(Text *out);

/* Gives words such as "21 Dec to 27 Dec 2026". */
Phrase period_in_words(const Period *period);

#endif
