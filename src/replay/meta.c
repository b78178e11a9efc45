/* Reading and writing `meta` lines. */
#include "replay/meta.h"

#include "base/words.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>
#include <time.h>

const char *const skill_names[] = {[SKILL_NONE] = "human",
                                   [SKILL_EASY] = "easy",
                                   "vole",
                                   "gopher",
                                   [SKILL_NORMAL] = "normal",
                                   "ferret",
                                   "badger",
                                   [SKILL_HARD] = "hard",
                                   NULL};
const char *const bot_names[] = {[SKILL_NONE] = "human",
                                 [SKILL_EASY] = "mole",
                                 "vole",
                                 "gopher",
                                 [SKILL_NORMAL] = "marmot",
                                 "ferret",
                                 "badger",
                                 [SKILL_HARD] = "wolverine",
                                 NULL};
const char *const aid_names[] = {
    [AID_CHART] = "chart", [AID_HOMING] = "homing", [AID_HEARING] = "hearing", NULL};

static const char *const contest_names[] = {
    [CONTEST_NONE] = "none", [CONTEST_DAILY] = "daily", [CONTEST_RACE] = "race", NULL};

/* A date goes into the name of a score table, so nothing else may pass for one. */
bool take_date(char date[static DATE_SIZE], const char *text)
{
    static const char shape[] = "0000-00-00";
    for (size_t i = 0; i < sizeof shape; i++)
        if (shape[i] == '0' ? !isdigit((unsigned char)text[i]) : text[i] != shape[i])
            return false;
    copy_string(date, DATE_SIZE, text);
    return true;
}

static void take_name(char name[static NAME_SIZE], const char *text)
{
    copy_string(name, NAME_SIZE, text);
    make_printable(name);
    for (char *special; (special = strpbrk(name, "#;\""));)
        *special = '?';
}

/* Words such as `2:hard`. Each list replaces the one before. */
static void take_bots(Meta *meta, const char *text)
{
    char copy[128];
    copy_string(copy, sizeof copy, text);
    memset(meta->bots, 0, sizeof meta->bots);
    for (char *cursor = copy, *word; (word = word_next(&cursor));) {
        unsigned seat = (unsigned)(word[0] - '1');
        int skill = seat < MAX_SEATS && word[1] == ':' ? word_index(word + 2, skill_names) : -1;
        if (skill >= 0)
            meta->bots[seat] = (Skill)skill;
    }
}

static uint64_t number_up_to(const char *text, uint64_t most)
{
    uint64_t number;
    return parse_number(text, &number) && number <= most ? number : 0;
}

/* False if the key is about something else. */
static bool take_timing(Timing *timing, const char *key, const char *text)
{
    enum { BEGAN, PAUSE, RESUME, TOOK };
    static const char *const keys[] = {"began", "pause", "resume", "took", NULL};
    int index = word_index(key, keys);
    uint64_t time = number_up_to(text, INT64_MAX);
    if (index < 0)
        return false;
    if (timing->is_paused && time > timing->last_pause)
        timing->paused += time - timing->last_pause;
    timing->is_paused = index == PAUSE;
    timing->is_stopped = index == TOOK;
    timing->pauses += index == PAUSE;
    if (index != RESUME)
        *(index == BEGAN   ? &timing->began
          : index == PAUSE ? &timing->last_pause
                           : &timing->took) = time;
    return true;
}

