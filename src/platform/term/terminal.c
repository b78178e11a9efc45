/* Sets up and restores the terminal, sends it pictures, and waits for input and signals. */
#include "platform/term/terminal.h"

#include "base/await.h"
#include "base/memory.h"
#include "platform/term/cell_size.h"
#include "platform/term/curses_output.h"
#include "platform/term/graphics.h"
#include "platform/term/kitty_output.h"
#include "platform/term/link.h"
#include "platform/term/modes.h"
#include "platform/term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <termios.h>
#include <unistd.h>

#define ASK_DEVICE "\033[c"
#define PICTURES_WAIT_FOR_ANSWERS (400 * MILLISECOND)
#define FIRST_ANSWER_WITHIN (500 * MILLISECOND)
#define LAST_ANSWER_WITHIN (2 * SECOND)

static struct {
    bool open, gone, quitting;
    int input, signals;
    /* The terminal's settings as they were before the game began. */
    struct termios saved_termios;
    /* The sequence that restores the screen after a crash. */
    char restore_sequence[128];
    Canvas canvas;
    bool picture_waiting, redraw_waiting;
    /* After a stall one more picture is sent, in case only the replies were lost. */
    bool resend_after_stall;
    Link link;
    Graphics graphics;
    SpriteLayer *sprite_layer;
    bool is_probing; /* The last thing sent was a probe to time the link. */
    const Preferences *preferences;
    Terminfo entry;
    /* The first picture waits for the terminal's replies until this time. */
    Nanos queries_expire_at;
    Decoder decoder;
    /* The terminal will not report the release of Enter, so one must be made up. */
    bool enter_is_down;
    uint8_t bytes[512];
    size_t byte_count, bytes_taken;
    Nanos read_at;
} terminal;

/* Sends a query that every terminal answers, to time the `weight` bytes that went before it. */
static void send_query(int weight)
{
    if (curses_send(ASK_DEVICE))
        link_asked(&terminal.link, clock_now(), weight);
}

/* Gives the canvas a sprite layer if bitmaps are to be sent, and returns their protocol. */
static GraphicsProtocol choose_bitmaps(void)
{
    const Preferences *preferences = terminal.preferences;
    Canvas *canvas = &terminal.canvas;
    Graphics *graphics = &terminal.graphics;
    PixelSize cell;
    graphics->protocol =
        graphics_protocol_for(preferences, &canvas->display, &terminal.entry, modes_abilities());
    if (!find_cell_size(modes_abilities(), &cell) &&
        preferences->values[PREFER_GRAPHICS] == AUTOMATIC)
        graphics->protocol = PROTOCOL_NONE;
    if (!graphics_are_on(graphics, preferences)) {
        canvas->sprite_layer = NULL;
        canvas->has_bitmap = false;
        return PROTOCOL_NONE;
    }
    if (!terminal.sprite_layer)
        terminal.sprite_layer = allocate(sizeof(SpriteLayer));
    SpriteLayer *sprite_layer = canvas->sprite_layer = terminal.sprite_layer;
    if (cell.width != sprite_layer->cell_width || cell.height != sprite_layer->cell_height)
        curses_fit(canvas);
    sprite_layer->cell_width = cell.width;
    sprite_layer->cell_height = cell.height;
    sprite_layer->avoids_last_row = graphics->protocol == PROTOCOL_SIXEL;
    if (graphics->protocol == PROTOCOL_SIXEL)
        modes_prepare_sixel();
    return graphics->protocol;
}

static void choose_display_mode(void)
{
    const Terminfo *entry = &terminal.entry;
    GlyphVerdict verdict = modes_abilities().glyphs;
    /* tmux replies to the glyph test itself, but draws by the locale that it shares with us. */
    bool fits = verdict == GLYPHS_FIT ? entry->says_utf8 || !getenv("TMUX")
                                      : verdict == GLYPHS_UNASKED && entry->says_utf8;
    DisplayMode *display = &terminal.canvas.display;
    *display = preferred_display_mode(terminal.preferences, entry->colours,
                                      entry->true_colour || modes_abilities().kitty_graphics,
                                      fits && !entry->small_font);
    display->utf8 &= curses_can_show_utf8();
    display->slow_link = terminal.link.slow;
    curses_restyle(&terminal.canvas, entry, choose_bitmaps());
}

void terminal_restyle(void)
{
    modes_set_mouse(terminal.preferences->values[PREFER_MOUSE]);
    choose_display_mode();
    curses_fit(&terminal.canvas);
}

static void set_up_terminal(void)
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
    terminal.graphics = (Graphics){0};
    terminal.is_probing = false;
    if (!terminal.entry.is_multiplexer && !terminal.entry.small_font) {
        modes_ask_graphics();
        modes_ask_sizes();
    }
    modes_enter(terminal.preferences->values[PREFER_GLYPHS] == GLYPHS_AUTO &&
                !terminal.entry.small_font && curses_can_show_utf8());
    send_query(0);
    terminal.queries_expire_at = terminal.link.count ? clock_now() + PICTURES_WAIT_FOR_ANSWERS : 0;
    terminal_restyle();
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

