/* Five short mines that teach the game. In their drawings, a space is earth. */
#include "games/pete/pete.h"

#define NO_FLOOD "big-fuse 0\nsticks 0\n"

/* clang-format off */
const Lesson pete_lessons[PETE_LESSONS] = {
    {"Dig and collect",
     {"Pete digs wherever you steer him.",
      "Take all four goodies, then go",
      "back to the top of the shaft."},
     "Walk into each goodie to take it",
     NO_FLOOD "goodie money-bag 55 8; goodie gem 52 16; goodie oil 34 16; goodie vein 35 8\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                  $$       ......     $$\n"
     "=                                  $$       .          $$\n",
     0},

    {"No square holes",
     {"No hole may be two cells square,",
      "so Pete cannot dig alongside a",
      "tunnel. Leave a wall between."},
     "Stuck? Back off, and leave a wall",
     NO_FLOOD
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           ..................\n"
     "=                                           .\n"
     "=                                           .   $   $   $   $\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                           $   $   $   $   .\n"
     "=                                           .\n"
     "=                          ..................\n",
     0},

    {"The flood",
     {"Water fills the lowest tunnels",
      "before it climbs. Dig deep first,",
      "and the exit stays dry for longer."},
     "Deep goodies first, high ones last",
     "sticks 0\ncreatures 0\nwater 7\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                        $$                 .\n"
     "=                        $$                 .                   $$\n"
     "=                                           .                   $$\n"
     "=\n=\n=\n=\n=\n=\n=\n=\n=\n"
     "=                                           .           $$      $\n"
     "=                                           .           $$      $\n",
     0},

    {"Dynamite and creatures",
     {"Creatures follow your tunnels.",
      "Lay a stick behind you, and get",
      "clear. A blast in time scores 150."},
     "Lay dynamite in a creature's way",
     "sticks 9\nbig-fuse 25\nwater 60\nrelease 3\ncreatures 2\nrules fixed\nfuse 60\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                          $$               .\n"
     "=                          $$................\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           ..................$$\n"
     "=                                           .                 $$\n",
     0},

    {"The face, and the way out",
     {"The face hops among the large",
      "goodies, and it bites. Take one",
      "just as the face leaves it."},
     "Wait beside it until the face hops off",
     "sticks 3\ncreatures 0\nwater 20\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                  $$       .\n"
     "=                                  $$       .\n"
     "=                                           .\n"
     "=                                           .......FF\n"
     "=                                           .      FF\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                     $$    .\n"
     "=                                     $$    .\n",
     0},
};
/* clang-format on */