void meta_take(Meta *meta, const char *key, const char *text)
{
    unsigned seat = (unsigned)(text[0] - '1');
    if (take_timing(&meta->timing, key, text))
        return;
    if (strcasecmp(key, "recorder") == 0)
        meta->recorded = true;
    else if (strcasecmp(key, "practice") == 0)
        meta->practice = true;
    else if (strcasecmp(key, "trial") == 0)
        meta->single_stage = true;
    else if (strcasecmp(key, "lesson") == 0)
        meta->lesson = (int)number_up_to(text, MOST_LESSONS);
    else if (strcasecmp(key, "puzzle") == 0)
        meta->puzzle = (int)number_up_to(text, MOST_LESSONS);
    else if (strcasecmp(key, "speed") == 0)
        meta->slowed_to = (int)number_up_to(text, FULL_SPEED - 1);
    else if (strcasecmp(key, "lag") == 0)
        meta->lag_ms = (int)number_up_to(text, INT16_MAX);
    else if (strcasecmp(key, "booked") == 0)
        meta->stages_stored = number_up_to(text, UINT64_MAX);
    else if (strcasecmp(key, "owed") == 0)
        meta->needs_storing = strcasecmp(text, "no") != 0;
    else if (strcasecmp(key, "date") == 0)
        take_date(meta->date, text);
    else if (strcasecmp(key, "daily") == 0)
        take_date(meta->daily, text);
    else if (strcasecmp(key, "contest") == 0 && word_index(text, contest_names) >= 0)
        meta->contest = (ContestKind)word_index(text, contest_names);
    else if (strcasecmp(key, "without") == 0 && word_index(text, aid_names) >= 0)
        meta->aids_off |= 1U << word_index(text, aid_names);
    else if (strcasecmp(key, "bots") == 0)
        take_bots(meta, text);
    else if (strcasecmp(key, "name") == 0)
        take_name(meta->names[0], text);
    else if (strcasecmp(key, "seat") == 0 && seat < MAX_SEATS && text[1] == ' ')
        take_name(meta->names[seat], text + 2);
}

void meta_write(const Meta *meta, Text *out)
{
    text_add_string(out, "meta recorder prospector\n");
    if (*meta->date)
        text_printf(out, "meta date %s\n", meta->date);
    if (*meta->daily)
        text_printf(out, "meta daily %s\n", meta->daily);
    if (meta->contest)
        text_printf(out, "meta contest %s\n", contest_names[meta->contest]);
    if (meta->practice)
        text_add_string(out, "meta practice yes\n");
    if (meta->single_stage)
        text_add_string(out, "meta trial yes\n");
    if (meta->lesson)
        text_printf(out, "meta lesson %d\n", meta->lesson);
    if (meta->puzzle)
        text_printf(out, "meta puzzle %d\n", meta->puzzle);
    if (meta->slowed_to)
        text_printf(out, "meta speed %d\n", meta->slowed_to);
    if (meta->lag_ms)
        text_printf(out, "meta lag %d\n", meta->lag_ms);
    for (Aid aid = 0; aid < AIDS; aid++)
        if (meta->aids_off >> aid & 1)
            text_printf(out, "meta without %s\n", aid_names[aid]);
    meta_write_seats(meta, false, out);
}

void meta_write_seats(const Meta *meta, bool changed, Text *out)
{
    if (*meta->names[0])
        text_printf(out, "meta name %s\n", meta->names[0]);
    for (int seat = 1; seat < MAX_SEATS; seat++)
        if (*meta->names[seat])
            text_printf(out, "meta seat %d %s\n", seat + 1, meta->names[seat]);

    int bots = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (meta->bots[seat] != SKILL_NONE)
            text_printf(out, "%s %d:%s", bots++ ? "" : "meta bots", seat + 1,
                        skill_names[meta->bots[seat]]);
    if (bots || changed)
        text_add_string(out, bots ? "\n" : "meta bots none\n");
}

void meta_fill_view(const Meta *meta, View *view)
{
    view->aids_off = meta->aids_off;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        view->names[seat] = *meta->names[seat] ? meta->names[seat]
                            : meta->bots[seat] ? bot_names[meta->bots[seat]]
                                               : NULL;
}

static void date_at(char date[static DATE_SIZE], time_t time)
{
    struct tm day;
    if (!strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&time, &day)))
        *date = '\0';
}

void today_in_utc(char date[static DATE_SIZE])
{
    date_at(date, time(NULL));
}

void date_after(char date[static DATE_SIZE], const char *from, int days)
{
    date_at(date, (time_t)(days_between(FIRST_DATE, from) + days) * SECONDS_A_DAY);
}

uint64_t daily_seed(const char *date)
{
    uint64_t seed = 0;
    for (; *date; date++)
        if (*date != '-')
            seed = 10 * seed + (uint64_t)(*date - '0');
    return seed;
}

/* Counted from a March, so that a leap day is the last of its year. */
static int day_number(const char *date)
{
    int digits = (int)daily_seed(date), month = digits / 100 % 100;
    int year = digits / 10000 - (month < 3);
    return 365 * year + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 +
           digits % 100;
}

int days_between(const char *earlier_date, const char *later_date)
{
    return day_number(later_date) - day_number(earlier_date);
}
