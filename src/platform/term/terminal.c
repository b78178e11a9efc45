/* Sets up and restores the terminal, and turns its input and the process's signals into events. */
#include "platform/term/terminal.h"

#include "base/await.h"
#include "platform/term/curses_output.h"
#include "platform/term/kitty_output.h"
#include "platform/term/picture_sender.h"
#include "platform/term/signals.h"
#include "platform/term/terminal_input.h"

#include <fcntl.h>
#include <termios.h>
#include <unistd.h>

#define FIRST_ANSWER_WITHIN (500 * MILLISECOND)
#define LAST_ANSWER_WITHIN (2 * SECOND)

static struct {
    bool open, quitting;
    int signals; /* a descriptor that is readable after a signal */
    /* The terminal's settings as they were before the game began. */
    struct termios saved_termios;
    /* The sequence that restores the screen after a crash. */
    char restore_sequence[128];
    TerminalInput input;
    PictureSender sender;
    bool redraw_waiting;
    /* The terminal will not report the release of Enter, so one must be made up. */
    bool enter_is_down;
} terminal;

void terminal_restyle(void)
{
    modes_set_mouse(terminal.sender.preferences->values[PREFER_MOUSE]);
    sender_restyle(&terminal.sender);
}

static void set_up_terminal(void)
{
    struct termios modes;
    if (tcgetattr(terminal.input.fd, &modes) == 0) {
        /* Ctrl-S must not freeze the game, nor Ctrl-C tear a sequence by flushing it. */
        modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
        modes.c_oflag &= ~(tcflag_t)ONLCR;
        modes.c_lflag = (modes.c_lflag | NOFLSH) & ~(tcflag_t)(ICANON | ECHO | IEXTEN);
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
        tcsetattr(terminal.input.fd, TCSANOW, &modes);
    }
    sender_start(&terminal.sender);
    terminal_restyle();
}

static Decoded decode(void)
{
    Decoded decoded = input_next(&terminal.input);
    if (decoded.sent == SENT_DEVICE_REPLY)
        link_answered(&terminal.sender.link, terminal.input.read_at);
    return decoded;
}

/* Reads the replies and key releases still on their way, which would otherwise reach the shell. */
static void discard_input(void)
{
    Link *link = &terminal.sender.link;
    Nanos deadline = link->open[link->first].asked_at + FIRST_ANSWER_WITHIN;
    if (link->answers) {
        sender_send_query(&terminal.sender);
        deadline = clock_now() + (terminal.quitting ? FIRST_ANSWER_WITHIN : LAST_ANSWER_WITHIN);
    }
    while (!terminal.input.has_ended) {
        while (decode().sent != SENT_NOTHING)
            continue;
        if (link->count == 0 || clock_now() >= deadline || signals_abandoned_output())
            return;
        if (await_readable(&terminal.input.fd, 1, deadline))
            input_read(&terminal.input);
    }
}

static void restore_terminal(void)
{
    modes_leave();
    discard_input();
    curses_leave();
    tcsetattr(terminal.input.fd, TCSANOW, &terminal.saved_termios);
}

/* This runs in the signal handler of a crash. */
static void restore_after_crash(void)
{
    tcsetattr(terminal.input.fd, TCSANOW, &terminal.saved_termios);
    modes_leave();
    curses_send(terminal.sender.graphics.protocol == PROTOCOL_KITTY ? DELETE_IMAGES : "");
    curses_send(terminal.restore_sequence);
}

bool terminal_open(const Preferences *preferences, bool stdin_is_busy, Problem *problem)
{
    if (!isatty(STDOUT_FILENO))
        return problem_set(problem, "standard output is not a terminal: over SSH use 'ssh -t', and "
                                    "for scripts 'prospector replay'");
    terminal.input.fd = stdin_is_busy ? open("/dev/tty", O_RDONLY) : STDIN_FILENO;
    if (tcgetattr(terminal.input.fd, &terminal.saved_termios) != 0)
        return problem_set(
            problem, "there is no terminal to read keys from; 'prospector replay' runs scripts");
    terminal.signals = signals_catch(restore_after_crash);
    if (!terminfo_choose(preferences->values[PREFER_COLOURS], &terminal.sender.terminfo, problem) ||
        !curses_open(&terminal.sender.terminfo, terminal.input.fd, problem)) {
        signals_release();
        return false;
    }
    Text restore_sequence = {0};
    curses_restore_sequence(&restore_sequence);
    copy_string(terminal.restore_sequence, sizeof terminal.restore_sequence,
                text_string(&restore_sequence));
    text_free(&restore_sequence);
    terminal.sender.preferences = preferences;
    terminal.open = true;
    set_up_terminal();
    return true;
}

void terminal_close(void)
{
    if (!terminal.open)
        return;
    terminal.open = false;
    restore_terminal();
    curses_close();
    signals_release();
    sender_free(&terminal.sender);
}

Canvas *terminal_canvas(void)
{
    return &terminal.sender.canvas;
}

void terminal_show(bool host_is_busy)
{
    terminal.sender.link.host_is_busy = host_is_busy;
    if (!terminal.quitting)
        sender_show(&terminal.sender);
}

void terminal_beep(void)
{
    curses_beep();
}

void terminal_copy(const Text *text)
{
    Text sequence = {0};
    text_add_string(&sequence, "\033]52;c;");
    text_add_base64(&sequence, (const uint8_t *)text->data, text->length);
    text_add_string(&sequence, "\033\\");
    curses_send(sequence.data);
    text_free(&sequence);
}

