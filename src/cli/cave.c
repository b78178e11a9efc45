/* prospector cave: the one command that belongs to a single game. */
#include "base/numbers.h"
#include "base/words.h"
#include "cli/commands.h"
#include "games/tunneler/tunneler.h"

#include <stdio.h>
#include <stdlib.h>

enum { PLAIN_COLUMNS = 80, ANY_ROWS = 1000 };

static void print_pbm(const Plane *open)
{
    uint8_t rock_bits[256]; /* PBM has the leftmost pixel in the highest bit */
    for (int byte = 0; byte < COUNT_OF(rock_bits); byte++) {
        rock_bits[byte] = 0;
        for (int bit = 0; bit < 8; bit++)
            rock_bits[byte] |= (uint8_t)((~byte >> bit & 1) << (7 - bit));
    }
    uint8_t line[LARGEST_WIDTH / 8];
    int length = (open->width + 7) / 8;
    printf("P4\n%d %d\n", open->width, open->height);
    for (int y = 0; y < open->height; y++) {
        for (int i = 0; i < length; i++)
            line[i] = rock_bits[(uint8_t)(plane_row(open, y)[i / 8] >> i % 8 * 8)];
        fwrite(line, 1, (size_t)length, stdout);
    }
}

/* By how much of its block is open; even a line of the tree shows. */
static char shade_of(const Plane *open, Rect block)
{
    int count = 0, last = block.x + block.width - 1;
    for (int y = block.y; y < block.y + block.height; y++)
        for (int word = block.x / WORD_BITS; word <= last / WORD_BITS; word++)
            count += count_bits(plane_row(open, y)[word] & span_mask(word, block.x, last));
    return count == 0 ? '#' : "+:. "[min_int(3, 4 * count / (block.width * block.height))];
}

static void print_scaled(const Plane *open)
{
    int columns = PLAIN_COLUMNS, rows = ANY_ROWS;
    if (!window_size(&rows, &columns) || rows < 3) {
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
            putchar(shade_of(open, (Rect){left, top, right - left, bottom - top}));
        }
        putchar('\n');
    }
}

static bool choose(const Arguments *arguments, const char *name, const char *const *words,
                   int *choice, Problem *problem)
{
    const char *word = option_text(arguments, name);
    return !word || (*choice = word_choose(word, words, name, problem)) >= 0;
}

static Status run(const Arguments *arguments)
{
    static const char *const map_settings[] = {"map", "size", "seed"};
    Settings settings;
    Problem problem;
    int phase = CAVE_SMOOTH, pbm = false;
    settings_init(&settings, &tunneler_game);
    for (int i = 0; i < COUNT_OF(map_settings); i++) {
        const char *value = option_text(arguments, map_settings[i]);
        if (value && !settings_set(&settings, map_settings[i], value, &problem))
            return refuse(&problem);
    }
    if (!choose(arguments, "phase", (const char *const[]){"tree", "growth", "smooth", NULL}, &phase,
                &problem) ||
        !choose(arguments, "format", (const char *const[]){"text", "pbm", NULL}, &pbm, &problem))
        return refuse(&problem);
    MapType type = (MapType)settings.values[TUNNELER_MAP];
    if (type != MAP_CAVE && phase != CAVE_SMOOTH) {
        say("--phase: only a cave is made in phases");
        return STATUS_REFUSED;
    }
    settings_choose_unset(&settings);
    Plane open = plane_create(WIDTH_OF(settings.values[TUNNELER_SIZE]),
                              HEIGHT_OF(settings.values[TUNNELER_SIZE]));
    map_generate(&open, type, (CavePhase)phase, &(Rng){settings.values[SETTING_SEED]});
    (pbm ? print_pbm : print_scaled)(&open);
    free(open.bits);
    return STATUS_OK;
}

const Subcommand cave_command = {
    "cave",
    "",
    "Writes a Tunneler map",
    "prospector cave --seed 7 --size 1000x500 --format pbm > cave.pbm",
    .options = (const Option[]){{"map", "TYPE", "cave (default), classic or maze"},
                                {"size", "WxH", "400x300 to 8192x4096; default 1024x512"},
                                {"seed", "N", "random unless given"},
                                {"phase", "PHASE", "stop a cave after tree, growth or smooth"},
                                {"format", "text|pbm",
                                 "text scaled to the terminal, or raw PBM with 1 for rock"},
                                {0}},
    .run = run,
};
