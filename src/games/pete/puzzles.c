/* Twelve puzzle mines, each built round one idea. In their drawings, a space is earth. Each par is
 * the time of a tested solution. */
#include "games/pete/pete.h"

/* clang-format off */
const Lesson pete_puzzles[PETE_PUZZLES] = {
    {"Deep end first",
     {"The water is quick here, and it",
      "comes from below. Which goodies",
      "can wait, and which cannot?"},
     "The high ones will keep",
     "sticks 0; creatures 0; big-fuse 240; water 5\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                 $$        .        $$\n"
     "=                                 $$        .        $$\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                    $      .        $$\n"
     "=                                           .        $$\n",
     683},

    {"The cistern",
     {"The shaft will fill long before",
      "you can fetch these. Give the",
      "water somewhere else to go."},
     "One wall keeps the cistern dry",
     "sticks 0; creatures 0; big-fuse 130; water 2\n"
     "=                                           .\n"
     "=                     $                     .                     $\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           . ...............................\n"
     "=                                           .                               .\n"
     "=                                           . ...............................\n"
     "=                                           . .\n"
     "=                                           . ...............................\n"
     "=                                           .                               .\n"
     "=                                           . ...............................\n",
     887},

    {"No way back",
     {"The water will follow you down",
      "the gallery, and it will not let",
      "you pass it. Do not turn round."},
     "Dig a new way home, higher up",
     "sticks 0; creatures 0; big-fuse 110; water 5\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .                            $$\n"
     "=                                           .                            $$\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           ...........................$  $\n",
     745},

    {"Dry well",
     {"The low road floods first. Water",
      "cannot enter a tunnel until it",
      "has risen to the way in."},
     "Start high, and go down from there",
     "sticks 0; creatures 0; big-fuse 60; water 1\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "= ......................................... .\n"
     "=                                         . .\n"
     "= ......................................... .\n"
     "= .                                         .\n"
     "= ......................................... .\n"
     "=                                         . .\n"
     "= ......................................... .                 $$\n"
     "= .                                         ..............    $$\n"
     "= ...........................................\n",
     533},

    {"Dig a sump",
     {"These lie too high for their",
      "tunnels to hold any water back.",
      "But slow water is cheap to store."},
     "A cell takes longer to fill than dig",
     "sticks 0; creatures 0; big-fuse 60; water 9\n"
     "=                                           .\n"
     "=       $                                   .                                   $\n",
     1703},

    {"The island",
     {"The moat is full before you get",
      "there. Break its wall, and the",
      "water comes in after you."},
     "Find the gap, and keep to its middle",
     "sticks 0; creatures 0; big-fuse 1; water 1\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=           .................................\n"
     "=           .                               .       .........     .......\n"
     "=           ............................... .       .                   .\n"
     "=                                         . .       .                   .\n"
     "=           ............................... .       .                   .\n"
     "=           .                               .       .                   .\n"
     "=           ............................... .       .                   .\n"
     "=                                         . .       .   $$         $$   .\n"
     "=           ............................... .       .   $$         $$   .\n"
     "=                                           .       .                   .\n"
     "=                                           .       .                   .\n"
     "=                                           .       .                   .\n"
     "=                                           .       .                   .\n"
     "=                                           .............................\n",
     647},

    {"Shut the door",
     {"Four quick creatures, and one",
      "stick. A blast leaves debris, and",
      "no creature can cross that."},
     "The shaft is their only way up",
     "rules fixed; creatures 4; release 1; day 1; night 1\n"
     "sticks 1; fuse 40; big-fuse 120; water 60\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                         $$                .               $$\n"
     "=                         $$                .               $$\n",
     633},

    {"The neck",
     {"Three roads lead up, and you have",
      "one stick. Somewhere they are all",
      "the same road."},
     "Hurry down before the charge goes",
     "rules fixed; creatures 4; release 1; day 1; night 1\n"
     "sticks 1; fuse 30; big-fuse 220; water 60\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                   .................\n"
     "=                                   .       .       .\n"
     "=                     $$            .       .       .           $$\n"
     "=                     $$            .       .       .           $$\n"
     "=                                   .       .       .\n"
     "=                                   .       .       .\n"
     "=                                   .       .       .\n"
     "=                                   .................\n",
     921},

    {"Wet powder",
     {"Water washes debris away, and the",
      "creatures swim. Shut the door",
      "where it will stay dry."},
     "The flood stops at the long gallery",
     "rules fixed; creatures 4; release 1; day 1; night 1\n"
     "sticks 1; fuse 30; big-fuse 120; water 5\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=             $$                            .                         $$\n"
     "=             $$                            .                         $$\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .....................................\n"
     "=                                           .                                   .\n"
     "=                                           . ...................................\n"
     "=                                           . .\n"
     "=                                           . ...................................\n",
     969},

    {"Sleeping dogs",
     {"Debris pens them in, until you",
      "walk through it. You have no",
      "dynamite to put it back."},
     "Never join your tunnels to theirs",
     "rules fixed; creatures 4; release 1; day 1; night 1\n"
     "sticks 0; big-fuse 1; water 60\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           %\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                     .............\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                      $$   .   $$\n"
     "=                                      $$   .   $$\n",
     807},

    {"Roundabout",
     {"It is slower than you, but it",
      "fills the tunnel, and you have no",
      "dynamite. Lead it round a ring."},
     "Never turn back the way you came",
     "rules fixed; creatures 1; release 1; day 3; night 3; sticks 0; big-fuse 20; water 60\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .......................$$\n"
     "=                                           .                      $$\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .                      $$\n"
     "=                                           .                      $$\n",
     535},

    {"Nightfall",
     {"They crawl by day and fly by",
      "night, which falls in half a",
      "minute. Waste no steps."},
     "One round trip takes them all",
     "rules fixed; creatures 4; release 1; day 40; night 1\n"
     "sticks 0; big-fuse 1; water 60\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=       $$                                  .                                 $$\n"
     "=       $$                                  .                                 $$\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=                                           .\n"
     "=       $$                                  .                                 $$\n"
     "=       $$                                  .                                 $$\n",
     1291},
};
/* clang-format on */