bool terminal_has_releases(void)
{
    return modes_abilities().has_releases;
}

Nanos terminal_worst_lag(void)
{
    return terminal.sender.link.worst_delay;
}

uint64_t terminal_pictures_sent(void)
{
    return terminal.sender.pictures_sent;
}

static Event resume(void)
{
    curses_return();
    set_up_terminal();
    terminal.redraw_waiting = true;
    return (Event){.kind = EVENT_AWAY, .absence = AWAY_SUSPENDED};
}

static Event suspend(bool whole_job)
{
    restore_terminal();
    signals_stop(whole_job);
    return resume();
}

/* Adds to a key or a click when it came, and which picture the player had seen. */
static Event stamp(Event event)
{
    Link *link = &terminal.sender.link;
    /* Keys and replies arrive in order, so the last reply tells which picture the player saw. */
    event.read_at = terminal.input.read_at;
    event.lag = link->delay;
    /* Keys arrive but replies do not. Measure the link afresh, or no picture would be sent. */
    if (link->stalled) {
        *link = (Link){0};
        sender_send_query(&terminal.sender);
    }
    return event;
}

static Event take_key(Key key)
{
    Event event = stamp((Event){.kind = EVENT_KEY, .key = key});
    if (key.stroke != STROKE_PRESS)
        return event;
    terminal.enter_is_down = key.code == K_ENTER && modes_abilities().enter_is_plain;
    if (key.code == K_SUSPEND)
        return suspend(true);
    if (key.code == K_REDRAW) {
        curses_fit(&terminal.sender.canvas);
        return (Event){.kind = EVENT_DISPLAY_CHANGED};
    }
    if (key.code != K_INTERRUPT)
        return event;
    signals_quit_now();
    terminal.quitting = true;
    return (Event){.kind = EVENT_QUIT};
}

/* Returns an event that is ready without waiting, or EVENT_NONE. */
static Event next_event(void)
{
    terminal.quitting |= signal_take(SIGNAL_QUIT) || terminal.input.has_ended;
    if (terminal.quitting)
        return (Event){.kind = EVENT_QUIT};
    if (signal_take(SIGNAL_SUSPEND))
        return suspend(false);
    if (signal_take(SIGNAL_CONTINUE)) { /* This follows SIGSTOP, which gives no warning. */
        modes_leave();
        return resume();
    }
    if (signal_take(SIGNAL_RESIZE) || terminal.redraw_waiting) {
        terminal.redraw_waiting = terminal.sender.picture_is_waiting = false;
        terminal_restyle();
        /* The font's size may have changed. */
        if (terminal.sender.graphics.protocol != PROTOCOL_NONE) {
            modes_ask_sizes();
            sender_send_query(&terminal.sender);
        }
        return (Event){.kind = EVENT_DISPLAY_CHANGED};
    }
    if (terminal.enter_is_down) {
        terminal.enter_is_down = false;
        return take_key((Key){.code = K_ENTER, .stroke = STROKE_RELEASE});
    }
    for (Decoded decoded; (decoded = decode()).sent != SENT_NOTHING;) {
        if (decoded.sent == SENT_KEY)
            return take_key(decoded.key);
        if (decoded.sent == SENT_MOUSE)
            return stamp((Event){.kind = EVENT_MOUSE, .mouse = decoded.mouse});
        if (decoded.sent == SENT_FOCUS_LOST)
            return (Event){.kind = EVENT_AWAY, .absence = AWAY_UNFOCUSED};
        if (sender_take_reply(&terminal.sender, decoded, terminal.input.read_at))
            return (Event){.kind = EVENT_DISPLAY_CHANGED};
    }
    return (Event){.kind = EVENT_NONE};
}

Event terminal_wait(Nanos deadline, int fd)
{
    enum { KEYS = 1, SIGNALS = 2, CALLERS = 4 };
    TerminalInput *input = &terminal.input;
    Link *link = &terminal.sender.link;
    Nanos timeout = terminal.sender.preferences->values[PREFER_PAUSE_AFTER] * SECOND;
    for (bool polled = false, readable = false;; polled = true) {
        Event event = next_event();
        if (event.kind != EVENT_NONE)
            return event;
        /* No deadline counts as missed until the input has been polled once. */
        Nanos now = clock_now();
        if (polled && now >= input_deadline(input)) {
            Decoded decoded = decoder_time_out(&input->decoder);
            if (decoded.sent == SENT_KEY)
                return take_key(decoded.key);
        }
        if (polled && now >= link_stalls_at(link, timeout)) {
            link->stalled = terminal.sender.resend_after_stall = true;
            return (Event){.kind = EVENT_AWAY, .absence = AWAY_SILENT};
        }
        if (readable || (polled && now >= deadline))
            return (Event){.kind = readable ? EVENT_READABLE : EVENT_NONE};

        Nanos wake = earlier(deadline, sender_send_if_due(&terminal.sender, now));
        wake = earlier(wake, earlier(input_deadline(input), link_stalls_at(link, timeout)));
        unsigned ready = await_readable((const int[]){input->fd, terminal.signals, fd}, 3, wake);
        if (ready & KEYS)
            input_read(input);
        if (ready & SIGNALS)
            signals_drain();
        readable = ready & CALLERS;
    }
}
