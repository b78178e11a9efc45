/* The arcade's rules, as its screens and its help give them. */
#ifndef PROSPECTOR_ARCADE_SCREENS_RULES_H
#define PROSPECTOR_ARCADE_SCREENS_RULES_H

#define DAILY_RULES                                                                                \
    "Each member has one ranked try at each daily game. Everyone gets the same secret map, and "   \
    "nobody can watch a try before their own is over. A try that is unfinished an hour after "     \
    "its day counts as it stands."
#define POINTS_RULES                                                                               \
    "The best six tries of a day win 10, 7, 5, 4, 3 and 2 points, and any other score wins 1. "    \
    "Equal scores share a place, but in a tank battle more lives left win, and then less time. "   \
    "The points add up over each week, from Monday, and over the season."
#define TABLE_RULES                                                                                \
    "A table has each player's best game. Practice and slowed games do not count, and all guests " \
    "count as one player."
#define RACE_RULES                                                                                 \
    "Two to eight players dig the same mine at once, and see each other as ghosts. The first one " \
    "home wins, and a pause does not stop the clock. Those who do not finish are placed by the "   \
    "goodies that they found."
#define MATCH_RULES                                                                                \
    "A rated match moves rating points from its losers to its winners, and a casual match "        \
    "changes nothing. Everyone starts at 1500. Only members who press Ready are rated. Whoever "   \
    "is away for over 20 seconds has lost. Spectators see a rated match 20 seconds late."

#define OWN_RACE_RULE "You cannot watch a race in which you are still digging."

#define ARCADE_RULES                                                                               \
    "DAILY GAMES\n" DAILY_RULES " " POINTS_RULES "\n\nHIGH SCORES\n" TABLE_RULES                   \
    "\n\nRACES\n" RACE_RULES "\n\nMATCHES\n" MATCH_RULES

#endif
