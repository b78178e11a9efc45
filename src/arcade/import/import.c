/* Decides when an import is due, and runs its parts. */
#include "arcade/import/import.h"

#include "arcade/db/logs.h"
#include "arcade/import/parts.h"
#include "base/numbers.h"

#include <unistd.h>

/* Only older releases write in these folders. They replace files by renaming, which changes the
 * folder's time. Each of their games also adds to the log of games. */
static const char *const watched[] = {"scores", "arcade/days", "arcade/names", "arcade/ratings"};

static Path watched_folder(int index)
{
    return path_of("%s/%s", data_folder().text, watched[index]);
}

bool import_is_due(const Arcade *arcade)
{
    for (int i = 0; i < COUNT_OF(watched); i++)
        if (old_file_has_changed(arcade, watched_folder(i).text))
            return true;
    return games_log_has_unread_lines(arcade);
}

void import_older_files(const Arcade *arcade, ImportMode mode, bool is_first)
{
    Import import = {arcade, mode, is_first};
    /* These are marked first, so that a change during the import makes another one due. */
    for (int i = 0; i < COUNT_OF(watched); i++)
        old_file_mark_read(arcade, watched_folder(i).text);
    Text log = {0};
    games_log_read_new_lines(arcade, &log);
    import_accounts(&import);
    for (int i = 0; games[i]; i++)
        import_days(&import, games[i]);
    import_scores(&import);
    import_matches(&import, &log);
    text_free(&log);
}

void import_list_damage(const Arcade *arcade, Text *out)
{
    Query *query = query_open(arcade->database,
                              "SELECT path, damage FROM imported_files WHERE damage <> ''", NULL);
    while (query_next(query)) {
        Path path = path_of("%s/%s", data_folder().text, query_text(query, 0));
        if (access(path.text, F_OK) == 0)
            text_printf(out, "%s could be imported only in part: %s\n", path.text,
                        query_text(query, 1));
    }
    query_close(query);
}
