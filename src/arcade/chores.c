/* The log, bans, and taking scores out. */
#include "arcade/chores.h"

#include "arcade/visitors.h"
#include "base/words.h"
#include "store/scores.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LOG_READ_LIMIT = 64 * 1024 * 1024 };

static bool read_log(const Arcade *arcade, Text *out, Problem *problem)
{
    Path path = arcade_log_path(arcade);
    return read_file(path.text, LOG_READ_LIMIT, out) || errno == ENOENT ||
           problem_set(problem, "%s: %s", path.text, strerror(errno));
}

/* `who` is a name, an id from the log, or a public key as in a .pub file. */
static bool set_banned(const Arcade *arcade, char *who, bool banned, Problem *problem)
{
    Visitor visitor;
    char *type_end = strchr(who, ' ');
    if (type_end) {
        type_end[1 + strcspn(type_end + 1, " \r\n")] = '\0'; /* the comment */
        visitor_for_key(arcade, who, &visitor);
    } else if (!visitor_by_name_or_id(arcade, who, &visitor)) {
        return problem_set(problem, "no visitor has the name or id '%.40s'", who);
    }
    if (!visitor_set_banned(&visitor, banned, problem))
        return false;
    arcade_log(arcade, "%s %s %s", banned ? "banned" : "unbanned", visitor.id,
               *visitor.name ? visitor.name : "-");
    return true;
}

static bool remove_score(const Arcade *arcade, char **words, int count, Problem *problem)
{
    char *variant = strchr(words[0], '-');
    if (variant)
        *variant++ = '\0';
    const Game *game = game_find(words[0], problem);
    if (game && variant && (!game->variant.name || strcmp(variant, game->variant.name) != 0))
        return problem_set(problem, "%s has no table '%.40s'", game->name, variant);
    uint64_t rank;
    Meta dated = {0};
    if (!game || !parse_in_range(words[1], 1, HIGH_SCORES, "the rank", &rank, problem))
        return false;
    if (count > 2)
        meta_take(&dated, "daily", words[2]);
    if (count > 2 && !*dated.daily)
        return problem_set(problem, "the date must be YYYY-MM-DD, not '%.40s'", words[2]);
    Table table;
    table_init(&table, game, variant, dated.daily);
    if (!table_remove(scores_folder().text, &table, (int)rank - 1, problem))
        return false;
    arcade_log(arcade, "removed score %d of %s %s", (int)rank, game->name, dated.daily);
    return true;
}

bool arcade_do_chore(const Arcade *arcade, char **words, int count, Text *out, Problem *problem)
{
    enum { LOG, BAN, UNBAN, REMOVE_SCORE };
    static const char *const chores[] = {
        [LOG] = "log", [BAN] = "ban", [UNBAN] = "unban", [REMOVE_SCORE] = "remove-score", NULL};
    int chore = word_choose(words[0], chores, "chore", problem);
    if (chore < 0)
        return false;
    if (chore == REMOVE_SCORE ? count < 3 : count != (chore == LOG ? 1 : 2))
        return problem_set(problem, "usage: prospector arcade " CHORES_USAGE);
    return chore == LOG            ? read_log(arcade, out, problem)
           : chore == REMOVE_SCORE ? remove_score(arcade, words + 1, count - 1, problem)
                                   : set_banned(arcade, words[1], chore == BAN, problem);
}
