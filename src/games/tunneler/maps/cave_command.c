/* The `cave` command, which writes a map without its bases, as text or PBM. */
#include "base/numbers.h"
#include "base/words.h"
#include "games/tunneler/tunneler.h"

#include <stdlib.h>

enum { PLAIN_COLUMNS = 80, ANY_ROWS = 1000 };
enum { OPTION_MAP, OPTION_SIZE, OPTION_SEED, OPTION_PHASE, OPTION_FORMAT };

static void write_pbm(const Plane *open, Text *out)
{
    uint8_t rock_bits[256]; /* PBM has the leftmost pixel in the highest bit */
    for (int byte = 0; byte < COUNT_OF(rock_bits); byte++) {
        rock_bits[byte] = 0;
        for (int bit = 0; bit < 8; bit++)
            rock_bits[byte] |= (uint8_t)((~byte >> bit & 1) << (7 - bit));
    }
    int length = (open->width + 7) / 8;
    text_printf(out, "P4\n%d %d\n", open->width, open->height);
    for (int y = 0; y < open->height; y++) {
        uint8_t *line = (uint8_t *)text_extend(out, (size_t)length);
        for (int i = 0; i < length; i++)
            line[i] = rock_bits[(uint8_t)(plane_row(open, y)[i / 8] >> i % 8 * 8)];
    }
}

/* Picks a character by how much of the block is open. Even a one-pixel line shows. */
static char shade_of(const Plane *open, Rect block)
{
    int count = 0, last = block.x + block.width - 1;
    for (int y = block.y; y < block.y + block.height; y++)
        for (int word = block.x / WORD_BITS; word <= last / WORD_BITS; word++)
            count += count_bits(plane_row(open, y)[word] & span_mask(word, block.x, last));
    return count == 0 ? '#' : "+:. "[min_int(3, 4 * count / (block.width * block.height))];
}

static void write_scaled(const Plane *open, int columns, int rows, Text *out)
{
    if (rows < 3) {
        columns = PLAIN_COLUMNS;
        rows = ANY_ROWS;
    }
    /* A character is twice as tall as wide, and the prompt needs a row. */
    columns =
        clamp_int(2 * (rows - 1) * open->width / open->height, 1, min_int(columns, open->width));
    rows = max_int(1, columns * open->height / open->width / 2);
    for (int row = 0; row < rows; row++) {
        int top = row * open->height / rows, bottom = (row + 1) * open->height / rows;
        for (int column = 0; column < columns; column++) {
            int left = column * open->width / columns, right = (column + 1) * open->width / columns;
            *text_extend(out, 1) = shade_of(open, (Rect){left, top, right - left, bottom - top});
        }
        text_add_string(out, "\n");
    }
}

static bool choose(const GameCommandCall *call, int option, const char *const *words, int *choice,
                   Problem *problem)
{
    const char *word = call->values[option];
    return !word ||
           (*choice = word_choose(word, words, cave_command.options[option].name, problem)) >= 0;
}

static bool run(const GameCommandCall *call, Text *out, Problem *problem)
{
    static const char *const phases[] = {
        [CAVE_TREE] = "tree", [CAVE_GROWTH] = "growth", [CAVE_SMOOTH] = "smooth", NULL};
    Settings settings;
    int phase = CAVE_SMOOTH, pbm = false;
    settings_init(&settings, call->game);
    for (int i = OPTION_MAP; i <= OPTION_SEED; i++)
        if (call->values[i] &&
            !settings_set(&settings, cave_command.options[i].name, call->values[i], problem))
            return false;
    if (!choose(call, OPTION_PHASE, phases, &phase, problem) ||
        !choose(call, OPTION_FORMAT, (const char *const[]){"text", "pbm", NULL}, &pbm, problem))
        return false;
    MapType type = (MapType)settings.values[TUNNELER_MAP];
    if (type == MAP_SKIRMISH)
        return problem_set(
            problem, "--map: a skirmish is laid out round its bases, so there is none before them");
    if (type != MAP_CAVE && phase != CAVE_SMOOTH)
        return problem_set(problem, "--phase: only a cave is made in phases");

    settings_choose_unset(&settings);
    Plane open = plane_create(WIDTH_OF(settings.values[TUNNELER_SIZE]),
                              HEIGHT_OF(settings.values[TUNNELER_SIZE]));
    map_generate(&open, type, (CavePhase)phase, &(Rng){settings.values[SETTING_SEED]});
    if (pbm)
        write_pbm(&open, out);
    else
        write_scaled(&open, call->columns, call->rows, out);
    free(open.bits);
    return true;
}

static const Option options[] = {
    [OPTION_MAP] = {"map", "cave|classic|maze", "the type of map (default cave)"},
    [OPTION_SIZE] = {"size", "WxH",
                     "the map's size in pixels (400x300 to 8192x4096; default 1024x512)"},
    [OPTION_SEED] = {"seed", "N", "the number that decides the map (default: a random one)"},
    [OPTION_PHASE] = {"phase", "tree|growth|smooth", "stop making a cave after this step"},
    [OPTION_FORMAT] = {"format", "text|pbm",
                       "write text that fits the terminal, or a raw PBM image in which 1 is rock"},
    {0},
};

const GameCommand cave_command = {
    "cave",
    "Writes a Tunneler map",
    "prospector cave --seed 7 --size 1000x500 --format pbm > cave.pbm",
    options,
    run,
};
