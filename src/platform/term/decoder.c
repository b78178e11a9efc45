/* A state machine that turns the terminal's bytes into keys and replies. */
#include "platform/term/decoder.h"

#include "base/numbers.h"

#include <string.h>

#define ESCAPE_DELAY (50 * MILLISECOND)
#define TAIL_DELAY (500 * MILLISECOND)
#define PASTE_DELAY (3 * SECOND)

enum { SHIFT = 1, CONTROL = 4, OTHER_CHORDS = 2 | 8 | 16 | 32 /* Alt, Super, Hyper and Meta */ };
enum { LARGEST_NUMBER = 0x110000, KITTY_SPECIALS = 57344, KITTY_KEYPAD = 57399, KITTY_END = 63744 };
enum { PASTE_BEGINS = 200, PASTE_ENDS = 201, MOUSE_REPORT_BYTES = 3, BELL = 7 };
enum { SIXEL_ATTRIBUTE = 4, WINDOW_SIZE_REPORT = 4, CELL_SIZE_REPORT = 6 };

static const Decoded nothing;

static Decoded deliver(const Decoder *decoder, Key key)
{
    if (decoder->pasting)
        key = (Key){.stroke = STROKE_PASTE, .text = key.text};
    return key.code || key.text ? (Decoded){.sent = SENT_KEY, .key = key} : nothing;
}

static Key key_typing(uint32_t character)
{
    int code = character == '\n'   ? K_ENTER
               : character == '\b' ? K_BACKSPACE
                                   : key_of_character(character);
    bool prints = code >= ' ' && code != K_BACKSPACE;
    return (Key){.code = code, .base = key_in_place_of(code), .text = prints ? character : 0};
}

static int key_of_letter(uint8_t letter)
{
    static const uint8_t codes['Z' + 1] = {
        ['A'] = K_UP,     ['B'] = K_DOWN, ['C'] = K_RIGHT,   ['D'] = K_LEFT,
        ['E'] = K_CENTRE, ['F'] = K_END,  ['G'] = K_CENTRE,  ['H'] = K_HOME,
        ['M'] = K_ENTER,  ['P'] = '?',    ['Z'] = K_BACK_TAB};
    return letter < sizeof codes ? codes[letter] : 0;
}

static int key_of_tilde(int number)
{
    static const uint8_t codes[] = {
        [1] = K_HOME,      [2] = K_INSERT, [3] = K_BACKSPACE, [4] = K_END, [5] = K_PAGE_UP,
        [6] = K_PAGE_DOWN, [7] = K_HOME,   [8] = K_END,       [11] = '?'};
    return number < COUNT_OF(codes) ? codes[number] : 0;
}

static Key key_of_keypad(int number)
{
    static const uint8_t keypad[] = {
        '0',  '1',    '2',       '3',         '4',    '5',     '6',      '7', '8',     '9',
        '.',  '/',    '*',       '-',         '+',    K_ENTER, '=',      ',', K_LEFT,  K_RIGHT,
        K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END,   K_INSERT, '.', K_CENTRE};
    int index = number - KITTY_KEYPAD,
        code = index >= 0 && index < COUNT_OF(keypad) ? keypad[index] : 0;
    return code > K_BACKSPACE ? (Key){.code = code} : key_typing((uint32_t)code);
}

/* Guesses the shifted character when the terminal names only the unshifted key. It knows those that
 * the screens use, on a US keyboard. */
static int shifted_guess(int number)
{
    static const uint8_t shifted[] = {['/'] = '?', ['1'] = '!', ['-'] = '_'};
    return number < COUNT_OF(shifted) && shifted[number] ? shifted[number] : number;
}

static bool is_latin_letter(int code)
{
    return code >= 'a' && code <= 'z';
}

