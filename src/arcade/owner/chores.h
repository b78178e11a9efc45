/* The chores of an arcade's owner. */
#ifndef ARCADE_OWNER_CHORES_H
#define ARCADE_OWNER_CHORES_H
#include "arcade/host.h"
#include "replay/script.h"

#define CHORES_USAGE "[CHORE [WORD...]]"

enum { MOST_CHORE_WORDS = 4 };

typedef struct {
    const Arcade *arcade;
    char **words; /* the chore's name, and what follows it */
    int count;
    bool with_scores;
    const char *account, *sshd_config; /* for `check`; the second may be NULL */
    Text out;                          /* to be printed */
} Chore;

/* A status other than OK comes with a problem. */
Status chore_do(Chore *chore, Problem *problem);
/* A line for each, for --help. */
void chores_list(Text *out);

#endif
