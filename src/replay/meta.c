/* Reads and writes `meta` lines. */
#include "replay/meta.h"

#include "base/words.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const char *const aid_names[] = {
    [AID_CHART] = "chart", [AID_HOMING] = "homing", [AID_HEARING] = "hearing", NULL};

static const char *const contest_names[] = {
    [CONTEST_NONE] = "none", [CONTEST_DAILY] = "daily", [CONTEST_RACE] = "race", NULL};

static void take_name(char name[static NAME_SIZE], const char *text)
{
    copy_string(name, NAME_SIZE, text);
    make_printable(name);
    for (char *special; (special = strpbrk(name, "#;\""));)
        *special = '?';
}

/* Parses words such as `2:hard`. Each list replaces the one before. */
static void take_bots(Meta *meta, const char *text)
{
    char copy[128];
    copy_string(copy, sizeof copy, text);
    memset(meta->players.bots, 0, sizeof meta->players.bots);
    for (char *cursor = copy, *word; (word = word_next(&cursor));) {
        unsigned seat = (unsigned)(word[0] - '1');
        int skill = seat < MAX_SEATS && word[1] == ':' ? word_index(word + 2, skill_names) : -1;
        if (skill >= 0)
            meta->players.bots[seat] = (Skill)skill;
    }
}

static uint64_t number_up_to(const char *text, uint64_t most)
{
    uint64_t number;
    return parse_number(text, &number) && number <= most ? number : 0;
}

/* Returns false if the key is not about timing. */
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
    if (index == BEGAN)
        timing->began = time;
    else if (index == PAUSE)
        timing->last_pause = time;
    else if (index == TOOK)
        timing->took = time;
    return true;
}

/* Quotes round the text let it hold '#' and ';'. */
static void take_text(char *to, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= 2 && text[0] == '"' && strchr(text + 1, '"') == text + length - 1) {
        text++;
        length -= 2;
    }
    copy_string(to, length < size ? length + 1 : size, text);
    make_printable(to);
}

/* Returns false if the key does not describe the stage. */
static bool take_stage(MetaStage *stage, const char *key, const char *text)
{
    if (strcasecmp(key, "title") == 0)
        take_text(stage->title, sizeof stage->title, text);
    else if (strcasecmp(key, "aim") == 0)
        take_text(stage->aim, sizeof stage->aim, text);
    else if (strcasecmp(key, "hint") == 0)
        take_text(stage->hint, sizeof stage->hint, text);
    else if (strcasecmp(key, "par") == 0)
        stage->par = number_up_to(text, INT32_MAX);
    else if (strcasecmp(key, "par-for") == 0)
        stage->par_for = number_up_to(text, UINT64_MAX);
    else if (strcasecmp(key, "points") == 0)
        stage->points = number_up_to(text, INT32_MAX);
    else
        return false;
    return true;
}

int meta_speed(const Meta *meta)
{
    return meta->assists.slowed_to ? meta->assists.slowed_to : FULL_SPEED;
}

void meta_take(Meta *meta, const char *key, const char *text)
{
    unsigned seat = (unsigned)(text[0] - '1');
    if (take_timing(&meta->timing, key, text) || take_stage(&meta->stage, key, text))
        return;
    if (strcasecmp(key, "recorder") == 0)
        meta->recorded = true;
    else if (strcasecmp(key, "practice") == 0)
        meta->kind.practice = true;
    else if (strcasecmp(key, "trial") == 0)
        meta->kind.single_stage = true;
    else if (strcasecmp(key, "rewound") == 0)
        meta->kind.rewound = true;
    else if (strcasecmp(key, "lesson") == 0)
        meta->kind.lesson = (int)number_up_to(text, MOST_LESSONS);
    else if (strcasecmp(key, "puzzle") == 0)
        meta->kind.puzzle = (int)number_up_to(text, MOST_LESSONS);
    else if (strcasecmp(key, "speed") == 0)
        meta->assists.slowed_to = (int)number_up_to(text, FULL_SPEED - 1);
    else if (strcasecmp(key, "lag") == 0)
        meta->assists.lag_ms = (int)number_up_to(text, INT16_MAX);
    else if (strcasecmp(key, "booked") == 0)
        meta->storage.stages_stored = number_up_to(text, UINT64_MAX);
    else if (strcasecmp(key, "owed") == 0)
        meta->storage.needs_storing = strcasecmp(text, "no") != 0;
    else if (strcasecmp(key, "date") == 0)
        take_date(meta->date, text);
    else if (strcasecmp(key, "daily") == 0)
        take_date(meta->kind.daily, text);
    else if (strcasecmp(key, "contest") == 0 && word_index(text, contest_names) >= 0)
        meta->kind.contest = (ContestKind)word_index(text, contest_names);
    else if (strcasecmp(key, "without") == 0 && word_index(text, aid_names) >= 0)
        meta->assists.aids_off |= 1U << word_index(text, aid_names);
    else if (strcasecmp(key, "bots") == 0)
        take_bots(meta, text);
    else if (strcasecmp(key, "name") == 0)
        take_name(meta->players.names[0], text);
    else if (strcasecmp(key, "seat") == 0 && seat < MAX_SEATS && text[1] == ' ')
        take_name(meta->players.names[seat], text + 2);
}