static Key key_of_kitty(const Sequence *sequence, int modifiers)
{
    int number = sequence->numbers[0][0], shifted = sequence->numbers[0][1];
    int base = sequence->numbers[0][2], text = sequence->numbers[2][0];
    if (number >= KITTY_SPECIALS && number < KITTY_END)
        return key_of_keypad(number);
    if (modifiers & CONTROL) {
        int letter = is_latin_letter(number) ? number : base ? base : key_in_place_of(number);
        return (Key){.code = is_latin_letter(letter) ? letter - 'a' + 1 : 0};
    }
    if (number == K_TAB && (modifiers & SHIFT))
        return (Key){.code = K_BACK_TAB};
    int typed = text                   ? text
                : !(modifiers & SHIFT) ? number
                : shifted              ? shifted
                                       : shifted_guess(number);
    Key key = key_typing((uint32_t)(typed < LARGEST_NUMBER ? typed : 0));
    key.base = base ? base : key.base;
    return key;
}

static Decoded finish_key(Decoder *decoder, const Sequence *sequence, uint8_t final)
{
    int number = sequence->numbers[0][0], modifiers = max_int(sequence->numbers[1][0] - 1, 0);
    Stroke stroke = (Stroke)clamp_int(sequence->numbers[1][1] - 1, STROKE_PRESS, STROKE_RELEASE);
    if (stroke == STROKE_RELEASE)
        modifiers &= SHIFT;
    bool is_kitty = final == 'u' || (final == '~' && number >= KITTY_KEYPAD);
    Key key = modifiers & OTHER_CHORDS ? (Key){0}
              : is_kitty
                  ? key_of_kitty(sequence, modifiers)
                  : (Key){.code = final == '~' ? key_of_tilde(number) : key_of_letter(final)};
    int slot = 0;
    while (slot < MAX_KEYS_HELD && decoder->held[slot].number != number)
        slot++;
    if (is_kitty && number && stroke == STROKE_PRESS) {
        if (slot == MAX_KEYS_HELD)
            slot = decoder->next_held = (decoder->next_held + 1) % MAX_KEYS_HELD;
        decoder->held[slot].number = number;
        decoder->held[slot].key = key;
    } else if (is_kitty && number && slot < MAX_KEYS_HELD) {
        key = decoder->held[slot].key;
    }
    key.stroke = stroke;
    return deliver(decoder, key);
}

/* Only the main button and the wheel count. The column and row are from 1. */
static Decoded decode_mouse(const Decoder *decoder, int code, int column, int row, bool is_release)
{
    enum { NO_BUTTON = 3, WITH_MODIFIERS = 4 | 8 | 16, MOVED = 32, WHEEL_UP = 64, WHEEL_DOWN = 65 };
    Mouse mouse = {.x = column - 1, .y = row - 1};
    code &= ~WITH_MODIFIERS;
    if (code == NO_BUTTON || (code == 0 && is_release))
        mouse.action = MOUSE_RELEASE;
    else if (code == 0 || code == MOVED)
        mouse.action = code == MOVED ? MOUSE_DRAG : MOUSE_PRESS;
    else if ((code == WHEEL_UP || code == WHEEL_DOWN) && !is_release)
        mouse.action = code == WHEEL_UP ? MOUSE_WHEEL_UP : MOUSE_WHEEL_DOWN;
    else
        return nothing;
    return decoder->pasting ? nothing : (Decoded){.sent = SENT_MOUSE, .mouse = mouse};
}

static Decoded feed_old_mouse(Decoder *decoder, Sequence sequence, uint8_t byte)
{
    sequence.numbers[sequence.field++][0] = byte - ' ';
    if (sequence.field == MOUSE_REPORT_BYTES)
        return decode_mouse(decoder, sequence.numbers[0][0], sequence.numbers[1][0],
                            sequence.numbers[2][0], false);
    decoder->sequence = sequence;
    return nothing;
}

/* The first number of a device reply is the kind of terminal, and the rest are what it has. */
static bool lists_sixel(const Sequence *sequence)
{
    return sequence->lists_sixel ||
           (sequence->field > 0 && sequence->last_number == SIXEL_ATTRIBUTE);
}

