/* Lists the two names of each level of skill, and parses lists of them. */
#include "replay/bot_names.h"

#include "base/words.h"

#include <string.h>

const char *const skill_names[] = {[SKILL_NONE] = "human",
                                   [SKILL_EASY] = "easy",
                                   "vole",
                                   "gopher",
                                   [SKILL_NORMAL] = "normal",
                                   "ferret",
                                   "badger",
                                   [SKILL_HARD] = "hard",
                                   NULL};
const char *const bot_names[] = {[SKILL_NONE] = "human",
                                 [SKILL_EASY] = "mole",
                                 "vole",
                                 "gopher",
                                 [SKILL_NORMAL] = "marmot",
                                 "ferret",
                                 "badger",
                                 [SKILL_HARD] = "wolverine",
                                 NULL};

int skills_parse(const char *list, Skill skills[static MAX_SEATS], Problem *problem)
{
    int count = 0;
    for (bool more = true; more; count++) {
        char word[48];
        list += strspn(list, " ");
        copy_string(word, sizeof word, list);
        word[strcspn(word, ", ")] = '\0';
        int skill = word_index(word, skill_names + SKILL_EASY);
        if (skill < 0)
            skill = word_choose(word, bot_names + SKILL_EASY, "bot", problem);
        if (skill < 0)
            return 0;
        if (count == MAX_SEATS)
            return problem_set(problem, "more bots are listed than the %d seats", MAX_SEATS);
        skills[count] = (Skill)(SKILL_EASY + skill);
        list += strlen(word);
        list += strspn(list, " ");
        more = *list;
        list += *list == ',';
    }
    return count;
}

bool bots_parse(const char *list, int humans, int seats, Skill bots[static MAX_SEATS],
                Problem *problem)
{
    Skill listed[MAX_SEATS];
    int count = skills_parse(list, listed, problem);
    if (count == 0)
        return false;
    if (count != 1 && count != seats && count != seats - humans)
        return problem_set(problem, "--bots lists %d bots for %d seats; give one, or one for each",
                           count, seats);
    for (int seat = 0; seat < seats; seat++)
        bots[seat] = seat < humans ? SKILL_NONE : listed[count == 1 ? 0 : seat - (seats - count)];
    return true;
}
