/* What a match server leaves behind: each match's replay and result, and a log. */
#ifndef PROSPECTOR_SERVER_MATCH_LOG_H
#define PROSPECTOR_SERVER_MATCH_LOG_H

#include "base/output_queue.h"
#include "net/match.h"
#include "prefs/preferences.h"
#include "store/recordings.h"

/* An arcade that a server's matches are part of. */
typedef struct {
    void *context;
    bool (*started)(void *context, const Run *run); /* false if there is no room for its replay */
    void (*ended)(void *context, const Run *run, const char *id);
} MatchHooks;

typedef struct {
    const MatchHooks *host; /* or NULL */
    Path folder;
    size_t keep;
    OutputQueue log, results, file, copy;
    const Run *run; /* The latest match. */
    uint64_t lines_dropped;
    bool warned;
    char id[RECORDING_ID_SIZE]; /* of the latest match */
} MatchLog;

Path match_log_folder(void);
/* Returns a plan that reports to it, and lacks only the settings. */
MatchConfig match_log_open(MatchLog *match_log, const Preferences *preferences,
                           const MatchHooks *host);
/* The context is the archive. */
void match_log_event(void *context, const char *name, const char *event);
bool match_log_close(MatchLog *match_log, Problem *problem);

#endif
