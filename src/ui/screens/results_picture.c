/* The card's lines are gathered first, as its height depends on what there is to say. */
#include "ui/screens/results_picture.h"

#include "base/numbers.h"
#include "ui/widgets/panel.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = LEAST_WIDTH - 4, MOST_LINES = 15, KEY_WIDTH = 7 };

typedef struct {
    struct {
        Colour ink;
        char text[4 * WIDTH];
    } lines[MOST_LINES];
    int count;
    const Game *game;
} Card;

PRINTF_LIKE(3) static void add(Card *card, Colour ink, const char *format, ...)
{
    va_list arguments;
    if (card->count == MOST_LINES)
        return;
    va_start(arguments, format);
    card->lines[card->count].ink = ink;
    vsnprintf(card->lines[card->count++].text, sizeof card->lines->text, format, arguments);
    va_end(arguments);
}

static Duration time_of(const Card *card, uint64_t frames)
{
    return duration_of((Nanos)frames * card->game->frame_time, true);
}

static Colour medal_colour(Medal medal)
{
    static const Colour colours[MEDALS] = {[MEDAL_NONE] = INK_STONE,
                                           [MEDAL_BRONZE] = INK_ORANGE,
                                           [MEDAL_SILVER] = INK_WHITE,
                                           [MEDAL_GOLD] = INK_GOLD};
    return colours[medal];
}

static void add_row(Card *card, const char *label, const char *value, const char *best, bool is_new)
{
    add(card, is_new ? INK_LIME : INK_WHITE, "%-9s%9s%9s %s", label, value, best,
        is_new ? "NEW BEST" : "");
}

static void add_score(Card *card, const char *label, uint64_t score, const Best *best, bool counts)
{
    char value[24], before[24] = "-";
    snprintf(value, sizeof value, "%" PRIu64, score);
    if (best->frames)
        snprintf(before, sizeof before, "%" PRIu64, best->score);
    add_row(card, label, value, before, counts && score > best->score);
}

static void add_medal(Card *card, uint64_t frames, uint64_t bot_frames, const char *measure)
{
    static const char *const verdicts[MEDALS] = {[MEDAL_NONE] = "No medal yet",
                                                 [MEDAL_BRONZE] = "● BRONZE",
                                                 [MEDAL_SILVER] = "●● SILVER",
                                                 [MEDAL_GOLD] = "●●● GOLD"};
    Medal medal = medal_for(frames, bot_frames);
    if (bot_frames == 0)
        add(card, medal_colour(medal), "%s: the bot found no way", verdicts[medal]);
    else
        add(card, medal_colour(medal), "%s: %s %s", verdicts[medal], measure,
            time_of(card, bot_frames).text);
    if (medal < MEDAL_GOLD)
        add(card, INK_SILVER, "%s would win %s",
            time_of(card, medal_frames(medal + 1, bot_frames)).text, medal_names[medal + 1]);
}

static void add_stage(Card *card, const Results *results)
{
    const RecordKeeper *record_keeper = &results->session->record_keeper;
    const StageReport *report = &record_keeper->tracker.last.report;
    const Best *time = &record_keeper->before[BEST_TIME], none = {0};
    bool compares = record_keeper_counts(record_keeper), counts = compares && report->cleared;
    char text[32];
    if (report->death)
        add(card, INK_ORANGE, "%s", report->death);
    if (record_keeper_speed(record_keeper) == FULL_SPEED)
        snprintf(text, sizeof text, "Level %d", report->level);
    else
        snprintf(text, sizeof text, "Level %d at %d%%", report->level,
                 record_keeper_speed(record_keeper));
    add(card, INK_TAN, "%-18s%9s", record_keeper->run->meta.kind.lesson ? "" : text,
        compares ? "best" : "practice");
    add_row(card, "time", time_of(card, report->frames).text,
            compares && time->frames ? time_of(card, time->frames).text : "-",
            counts && (!time->frames || report->frames < time->frames));
    add_score(card, "score", report->score, compares ? &record_keeper->before[BEST_SCORE] : &none,
              counts);
    snprintf(text, sizeof text, "%d of %d", report->found, report->total);
    add_row(card, card->game->info->finds_name, text, "", false);
    if (counts)
        add_medal(card, report->frames, record_keeper->bot_frames, "the bot takes");
    int behind = results->race.frames_behind;
    if (results->race.name && report->cleared)
        add(card, behind > 0 ? INK_ORANGE : INK_LIME, "%s %s %s",
            time_of(card, (uint64_t)abs(behind)).text, behind > 0 ? "behind" : "ahead of",
            results->race.name);
}

