/* Helpers for the tests of the editor and of the list of mines. */
#ifndef PROSPECTOR_TESTS_SCREENS_MINE_FILES_H
#define PROSPECTOR_TESTS_SCREENS_MINE_FILES_H

#include "driver.h"

/* A row of a mine, as far as its shaft. */
#define SHAFT_ROW "=                                           ."
/* A mine with one goodie, which is beside the place where Pete starts. */
#define EASY_MINE SHAFT_ROW "\n" SHAFT_ROW "$\n"

/* These take the name of a file in the folder of mines. */
void write_mine(const char *file_name, const char *contents);
/* The text lasts until the next call. It is empty if there is no such file. */
const char *mine_text(const char *file_name);

#define ASSERT_MINE_HAS(file_name, text)                                                           \
    ck_assert_msg(strstr(mine_text(file_name), text), "no '%s' in:\n%s", text, mine_text(file_name))
#define ASSERT_MINE_LACKS(file_name, text)                                                         \
    ck_assert_msg(!strstr(mine_text(file_name), text), "'%s' in:\n%s", text, mine_text(file_name))

/* From the ready card of EASY_MINE, dawdles for a while and then clears it. Keys must step. */
void clear_easy_mine(Nanos dawdle);

#endif
