/* Starts the sound process, and sends it cues. */
#include "platform/audio/speaker.h"

#include "base/optional_libraries.h"
#include "platform/audio/sound_process.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define STUCK_AFTER (300 * MILLISECOND)

static const char *own_program = PACKAGE;

void speaker_set_program(const char *name)
{
    own_program = name;
}

/* The sound process must hold none of the game's locks, connections or terminal. */
static void exec_sound_process(int socket)
{
    enum { MOST_FILES = 256 };
    int nowhere = open("/dev/null", O_RDWR);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    dup2(socket, STDIN_FILENO);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    for (int fd = STDERR_FILENO + 1; fd < MOST_FILES; fd++)
        close(fd);
    setsid();
    execlp(own_program, own_program, SOUND_PROCESS_OPTION, (char *)NULL);
    _exit(1);
}

void speaker_open(Speaker *speaker)
{
    int ends[2];
    if (speaker->process || !library_is_built_in(LIBRARY_AO, &(Problem){0}) ||
        socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return;
    pid_t process = fork();
    if (process == 0)
        exec_sound_process(ends[1]);
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    else
        *speaker = (Speaker){.process = process, .socket = ends[0]};
}

void speaker_close(Speaker *speaker)
{
    if (!speaker->process)
        return;
    close(speaker->socket);
    kill(speaker->process, SIGKILL);
    waitpid(speaker->process, NULL, 0);
    *speaker = (Speaker){0};
}

bool speaker_play(Speaker *speaker, SoundCue cue, int percent, Nanos now)
{
    char answers[64];
    ssize_t count =
        speaker->process ? recv(speaker->socket, answers, sizeof answers, MSG_DONTWAIT) : 0;
    if (count == 0) {
        speaker_close(speaker);
        return false;
    }
    if (count > 0) {
        speaker->unanswered -= (int)count - !speaker->ready;
        speaker->ready = true;
    }
    if (count > 0 || speaker->unanswered == 0)
        speaker->waiting_since = now;
    if (!speaker->ready || now - speaker->waiting_since > STUCK_AFTER)
        return false;
    bool must_send = cue.tune || !speaker->was_silent || cue.cuts_short;
    speaker->was_silent = !cue.tune;
    SoundMessage message = sound_message(cue, percent);
    if (must_send &&
        send(speaker->socket, &message, sizeof message, MSG_DONTWAIT | MSG_NOSIGNAL) > 0)
        speaker->unanswered++;
    return true;
}
