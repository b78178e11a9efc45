/* Reruns the replay of a stored score or record, for `prospector scores --verify`. */
#ifndef PROSPECTOR_CLI_COMMANDS_VERIFY_H
#define PROSPECTOR_CLI_COMMANDS_VERIFY_H

#include "base/table_writer.h"
#include "replay/script.h"

/* Returns whether a finished run gives the result that is stored for it, and sets the problem if
 * it does not. `last_stage` is zeroed for a game that has no stages. */
typedef bool (*ResultCheck)(const Run *run, const StageReport *last_stage, const void *stored,
                            Problem *problem);

/* Returns false if the replay is missing or damaged, or fails the check. */
bool verify_replay(const char *path, ResultCheck check, const void *stored, Problem *problem);

/* Writes the last cells of a row: the path of its replay, or NULL if it has none, and whether the
 * replay was right, or NULL if it was not checked. */
void write_replay_cells(const TableWriter *writer, const char *path, const bool *verified);

#endif