static void add_puzzle(Card *card, const RecordKeeper *record_keeper)
{
    const StageReport *report = &record_keeper->tracker.last.report;
    uint64_t best = record_keeper->before[BEST_PUZZLE].frames;
    if (report->death)
        add(card, INK_ORANGE, "%s", report->death);
    add(card, INK_TAN, "%-23s%4s", record_keeper->puzzle->title, "best");
    add_row(card, "time", time_of(card, report->frames).text, best ? time_of(card, best).text : "-",
            report->cleared && (!best || report->frames < best));
    if (report->cleared)
        add_medal(card, report->frames, record_keeper->puzzle->par, "par is");
}

static void add_game(Card *card, const Results *results)
{
    const Session *session = results->session;
    const RecordKeeper *record_keeper = &session->record_keeper;
    const Meta *meta = &session->run.meta;
    const PlayedGame *played = records_played(&record_keeper->records, session->save.file.id);
    add(card, INK_TAN, "%s: %" PRIu64 " cleared",
        !*meta->kind.daily    ? "This game"
        : meta->kind.practice ? "Daily game, practice"
                              : "Daily game",
        record_keeper->tracker.tally.cleared);
    add_score(card, "score", run_outcome(&session->run, 0).score, &record_keeper->before[BEST_GAME],
              results->ends_game && played && played->kind <= PLAYED_DAILY);
}

/* On a row of its own, so that it can be selected and copied whole. */
static void draw_share_line(Canvas *canvas, int y, const Session *session)
{
    const PlayedGame *played =
        records_played(&session->record_keeper.records, session->save.file.id);
    Text line = {0};
    if (!played || played->kind != PLAYED_DAILY)
        return;
    records_share(&session->record_keeper.records, played, &line);
    draw_wrapped(canvas, (Rect){0, y, canvas->width, 2}, STYLE_GOOD, line.data);
    text_free(&line);
}

static void title_for(const Results *results, char *title, size_t size)
{
    const Run *run = &results->session->run;
    bool cleared = results->session->record_keeper.tracker.last.report.cleared;
    if (run->meta.kind.lesson)
        snprintf(title, size, cleared ? "lesson %d passed" : "lesson %d: not yet",
                 run->meta.kind.lesson);
    else if (results->session->record_keeper.puzzle)
        snprintf(title, size, cleared ? "puzzle %d solved" : "puzzle %d: not yet",
                 run->meta.kind.puzzle);
    else if (results->ends_game && !run->meta.kind.single_stage)
        snprintf(title, size, "game over");
    else
        snprintf(title, size, "%s %s", run->game->stages->noun, cleared ? "cleared" : "lost");
    for (; *title; title++)
        *title = (char)toupper((unsigned char)*title);
}

void results_draw(Canvas *canvas, const Results *results, const Hint *choices, int count)
{
    Session *session = results->session;
    Card card = {.game = session->run.game};
    char title[WIDTH];
    title_for(results, title, sizeof title);
    if (session->record_keeper.puzzle)
        add_puzzle(&card, &session->record_keeper);
    else
        add_stage(&card, results);
    if (!session->run.meta.kind.single_stage) {
        add(&card, INK_SILVER, " ");
        add_game(&card, results);
    }
    if (!results->ends_game && !session_is_timed(session)) /* the coming stage, to be sized up */
        presenter_draw(&session->presenter, session->run.state, session->run.state, NEVER, canvas);
    Rect inside = draw_panel(canvas, WIDTH, card.count + 1 + count, title);
    canvas_clip(canvas, inside);
    for (int i = 0; i < card.count; i++)
        canvas_text(canvas, inside.x, inside.y + i, (Style){card.lines[i].ink, INK_BLACK},
                    card.lines[i].text);
    for (int i = 0; i < count; i++) {
        Hint key = choices[i];
        char *use = strchr(key.text, '\t');
        int y = inside.y + card.count + 1 + i;
        *use++ = '\0';
        draw_keys(canvas, inside.x, y, key.text);
        canvas_text(canvas, inside.x + max_int(KEY_WIDTH, keys_length(key.text) + 1), y,
                    i == 0 ? STYLE_BRIGHT : STYLE_TEXT, use);
    }
    canvas_unclip(canvas);
    draw_share_line(canvas, inside.y + inside.height + 1, session);
}