static Decoded decode(void)
{
    while (terminal.bytes_taken < terminal.byte_count) {
        Decoded decoded = decoder_feed(&terminal.decoder, terminal.bytes[terminal.bytes_taken]);
        terminal.bytes_taken += !decoded.again;
        if (decoded.sent == SENT_DEVICE_REPLY)
            link_answered(&terminal.link, terminal.read_at);
        if (decoded.sent != SENT_NOTHING)
            return decoded;
    }
    return (Decoded){0};
}

/* Reads the replies and key releases still on their way, which would otherwise reach the shell. */
static void discard_input(void)
{
    Link *link = &terminal.link;
    Nanos deadline = link->open[link->first].asked_at + FIRST_ANSWER_WITHIN;
    if (link->answers) {
        send_query(0);
        deadline = clock_now() + (terminal.quitting ? FIRST_ANSWER_WITHIN : LAST_ANSWER_WITHIN);
    }
    while (!terminal.gone) {
        while (decode().sent != SENT_NOTHING)
            continue;
        if (link->count == 0 || clock_now() >= deadline || signals_abandoned_output())
            return;
        if (await_readable(&terminal.input, 1, deadline))
            read_bytes();
    }
}

static void restore_terminal(void)
{
    modes_leave();
    discard_input();
    curses_leave();
    tcsetattr(terminal.input, TCSANOW, &terminal.saved_termios);
}

/* This runs in the signal handler of a crash. */
static void restore_after_crash(void)
{
    tcsetattr(terminal.input, TCSANOW, &terminal.saved_termios);
    modes_leave();
    curses_send(terminal.graphics.protocol == PROTOCOL_KITTY ? DELETE_IMAGES : "");
    curses_send(terminal.restore_sequence);
}

bool terminal_open(const Preferences *preferences, bool stdin_is_busy, Problem *problem)
{
    if (!isatty(STDOUT_FILENO))
        return problem_set(problem, "standard output is not a terminal: over SSH use 'ssh -t', and "
                                    "for scripts 'prospector replay'");
    terminal.input = stdin_is_busy ? open("/dev/tty", O_RDONLY) : STDIN_FILENO;
    if (tcgetattr(terminal.input, &terminal.saved_termios) != 0)
        return problem_set(
            problem, "there is no terminal to read keys from; 'prospector replay' runs scripts");
    terminal.signals = signals_catch(restore_after_crash);
    if (!terminfo_choose(preferences->values[PREFER_COLOURS], &terminal.entry, problem) ||
        !curses_open(&terminal.entry, terminal.input, problem)) {
        signals_release();
        return false;
    }
    Text restore_sequence = {0};
    curses_restore_sequence(&restore_sequence);
    copy_string(terminal.restore_sequence, sizeof terminal.restore_sequence,
                text_string(&restore_sequence));
    text_free(&restore_sequence);
    terminal.preferences = preferences;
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
    canvas_free(&terminal.canvas);
    if (terminal.sprite_layer)
        sprite_layer_free(terminal.sprite_layer);
    free(terminal.sprite_layer);
    terminal.sprite_layer = NULL;
}

Canvas *terminal_canvas(void)
{
    return &terminal.canvas;
}

static void send_picture(void)
{
    Link *link = &terminal.link;
    terminal.picture_waiting = terminal.resend_after_stall = false;
    if (!curses_prepare(&terminal.canvas))
        return;
    if (link_wants_measuring(link, clock_now()))
        send_query(0);
    bool asks =
        link_wants_query(link, clock_now()) || (link->answers && terminal.canvas.has_bitmap);
    Nanos sent_at = clock_now(); /* A long write ends only when most of it has been carried. */
    int weight = curses_show(&terminal.canvas, asks ? ASK_DEVICE : "");
    if (asks && curses_takes_sequences())
        link_asked(link, sent_at, weight);
    terminal.canvas.display.slow_link = link->slow;
}

/* The first picture waits for the replies that say how to draw it, and which keys to name on it. */
static Nanos next_picture_at(Nanos now)
{
    const Link *link = &terminal.link;
    bool answered = link->answers && !modes_abilities().awaited && !terminal.is_probing;
    return !answered && now < terminal.queries_expire_at ? terminal.queries_expire_at
                                                         : link_free_at(&terminal.link, now);
}

