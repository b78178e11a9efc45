/* Tests the decoding of what terminals send: keys on every layout, and all that is not a key. */
#include "base/numbers.h"
#include "platform/term/decoder.h"
#include "unit.h"

static const struct {
    const char *bytes;
    int code;
    Stroke stroke;
    int base;
    uint32_t text;
} keys[] = {
    {"W", 'w', STROKE_PRESS, 0, 'W'},
    {"\033[A", K_UP, STROKE_PRESS, 0, 0},
    {"\033OD", K_LEFT, STROKE_PRESS, 0, 0},
    {"\033Ow", '7', STROKE_PRESS, 0, '7'},
    {"\033[5~", K_PAGE_UP, STROKE_PRESS, 0, 0},
    {"\033[2~", K_INSERT, STROKE_PRESS, 0, 0},
    {"\033[57425u", K_INSERT, STROKE_PRESS, 0, 0},
    {"\033[1;129:2B", K_DOWN, STROKE_REPEAT, 0, 0},
    {"\033[32;1:3u", ' ', STROKE_RELEASE, 0, ' '},
    {"\033[57418u", K_RIGHT, STROKE_PRESS, 0, 0},
    {"\033[99;69u", K_INTERRUPT, STROKE_PRESS, 0, 0},
    {"\033[47;2u", '?', STROKE_PRESS, 0, '?'},
    {"\033[223:63:45;2u", '?', STROKE_PRESS, '-', '?'},    /* German */
    {"\033[122::121;5u", K_SUSPEND, STROKE_PRESS, 0, 0},   /* where Z and Y are swapped */
    {"\033[38:49:49;2;49u", '1', STROKE_PRESS, '1', '1'},  /* French */
    {"\033[1089::99;5u", K_INTERRUPT, STROKE_PRESS, 0, 0}, /* Russian */
    {"\033[1089;5u", K_INTERRUPT, STROKE_PRESS, 0, 0},     /* with no base key sent */
    {"\033[1092:1060:97;2;1060u", U'ф', STROKE_PRESS, 'a', U'Ф'},
    {"Ц", U'ц', STROKE_PRESS, 'w', U'Ц'},
    {"δ", U'δ', STROKE_PRESS, 'd', U'δ'},
    {"ש", U'ש', STROKE_PRESS, 'a', U'ש'},
    {"\033[0;;235u", U'ë', STROKE_PRESS, 0, U'ë'}, /* composed */
    {"\033[100;5:3u", 'd', STROKE_RELEASE, 0, 'd'},
    {"\033[200~Ö", 0, STROKE_PASTE, 0, U'Ö'},
    {"\033[200~\r\003\033[A\033[201~q", 'q', STROKE_PRESS, 0, 'q'},
};

static const char *const not_keys[] = {
    "\033q",
    "\033й",
    "\033[113;3u",
    "\033[113;9u",
    "\033[1;3A",
    "\033[57441;2u",
    "\033[[A",
    "\033[I",
    "\033[99999999999999999999;1;2;3:4:5~",
    "\033[<2;10;10M", /* the right button, in both forms */
    "\033[M\"**",
    "\033[32;5;5M",
    "\033[>1;4000;0c",

    "\033_Gi=1;ENOENT\033\\",
    "\033P>|kitty(0.26)\033\\",
    "\033]11;rgb:00/00/00\a",
    "\033]52;c;cXVpdA==\033\\",
    "\xff\xc3",
};

/* Only the last byte may give anything. */
static Decoded feed(Decoder *decoder, const char *bytes)
{
    Decoded decoded = {0};
    for (; *bytes; bytes += !decoded.again) {
        ck_assert_int_eq(decoded.sent, SENT_NOTHING);
        decoded = decoder_feed(decoder, (uint8_t)*bytes);
    }
    return decoded;
}

START_TEST(a_key_is_decoded)
{
    Decoded decoded = feed(&(Decoder){0}, keys[_i].bytes);
    ck_assert_int_eq(decoded.sent, SENT_KEY);
    ck_assert_int_eq(decoded.key.code, keys[_i].code);
    ck_assert_int_eq(decoded.key.stroke, keys[_i].stroke);
    ck_assert_int_eq(decoded.key.base, keys[_i].base);
    ck_assert_int_eq(decoded.key.text, keys[_i].text);
}
END_TEST

START_TEST(what_is_no_key_gives_none_and_swallows_none)
{
    Decoder decoder = {0};
    ck_assert_int_eq(feed(&decoder, not_keys[_i]).sent, SENT_NOTHING);
    ck_assert_int_eq(feed(&decoder, "x").key.code, 'x');
}
END_TEST

