#include "term/terminal.h"

#include "term/link.h"
#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#define ASK_DEVICE "\033[c"
#define ASK_KITTY "\033[?u"
#define KITTY_ON "\033[>11u"
#define KITTY_OFF "\033[<u"
#define FOCUS_ON "\033[?1004h"
#define FOCUS_OFF "\033[?1004l"

#define ESCAPE_DELAY (50 * MILLISECOND)
#define FIRST_ANSWER_WITHIN (500 * MILLISECOND)
#define LAST_ANSWER_WITHIN (2 * SECOND)

static struct {
    bool open, gone, quitting;
    int input, signals;
    struct termios cooked;
    char farewell[128];
    Canvas canvas;
    bool picture_waiting, redraw_waiting;
    bool picture_owed; /* a stall gets one more, in case it is only the answers that are lost */
    Link link;
    Nanos patience;
    Decoder decoder;
    volatile sig_atomic_t kitty; /* the protocol is on, or may be */
    bool releases;
    uint8_t bytes[512];
    size_t byte_count, bytes_taken;
    Nanos read_at;
} terminal;

static void ask(int weight)
{
    if (screen_send(ASK_DEVICE))
        link_asked(&terminal.link, clock_now(), weight);
}

static void enter(void)
{
    struct termios modes;
    if (tcgetattr(terminal.input, &modes) == 0) {
        /* Ctrl-S must not freeze the game, nor Ctrl-C tear a sequence by flushing it. */
        modes.c_iflag &= ~(tcflag_t)(IXON | ICRNL);
        modes.c_oflag &= ~(tcflag_t)ONLCR;
        modes.c_lflag = (modes.c_lflag | NOFLSH) & ~(tcflag_t)(ICANON | ECHO | IEXTEN);
        modes.c_cc[VMIN] = 1;
        modes.c_cc[VTIME] = 0;
        tcsetattr(terminal.input, TCSANOW, &modes);
    }
    terminal.link = (Link){0};
    screen_send(FOCUS_ON ASK_KITTY);
    ask(0);
    screen_fit(&terminal.canvas);
}

static void read_bytes(void)
{
    ssize_t count = read(terminal.input, terminal.bytes, sizeof terminal.bytes);
    terminal.bytes_taken = 0;
    terminal.byte_count = count > 0 ? (size_t)count : 0;
    terminal.read_at = clock_now();
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        terminal.gone = terminal.quitting = true;
}

static Sent decode(Key *key)
{
    while (terminal.bytes_taken < terminal.byte_count) {
        bool taken;
        Sent sent =
            decoder_feed(&terminal.decoder, terminal.bytes[terminal.bytes_taken], key, &taken);
        terminal.bytes_taken += taken;
        if (sent == SENT_DEVICE_REPLY)
            link_answered(&terminal.link, terminal.read_at);
        else if (sent != SENT_NOTHING)
            return sent;
    }
    return SENT_NOTHING;
}

/* Answers and key releases still on the wire would land in the shell. */
static void discard_input(void)
{
    Link *link = &terminal.link;
    Nanos deadline = link->open[link->first].asked_at + FIRST_ANSWER_WITHIN;
    if (link->answers) {
        ask(0);
        deadline = clock_now() + (terminal.quitting ? FIRST_ANSWER_WITHIN : LAST_ANSWER_WITHIN);
    }
    for (Key key; !terminal.gone;) {
        while (decode(&key) != SENT_NOTHING)
            continue;
        if (link->count == 0 || clock_now() >= deadline || signals_abandoned_output())
            return;
        if (poll(&(struct pollfd){terminal.input, POLLIN, 0}, 1, clock_timeout(deadline)) > 0)
            read_bytes();
    }
}

static void leave(void)
{
    screen_send(terminal.kitty ? KITTY_OFF FOCUS_OFF : FOCUS_OFF);
    terminal.kitty = false;
    discard_input();
    screen_leave();
    tcsetattr(terminal.input, TCSANOW, &terminal.cooked);
}

static void rescue(void)
{
    tcsetattr(terminal.input, TCSANOW, &terminal.cooked);
    screen_send(terminal.kitty ? KITTY_OFF FOCUS_OFF : FOCUS_OFF);
    screen_send(terminal.farewell);
}

bool terminal_open(LookChoice choice, Nanos patience, bool stdin_is_busy, Problem *problem)
{
    if (!isatty(STDOUT_FILENO))
        return problem_set(problem, "standard output is not a terminal: over SSH use 'ssh -t', and "
                                    "for scripts 'prospector replay'");
    terminal.input = stdin_is_busy ? open("/dev/tty", O_RDONLY) : STDIN_FILENO;
    if (tcgetattr(terminal.input, &terminal.cooked) != 0)
        return problem_set(
            problem, "there is no terminal to read keys from; 'prospector replay' runs scripts");
    terminal.signals = signals_catch(rescue);
    if (!screen_open(choice, terminal.input, &terminal.canvas.look, problem)) {
        signals_release();
        return false;
    }
    Text farewell = {0};
    screen_farewell(&farewell);
    copy_string(terminal.farewell, sizeof terminal.farewell, text_string(&farewell));
    text_free(&farewell);
    terminal.patience = patience;
    terminal.open = true;
    atexit(terminal_close);
    enter();
    return true;
}

