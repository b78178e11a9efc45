/* Writes Pete's state as `show` prints it, and hashes it. Neither may change within format 1. */
#include "base/hash.h"
#include "base/json.h"
#include "base/numbers.h"
#include "games/pete/rules/rules.h"

#include <string.h>

static const char symbols[GROUND_KINDS + 1] = "=#$H%.!*~~~~~~~~~";
static const char *const way_names[WAYS] = {
    [WAY_UP] = "up", [WAY_DOWN] = "down", [WAY_LEFT] = "left", [WAY_RIGHT] = "right"};
/* The effects are listed one by one, so that adding a new one does not change the hash. */
static const Effect hashed_effects[] = {EFFECT_BONUS, EFFECT_LEVEL_END, EFFECT_GOODIE,
                                        EFFECT_EXPLOSION, EFFECT_DEATH};

static void hash_place(uint64_t *hash, Place place)
{
    hash_byte(hash, (uint8_t)place.column);
    hash_byte(hash, (uint8_t)place.row);
}

static void hash_figure(uint64_t *hash, const Figure *figure)
{
    hash_place(hash, figure->cell);
    hash_byte(hash, figure->moving);
    if (figure->moving) { /* the way that Pete faces at rest is only for the picture */
        hash_byte(hash, figure->way);
        hash_byte(hash, figure->step);
    }
}

static void hash_ground(uint64_t *result, const Mine *mine)
{
    uint64_t hash = *result;
    for (int row = SURFACE_ROWS; row <= BOTTOM_ROW; row++)
#pragma GCC unroll 8
        for (int column = LEFT_COLUMN; column <= RIGHT_COLUMN; column++) {
            Ground ground = mine->ground[row][column];
            hash_byte(&hash, (uint8_t)symbols[ground]);
            if (ground > GROUND_WATER)
                hash_byte(&hash, (uint8_t)water_heading(ground));
        }
    *result = hash;
}

/* This adds nothing to the hash of a game that has no drawing and no overrides. */
static void hash_overrides_and_drawing(uint64_t *hash, const Pete *game)
{
    for (int i = 0; i < LEVEL_OVERRIDES; i++)
        if (game->overridden >> i & 1)
            hash_number(hash, (uint64_t)i << 8 | game->overrides[i]);
    if (!game->drawn)
        return;
    hash_number(hash, (uint16_t)game->first_face);
    for (size_t i = 0; i < sizeof(Layout); i++)
        hash_byte(hash, (uint8_t)symbols[drawn_ground(game)[i]]);
}

uint64_t pete_hash(const Pete *game)
{
    const Mine *mine = &game->mine;
    const uint64_t numbers[] = {
        game->rng.state,
        game->frame,
        game->score,
        game->men,
        game->level,
        game->phase,
        game->death,
        game->pause,
        game->sticks_paid,
        game->rules,
        (uint8_t)game->creature_slots,
        game->goodies_placed,
        game->fire_held,
        game->goodie_count,
        mine->rng.state,
        mine->clock,
        mine->face_swap_at,
        (uint16_t)mine->face,
        mine->creatures_step_at,
        mine->sticks_held,
        mine->sticks_lit,
        mine->doubled,
        mine->creature_killed,
        mine->bumped,
        mine->flood.begun,
        mine->flood.mark,
        mine->flood.until_wave,
    };
    uint64_t hash = HASH_START;
    for (int i = 0; i < COUNT_OF(numbers); i++)
        hash_number(&hash, numbers[i]);
    for (int i = 0; i < COUNT_OF(hashed_effects); i++)
        hash_byte(&hash, game->sounds.frames_left[hashed_effects[i]]);
    if (mine->bumped)
        hash_place(&hash, mine->bump);
    hash_figure(&hash, &mine->pete);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        hash_figure(&hash, &mine->creatures[slot]);
    for (int i = 0; i < mine->sticks_lit; i++) {
        hash_place(&hash, mine->sticks[i].cell);
        hash_byte(&hash, mine->sticks[i].timer);
    }
    for (int i = 0; i < game->goodie_count; i++) {
        hash_place(&hash, game->goodies[i].cell);
        hash_byte(&hash, game->goodies[i].kind);
        hash_byte(&hash, game->goodies[i].collected);
    }
    hash_ground(&hash, mine);
    hash_overrides_and_drawing(&hash, game);
    return hash;
}

NUMBER_KEY(Pete, write_frame, frame)
NUMBER_KEY(Pete, write_clock, mine.clock)
NUMBER_KEY(Pete, write_level, level)
NUMBER_KEY(Pete, write_score, score)
NUMBER_KEY(Pete, write_men, men)
NUMBER_KEY(Pete, write_sticks, mine.sticks_held)
NUMBER_KEY(Pete, write_goodies, mine.goodies_left)
NUMBER_KEY(Pete, write_mark, mine.flood.mark)