static const struct {
    const char *bytes;
    Mouse mouse;
} clicks[] = {
    {"\033[<0;10;5M", {MOUSE_PRESS, 9, 4}},
    {"\033[<16;300;5m", {MOUSE_RELEASE, 299, 4}}, /* with Ctrl, in a wide window */
    {"\033[<32;11;5M", {MOUSE_DRAG, 10, 4}},
    {"\033[<64;1;1M", {MOUSE_WHEEL_UP, 0, 0}},
    {"\033[<65;1;1M", {MOUSE_WHEEL_DOWN, 0, 0}},
    {"\033[M wa", {MOUSE_PRESS, 'w' - '!', 'a' - '!'}}, /* the oldest form */
    {"\033[M#wa", {MOUSE_RELEASE, 'w' - '!', 'a' - '!'}},
};

START_TEST(the_mouse_is_decoded)
{
    Decoder decoder = {0};
    Decoded decoded = feed(&decoder, clicks[_i].bytes);
    ck_assert_int_eq(decoded.sent, SENT_MOUSE);
    ck_assert_int_eq(decoded.mouse.action, clicks[_i].mouse.action);
    ck_assert_int_eq(decoded.mouse.x, clicks[_i].mouse.x);
    ck_assert_int_eq(decoded.mouse.y, clicks[_i].mouse.y);
    ck_assert_int_eq(feed(&decoder, "x").key.code, 'x');
}
END_TEST

START_TEST(replies_are_told_apart)
{
    ck_assert_int_eq(feed(&(Decoder){0}, "\033_Gi=1;OK\033").sent, SENT_GRAPHICS_OK);
    ck_assert_int_eq(feed(&(Decoder){0}, "\033[O").sent, SENT_FOCUS_LOST);
    ck_assert_int_eq(feed(&(Decoder){0}, "\033[?64;1;2;6c").sent, SENT_DEVICE_REPLY);
    ck_assert(feed(&(Decoder){0}, "\033[?63;1;2;4;6;9c").number);
    ck_assert(feed(&(Decoder){0}, "\033[?62;4c").number);
    ck_assert(!feed(&(Decoder){0}, "\033[?4;14;42c").number);
    Decoded cell = feed(&(Decoder){0}, "\033[6;20;10t");
    ck_assert(cell.sent == SENT_CELL_SIZE && cell.size.width == 10 && cell.size.height == 20);
    ck_assert_int_eq(feed(&(Decoder){0}, "\033[?1007;2$y").number, 2);
    Decoded flags = feed(&(Decoder){0}, "\033[?15u"), cursor = feed(&(Decoder){0}, "\033[1;5R");
    ck_assert(flags.sent == SENT_KITTY_REPLY && flags.number == 15);
    ck_assert(cursor.sent == SENT_CURSOR_REPLY && cursor.number == 5);
}
END_TEST

START_TEST(a_release_ends_what_the_press_began_whatever_is_held_by_then)
{
    Decoder decoder = {0};
    ck_assert_int_eq(feed(&decoder, "\033[59:46;2;46u").key.code, '.');
    ck_assert_int_eq(feed(&decoder, "\033[99u").key.code, 'c');
    ck_assert_int_eq(feed(&decoder, "\033[99;5:2u").key.code, 'c');
    ck_assert_int_eq(feed(&decoder, "\033[59;3:3u").key.code, '.');
}
END_TEST

START_TEST(the_late_tail_of_a_sequence_is_not_taken_for_letters)
{
    Decoder decoder = {0};
    feed(&decoder, "\033");
    ck_assert_int_eq(decoder_time_out(&decoder).key.code, K_ESCAPE);
    ck_assert_int_eq(feed(&decoder, "[?1;2c").sent, SENT_DEVICE_REPLY);
}
END_TEST

START_TEST(a_string_or_a_paste_that_never_ends_is_given_up)
{
    Decoder decoder = {0};
    feed(&decoder, _i ? "\033[200~" : "\033]");
    ck_assert(decoder_patience(&decoder) != NEVER);
    ck_assert_int_eq(decoder_time_out(&decoder).sent, SENT_NOTHING);
    ck_assert_int_eq(feed(&decoder, "x").key.code, 'x');
}
END_TEST

void key_decoder_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_key_is_decoded, 0, COUNT_OF(keys));
    tcase_add_loop_test(tests, what_is_no_key_gives_none_and_swallows_none, 0, COUNT_OF(not_keys));
    tcase_add_loop_test(tests, the_mouse_is_decoded, 0, COUNT_OF(clicks));
    tcase_add_test(tests, replies_are_told_apart);
    tcase_add_test(tests, a_release_ends_what_the_press_began_whatever_is_held_by_then);
    tcase_add_test(tests, the_late_tail_of_a_sequence_is_not_taken_for_letters);
    tcase_add_loop_test(tests, a_string_or_a_paste_that_never_ends_is_given_up, 0, 2);
}