void terminal_show(void)
{
    Nanos now = clock_now();
    terminal.picture_waiting = !terminal.quitting;
    if (terminal.picture_waiting && (terminal.resend_after_stall || next_picture_at(now) <= now))
        send_picture();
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
    return terminal.link.worst_delay;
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
    Link *link = &terminal.link;
    /* Keys and replies arrive in order, so the last reply tells which picture the player saw. */
    event.read_at = terminal.read_at;
    event.lag = link->delay;
    /* Keys arrive but replies do not. Measure the link afresh, or no picture would be sent. */
    if (link->stalled) {
        *link = (Link){0};
        send_query(0);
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
        curses_fit(&terminal.canvas);
        return (Event){.kind = EVENT_DISPLAY_CHANGED};
    }
    if (key.code != K_INTERRUPT)
        return event;
    signals_quit_now();
    terminal.quitting = true;
    return (Event){.kind = EVENT_QUIT};
}

static Nanos decoder_deadline(void)
{
    Nanos timeout = decoder_patience(&terminal.decoder);
    bool is_no_key =
        terminal.decoder.sequence.state == IN_ESCAPE && modes_abilities().escape_is_sequence;
    return timeout == NEVER || is_no_key ? NEVER : terminal.read_at + timeout;
}

/* Times the link if bitmaps wait for that. Returns whether it has proved fast or slow for them. */
static bool check_link_speed(void)
{
    Text probe = {0};
    if (terminal.is_probing && terminal.link.count > 0)
        return false;
    graphics_probe(&terminal.graphics, &terminal.link, terminal.read_at, &probe);
    terminal.is_probing = probe.length > 0;
    if (!terminal.is_probing)
        return graphics_check_link(&terminal.graphics, &terminal.link, terminal.read_at);
    Nanos sent_at = clock_now();
    curses_send(probe.data);
    if (curses_send(ASK_DEVICE))
        link_asked(&terminal.link, sent_at, (int)probe.length);
    text_free(&probe);
    terminal.queries_expire_at = sent_at + PICTURES_WAIT_FOR_ANSWERS;
    return false;
}

/* Returns whether the reply changes how pictures are drawn. */
static bool take_reply(Decoded reply)
{
    bool has_changed = modes_take_reply(reply);
    if (has_changed)
        choose_display_mode();
    if (reply.sent == SENT_DEVICE_REPLY && check_link_speed()) {
        choose_display_mode();
        has_changed = true;
    }
    return has_changed;
}

/* Returns an event that is ready without waiting, or EVENT_NONE. */
static Event next_event(void)
{
    terminal.quitting |= signal_take(SIGNAL_QUIT);
    if (terminal.quitting)
        return (Event){.kind = EVENT_QUIT};
    if (signal_take(SIGNAL_SUSPEND))
        return suspend(false);
    if (signal_take(SIGNAL_CONTINUE)) { /* This follows SIGSTOP, which gives no warning. */
        modes_leave();
        return resume();
    }
    if (signal_take(SIGNAL_RESIZE) || terminal.redraw_waiting) {
        terminal.redraw_waiting = terminal.picture_waiting = false;
        terminal_restyle();
        if (terminal.graphics.protocol != PROTOCOL_NONE) { /* The font's size may have changed. */
            modes_ask_sizes();
            send_query(0);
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
        if (take_reply(decoded)) {
            terminal.picture_waiting = false;
            return (Event){.kind = EVENT_DISPLAY_CHANGED};
        }
    }
    return (Event){.kind = EVENT_NONE};
}

Event terminal_wait(Nanos deadline, int fd)
{
    enum { KEYS = 1, SIGNALS = 2, CALLERS = 4 };
    Link *link = &terminal.link;
    Nanos timeout = terminal.preferences->values[PREFER_PAUSE_AFTER] * SECOND;
    for (bool polled = false, readable = false;; polled = true) {
        Event event = next_event();
        if (event.kind != EVENT_NONE)
            return event;
        /* No deadline counts as missed until the input has been polled once. */
        Nanos now = clock_now();
        if (polled && now >= decoder_deadline()) {
            Decoded decoded = decoder_time_out(&terminal.decoder);
            if (decoded.sent == SENT_KEY)
                return take_key(decoded.key);
        }
        if (polled && now >= link_stalls_at(link, timeout)) {
            link->stalled = terminal.resend_after_stall = true;
            return (Event){.kind = EVENT_AWAY, .absence = AWAY_SILENT};
        }
        if (readable || (polled && now >= deadline))
            return (Event){.kind = readable ? EVENT_READABLE : EVENT_NONE};
        if (terminal.picture_waiting && next_picture_at(now) <= now)
            send_picture();

        Nanos wake = earlier(earlier(deadline, decoder_deadline()), link_stalls_at(link, timeout));
        if (terminal.picture_waiting)
            wake = earlier(wake, next_picture_at(now));
        unsigned ready =
            await_readable((const int[]){terminal.input, terminal.signals, fd}, 3, wake);
        if (ready & KEYS)
            read_bytes();
        if (ready & SIGNALS)
            signals_drain();
        readable = ready & CALLERS;
    }
}