static void write_phase(const void *state, Text *json)
{
    static const char *const names[] = {[PHASE_PLAY] = "play",
                                        [PHASE_DYING] = "dying",
                                        [PHASE_LEVEL_END] = "level-end",
                                        [PHASE_OVER] = "over"};
    json_string(json, names[((const Pete *)state)->phase]);
}

static void write_death(const void *state, Text *json)
{
    static const char *const names[] = {[DEATH_NONE] = NULL,
                                        [DEATH_WATER] = "water",
                                        [DEATH_EXPLOSION] = "explosion",
                                        [DEATH_FACE] = "face",
                                        [DEATH_CREATURE] = "creature"};
    json_string(json, names[((const Pete *)state)->death]);
}

static void write_sound(const void *state, Text *json)
{
    json_string(json, effect_name(pete_sound(state).effect));
}

static void write_doubled(const void *state, Text *json)
{
    json_bool(json, ((const Pete *)state)->mine.doubled);
}

static void write_pete(const void *state, Text *json)
{
    Place cell = ((const Pete *)state)->mine.pete.cell;
    json_pair(json, cell.column, cell.row);
}

static void write_creatures(const void *state, Text *json)
{
    const Figure *creatures = ((const Pete *)state)->mine.creatures;
    json_open(json, '[');
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (creatures[slot].moving)
            json_pair(json, creatures[slot].cell.column, creatures[slot].cell.row);
    json_close(json, ']');
}

static void open_object(Text *json, const char *kind, Place place)
{
    json_open(json, '{');
    json_string_field(json, "kind", kind);
    json_pair_field(json, "at", place.column, place.row);
}

static void write_figure(Text *json, const char *kind, const Figure *figure)
{
    open_object(json, kind, figure->cell);
    json_string_field(json, "heading", figure->moving ? way_names[figure->way] : NULL);
    if (figure->moving)
        json_number_field(json, "step", figure->step);
    else
        json_string_field(json, "step", NULL);
    json_close(json, '}');
}

static void write_figures(const void *state, Text *json)
{
    const Mine *mine = &((const Pete *)state)->mine;
    json_open(json, '[');
    write_figure(json, "pete", &mine->pete);
    for (int slot = 0; slot < MAX_CREATURES; slot++)
        if (mine->creatures[slot].moving)
            write_figure(json, "creature", &mine->creatures[slot]);
    json_close(json, ']');
}

static void write_buried(const void *state, Text *json)
{
    const Pete *game = state;
    json_open(json, '[');
    for (int i = 0; i < game->goodie_count; i++) {
        if (game->goodies[i].collected)
            continue;
        open_object(json, goodie_names[game->goodies[i].kind], game->goodies[i].cell);
        json_key(json, "face");
        json_bool(json, i == game->mine.face);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_dynamite(const void *state, Text *json)
{
    const Mine *mine = &((const Pete *)state)->mine;
    json_open(json, '[');
    for (int i = 0; i < mine->sticks_lit; i++) {
        Ground ground = ground_at(mine, mine->sticks[i].cell);
        if (is_water(ground))
            continue;
        open_object(json, ground == GROUND_STICK ? "stick" : "explosion", mine->sticks[i].cell);
        json_number_field(json, "timer", mine->sticks[i].timer);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_map(const void *state, Text *json)
{
    const Pete *game = state;
    Rect face =
        game->mine.face == NO_FACE ? (Rect){0} : goodie_area(game->goodies[game->mine.face]);
    json_open(json, '[');
    for (int row = 0; row < MINE_ROWS; row++) {
        char *line = json_plain(json, MINE_COLUMNS);
        for (int column = 0; column < MINE_COLUMNS; column++)
            line[column] = symbols[game->mine.ground[row][column]];
        if (rect_holds(face, face.x, row))
            memset(line + face.x, 'F', (size_t)face.width);
    }
    json_close(json, ']');
}

const StateKey pete_keys[] = {
    {"frame", write_frame, .use = KEY_IN_SUMMARY},
    {"clock", write_clock, .use = KEY_PLAIN},
    {"phase", write_phase, .use = KEY_IN_SUMMARY},
    {"level", write_level, .use = KEY_IN_SUMMARY},
    {"score", write_score, .use = KEY_IN_SUMMARY},
    {"men", write_men, .use = KEY_IN_SUMMARY},
    {"sticks", write_sticks, .use = KEY_PLAIN},
    {"goodies", write_goodies, .use = KEY_IN_SUMMARY},
    {"death", write_death, .use = KEY_IN_SUMMARY},
    {"sound", write_sound, .use = KEY_PLAIN},
    {"doubled", write_doubled, .use = KEY_PLAIN},
    {"mark", write_mark, .use = KEY_PLAIN},
    {"pete", write_pete, .use = KEY_PLAIN},
    {"creatures", write_creatures, .use = KEY_PLAIN},
    {"figures", write_figures, .use = KEY_PLAIN},
    {"buried", write_buried, .use = KEY_PLAIN},
    {"dynamite", write_dynamite, .use = KEY_PLAIN},
    {"map", write_map, .use = KEY_PLAIN},
    {0},
};