void terminal_close(void)
{
    if (!terminal.open)
        return;
    terminal.open = false;
    leave();
    screen_close();
    signals_release();
    canvas_free(&terminal.canvas);
}

Canvas *terminal_canvas(void)
{
    return &terminal.canvas;
}

static void send_picture(void)
{
    Link *link = &terminal.link;
    terminal.picture_waiting = terminal.picture_owed = false;
    if (!screen_differs(&terminal.canvas))
        return;
    if (link_wants_measuring(link, clock_now()))
        ask(0);
    int weight = screen_show(&terminal.canvas);
    terminal.canvas.look.thrifty = link->slow;
    if (link->answers || link->count < 2) /* the first picture is the best measure of the link */
        ask(weight);
}

void terminal_show(void)
{
    Nanos now = clock_now();
    terminal.picture_waiting = !terminal.quitting;
    if (terminal.picture_waiting &&
        (terminal.picture_owed || link_free_at(&terminal.link, now) <= now))
        send_picture();
}

void terminal_beep(void)
{
    screen_beep();
}

bool terminal_has_releases(void)
{
    return terminal.releases;
}

static Input come_back(void)
{
    screen_return();
    enter();
    terminal.redraw_waiting = true;
    return (Input){.kind = INPUT_AWAY};
}

static Input suspend(bool whole_job)
{
    leave();
    signals_stop(whole_job);
    return come_back();
}

static Input take_key(Key key)
{
    Link *link = &terminal.link;
    terminal.releases |= key.stroke == STROKE_RELEASE;
    /* The player is there and the answers are not: start afresh, or play would go on unseen. */
    if (link->stalled) {
        *link = (Link){0};
        ask(0);
    }
    if (key.stroke != STROKE_PRESS)
        return (Input){INPUT_KEY, key};
    if (key.code == K_SUSPEND)
        return suspend(true);
    if (key.code == K_REDRAW) {
        screen_fit(&terminal.canvas);
        return (Input){.kind = INPUT_REDRAW};
    }
    terminal.quitting |= key.code == K_INTERRUPT;
    return (Input){terminal.quitting ? INPUT_QUIT : INPUT_KEY, key};
}

static Nanos escape_deadline(void)
{
    return terminal.decoder.state == IN_ESCAPE && !terminal.kitty ? terminal.read_at + ESCAPE_DELAY
                                                                  : NEVER;
}

/* Whatever has already happened, or INPUT_TIMEOUT. */
static Input next_input(void)
{
    terminal.quitting |= signal_take(SIGNAL_QUIT);
    if (terminal.quitting)
        return (Input){.kind = INPUT_QUIT};
    if (signal_take(SIGNAL_SUSPEND))
        return suspend(false);
    if (signal_take(SIGNAL_CONTINUE)) { /* after SIGSTOP, which gives no warning */
        screen_send(terminal.kitty ? KITTY_OFF : "");
        terminal.kitty = false;
        return come_back();
    }
    if (signal_take(SIGNAL_RESIZE) || terminal.redraw_waiting) {
        terminal.redraw_waiting = terminal.picture_waiting = false;
        screen_fit(&terminal.canvas);
        return (Input){.kind = INPUT_REDRAW};
    }
    Key key;
    for (Sent sent; (sent = decode(&key)) != SENT_NOTHING;) {
        if (sent == SENT_KEY)
            return take_key(key);
        if (sent == SENT_FOCUS_LOST)
            return (Input){.kind = INPUT_AWAY};
        if (!terminal.kitty) {
            terminal.kitty = true; /* first, or a crash during the write would leave it on */
            terminal.releases = screen_send(KITTY_ON);
        }
    }
    return (Input){.kind = INPUT_TIMEOUT};
}

Input terminal_wait(Nanos deadline, int fd)
{
    Link *link = &terminal.link;
    for (bool polled = false, readable = false;; polled = true) {
        Input input = next_input();
        if (input.kind != INPUT_TIMEOUT)
            return input;

        /* Nothing is overdue until the input has been looked at. */
        Nanos now = clock_now();
        if (polled && now >= escape_deadline() &&
            decoder_time_out(&terminal.decoder, &input.key) == SENT_KEY)
            return take_key(input.key);
        if (polled && now >= link_stalls_at(link, terminal.patience)) {
            link->stalled = terminal.picture_owed = true;
            return (Input){.kind = INPUT_AWAY};
        }
        if (readable || (polled && now >= deadline))
            return (Input){.kind = readable ? INPUT_READABLE : INPUT_TIMEOUT};
        if (terminal.picture_waiting && link_free_at(link, now) <= now)
            send_picture();

        Nanos wake =
            earlier(earlier(deadline, escape_deadline()), link_stalls_at(link, terminal.patience));
        if (terminal.picture_waiting)
            wake = earlier(wake, link_free_at(link, now));
        struct pollfd watched[] = {
            {terminal.input, POLLIN, 0}, {terminal.signals, POLLIN, 0}, {fd, POLLIN, 0}};
        if (poll(watched, 3, clock_timeout(wake)) <= 0)
            continue;
        if (watched[0].revents)
            read_bytes();
        if (watched[1].revents)
            signals_drain();
        readable = watched[2].revents;
    }
}
