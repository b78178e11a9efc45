/* Parses words and numbers as people type them. A list of words ends with NULL. */
#ifndef PROSPECTOR_BASE_WORDS_H
#define PROSPECTOR_BASE_WORDS_H

#include "base/problem.h"

/* Cuts the next word off a string and returns it, or NULL if none is left. */
char *word_next(char **cursor);

/* Returns the word's index in the list, whatever its letter case, or -1. */
int word_index(const char *word, const char *const *words);

/* Works like word_index, but for an unknown word the problem suggests the nearest or lists them
 * all. */
int word_choose(const char *word, const char *const *words, const char *what, Problem *problem);

/* Returns the word that was most likely meant, or NULL if none is close. */
const char *word_nearest(const char *word, const char *const *words);

/* Accepts decimal digits and nothing else, up to UINT64_MAX. */
bool parse_number(const char *word, uint64_t *number);
/* Cuts the next word off, and parses it with parse_number. */
bool take_number_word(char **cursor, uint64_t *number);
bool parse_in_range(const char *word, uint64_t least, uint64_t most, const char *what,
                    uint64_t *number, Problem *problem);

/* Parses WIDTHxHEIGHT. A side too large for an int comes out as INT_MAX. */
bool parse_size(const char *text, int *width, int *height);

/* Works like word_index, but also ignores '-', '_' and spaces, so "PageUp" matches "page-up". */
int word_index_loosely(const char *word, const char *const *words);
/* Works like word_next, but a word may be in quotes, or have a comma or colon after it. */
char *word_next_listed(char **cursor);
/* Cuts off a pair of quotes round the whole text. */
char *without_quotes(char *text);

typedef enum { ANSWER_NO, ANSWER_YES, ANSWER_NEITHER } Answer;
Answer word_as_answer(const char *word);

#endif
