/* libFuzzer target for both ends of the match protocol. */
#include "net/client_input.h"
#include "net/peer.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Three clients take turns, a line or a piece of one at a time, while the clock runs. */
static void feed_server(const char *bytes, size_t size)
{
    enum { PEERS = 3 };
    static MatchConfig config = {.bots = "easy"};
    static Match match;
    Problem problem;
    Peer peers[PEERS];
    settings_init(&config.settings, default_match_game());
    settings_put(&config.settings, SETTING_SEED, 1);
    config.password = size % 5 ? NULL : "a";
    if (!settings_set(&config.settings, "size", "400x300", &problem) ||
        !match_init(&match, &config, &problem))
        abort();
    Nanos now = 0;
    for (int i = 0; i < PEERS; i++) {
        peer_init(&peers[i], now);
        if (i > 0)
            peer_receive(&peers[i], &match, "prospector 1\nplay\n", 18, now);
    }
    for (size_t at = 0, start = 0, turn = 0; at <= size; at++) {
        if (at < size && bytes[at] != '|') /* which passes the turn on */
            continue;
        Peer *peer = &peers[turn++ % PEERS];
        peer_receive(peer, &match, bytes + start, at - start, now);
        start = at + 1;
        now += turn < 30 ? 200 * MILLISECOND : 0;
        match_tick(&match, now);
        text_cut(&peer->out, 0);
        peer_tick(peer, &match, now);
    }
    for (int i = 0; i < PEERS; i++) {
        peer_drop(&peers[i], &match, NULL);
        peer_free(&peers[i]);
    }
    match_free(&match);
}

/* The replay inside is the other target's work, so it is kept short here. */
static void feed_client(const char *bytes, size_t size)
{
    static Client client;
    client = (Client){.fd = -1, .record.fd = -1, .seat = NO_SEAT};
    if (size % 2)
        client_receive(&client, "prospector 1\n", 13);
    for (size_t at = 0; at < size; at++) {
        client_receive(&client, bytes + at, 1);
        if (client.script)
            client.script->max_frames = 100;
    }
    client_close(&client, false);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    feed_server((const char *)data, size);
    feed_client((const char *)data, size);
    return 0;
}
