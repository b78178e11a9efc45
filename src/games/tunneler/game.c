/* Tunneler's entry in the list of games. */
#include "games/tunneler/bot/bot.h"
#include "games/tunneler/draw/picture.h"
#include "games/tunneler/maps/own_map.h"

static const char *const map_names[] = {[MAP_CAVE] = "cave",
                                        [MAP_CLASSIC] = "classic",
                                        [MAP_MAZE] = "maze",
                                        [MAP_SKIRMISH] = "skirmish",
                                        NULL};
static const char *const off_on[] = {"off", "on", NULL};

static const Setting settings[TUNNELER_SETTINGS] = {
    [TUNNELER_PLAYERS] = {"players", "how many tanks are in the match", .least = 2,
                          .most = MAX_SEATS, .initial = 2},
    [TUNNELER_MAP] = {"map", "the type of map; a skirmish map is small, and has its own size",
                      KIND_WORD, .words = map_names, .title_default = "skirmish",
                      .title_default_unless = TUNNELER_SIZE},
    [TUNNELER_SIZE] = {"size", "the map's size in pixels", KIND_SIZE,
                       .least = SIZE_VALUE(SMALLEST_WIDTH, SMALLEST_HEIGHT),
                       .most = SIZE_VALUE(LARGEST_WIDTH, LARGEST_HEIGHT),
                       .initial = SIZE_VALUE(1024, 512)},
    [TUNNELER_LIVES] = {"lives", "how many lives each tank has", .least = 1, .most = 99,
                        .initial = 3},
    [TUNNELER_TEAMS] =
        {"teams", "whether the first half of the tanks plays as a team against the second half",
         KIND_WORD, .words = off_on, .optional = true},
    [TUNNELER_GROUND] =
        {"ground",
         "play on the map in this file: a PBM image, or text as the cave command writes it",
         KIND_ROWS, .file_option = "map-file", .import = import_map, .optional = true,
         .in_files_only = true},
};

static void *create(const Settings *chosen)
{
    return tunneler_create(chosen);
}

static size_t size(const void *state)
{
    return sizeof(Tunneler) + 2 * plane_words(state) * sizeof(uint64_t);
}

static bool step(void *state, Controls controls)
{
    return tunneler_frame(state, controls);
}

static bool acts_on(const void *state, int seat, Held held)
{
    const Tunneler *game = state;
    return tank_will_act_on(game, &game->tanks[seat], held);
}

static Outcome outcome(const void *state, int seat)
{
    const Tunneler *game = state;
    const Tank *tank = &game->tanks[seat];
    bool running_low = tank->alive && tank->energy < LOW_ENERGY;
    return (Outcome){.frame = game->frame,
                     .score = tank->tally.kills,
                     .over = game->over,
                     .won = game->winner != NOBODY && are_allies(game, seat, game->winner),
                     .events = tank->events,
                     .sound = sound_heard(&tank->sounds, running_low, tank->digging_for > 0)};
}

const Game tunneler_game = {
    .name = "tunneler",
    .newest_format = 1,
    .frame_time = SECOND * 10 / 182,
    .ranking = RANKED_BY_WINNER,
    .settings = settings,
    .setting_count = TUNNELER_SETTINGS,
    .seats_setting = TUNNELER_PLAYERS,
    .accepts = tunneler_accepts,
    .create = create,
    .size = size,
    .step = step,
    .acts_on = acts_on,
    .hash = tunneler_hash,
    .keys = tunneler_keys,
    .outcome = outcome,
    .follow = tunneler_follow,
    .draw = tunneler_draw,
    .observer = &tunneler_observer,
    .info = &tunneler_info,
    .bot = &tunneler_bot,
    .own_command = &cave_command,
};
