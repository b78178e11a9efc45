#include "term/keys.h"

#include "base/numbers.h"
#include "base/words.h"

#include <string.h>

enum { SHIFT = 1, CONTROL = 4, LARGEST_NUMBER = 1000000, KITTY_KEYPAD = 57399 };

const char *const key_names[] = {"up",      "down",      "left",      "right", "home",  "end",
                                 "page-up", "page-down", "centre",    "space", "enter", "esc",
                                 "tab",     "backspace", "semicolon", "hash",  NULL};
static const uint8_t named_codes[] = {K_UP,      K_DOWN,      K_LEFT,   K_RIGHT, K_HOME,  K_END,
                                      K_PAGE_UP, K_PAGE_DOWN, K_CENTRE, ' ',     K_ENTER, K_ESCAPE,
                                      K_TAB,     K_BACKSPACE, ';',      '#'};

static int folded(int code)
{
    if (code >= 'A' && code <= 'Z')
        return code - 'A' + 'a';
    return code == '\n' ? K_ENTER : code == '\b' ? K_BACKSPACE : code <= K_BACKSPACE ? code : 0;
}

int key_named(const char *name)
{
    int index = word_index(name, key_names);
    if (index >= 0)
        return named_codes[index];
    return name[0] > ' ' && !name[1] ? folded(name[0]) : 0;
}

const char *key_name(int code, char spelled[static 2])
{
    for (int i = 0; key_names[i]; i++)
        if (named_codes[i] == code)
            return key_names[i];
    spelled[0] = (char)code;
    spelled[1] = '\0';
    return spelled;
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
        [1] = K_HOME,      [3] = K_BACKSPACE, [4] = K_END, [5] = K_PAGE_UP,
        [6] = K_PAGE_DOWN, [7] = K_HOME,      [8] = K_END, [11] = '?'};
    return number < COUNT_OF(codes) ? codes[number] : 0;
}

static int key_of_kitty(int number, int modifiers)
{
    static const uint8_t keypad[] = {
        '0',  '1',    '2',       '3',         '4',    '5',     '6', '7', '8',     '9',
        '.',  '/',    '*',       '-',         '+',    K_ENTER, '=', ',', K_LEFT,  K_RIGHT,
        K_UP, K_DOWN, K_PAGE_UP, K_PAGE_DOWN, K_HOME, K_END,   '0', '.', K_CENTRE};
    if (number >= KITTY_KEYPAD)
        return number - KITTY_KEYPAD < COUNT_OF(keypad) ? keypad[number - KITTY_KEYPAD] : 0;
    if (modifiers & CONTROL)
        return number >= 'a' && number <= 'z' ? number - 'a' + 1 : 0;
    if (modifiers & SHIFT) {
        /* The protocol names the unshifted key. These are the shifted ones that the screens use. */
        static const uint8_t shifted[] = {
            ['/'] = '?', ['1'] = '!', ['-'] = '_', [K_TAB] = K_BACK_TAB};
        if (number < COUNT_OF(shifted) && shifted[number])
            return shifted[number];
    }
    return folded(number);
}

static Sent deliver(Key *key, int code, Stroke stroke)
{
    *key = (Key){code, stroke};
    return code ? SENT_KEY : SENT_NOTHING;
}

static Sent finish_csi(const Decoder *decoder, uint8_t final, Key *key)
{
    if (decoder->is_reply)
        return final == 'u' ? SENT_KITTY_REPLY : final == 'c' ? SENT_DEVICE_REPLY : SENT_NOTHING;
    if (final == 'O')
        return SENT_FOCUS_LOST;
    int number = decoder->numbers[0][0];
    int modifiers = max_int(decoder->numbers[1][0] - 1, 0);
    Stroke stroke = (Stroke)clamp_int(decoder->numbers[1][1] - 1, STROKE_PRESS, STROKE_RELEASE);
    if (final == 'u' || (final == '~' && number >= KITTY_KEYPAD))
        return deliver(key, key_of_kitty(number, modifiers), stroke);
    return deliver(key, final == '~' ? key_of_tilde(number) : key_of_letter(final), stroke);
}

static Sent feed_csi(Decoder *decoder, uint8_t byte, Key *key)
{
    if (byte >= '@') {
        decoder->state = byte == '[' ? IN_CONSOLE_KEY : IN_TEXT;
        return finish_csi(decoder, byte, key);
    }
    if (byte == '?') {
        decoder->is_reply = true;
    } else if (byte == ';') {
        decoder->field = min_int(decoder->field + 1, CSI_FIELDS);
        decoder->part = 0;
    } else if (byte == ':') {
        decoder->part = min_int(decoder->part + 1, CSI_PARTS);
    } else if (byte >= '0' && byte <= '9' && decoder->field < CSI_FIELDS &&
               decoder->part < CSI_PARTS) {
        int *number = &decoder->numbers[decoder->field][decoder->part];
        *number = min_int(*number * 10 + byte - '0', LARGEST_NUMBER);
    }
    return SENT_NOTHING;
}

Sent decoder_feed(Decoder *decoder, uint8_t byte, Key *key, bool *taken)
{
    DecoderState state = decoder->state;
    *taken = true;
    if (state == IN_CSI && byte >= ' ')
        return feed_csi(decoder, byte, key);

    *decoder = (Decoder){IN_TEXT};
    if (byte == '[' && (state == IN_ESCAPE || state == IN_LATE_ESCAPE)) {
        decoder->state = IN_CSI;
    } else if (state == IN_ESCAPE && byte == 'O') {
        decoder->state = IN_SS3;
    } else if (state == IN_ESCAPE) {
        *taken = false;
        return deliver(key, K_ESCAPE, STROKE_PRESS);
    } else if (byte == K_ESCAPE) {
        decoder->state = IN_ESCAPE;
    } else if (state == IN_SS3) {
        bool keypad = byte >= 'j' && byte <= 'y';
        return deliver(key, keypad ? byte - 'p' + '0' : key_of_letter(byte), STROKE_PRESS);
    } else if (state != IN_CONSOLE_KEY) {
        return deliver(key, folded(byte), STROKE_PRESS);
    }
    return SENT_NOTHING;
}

Sent decoder_time_out(Decoder *decoder, Key *key)
{
    if (decoder->state != IN_ESCAPE)
        return SENT_NOTHING;
    /* If it was a sequence after all, its tail must not pass for letters. */
    decoder->state = IN_LATE_ESCAPE;
    return deliver(key, K_ESCAPE, STROKE_PRESS);
}
