/* Tells the editor what a mine can hold, what an empty one looks like, and what can be set. */
#include "games/editor_info.h"

#include "base/numbers.h"
#include "games/pete/pete.h"

enum { INK_EARTH = INK_BROWN, INK_GRIT = COLOUR(136, BASIC_BROWN) };
enum { QUARTERS_A_CELL = 4, FUSE_STEP = FRAMES_A_SECOND / 5 };

static const Brush brushes[] = {
    {'#', "Earth", "  ", {INK_GRIT, INK_EARTH}, 1, "Earth fills a tunnel in again."},
    {'.', "Tunnel", "  ", {INK_STONE, INK_BLACK}, 1, "A tunnel is open to water and creatures."},
    {'$', "Goodie", "▟▙", {INK_GOLD, INK_EARTH}, 1, "Goodies that touch join into larger ones."},
    {'%', "Debris", "▒▒", {INK_SILVER, INK_BLACK}, 1, "Debris stops creatures, but not water."},
    {'F', "Face", "☻ ", {INK_BLACK, INK_PINK}, 2, "The face is two cells square. One is allowed."},
};

static const Brush wall = {'=', "Wall", "▓▓", .style = {INK_STONE, INK_SLATE}};
static const Brush pete = {'P', "Pete starts here.", "☻╱", .style = {INK_BLACK, INK_GOLD}};
static const Brush way_out = {'H', "This is the exit.", "╠╣", .style = {INK_LIME, INK_BLACK}};
static const Brush charge = {'!', "This charge starts the flood.", "▬+",
                             .style = {INK_RED, INK_BLACK}};
static const Brush placed_goodie = {'$', "A 'goodie' line of the file buries this.", "▟▙",
                                    .style = {INK_CYAN, INK_EARTH}};

static char blank(int column, int row)
{
    (void)row;
    if (column < LEFT_COLUMN || column > RIGHT_COLUMN)
        return '=';
    return column == SHAFT ? '.' : '#';
}

static int setting_value(const Settings *settings, int index)
{
    const Level *level = &pete_levels[settings->values[PETE_LEVEL] - 1];
    const int of_level[PETE_SETTINGS] = {
        [PETE_STICKS] = level->sticks,       [PETE_FUSE] = level->fuse,
        [PETE_BIG_FUSE] = level->big_fuse,   [PETE_WATER] = level->water,
        [PETE_CREATURES] = level->creatures, [PETE_RELEASE] = level->release_seconds};
    return settings->given[index] ? (int)settings->values[index] : of_level[index];
}

/* The editor's first row is the one under the surface. */
static const Brush *fixture_at(const Settings *settings, int column, int editor_row)
{
    int row = editor_row + SURFACE_ROWS;
    if (column == SHAFT && row == LADDER_ROW)
        return &way_out;
    if (column == SHAFT && row == TOP_ROW)
        return &pete;
    if (column == SHAFT && row == BOTTOM_ROW && setting_value(settings, PETE_BIG_FUSE) > 0)
        return &charge;
    for (int i = 0; i < settings->place_count; i++)
        if (rect_holds(goodie_area(goodie_placed(settings->places[i])), column, row))
            return &placed_goodie;
    return NULL;
}

static Phrase as_count(int count)
{
    return count ? phrase_of("%d", count) : phrase_of("None");
}

static Phrase as_seconds(int frames)
{
    return phrase_of("%g s", (double)frames / FRAMES_A_SECOND);
}

static Phrase as_charge(int frames)
{
    return frames ? as_seconds(frames) : phrase_of("No charge");
}

static Phrase as_water_speed(int frames)
{
    return phrase_of("%s a cell", as_seconds(QUARTERS_A_CELL * frames).text);
}

static Phrase as_interval(int seconds)
{
    return phrase_of("Every %d s", seconds);
}

static const EditorSetting settings[] = {
    {PETE_STICKS, "Dynamite", "How many sticks Pete starts with.", 1, as_count},
    {PETE_FUSE, "Dynamite fuse", "How long a stick takes to go off.", FUSE_STEP, as_seconds},
    {PETE_BIG_FUSE, "Charge's fuse", "When the charge in the shaft goes off and starts the flood.",
     FUSE_STEP, as_charge},
    {PETE_WATER, "Water", "How long the water takes to fill one cell.", 1, as_water_speed},
    {PETE_CREATURES, "Creatures", "How many creatures chase Pete.", 1, as_count},
    {PETE_RELEASE, "New creature", "How long it is between one creature and the next.", 1,
     as_interval},
};

const EditorInfo pete_editor_info = {
    .rows = BOTTOM_ROW - SURFACE_ROWS + 1,
    .brushes = brushes,
    .brush_count = COUNT_OF(brushes),
    .wall = &wall,
    .blank = blank,
    .start_column = SHAFT + 1,
    .start_row = 5,
    .fixture_at = fixture_at,
    .needed_symbols = "$F",
    .needed_advice = "Bury at least one goodie: press 3 for the Goodie brush, then press space.",
    .settings = settings,
    .setting_count = COUNT_OF(settings),
    .setting_value = setting_value,
};
