/* Tests the basic helpers, such as the random generator and the hash. */
#include "base/hash.h"
#include "base/numbers.h"
#include "base/rng.h"
#include "unit.h"

START_TEST(the_generator_is_splitmix64)
{
    static const int draws[] = {56, 74, 97, 44, 44};
    ck_assert_uint_eq(rng_next(&(Rng){0}), 0xe220a8397b1dcdafU);
    Rng rng = {1};
    for (int i = 0; i < COUNT_OF(draws); i++)
        ck_assert_int_eq(rng_below(&rng, 100), draws[i]);
}
END_TEST

START_TEST(the_hash_is_fnv1a)
{
    uint64_t hash = HASH_START;
    for (const char *letter = "foobar"; *letter; letter++)
        hash_byte(&hash, (uint8_t)*letter);
    ck_assert_uint_eq(hash, 0x85944171f73967e8U);
}
END_TEST

START_TEST(lines_may_arrive_a_byte_at_a_time)
{
    static const char utf16[] = "\xff\xfe"
                                "a\0\xa0\0b\0\r\0\n\0\r\0c\0";
    Lines lines = {0};
    Text seen = {0};
    Problem problem;
    for (size_t i = 0; i < sizeof utf16; i++) {
        if (i + 1 < sizeof utf16)
            lines_feed(&lines, utf16 + i, 1);
        else
            lines_finish(&lines);
        for (char *line; lines_next(&lines, &line, &problem) == LINE_READY;)
            text_printf(&seen, "[%s]", line);
    }
    ck_assert_str_eq(text_string(&seen), "[a b][][c]");
    lines_free(&lines);
    text_free(&seen);
}
END_TEST

START_TEST(no_control_character_reaches_a_message_or_the_canvas)
{
    char text[] = "a\033b\xc2\x9b"
                  "c\xff é";
    make_printable(text);
    ck_assert_str_eq(text, "a?b?"
                           "?c? é");

    Canvas canvas = {.display.utf8 = true};
    Text shown = {0};
    canvas_resize(&canvas, 5, 1);
    canvas_text(&canvas, -1, 0, (Style){0}, "xa\033漢é►yz");
    canvas_to_text(&canvas, &shown);
    ck_assert_str_eq(shown.data, "a?"
                                 "?é►\n");
    canvas_free(&canvas);
    text_free(&shown);
}
END_TEST

void base_tests(TCase *tests)
{
    tcase_add_test(tests, the_generator_is_splitmix64);
    tcase_add_test(tests, the_hash_is_fnv1a);
    tcase_add_test(tests, lines_may_arrive_a_byte_at_a_time);
    tcase_add_test(tests, no_control_character_reaches_a_message_or_the_canvas);
}