static Decoded decode_size(const Sequence *sequence)
{
    int report = sequence->numbers[0][0];
    if (report != CELL_SIZE_REPORT && report != WINDOW_SIZE_REPORT)
        return nothing;
    return (Decoded){.sent = report == CELL_SIZE_REPORT ? SENT_CELL_SIZE : SENT_WINDOW_SIZE,
                     .size = {sequence->numbers[2][0], sequence->numbers[1][0]}};
}

static Decoded finish_csi(Decoder *decoder, uint8_t final)
{
    Sequence sequence = decoder->sequence;
    int number = sequence.numbers[0][0];
    bool is_bare = !sequence.mark && number == 0 && sequence.field == 0;
    decoder->sequence = (Sequence){.state = IN_TEXT};
    if (sequence.mark == '?' && final == 'u')
        return (Decoded){.sent = SENT_KITTY_REPLY, .number = number};
    if (sequence.mark == '?' && final == 'c')
        return (Decoded){.sent = SENT_DEVICE_REPLY, .number = lists_sixel(&sequence)};
    if (sequence.mark == '$' && final == 'y')
        return (Decoded){.sent = SENT_MODE_REPLY, .number = sequence.numbers[1][0]};
    if (sequence.mark == '<' && (final == 'M' || final == 'm'))
        return decode_mouse(decoder, number, sequence.numbers[1][0], sequence.numbers[2][0],
                            final == 'm');
    if (sequence.mark || number == LARGEST_NUMBER || (final == 'M' && !is_bare))
        return nothing;
    if (final == 't')
        return decode_size(&sequence);
    if (final == 'R')
        return (Decoded){.sent = SENT_CURSOR_REPLY, .number = sequence.numbers[1][0]};
    if (final == 'O' && is_bare && !decoder->pasting)
        return (Decoded){.sent = SENT_FOCUS_LOST};
    if (final == '[' || final == 'M')
        decoder->sequence.state = final == 'M' ? IN_OLD_MOUSE : IN_SKIP;
    else if (final == '~' && (number == PASTE_BEGINS || number == PASTE_ENDS))
        decoder->pasting = number == PASTE_BEGINS;
    else
        return finish_key(decoder, &sequence, final);
    return nothing;
}

static void feed_parameter(Sequence *sequence, uint8_t byte)
{
    if (byte == ';') {
        sequence->lists_sixel = lists_sixel(sequence);
        sequence->last_number = 0;
        sequence->field = min_int(sequence->field + 1, CSI_FIELDS);
        sequence->part = 0;
    } else if (byte == ':') {
        sequence->last_number = 0;
        sequence->part = min_int(sequence->part + 1, CSI_PARTS);
    } else if (byte < '0' || byte > '9') {
        sequence->mark = (char)byte;
    } else {
        sequence->last_number = min_int(sequence->last_number * 10 + byte - '0', LARGEST_NUMBER);
        if (sequence->field < CSI_FIELDS && sequence->part < CSI_PARTS)
            sequence->numbers[sequence->field][sequence->part] = sequence->last_number;
    }
}

static Decoded feed_text(Decoder *decoder, uint8_t byte, bool with_alt)
{
    if (byte == K_ESCAPE)
        decoder->sequence.state = IN_ESCAPE;
    else if (byte >= 0xc0)
        decoder->sequence = (Sequence){.state = IN_UTF8,
                                       .utf8 = {(char)byte},
                                       .bytes_left = 1 + (byte >= 0xe0) + (byte >= 0xf0),
                                       .with_alt = with_alt};
    else if (byte < 0x80 && !with_alt)
        return deliver(decoder, key_typing(byte));
    return nothing;
}

static Decoded feed_utf8(Decoder *decoder, Sequence sequence, uint8_t byte)
{
    if ((byte & 0xc0) != 0x80)
        return (Decoded){.again = true};
    sequence.utf8[strlen(sequence.utf8)] = (char)byte;
    if (--sequence.bytes_left > 0) {
        decoder->sequence = sequence;
        return nothing;
    }
    const char *bytes = sequence.utf8;
    uint32_t character = utf8_next(&bytes);
    return sequence.with_alt || character == BAD_CHARACTER
               ? nothing
               : deliver(decoder, key_typing(character));
}

