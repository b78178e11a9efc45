/* The key decoder, the bell, and the pacing of pictures, on pretended time. */
#include "base/numbers.h"
#include "term/bell.h"
#include "term/keys.h"
#include "term/link.h"
#include "unit.h"

static const struct {
    const char *bytes;
    Sent sent;
    Key key;
} sequences[] = {
    {"W", SENT_KEY, {'w', STROKE_PRESS}},
    {"\033[A", SENT_KEY, {K_UP, STROKE_PRESS}},
    {"\033OD", SENT_KEY, {K_LEFT, STROKE_PRESS}},
    {"\033Ow", SENT_KEY, {'7', STROKE_PRESS}},
    {"\033[5~", SENT_KEY, {K_PAGE_UP, STROKE_PRESS}},
    {"\033[1;129:2B", SENT_KEY, {K_DOWN, STROKE_REPEAT}},
    {"\033[32;1:3u", SENT_KEY, {' ', STROKE_RELEASE}},
    {"\033[57418u", SENT_KEY, {K_RIGHT, STROKE_PRESS}},
    {"\033[99;69u", SENT_KEY, {K_INTERRUPT, STROKE_PRESS}},
    {"\033[47;2u", SENT_KEY, {'?', STROKE_PRESS}},
    {"\033[O", SENT_FOCUS_LOST, {0}},
    {"\033[?0u", SENT_KITTY_REPLY, {0}},
    {"\033[?64;1;2;6c", SENT_DEVICE_REPLY, {0}},
    {"\033[57441;2u", SENT_NOTHING, {0}},
    {"\033[99999999999999999999;1;2;3:4:5~", SENT_NOTHING, {0}},
    {"\033[[A", SENT_NOTHING, {0}},
};

static Sent feed(Decoder *decoder, const char *bytes, Key *key)
{
    Sent sent = SENT_NOTHING;
    for (bool taken; *bytes; bytes += taken) {
        ck_assert_int_eq(sent, SENT_NOTHING);
        sent = decoder_feed(decoder, (uint8_t)*bytes, key, &taken);
    }
    return sent;
}

START_TEST(a_sequence_is_decoded)
{
    Key key = {0};
    ck_assert_int_eq(feed(&(Decoder){0}, sequences[_i].bytes, &key), sequences[_i].sent);
    ck_assert_int_eq(key.code, sequences[_i].key.code);
    ck_assert_int_eq(key.stroke, sequences[_i].key.stroke);
}
END_TEST

START_TEST(the_late_tail_of_a_sequence_is_not_taken_for_letters)
{
    Decoder decoder = {0};
    Key key;
    feed(&decoder, "\033", &key);
    ck_assert_int_eq(decoder_time_out(&decoder, &key), SENT_KEY);
    ck_assert_int_eq(key.code, K_ESCAPE);
    ck_assert_int_eq(feed(&decoder, "[?1;2c", &key), SENT_DEVICE_REPLY);
}
END_TEST

/* A bit for each of 64 frames in which the bell rang. `other` takes over from frame 3. */
static uint64_t rings_of(Effect effect, Effect other, SoundLevel level, int restart_every)
{
    Bell bell = {0};
    uint64_t rings = 0;
    for (int frame = 0; frame < 64; frame++) {
        Nanos now = 20 * MILLISECOND * frame;
        bool starting = frame % restart_every == 0 || (frame == 3 && other != effect);
        bell_hear(&bell, (Sound){frame < 3 ? effect : other, starting}, level, now);
        rings |= (uint64_t)bell_rings(&bell, now) << frame;
    }
    return rings;
}

START_TEST(each_effect_has_its_own_rhythm)
{
    for (Effect effect = 0; effect < EFFECT_NONE; effect++) {
        ck_assert_int_eq(rings_of(effect, effect, SOUND_EVENTS, 99) != 0, effect < EFFECT_FUSE);
        ck_assert_uint_eq(rings_of(effect, effect, SOUND_OFF, 99), 0);
        for (Effect other = 0; other < effect; other++)
            ck_assert_uint_ne(rings_of(effect, effect, SOUND_ALL, 99),
                              rings_of(other, other, SOUND_ALL, 99));
    }
}
END_TEST

