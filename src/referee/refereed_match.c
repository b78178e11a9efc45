/* Runs a refereed match: in each frame it tells each program what its seat sees, and waits for
 * answers. */
#include "referee/refereed_match.h"

#include "base/json.h"
#include "base/memory.h"
#include "base/words.h"
#include "library/prospector.h"
#include "replay/meta.h"

#include <stdlib.h>
#include <string.h>

#define TIME_TO_START (5 * SECOND)

bool is_bots_name(const char *entrant)
{
    return word_index(entrant, bot_names) > SKILL_NONE ||
           word_index(entrant, skill_names) > SKILL_NONE;
}

static void write_question(const prospector_game *game, int seat, uint8_t *grid, Text *out)
{
    prospector_shape shape = prospector_describe(game);
    int32_t figures[PROSPECTOR_FIGURES];
    char names[128], *cursor = names;
    prospector_observe(game, seat, grid, figures);
    copy_string(names, sizeof names, shape.figures);
    text_cut(out, 0);
    json_open(out, '{');
    json_number_field(out, "frame", (int64_t)prospector_frame(game));
    json_number_field(out, "seat", seat + 1);
    const int32_t *figure = figures;
    for (const char *name; (name = word_next(&cursor));)
        json_number_field(out, name, *figure++);
    json_key(out, "view");
    json_open(out, '[');
    for (int row = 0; row < shape.rows; row++) {
        char *line = json_plain(out, (size_t)shape.columns);
        for (int column = 0; column < shape.columns; column++)
            line[column] = shape.legend[*grid++];
    }
    text_add_string(out, "]}\n");
}

static void play(prospector_game *game, const RefereedMatch *match, Entrant *entrants)
{
    prospector_shape shape = prospector_describe(game);
    uint8_t *grid = allocate((size_t)shape.rows * (size_t)shape.columns);
    Text question = {0};
    for (int status = PROSPECTOR_PLAYING;
         status == PROSPECTOR_PLAYING && prospector_frame(game) < match->most_frames;) {
        for (int seat = 0; seat < REFEREED_SEATS; seat++)
            if (entrants[seat].process.program > 0) {
                write_question(game, seat, grid, &question);
                entrant_ask(&entrants[seat], &question);
            }
        entrants_wait(entrants, REFEREED_SEATS,
                      clock_now() + (prospector_frame(game) ? 0 : TIME_TO_START) +
                          match->time_allowed);
        if (entrants[0].forfeit || entrants[1].forfeit)
            break;
        status = prospector_step(
            game, controls_for(0, entrants[0].held) | controls_for(1, entrants[1].held), 1);
    }
    text_free(&question);
    free(grid);
}

static int winner_of(const prospector_game *game, const Entrant *entrants)
{
    if (entrants[0].forfeit || entrants[1].forfeit)
        return !entrants[0].forfeit ? 0 : !entrants[1].forfeit ? 1 : NO_WINNER;
    return prospector_winner(game);
}

static void seat_entrants(prospector_game *game, const RefereedMatch *match, Entrant *entrants)
{
    for (int seat = 0; seat < REFEREED_SEATS; seat++)
        if (!is_bots_name(match->entrants[seat]))
            entrant_process_start_guard(&entrants[seat].process, match->referee_pipe);
    for (int seat = 0; seat < REFEREED_SEATS; seat++) {
        Entrant *entrant = &entrants[seat];
        entrant->lateness_allowed = match->uses_late_answers ? 1 : 0;
        if (is_bots_name(match->entrants[seat]))
            prospector_seat_bot(game, seat, match->entrants[seat]);
        else if (!entrant_process_start(&entrant->process, match->entrants[seat], &(Problem){0}))
            entrant->forfeit = "could not be started";
    }
}

static void send_result(Entrant *entrant, int seat, const RefereedResult *result)
{
    const char *outcome = result->winner == seat ? "won" : "lost";
    if (result->winner == NO_WINNER && !entrant->forfeit)
        outcome = "drawn";
    Text line = {0};
    json_open(&line, '{');
    json_number_field(&line, "frame", (int64_t)result->frames);
    json_number_field(&line, "seat", seat + 1);
    json_string_field(&line, "result", outcome);
    json_number_field(&line, "kills", result->seats[seat].score);
    json_string_field(&line, "forfeit", entrant->forfeit);
    text_add_string(&line, "}\n");
    entrant_send_last_line(entrant, &line);
    text_free(&line);
}

Phrase describe_forfeit(const RefereedResult *result, int seat)
{
    const char *reason = result->seats[seat].forfeit, *answer = result->seats[seat].bad_answer;
    Phrase words = *answer ? phrase_of("%s: '%s'", reason, answer) : phrase_of("%s", reason);
    make_printable(words.text);
    return words;
}

/* The rules end a replay only when a tank has won, so the referee ends the others. */
static void finish_replay(prospector_game *game, const RefereedResult *result, Text *replay)
{
    const char *text = prospector_replay(game);
    if (!text)
        return;
    text_add_string(replay, text);
    if (prospector_step(game, 0, 0) == PROSPECTOR_OVER)
        return;
    for (int seat = 0; seat < REFEREED_SEATS; seat++) {
        Phrase reason = describe_forfeit(result, seat);
        for (char *special; (special = strpbrk(reason.text, "#;\""));)
            *special = '?';
        if (*reason.text)
            text_printf(replay, "meta forfeit %d %s\n", seat + 1, reason.text);
    }
    text_add_string(replay, "end\n");
}

RefereedResult refereed_match_run(const RefereedMatch *match, Text *replay)
{
    Entrant entrants[REFEREED_SEATS] = {0};
    RefereedResult result = {.winner = NO_WINNER};
    prospector_game *game = prospector_create(match->settings, NULL, 0);
    if (!game)
        return result;
    seat_entrants(game, match, entrants);
    play(game, match, entrants);
    result.winner = winner_of(game, entrants);
    result.frames = prospector_frame(game);
    for (int seat = 0; seat < REFEREED_SEATS; seat++) {
        Entrant *entrant = &entrants[seat];
        result.seats[seat].score = prospector_score(game, seat);
        result.seats[seat].late_frames = entrant->late_frames;
        copy_string(result.seats[seat].forfeit, sizeof result.seats->forfeit,
                    entrant->forfeit ? entrant->forfeit : "");
        copy_string(result.seats[seat].bad_answer, sizeof result.seats->bad_answer,
                    entrant->bad_answer);
        if (match->sends_result && entrant->process.program > 0)
            send_result(entrant, seat, &result);
        entrant_stop(entrant);
    }
    finish_replay(game, &result, replay);
    prospector_destroy(game);
    return result;
}
