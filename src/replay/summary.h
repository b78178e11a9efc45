/* Says how a game with no stages came out for one seat, for the results screen and the records. */
#ifndef PROSPECTOR_REPLAY_SUMMARY_H
#define PROSPECTOR_REPLAY_SUMMARY_H

#include "games/game_info.h"
#include "replay/run.h"

GameSummary run_summary(const Run *run, int seat);

#endif
