/* Saves each match's replay and result for a match server, and writes its log. */
#ifndef PROSPECTOR_SERVER_MATCH_LOG_H
#define PROSPECTOR_SERVER_MATCH_LOG_H

#include "base/output_queue.h"
#include "net/match.h"
#include "prefs/preferences.h"
#include "store/saves/recordings.h"

/* These hooks let an arcade follow the matches of a server that it started. */
typedef struct {
    void *context;
    /* Returns false if there is no room for the match's replay. */
    bool (*started)(void *context, const Run *run);
    void (*ended)(void *context, const Run *run, const StartingPlayer starting_players[MAX_SEATS],
                  const char *id);
    void (*closed)(void *context); /* the server has stopped listening */
} MatchHooks;

typedef struct {
    const MatchHooks *host; /* or NULL */
    Path folder;
    /* How many replays to keep in the folder. */
    size_t keep;
    /* Standard error, standard output, the match's replay, and the --record file. */
    OutputQueue log, results, file, copy;
    const Run *run; /* The latest match. */
    uint64_t lines_dropped;
    bool warned;
    char id[RECORDING_ID_SIZE]; /* of the latest match */
} MatchLog;

Path match_log_folder(void);
/* Returns a config whose hooks write to this log. The caller fills in its settings. */
MatchConfig match_log_open(MatchLog *match_log, const Preferences *preferences,
                           const MatchHooks *host);
/* Adds a line to the log. `context` is the MatchLog. */
void match_log_event(void *context, const char *name, const char *event);
/* Returns false if the --record file or standard output could not be written whole. */
bool match_log_close(MatchLog *match_log, Problem *problem);

#endif
