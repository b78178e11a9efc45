/* What session.c and the session_*.c files share. No other file includes this. */
#ifndef PROSPECTOR_PLAY_SESSION_INTERNAL_H
#define PROSPECTOR_PLAY_SESSION_INTERNAL_H

#include "play/session.h"

/* Runs a saved game up to its last frame. Returns NULL, with the reason, if it cannot. */
Session *session_load(SessionContext *context, const SavedGame *saved, Problem *problem);
/* Closes the session's files and frees it, whether or not everything has been stored. */
void session_destroy(Session *session);
/* Calls one of the functions of stopwatch.h, if the session is timed and has not ended. */
void session_note_time(Session *session, void (*note)(Run *run, Nanos wall));
/* Stores whatever is still to be stored, and returns true if nothing is left. */
bool session_write_to_disk(Session *session);

#endif