START_TEST(a_higher_effect_silences_a_lower_and_the_bell_keeps_its_limit)
{
    ck_assert_int_eq(count_bits(rings_of(EFFECT_DEATH, EFFECT_GOODIE, SOUND_ALL, 99)), 2);
    uint64_t one_second = (UINT64_C(1) << 51) - 1;
    ck_assert_int_eq(count_bits(rings_of(EFFECT_BONUS, EFFECT_BONUS, SOUND_ALL, 1) & one_second),
                     8);
}
END_TEST

typedef struct {
    int pictures;
    Nanos worst_wait;
    bool stalled;
} Traffic;

/* Offers 50 pictures a second of 600 bytes, for 20 s, with a round trip of 150 ms. */
static Traffic offer_pictures(int bytes_a_second)
{
    enum { WEIGHT = 600 };
    const Nanos round_trip = 150 * MILLISECOND;
    Link link = {0};
    Traffic traffic = {0};
    Nanos answers[2048], wire_free = 0;
    int asked = 0, answered = 0;
    bool waiting = false;
    link_asked(&link, 0, 0);
    link_answered(&link, round_trip);
    for (Nanos now = SECOND; now < 21 * SECOND; now += MILLISECOND) {
        for (; answered < asked && answers[answered] <= now; answered++)
            link_answered(&link, now);
        traffic.stalled |= now >= link_stalls_at(&link, SECOND);
        waiting |= now % (20 * MILLISECOND) == 0;
        if (!waiting || link_free_at(&link, now) > now)
            continue;
        waiting = false;
        wire_free = later(wire_free, now) + WEIGHT * SECOND / bytes_a_second;
        answers[asked++] = wire_free + round_trip;
        link_asked(&link, now, WEIGHT);
        traffic.pictures++;
        if (now > 4 * SECOND)
            traffic.worst_wait = later(traffic.worst_wait, wire_free - now);
    }
    return traffic;
}

START_TEST(a_far_link_gets_every_picture_and_a_slow_one_no_queue)
{
    ck_assert_int_eq(offer_pictures(10000000).pictures, 1000);
    Traffic slow = offer_pictures(7000);
    ck_assert_int_gt(slow.pictures, 180);
    ck_assert_int_lt(slow.worst_wait, 150 * MILLISECOND);
    ck_assert(!slow.stalled);
    ck_assert(!offer_pictures(2000).stalled);
    ck_assert(offer_pictures(100).stalled);
}
END_TEST

START_TEST(a_link_stalls_when_an_answer_is_late_by_the_time_allowed)
{
    const Nanos round_trip = 150 * MILLISECOND;
    Link link = {0};
    link_asked(&link, 0, 0);
    ck_assert(link_stalls_at(&link, SECOND) == NEVER); /* it may be one that never answers */
    link_answered(&link, round_trip);
    ck_assert(link_stalls_at(&link, SECOND) == NEVER);
    link_asked(&link, 5 * SECOND, 0);
    ck_assert_int_eq(link_stalls_at(&link, SECOND), 6 * SECOND + round_trip);
    ck_assert_int_eq(link_stalls_at(&link, 3 * SECOND), 8 * SECOND + round_trip);
}
END_TEST

void term_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_sequence_is_decoded, 0, COUNT_OF(sequences));
    tcase_add_test(tests, the_late_tail_of_a_sequence_is_not_taken_for_letters);
    tcase_add_test(tests, each_effect_has_its_own_rhythm);
    tcase_add_test(tests, a_higher_effect_silences_a_lower_and_the_bell_keeps_its_limit);
    tcase_add_test(tests, a_far_link_gets_every_picture_and_a_slow_one_no_queue);
    tcase_add_test(tests, a_link_stalls_when_an_answer_is_late_by_the_time_allowed);
}
