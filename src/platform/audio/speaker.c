/* Runs the sound process, and sends it cues. It is a fork of this one, so a cue's pointers are
 * valid there. It replies with a byte when the device is open, and then with one for each cue. */
#include "platform/audio/speaker.h"

#include "base/await.h"
#include "present/effect_player.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef HAVE_AO
#include <ao/ao.h>
#endif

#define STUCK_AFTER (300 * MILLISECOND)

typedef struct {
    SoundCue cue;
    int percent;
} Message;

#ifdef HAVE_AO
static ao_device *open_device(void)
{
    ao_initialize();
    int driver = ao_default_driver_id();
    ao_option *options = NULL;
    ao_sample_format format = {
        .bits = 16, .rate = SAMPLE_RATE, .channels = 1, .byte_format = AO_FMT_NATIVE};
    ao_append_option(&options, "buffer_time", "30");
    ao_append_option(&options, "client_name", PACKAGE_NAME);
    return driver < 0 || driver == ao_driver_id("null") ? NULL
                                                        : ao_open_live(driver, &format, options);
}

/* During silence the process sleeps, after a few ticks that push the last sound out of the device.
 */
static void play_cues(int socket)
{
    enum { TRAILING_TICKS = 10 };
    ao_device *device = open_device();
    EffectPlayer effect_player = {0};
    Message message = {0};
    int16_t samples[SAMPLES_A_TICK];
    if (!device || write(socket, "", 1) != 1)
        return;
    Nanos due = NEVER;
    for (int silent_ticks = 0;;) {
        if (await_readable(&socket, 1, due)) {
            if (recv(socket, &message, sizeof message, MSG_WAITALL) != sizeof message ||
                write(socket, "", 1) != 1)
                return;
            effect_player_hear(&effect_player, message.cue);
            due = due == NEVER ? clock_now() : due;
            continue;
        }
        effect_player_tick(&effect_player);
        ted_render(&effect_player.ted, message.percent, samples);
        if (!ao_play(device, (char *)samples, sizeof samples))
            return;
        silent_ticks = effect_player.ted.registers.first_on || effect_player.ted.registers.second
                           ? 0
                           : silent_ticks + 1;
        due = silent_ticks > TRAILING_TICKS ? NEVER : later(due + TICK, clock_now() - TICK);
    }
}

/* The sound process must hold none of the game's locks, connections or terminal. */
static void run_sound_process(int socket)
{
    enum { MOST_FILES = 256 };
    int nowhere = open("/dev/null", O_RDWR);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    for (int fd = 0; fd < MOST_FILES; fd++)
        if (fd <= STDERR_FILENO)
            dup2(nowhere, fd);
        else if (fd != socket)
            close(fd);
    setsid();
    play_cues(socket);
    _exit(0);
}

void speaker_open(Speaker *speaker)
{
    int ends[2];
    if (speaker->process || socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return;
    pid_t process = fork();
    if (process == 0)
        run_sound_process(ends[1]);
    close(ends[1]);
    if (process < 0)
        close(ends[0]);
    else
        *speaker = (Speaker){.process = process, .socket = ends[0]};
}
#else
void speaker_open(Speaker *speaker)
{
    *speaker = (Speaker){0};
}
#endif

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
    Message message = {cue, percent};
    if (must_send &&
        send(speaker->socket, &message, sizeof message, MSG_DONTWAIT | MSG_NOSIGNAL) > 0)
        speaker->unanswered++;
    return true;
}
