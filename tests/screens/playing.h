/* What the tests of the play screen share: starting games, and looking into the one under way. */
#ifndef PROSPECTOR_TESTS_SCREENS_PLAYING_H
#define PROSPECTOR_TESTS_SCREENS_PLAYING_H

#include "driver.h"
#include "ui/screens/play/play.h"

/* The row that closes the play screen. */
#define WAY_BACK "Back to the list"

const Game *game_named(const char *name);

/* These use the options that have been set. The first opens no screen. */
Session *new_session(const char *game);
void start_game_with(const char *name, PlayOptions options);
void start_game(const char *name);
/* Starts Pete in a mine with no creature, and one goodie far away. */
void start_quiet_mine(void);
void start_puzzle(int number);
/* Saves the text as an unfinished game, and resumes that. */
void resume_replay(const char *replay);

/* The session of the highest play screen. */
Session *session_in_play(void);
uint64_t frame_in_play(void);
/* One key of its state, as `show` prints it. */
Phrase state_in_play(const char *key);
#define ASSERT_STATE(key, expected)                                                                \
    do {                                                                                           \
        Phrase value = state_in_play(key);                                                         \
        ck_assert_str_eq(value.text, expected);                                                    \
    } while (0)
/* Its replay so far. The text lasts until the next call. */
const char *replay_in_play(void);

/* Presses each key, and lets so much time pass after each. */
void tap_keys(const char *keys, Nanos gap);
/* Lets time pass until the screen with this name is on top, and fails if two minutes do not. */
void wait_for_screen(const char *name);
/* Starts the game, and plays these controls from its present frame on. */
void play_controls(const ControlHistory *inputs);
/* Plays the solution of the lesson or puzzle that is open, and waits for the end card. */
void play_solution(void);
void give_up(void);

#endif