/* Esc followed at once by a character is that key with Alt. */
static Decoded feed_after_escape(Decoder *decoder, uint8_t byte, bool late)
{
    if (byte == '[' || byte == 'O') {
        decoder->sequence.state = byte == '[' ? IN_CSI : IN_SS3;
    } else if (byte && strchr("_P]^X", byte)) {
        decoder->sequence.state = IN_STRING;
    } else if (byte == K_ESCAPE && !late) {
        Decoded decoded = deliver(decoder, (Key){.code = K_ESCAPE});
        decoded.again = true;
        return decoded;
    } else {
        return feed_text(decoder, byte, !late);
    }
    return nothing;
}

static Decoded feed_string(Decoder *decoder, int matched, uint8_t byte)
{
    static const char graphics_ok[] = "Gi=1;OK\033";
    bool matches = matched >= 0 && byte == (uint8_t)graphics_ok[matched];
    decoder->sequence.state = byte == BELL       ? IN_TEXT
                              : byte == K_ESCAPE ? IN_STRING_ESCAPE
                                                 : IN_STRING;
    decoder->sequence.matched = matches ? matched + 1 : -1;
    return matches && byte == K_ESCAPE ? (Decoded){.sent = SENT_GRAPHICS_OK} : nothing;
}

Decoded decoder_feed(Decoder *decoder, uint8_t byte)
{
    Sequence sequence = decoder->sequence;
    if (sequence.state == IN_CSI && byte >= '@')
        return finish_csi(decoder, byte);
    if (sequence.state == IN_CSI && byte >= ' ') {
        feed_parameter(&decoder->sequence, byte);
        return nothing;
    }
    decoder->sequence = (Sequence){.state = IN_TEXT};
    switch (sequence.state) {
    case IN_UTF8:
        return feed_utf8(decoder, sequence, byte);
    case IN_ESCAPE:
    case IN_LATE_ESCAPE:
        return feed_after_escape(decoder, byte, sequence.state == IN_LATE_ESCAPE);
    case IN_STRING:
        return feed_string(decoder, sequence.matched, byte);
    case IN_STRING_ESCAPE: /* Any byte but the terminator begins a new sequence. */
        return feed_after_escape(decoder, byte, byte == K_ESCAPE);
    case IN_SKIP:
        return nothing;
    case IN_OLD_MOUSE:
        return feed_old_mouse(decoder, sequence, byte);
    case IN_SS3:
        if (byte >= 'j' && byte <= 'y')
            return deliver(decoder, key_typing((uint32_t)byte - 'p' + '0'));
        return byte == K_ESCAPE ? (Decoded){.again = true}
                                : deliver(decoder, (Key){.code = key_of_letter(byte)});
    default:
        return feed_text(decoder, byte, false);
    }
}

Nanos decoder_patience(const Decoder *decoder)
{
    const Sequence *sequence = &decoder->sequence;
    bool has_begun = sequence->mark || sequence->numbers[0][0];
    if (decoder->pasting || (sequence->state == IN_CSI && has_begun))
        return decoder->pasting ? PASTE_DELAY : NEVER;
    return sequence->state == IN_TEXT     ? NEVER
           : sequence->state == IN_ESCAPE ? ESCAPE_DELAY
                                          : TAIL_DELAY;
}

Decoded decoder_time_out(Decoder *decoder)
{
    bool was_key = decoder->sequence.state == IN_ESCAPE && !decoder->pasting;
    decoder->sequence = (Sequence){.state = was_key ? IN_LATE_ESCAPE : IN_TEXT};
    decoder->pasting = false;
    return was_key ? deliver(decoder, (Key){.code = K_ESCAPE}) : nothing;
}
