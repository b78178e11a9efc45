/* Reads the owner's configuration file and message of the day. */
#include "arcade/config.h"

#include "base/lines.h"
#include "base/numbers.h"
#include "base/words.h"
#include "store/files/config.h"

#include <ctype.h>
#include <errno.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { MOST_VISITORS = 10000, LARGEST_LIMIT = 1000000000, MOTD_LIMIT = 4096 };
enum { LONGEST_SITE_TEXT = 60 };

static const struct {
    const char *name;
    size_t place;
} numbers[] = {{"visitors", offsetof(Arcade, visitors.all)},
               {"visitors-per-key", offsetof(Arcade, visitors.per_key)},
               {"visitors-per-address", offsetof(Arcade, visitors.per_address)},
               {"names-per-address", offsetof(Arcade, names_per_address)},
               {"matches", offsetof(Arcade, matches.all)},
               {"matches-per-address", offsetof(Arcade, matches.per_address)},
               {"disk-mib", offsetof(Arcade, disk_mib.all)},
               {"disk-mib-per-key", offsetof(Arcade, disk_mib.per_key)},
               {"disk-mib-per-address", offsetof(Arcade, disk_mib.per_address)},
               {"idle-seconds", offsetof(Arcade, idle_seconds)},
               {"keep", offsetof(Arcade, keep)},
               {"script-frames", offsetof(Arcade, script_frames)},
               {"script-cpu-seconds", offsetof(Arcade, script_seconds)},
               {"script-output-kib", offsetof(Arcade, script_kib)}};

static bool take_real_date(char date[static DATE_SIZE], const char *text, Problem *problem)
{
    if (text && take_date(date, text) && is_real_date(date))
        return true;
    return problem_set(problem, "a season's days are dates such as 2027-01-31, not '%.40s'",
                       text ? text : "");
}

/* Parses a season, written as FIRST [[to] LAST]. */
static bool take_season(Arcade *arcade, char *value, Problem *problem)
{
    for (char *mark; (mark = strpbrk(value, "\"',"));)
        *mark = ' ';
    const char *first = word_next(&value), *last = word_next(&value);
    if (last && (strcasecmp(last, "to") == 0 || strcmp(last, "-") == 0))
        last = word_next(&value);
    *arcade->season_last = '\0';
    if (!take_real_date(arcade->season_first, first, problem) ||
        (last && !take_real_date(arcade->season_last, last, problem)))
        return false;
    return (!word_next(&value) && (!last || strcmp(first, last) <= 0)) ||
           problem_set(problem, "a season is its first day and then, if it has one, its last");
}

static bool take_site_text(Phrase *text, const char *key, const char *value, Problem *problem)
{
    if (!*value || utf8_length(value) > LONGEST_SITE_TEXT || strlen(value) >= sizeof text->text)
        return problem_set(problem, "%s must have 1 to %d characters", key, LONGEST_SITE_TEXT);
    *text = phrase_of("%s", value);
    make_printable(text->text);
    return true;
}

static bool take_time_zone(Arcade *arcade, const char *zone, Problem *problem)
{
    if (strcasecmp(zone, "UTC") == 0)
        zone = "";
    else if (!time_zone_exists(zone))
        return problem_set(problem,
                           "time-zone must be a name from this system's tzdata, such as "
                           "Europe/Berlin, not '%.40s'",
                           zone);
    copy_string(arcade->time_zone, sizeof arcade->time_zone, zone);
    return true;
}

static bool take_answer(bool *is_yes, const char *key, const char *value, Problem *problem)
{
    Answer answer = word_as_answer(value);
    *is_yes = answer == ANSWER_YES;
    return answer != ANSWER_NEITHER ||
           problem_set(problem, "%s must be yes or no, not '%.40s'", key, value);
}

