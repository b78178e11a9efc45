/* Plays one frame of Pete: either the nine parts of play, in order, or the pause between mines. */
#include "games/pete/rules/rules.h"

enum {
    KILL_POINTS = 150,
    FIRST_STICK_PAID_AT = 70,
    FRAMES_A_STICK = 38,
    LEVEL_END_FRAMES = 200,
    BONUS_SOUND_FRAMES = 36,
    LEVEL_END_SOUND_FRAMES = 24,
    DEATH_SOUND_FRAMES = 112,
};

static void release(Pete *game)
{
    uint32_t period = FRAMES_A_SECOND * level_of(game)->release_seconds;
    if (game->mine.flood.begun && game->mine.clock % period == 0)
        release_creature(game);
}

static void dynamite(Pete *game, bool fire_pressed)
{
    if (game->mine.sticks_lit > 0)
        burn_fuses(game);
    if (fire_pressed)
        lay_stick(game);
}

/* Deals with the goodie or water that Pete walked into in the last frame. */
static Death resolve_bump(Pete *game)
{
    Mine *mine = &game->mine;
    if (!mine->bumped)
        return DEATH_NONE;
    mine->bumped = false;
    if (is_water(ground_at(mine, mine->bump)))
        return DEATH_WATER;
    int goodie = goodie_at(game, mine->bump);
    if (goodie == mine->face)
        return DEATH_FACE;
    collect_goodie(game, goodie);
    return DEATH_NONE;
}

static Death danger_to_pete(const Mine *mine)
{
    bool leaving = is_leaving(&mine->pete);
    Ground ground = ground_at(mine, leaving ? cell_left_behind(&mine->pete) : mine->pete.cell);
    if (is_water(ground))
        return DEATH_WATER;
    if (!leaving && ground == GROUND_EXPLOSION)
        return DEATH_EXPLOSION;
    return creature_touches_pete(mine) ? DEATH_CREATURE : DEATH_NONE;
}

/* Deals with all that Pete is touching. Returns true if he dies. */
static bool touches(Pete *game)
{
    if (game->mine.creature_killed)
        add_points(game, KILL_POINTS);
    game->mine.creature_killed = false;

    Death death = resolve_bump(game);
    if (death == DEATH_NONE)
        death = danger_to_pete(&game->mine);
    if (death == DEATH_NONE)
        return false;
    game->phase = PHASE_DYING;
    game->death = (uint8_t)death;
    sound_start(&game->sounds, EFFECT_DEATH, DEATH_SOUND_FRAMES);
    return true;
}

static void flood_begins(Pete *game)
{
    if (game->mine.ground[BOTTOM_ROW][SHAFT] == GROUND_DEBRIS)
        begin_flood(game);
}

static void face(Pete *game)
{
    if (game->mine.clock == game->mine.face_swap_at)
        swap_face(game);
}

static bool level_ends(Pete *game, Held held)
{
    Mine *mine = &game->mine;
    if (mine->goodies_left > 0 || held_down(held) >= 0 || mine->pete.moving ||
        !same_place(mine->pete.cell, (Place){SHAFT, TOP_ROW}))
        return false;
    game->phase = PHASE_LEVEL_END;
    mine->doubled = false;
    sound_start(&game->sounds, EFFECT_LEVEL_END, LEVEL_END_SOUND_FRAMES);
    return true;
}

static void pete_steps(Pete *game, Held held)
{
    if (pete_steps_at(game, game->mine.clock))
        step_pete(&game->mine, held);
}

static void creatures_step(Pete *game)
{
    if (game->mine.clock == game->mine.creatures_step_at)
        step_creatures(game);
}

static void water_moves(Pete *game)
{
    if (game->mine.flood.begun && --game->mine.flood.until_wave == 0)
        move_water(game);
}

static void play(Pete *game, Held held, bool fire_pressed)
{
    game->mine.clock++;
    release(game);
    dynamite(game, fire_pressed);
    if (touches(game))
        return;
    flood_begins(game);
    face(game);
    if (level_ends(game, held))
        return;
    pete_steps(game, held);
    creatures_step(game);
    water_moves(game);
}

static void go_on_dying(Pete *game)
{
    if (++game->pause < DYING_FRAMES)
        return;
    if (game->men == 0) {
        game->phase = PHASE_OVER;
        return;
    }
    game->men--;
    build_mine(game);
}

static void go_on_ending_level(Pete *game)
{
    int paid_frames = FRAMES_A_STICK * game->sticks_paid;
    game->pause++;
    if (game->mine.sticks_held > 0 && game->pause == FIRST_STICK_PAID_AT + paid_frames) {
        game->mine.sticks_held--;
        game->sticks_paid++;
        add_points(game, STICK_POINTS);
        sound_start(&game->sounds, EFFECT_BONUS, BONUS_SOUND_FRAMES);
    } else if (game->pause == LEVEL_END_FRAMES + paid_frames) {
        game->level += game->level < LEVELS;
        build_mine(game);
    }
}

bool pete_frame(Pete *game, Held held)
{
    if (game->phase == PHASE_OVER)
        return false;
    game->frame++;
    sound_tick(&game->sounds);
    bool fire_pressed = (held & HELD_FIRE) && !game->fire_held;
    game->fire_held = held & HELD_FIRE;

    if (game->phase == PHASE_PLAY)
        play(game, held, fire_pressed);
    else if (game->phase == PHASE_DYING)
        go_on_dying(game);
    else
        go_on_ending_level(game);
    return true;
}

bool pete_chooses_next_frame(const Pete *game)
{
    const Figure *pete = &game->mine.pete;
    return game->phase != PHASE_PLAY || (pete_steps_at(game, game->mine.clock + 1) &&
                                         (!pete->moving || pete->step == LAST_STEP));
}

Sound pete_sound(const Pete *game)
{
    bool playing = game->phase == PHASE_PLAY;
    return sound_heard(&game->sounds, playing && any_fuse_burning(&game->mine),
                       playing && game->mine.pete.moving);
}
