/* Pete's entry in the list of games. */
#include "games/pete/draw/picture.h"
#include "games/pete/draw/picture_memory.h"
#include "games/pete/rules/drawn_mine.h"
#include "games/pete/rules/rules.h"

static const char *const rule_sets[] = {
    [RULES_ORIGINAL] = "original", [RULES_FIXED] = "fixed", NULL};

/* Defines a setting that overrides one of the level's numbers. */
#define LEVEL_OVERRIDE(name, help, from, to)                                                       \
    {                                                                                              \
        name, help, .least = (from), .most = (to), .optional = true, .practice = true,             \
                    .in_files_only = true                                                          \
    }

static const Setting settings[PETE_SETTINGS] = {
    [PETE_LEVEL] = {"level", "the level to start on", .least = 1, .most = LEVELS, .initial = 1},
    [PETE_RULES] = {"rules", "whether creatures chase Pete with the original game's two bugs",
                    KIND_WORD, .words = rule_sets, .practice = true},
    [PETE_CREATURES] = {"creatures", "for practice, how many creatures each mine has",
                        .most = MAX_CREATURES, .optional = true, .practice = true},
    [PETE_GOODIE] = {"goodie", "for practice, bury a goodie at this place; may be repeated",
                     KIND_PLACES, .most = SIZE_VALUE(MINE_COLUMNS - 1, MINE_ROWS - 1),
                     .words = goodie_names, .may_place = may_place_goodie, .optional = true,
                     .practice = true},
    [PETE_STICKS] =
        LEVEL_OVERRIDE("sticks", "how many sticks of dynamite Pete has", 0, MAX_STICKS - 1),
    [PETE_FUSE] = LEVEL_OVERRIDE("fuse", "frames until a stick goes off", 1, UINT8_MAX),
    [PETE_BIG_FUSE] = LEVEL_OVERRIDE(
        "big-fuse", "frames until the big charge goes off, or 0 for no charge", 0, UINT8_MAX),
    [PETE_WATER] =
        LEVEL_OVERRIDE("water", "frames that the water takes for each quarter of a cell", 1, 60),
    [PETE_RELEASE] = LEVEL_OVERRIDE("release", "seconds between creatures", 1, 60),
    [PETE_DAY] = LEVEL_OVERRIDE("day", "frames for each step of a creature", 1, 60),
    [PETE_NIGHT] = LEVEL_OVERRIDE("night", "frames for each step of a creature at night", 1, 60),
    [PETE_PACE] = LEVEL_OVERRIDE("pace", "frames for each step of Pete", 1, 2),
};

static bool accepts_text_map(const Settings *chosen, uint64_t *line, Problem *problem)
{
    DrawnMine mine;
    return read_drawn_mine(chosen, &mine, line, problem);
}

static void *create(const Settings *chosen)
{
    return pete_create(chosen);
}

static size_t size(const void *state)
{
    return pete_size(state);
}

static bool step(void *state, Controls controls)
{
    return pete_frame(state, controls_of(controls, 0));
}

static bool acts_on(const void *state, int seat, Held held)
{
    (void)seat;
    (void)held;
    return pete_chooses_next_frame(state);
}

static bool is_still_next_frame(const void *state)
{
    const Pete *game = state;
    uint32_t next = game->mine.clock + 1;
    return game->phase == PHASE_PLAY && !pete_steps_at(game, next) &&
           game->mine.creatures_step_at != next;
}

static uint64_t hash(const void *state)
{
    return pete_hash(state);
}

static Outcome outcome(const void *state, int seat)
{
    (void)seat;
    const Pete *game = state;
    unsigned events = 0;
    if (game->mine.clock == 0)
        events = GAME_EVENT_FRESH_START;
    else if (game->phase != PHASE_PLAY && game->pause == 0)
        events = game->phase == PHASE_DYING ? GAME_EVENT_DEATH : GAME_EVENT_LEVEL_DONE;
    return (Outcome){.frame = game->frame,
                     .score = game->score,
                     .level = game->level,
                     .over = game->phase == PHASE_OVER,
                     .interlude = game->phase != PHASE_PLAY,
                     .events = events,
                     .sound = pete_sound(game)};
}

const Game pete_game = {
    .name = "pete",
    .newest_format = 1,
    .frame_time = SECOND / FRAMES_A_SECOND,
    .allows_for_lag = true,
    .settings = settings,
    .setting_count = PETE_SETTINGS,
    .accepts_text_map = accepts_text_map,
    .create = create,
    .size = size,
    .step = step,
    .acts_on = acts_on,
    .leads_into_danger = leads_into_charge,
    .hash = hash,
    .keys = pete_keys,
    .outcome = outcome,
    .follow = pete_follow,
    .note_frame = pete_note_frame,
    .draw = pete_draw,
    .is_still_next_frame = is_still_next_frame,
    .observer = &pete_observer,
    .info = &pete_info,
    .stages = &pete_stages,
    .bot = &pete_bot,
};
