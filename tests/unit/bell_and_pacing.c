/* Tests the bell, and the pacing of pictures over a link, with simulated time. */
#include "base/numbers.h"
#include "platform/term/link.h"
#include "present/bell.h"
#include "unit.h"

/* A bit for each of 64 frames in which the bell rang. `other` takes over from frame 3. */
static uint64_t rings_of(Effect effect, Effect other, SoundLevel level, int restart_every)
{
    Bell bell = {0};
    uint64_t rings = 0;
    for (int frame = 0; frame < 64; frame++) {
        Nanos now = 20 * MILLISECOND * frame;
        bool starting = frame % restart_every == 0 || (frame == 3 && other != effect);
        bell_hear(&bell, (Sound){.effect = frame < 3 ? effect : other, .starting = starting}, level,
                  now);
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

/* Returns how many queries follow 25 small pictures a second for 20 s. Each reply takes 80 ms. */
static int queries_over(Link *link)
{
    int queries = 0;
    link_asked(link, 0, 0);
    link_answered(link, 30 * MILLISECOND);
    link_asked(link, SECOND / 2, 5000);
    link_answered(link, SECOND / 2 + 31 * MILLISECOND);
    for (Nanos now = SECOND; now < 21 * SECOND; now += 40 * MILLISECOND) {
        if (link->count > 0 && now - link->open[link->first].asked_at >= 80 * MILLISECOND)
            link_answered(link, now);
        if (link_wants_query(link, now)) {
            link_asked(link, now, 200);
            queries++;
        }
    }
    return queries;
}

START_TEST(a_busy_host_asks_seldom_and_does_not_blame_the_link)
{
    Link quiet = {0}, busy = {.host_is_busy = true};
    ck_assert_int_eq(queries_over(&quiet), 500);
    ck_assert(quiet.slow);
    ck_assert_int_lt(queries_over(&busy), 30);
    ck_assert(!busy.slow);
}
END_TEST

void bell_and_pacing_tests(TCase *tests)
{
    tcase_add_test(tests, each_effect_has_its_own_rhythm);
    tcase_add_test(tests, a_higher_effect_silences_a_lower_and_the_bell_keeps_its_limit);
    tcase_add_test(tests, a_far_link_gets_every_picture_and_a_slow_one_no_queue);
    tcase_add_test(tests, a_busy_host_asks_seldom_and_does_not_blame_the_link);
    tcase_add_test(tests, a_link_stalls_when_an_answer_is_late_by_the_time_allowed);
}