void meta_write_text(const char *key, const char *text, Text *out)
{
    if (!*text)
        return;
    if (!strpbrk(text, "#;")) {
        text_printf(out, "meta %s %s\n", key, text);
        return;
    }
    /* A double quote cannot stand inside the quotes, so a single one takes its place. */
    text_printf(out, "meta %s \"", key);
    for (const char *at = text; *at; at++)
        text_add(out, *at == '"' ? "'" : at, 1);
    text_add_string(out, "\"\n");
}

static void write_stage(const MetaStage *stage, Text *out)
{
    meta_write_text("title", stage->title, out);
    meta_write_text("aim", stage->aim, out);
    meta_write_text("hint", stage->hint, out);
    if (stage->par)
        text_printf(out, "meta par %" PRIu64 "\n", stage->par);
    if (stage->points)
        text_printf(out, "meta points %" PRIu64 "\n", stage->points);
}

void meta_write(const Meta *meta, Text *out)
{
    text_add_string(out, "meta recorder prospector\n");
    if (*meta->date)
        text_printf(out, "meta date %s\n", meta->date);
    if (*meta->kind.daily)
        text_printf(out, "meta daily %s\n", meta->kind.daily);
    if (meta->kind.contest)
        text_printf(out, "meta contest %s\n", contest_names[meta->kind.contest]);
    if (meta->kind.practice)
        text_add_string(out, "meta practice yes\n");
    if (meta->kind.single_stage)
        text_add_string(out, "meta trial yes\n");
    if (meta->kind.rewound)
        text_add_string(out, "meta rewound yes\n");
    if (meta->kind.lesson)
        text_printf(out, "meta lesson %d\n", meta->kind.lesson);
    if (meta->kind.puzzle)
        text_printf(out, "meta puzzle %d\n", meta->kind.puzzle);
    write_stage(&meta->stage, out);
    if (meta->assists.slowed_to)
        text_printf(out, "meta speed %d\n", meta->assists.slowed_to);
    if (meta->assists.lag_ms)
        text_printf(out, "meta lag %d\n", meta->assists.lag_ms);
    for (Aid aid = 0; aid < AIDS; aid++)
        if (meta->assists.aids_off >> aid & 1)
            text_printf(out, "meta without %s\n", aid_names[aid]);
    meta_write_seats(meta, false, out);
}

void meta_write_seats(const Meta *meta, bool changed, Text *out)
{
    if (*meta->players.names[0])
        text_printf(out, "meta name %s\n", meta->players.names[0]);
    for (int seat = 1; seat < MAX_SEATS; seat++)
        if (*meta->players.names[seat])
            text_printf(out, "meta seat %d %s\n", seat + 1, meta->players.names[seat]);

    int bots = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        if (meta->players.bots[seat] != SKILL_NONE)
            text_printf(out, "%s %d:%s", bots++ ? "" : "meta bots", seat + 1,
                        skill_names[meta->players.bots[seat]]);
    if (bots || changed)
        text_add_string(out, bots ? "\n" : "meta bots none\n");
}

void meta_fill_view(const Meta *meta, View *view)
{
    view->options.aids_off = meta->assists.aids_off;
    view->progress.single_stage = meta->kind.single_stage;
    for (int seat = 0; seat < MAX_SEATS; seat++)
        view->text.names[seat] = *meta->players.names[seat] ? meta->players.names[seat]
                                 : meta->players.bots[seat] ? bot_names[meta->players.bots[seat]]
                                                            : NULL;
}
