/* Starts and stops an entrant's program.
 *
 * The program runs in a process group of its own, which is led by a guard process. The guard waits
 * on a pipe that only the referee can write to. However the referee ends, the system closes that
 * pipe, and the guard kills the group. */
#ifndef PROSPECTOR_REFEREE_ENTRANT_PROCESS_H
#define PROSPECTOR_REFEREE_ENTRANT_PROCESS_H

#include "base/problem.h"

#include <sys/types.h>

/* The pipe that the system closes when the referee ends. Nothing is ever written to it. */
typedef struct {
    int reading_end, writing_end;
} RefereePipe;

bool referee_pipe_open(RefereePipe *referee_pipe, Problem *problem);
/* A process that the referee forks must call this, which closes its copy of the writing end. */
RefereePipe referee_pipe_for_child(RefereePipe referee_pipe);
bool referee_has_ended(RefereePipe referee_pipe);

/* A zeroed one has no processes. */
typedef struct {
    pid_t guard, program;
    int to, from; /* the pipes to the program's standard input, and from its standard output */
} EntrantProcess;

/* A guard would keep any other entrant's pipes open, so start all of a match's guards before its
 * programs. */
void entrant_process_start_guard(EntrantProcess *process, RefereePipe referee_pipe);
/* The command is split into words as a shell would, but no shell is run. */
bool entrant_process_start(EntrantProcess *process, const char *command, Problem *problem);
/* Kills the program, and any processes that it has started. */
void entrant_process_stop(EntrantProcess *process);

/* Checks that the command can be run, by starting it and stopping it at once. */
bool entrant_command_runs(const char *command, RefereePipe referee_pipe, Problem *problem);

#endif
