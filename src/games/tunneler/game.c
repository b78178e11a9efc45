/* Tunneler's entry in the list of games. */
#include "games/tunneler/bot.h"
#include "games/tunneler/picture.h"

static const char *const map_names[] = {
    [MAP_CAVE] = "cave", [MAP_CLASSIC] = "classic", [MAP_MAZE] = "maze", NULL};

static const Setting settings[TUNNELER_SETTINGS] = {
    [TUNNELER_PLAYERS] = {"players", "how many tanks", .least = 2, .most = MAX_SEATS, .initial = 2,
                          .on_title = true},
    [TUNNELER_MAP] = {"map", "the type of map", KIND_WORD, .words = map_names, .on_title = true},
    [TUNNELER_SIZE] = {"size", "the map's size in pixels", KIND_SIZE,
                       .least = SIZE_VALUE(SMALLEST_WIDTH, SMALLEST_HEIGHT),
                       .most = SIZE_VALUE(LARGEST_WIDTH, LARGEST_HEIGHT),
                       .initial = SIZE_VALUE(1024, 512)},
    [TUNNELER_LIVES] = {"lives", "each tank's lives", .least = 1, .most = 99, .initial = 3},
};

static bool accepts(const Settings *chosen, Problem *problem)
{
    int width = WIDTH_OF(chosen->values[TUNNELER_SIZE]),
        height = HEIGHT_OF(chosen->values[TUNNELER_SIZE]);
    int players = (int)chosen->values[TUNNELER_PLAYERS], room = map_room_for_bases(width, height);
    return players <= room || problem_set(problem,
                                          "%d tanks do not fit a map of %dx%d, which has room for "
                                          "%d bases over 100 pixels apart",
                                          players, width, height, room);
}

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
    .accepts = accepts,
    .create = create,
    .size = size,
    .step = step,
    .acts_on = acts_on,
    .hash = tunneler_hash,
    .keys = tunneler_keys,
    .outcome = outcome,
    .follow = follow_static,
    .draw = tunneler_draw,
    .cover = &tunneler_cover,
    .bot = &tunneler_bot,
    .tool = &cave_tool,
};