static bool take_setting(void *context, const char *key, char *value, Problem *problem)
{
    enum {
        MAP_SIZE = COUNT_OF(numbers),
        GUESTS,
        MEMBERS_ONLY,
        SEASON,
        TIME_ZONE,
        CLUB_NAME,
        SSH_COMMAND,
        KEYS
    };
    const char *keys[KEYS + 1] = {[MAP_SIZE] = "script-map-size",  [GUESTS] = "guests",
                                  [MEMBERS_ONLY] = "members-only", [SEASON] = "season",
                                  [TIME_ZONE] = "time-zone",       [CLUB_NAME] = "club-name",
                                  [SSH_COMMAND] = "ssh-command"};
    for (int i = 0; i < COUNT_OF(numbers); i++)
        keys[i] = numbers[i].name;
    Arcade *arcade = context;
    int index = word_choose(key, keys, "setting", problem);
    if (index < 0)
        return false;
    if (index == SEASON)
        return take_season(arcade, value, problem);
    value = without_quotes(value);
    switch (index) {
    case MAP_SIZE:
        return parse_size(value, &arcade->map_width, &arcade->map_height) ||
               problem_set(problem, "script-map-size must be WIDTHxHEIGHT, not '%.40s'", value);
    case GUESTS:
        return take_answer(&arcade->guests, keys[index], value, problem);
    case MEMBERS_ONLY:
        return take_answer(&arcade->members_only, keys[index], value, problem);
    case TIME_ZONE:
        return take_time_zone(arcade, value, problem);
    case CLUB_NAME:
        return take_site_text(&arcade->club_name, keys[index], value, problem);
    case SSH_COMMAND:
        return take_site_text(&arcade->ssh_command, keys[index], value, problem);
    default:
        return parse_in_range(value, 1, index == 0 ? MOST_VISITORS : LARGEST_LIMIT, keys[index],
                              (uint64_t *)((char *)arcade + numbers[index].place), problem);
    }
}

static void unless_set(uint64_t *limit, int usual)
{
    *limit = *limit ? *limit : (uint64_t)usual;
}

/* Derives unset per-key and per-address limits from the totals, so that an owner need set only
 * those. A key needs two slots, because a dropped link holds one for a while. */
static void derive_limits(Arcade *arcade)
{
    int visitors = (int)arcade->visitors.all, disk = (int)arcade->disk_mib.all;
    unless_set(&arcade->visitors.per_key, clamp_int(visitors / 4, 2, 4));
    unless_set(&arcade->visitors.per_address, max_int(visitors / 4, 2));
    unless_set(&arcade->disk_mib.per_key, max_int(disk / 25, 1));
    unless_set(&arcade->disk_mib.per_address, max_int(disk / 2, 1));
}

Path arcade_folder(void)
{
    return path_of("%s/arcade", data_folder().text);
}

static Path usual_config(void)
{
    return path_of("%s/arcade", config_folder().text);
}

static Arcade default_settings(void)
{
    return (Arcade){.folder = arcade_folder(),
                    .visitors.all = 100,
                    .disk_mib.all = 500,
                    .matches = {16, 1, 3},
                    .names_per_address = 30,
                    .idle_seconds = 900,
                    .keep = 10,
                    .script_frames = 10000000,
                    .script_seconds = 10,
                    .script_kib = 4096,
                    .map_width = 2048,
                    .map_height = 1024,
                    .guests = true};
}

/* Fills in the settings that follow from others. */
static void complete(Arcade *arcade)
{
    derive_limits(arcade);
    if (arcade->members_only)
        arcade->guests = false;
    if (!*arcade->season_first) {
        char today[DATE_SIZE];
        date_in_zone(today, arcade->time_zone, clock_wall() / SECOND);
        snprintf(arcade->season_first, DATE_SIZE, "%.4s-01-01", today);
        snprintf(arcade->season_last, DATE_SIZE, "%.4s-12-31", today);
    }
}

bool arcade_load(Arcade *arcade, const char *config, Problem *problem)
{
    *arcade = default_settings();
    Path usual = usual_config();
    bool loaded = folders_are_usable(problem) &&
                  config_read(config ? config : usual.text, config, take_setting, arcade, problem);
    complete(arcade);
    return loaded;
}

