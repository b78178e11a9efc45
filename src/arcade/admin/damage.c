/* Checks the database and its snapshot, and looks for files that were found damaged earlier. */
#include "arcade/admin/damage.h"

#include "arcade/db/open.h"
#include "arcade/import/import.h"

#include <ftw.h>
#include <string.h>
#include <unistd.h>

static Text *findings; /* nftw takes no context */

static int note_if_set_aside(const char *path, const struct stat *status, int kind,
                             struct FTW *place)
{
    (void)status;
    if (kind == FTW_F && strstr(path + place->base, ".damaged-"))
        text_printf(findings, "%s was set aside; delete it once you have looked at it\n", path);
    return 0;
}

/* Returns whether there is a snapshot that could be restored. */
static bool check_snapshot(const char *path, Text *out)
{
    if (access(path, F_OK) != 0)
        return false;
    Problem problem;
    Database *snapshot = database_open(path, DATABASE_EXISTING, &problem);
    bool is_sound = snapshot && database_is_sound(snapshot, path, &problem);
    database_close(snapshot);
    if (!is_sound)
        text_printf(out, "%s; 'backup' takes a new snapshot\n", problem.text);
    return is_sound;
}

void find_damage(Arcade *arcade, Text *out)
{
    Path snapshot = path_of("%s/" SNAPSHOT_FILE, arcade->folder.text);
    Path database = path_of("%s/" DATABASE_FILE, arcade->folder.text);
    bool has_snapshot = check_snapshot(snapshot.text, out);
    Problem problem;
    if (arcade_open(arcade, ARCADE_TO_READ, &problem) &&
        database_is_sound(arcade->database, database.text, &problem))
        import_list_damage(arcade, out);
    else
        text_printf(out, "%s; give 'restore' a backup%s%s\n", problem.text,
                    has_snapshot ? ", or " : "", has_snapshot ? snapshot.text : "");
    arcade_close(arcade);
    findings = out;
    nftw(data_folder().text, note_if_set_aside, OPEN_FOLDERS, FTW_PHYS);
    findings = NULL;
}
