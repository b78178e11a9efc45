/* Words and numbers as people type them. A list of words ends with NULL. */
#ifndef PROSPECTOR_BASE_WORDS_H
#define PROSPECTOR_BASE_WORDS_H

#include "base/problem.h"

/* Cuts the next word off a string and returns it, or NULL if none is left. */
char *word_next(char **cursor);

/* The word's place in the list, whatever its letter case, or -1. */
int word_index(const char *word, const char *const *words);

/* As word_index, but a miss is explained with the nearest word, or else with the choices. */
int word_choose(const char *word, const char *const *words, const char *what, Problem *problem);

/* The word that was most likely meant, or NULL if none is close. */
const char *word_nearest(const char *word, const char *const *words);

/* Decimal digits and nothing else, up to UINT64_MAX. */
bool parse_number(const char *word, uint64_t *number);
/* Cuts the next word off, as such a number. */
bool take_number_word(char **cursor, uint64_t *number);
bool parse_in_range(const char *word, uint64_t least, uint64_t most, const char *what,
                    uint64_t *number, Problem *problem);

/* WIDTHxHEIGHT. A side too large for an int comes out as INT_MAX. */
bool parse_size(const char *text, int *width, int *height);

/* As word_index, and '-', '_' and spaces do not matter either: "PageUp" is "page-up". */
int word_index_loosely(const char *word, const char *const *words);
/* As word_next, but a word may be in quotes, or have a comma or colon after it. */
char *word_next_listed(char **cursor);
/* Cuts off a pair of quotes round the whole text. */
char *without_quotes(char *text);

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_NEITHER } Answer;
Answer word_as_answer(const char *word);

#endif
