/* Plays the cues that the game sends, through libao. */
#include "platform/audio/sound_process.h"

#include "base/await.h"
#include "games/game_info.h"
#include "present/effect_player.h"

#include <sys/socket.h>
#include <unistd.h>

#ifdef HAVE_AO
#include <ao/ao.h>
#endif

/* The tunes of all games are numbered in turn, from 0. Any other number means silence. */
static const Tune *tune_with_number(int number)
{
    for (int i = 0; games[i] && number >= 0; i++)
        if (i == number / TUNES)
            return &games[i]->info->tunes[number % TUNES];
    return NULL;
}

SoundMessage sound_message(SoundCue cue, int percent)
{
    SoundMessage message = {cue, .percent = percent};
    while (tune_with_number(message.tune) != cue.tune)
        message.tune++;
    message.cue.tune = NULL;
    return message;
}

#ifdef HAVE_AO
static ao_device *open_driver(int driver)
{
    const ao_info *info = ao_driver_info(driver);
    if (!info || info->type != AO_TYPE_LIVE || driver == ao_driver_id("null"))
        return NULL;
    ao_option *options = NULL;
    ao_sample_format format = {
        .bits = 16, .rate = SAMPLE_RATE, .channels = 1, .byte_format = AO_FMT_NATIVE};
    ao_append_option(&options, "buffer_time", "30");
    ao_append_option(&options, "client_name", PACKAGE_NAME);
    ao_device *device = ao_open_live(driver, &format, options);
    ao_free_options(options);
    return device;
}

/* libao's default driver is whichever its configuration names. Debian's names ALSA, though on WSL
 * only PulseAudio works. So the others are tried too, unless "null" was chosen to have silence. */
static ao_device *open_device(void)
{
    ao_initialize();
    int usual = ao_default_driver_id(), count;
    ao_device *device = open_driver(usual);
    ao_driver_info_list(&count);
    for (int driver = 0; driver < count && !device && usual != ao_driver_id("null"); driver++)
        if (driver != usual)
            device = open_driver(driver);
    return device;
}

/* Tells the game that this process is ready for a message. The byte's value does not matter. */
static bool send_ready(int socket)
{
    const char byte = 0;
    return write(socket, &byte, 1) == 1;
}

/* During silence the process sleeps, after a few ticks that push the last sound out of the device.
 */
void sound_process_run(void)
{
    const int socket = STDIN_FILENO;
    enum { TRAILING_TICKS = 10 };
    ao_device *device = open_device();
    EffectPlayer effect_player = {0};
    SoundMessage message = {0};
    int16_t samples[SAMPLES_A_TICK];
    if (!device || !send_ready(socket))
        return;
    Nanos due = NEVER;
    for (int silent_ticks = 0;;) {
        if (await_readable(&socket, 1, due)) {
            if (recv(socket, &message, sizeof message, MSG_WAITALL) != sizeof message ||
                !send_ready(socket))
                return;
            message.cue.tune = tune_with_number(message.tune);
            effect_player_hear(&effect_player, message.cue);
            due = due == NEVER ? clock_now() : due;
            continue;
        }
        effect_player_tick(&effect_player);
        effect_player_render(&effect_player, message.percent, samples);
        if (!ao_play(device, (char *)samples, sizeof samples))
            return;
        silent_ticks = effect_player_is_silent(&effect_player) ? silent_ticks + 1 : 0;
        due = silent_ticks > TRAILING_TICKS ? NEVER : later(due + TICK, clock_now() - TICK);
    }
}

#else
void sound_process_run(void)
{
}
#endif