/* What can be made of a file that has errors. */
typedef struct {
    Arcade arcade;
    bool may_bar_guests, may_bar_new_keys; /* a bad line may have meant to */
} Salvage;

static void judge_bad_line(Salvage *salvage, const char *key, bool has_yes_or_no)
{
    static const char *const keys[] = {"guests", "members-only", NULL};
    const char *nearest = word_nearest(key, keys);
    Phrase lower = phrase_of("%s", key);
    for (char *letter = lower.text; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    /* No other setting is yes or no. */
    if (nearest == keys[0] || strstr(lower.text, "guest"))
        salvage->may_bar_guests = true;
    else if (nearest == keys[1] || strstr(lower.text, "member") || has_yes_or_no)
        salvage->may_bar_new_keys = true;
}

static bool take_setting_if_good(void *context, const char *key, char *value, Problem *problem)
{
    Salvage *salvage = context;
    Phrase copy = phrase_of("%s", value);
    Arcade changed = salvage->arcade;
    if (take_setting(&changed, key, value, problem))
        salvage->arcade = changed;
    else
        judge_bad_line(salvage, key, word_as_answer(without_quotes(copy.text)) != ANSWER_NEITHER);
    return true;
}

static Arcade salvage_settings(const char *path)
{
    Salvage salvage = {.arcade = default_settings()};
    bool is_read_to_end = config_read(path, true, take_setting_if_good, &salvage, &(Problem){0});
    if (salvage.may_bar_guests)
        salvage.arcade.guests = false;
    if (salvage.may_bar_new_keys || !is_read_to_end)
        salvage.arcade.members_only = true;
    complete(&salvage.arcade);
    return salvage.arcade;
}

static void keep_copy(const char *config, const char *copy)
{
    Text settings = {0}, kept = {0};
    bool is_whole = read_file(config, CONFIG_SIZE_LIMIT, &settings) || errno == ENOENT;
    bool is_same = read_file(copy, CONFIG_SIZE_LIMIT, &kept) && kept.length == settings.length &&
                   memcmp(text_string(&kept), text_string(&settings), kept.length) == 0;
    if (is_whole && !is_same && make_folders(arcade_folder().text))
        replace_file(copy, &settings);
    text_free(&settings);
    text_free(&kept);
}

bool arcade_load_for_visit(Arcade *arcade, const char *config, Problem *problem)
{
    Path copy = path_of("%s/last-good-settings", arcade_folder().text);
    Path path = config ? path_of("%s", config) : usual_config();
    Problem fault;
    if (!folders_are_usable(problem))
        return false;
    if (arcade_load(arcade, config, &fault)) {
        keep_copy(path.text, copy.text);
        *problem->text = '\0';
        return true;
    }
    Arcade readable = salvage_settings(path.text);
    bool has_copy = arcade_load(arcade, copy.text, &(Problem){0});
    if (!has_copy)
        *arcade = readable;
    arcade->guests &= readable.guests;
    arcade->members_only |= readable.members_only;
    problem_set(problem, "using the %s: %s",
                has_copy ? "last good settings" : "settings that can be read", fault.text);
    return true;
}

bool arcade_motd(Text *out, Problem *problem)
{
    Path path = path_of("%s/motd", config_folder().text);
    Text file = {0};
    Lines lines = {0};
    bool good = read_file(path.text, MOTD_LIMIT, &file) || errno == ENOENT ||
                problem_set(problem, "%s: %s", path.text,
                            errno == EFBIG ? "larger than the limit of 4 KiB" : strerror(errno));
    lines_feed(&lines, text_string(&file), good ? file.length : 0);
    LineStatus status;
    for (char *line; (status = lines_next_of_whole(&lines, &line, problem)) == LINE_READY;) {
        size_t start = out->length;
        for (char *word; (word = word_next(&line));) {
            make_printable(word);
            text_printf(out, out->length > start ? " %s" : "%s", word);
        }
        text_add_string(out, out->length > start ? "\n" : "");
    }
    good = good && (status != LINE_REFUSED || problem_locate(problem, path.text, lines.number));
    lines_free(&lines);
    text_free(&file);
    return good;
}
