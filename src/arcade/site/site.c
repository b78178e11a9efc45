/* Writes the parts of the site in turn, from one moment of the database. */
#include "arcade/site/site.h"

#include "arcade/site/day_pages.h"
#include "arcade/site/front_page.h"
#include "arcade/site/history_pages.h"
#include "arcade/site/pictures.h"
#include "arcade/site/player_pages.h"
#include "arcade/site/site_replays.h"
#include "arcade/site/standings_pages.h"
#include "base/data_files.h"
#include "base/optional_libraries.h"

#include <stdlib.h>

static void write_style_sheet(Site *site)
{
    Text style = {0};
    text_add_string(&style, data_file_text("data/site.css"));
    site_folder_put(&site->folder, "prospector.css", &style);
    text_free(&style);
}

static void write_pages(Site *site)
{
    Problem missing;
    if (!library_is_built_in(LIBRARY_PNG, &missing))
        print_message("the site will have no pictures: %s", missing.text);
    if (!library_is_built_in(LIBRARY_GIF, &missing))
        print_message("the site will have no moving clip: %s", missing.text);
    site->days = periods_held(site->arcade, PERIOD_DAY);
    write_day_pages(site);
    write_standings_pages(site);
    write_history_pages(site);
    write_player_pages(site);
    write_rules_page(site);
    write_style_sheet(site);
    write_front_page(site);
    pictures_free(site);
    free(site->days.all);
}

bool site_publish(const Arcade *arcade, const char *folder, Problem *problem)
{
    if (!*folder)
        return problem_set(problem, "publish needs the name of a folder");
    Site site = {.arcade = arcade};
    site_folder_open(&site.folder, folder);
    /* The moment is fixed before the open days are worked out. So if the day turns meanwhile, none
     * of the new day's games can be read. */
    database_begin_long_read(arcade->database);
    players_read(&site);
    site_publish_replays(&site);
    if (!site.folder.has_stopped)
        write_pages(&site);
    if (!database_commit(arcade->database, problem))
        site_folder_stop(&site.folder, problem);
    players_free(&site);
    listing_free(&site.replays);
    return site_folder_close(&site.folder, problem);
}
