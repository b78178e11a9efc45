/* How a game with no stages came out for one seat, for its card and the records. */
#ifndef REPLAY_SUMMARY_H
#define REPLAY_SUMMARY_H

#include "games/game_info.h"
#include "replay/run.h"

GameSummary run_summary(const Run *run, int seat);

#endif
