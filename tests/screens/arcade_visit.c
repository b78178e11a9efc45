/* Does for a test what a login does, and fills the database. */
#include "arcade_visit.h"

#include "arcade/db/calendar.h"
#include "arcade/db/days.h"
#include "arcade/db/open.h"
#include "arcade/screens/lobby.h"
#include "stored_files.h"

#include <unistd.h>

enum { MOST_OTHERS = 8 };

static Arcade arcade;
static Lobby lobby;

Arcade *test_arcade(void)
{
    Problem problem;
    if (!arcade.database)
        ck_assert_msg(arcade_load(&arcade, NULL, &problem) &&
                          arcade_open(&arcade, ARCADE_TO_WRITE, &problem),
                      "%s", problem.text);
    return &arcade;
}

void write_config_file(const char *name, const char *text)
{
    write_file(path_of("%s/%s", config_folder().text, name), text);
}

static Visitor visitor_with_key_of(const char *name)
{
    Visitor visitor = {.address = NO_ADDRESS, .fingerprint = "-"};
    copy_string(visitor.key, sizeof visitor.key, phrase_of("ssh-ed25519 %s", name).text);
    account_by_key(test_arcade(), visitor.key, visitor.fingerprint, &visitor.account);
    visitor.folder = account_folder(&arcade, visitor.account.id);
    return visitor;
}

Account member(const char *name)
{
    Visitor visitor = visitor_with_key_of(name);
    Problem problem;
    ck_assert_msg(*visitor.account.name || visitor_claim_name(&arcade, &visitor, name, &problem),
                  "%s", problem.text);
    return visitor.account;
}

void visit_as(const char *name)
{
    static Visitor visitor;
    static VisitorSlot slot;
    Problem problem;
    if (lobby.app) {
        restart_app();
        lobby_free(&lobby);
        visitor_leave(&arcade, &visitor);
        close(slot.fd);
    }
    visitor = name ? visitor_with_key_of(name)
                   : (Visitor){.address = NO_ADDRESS, .fingerprint = "-", .account.id = GUEST};
    ck_assert_msg(slot_take(&slot, test_arcade(), &visitor, &problem), "%s", problem.text);
    if (!name)
        visitor_as_guest(&arcade, slot.number, &visitor);
    lobby = (Lobby){.arcade = &arcade, .slot = &slot, .visitor = &visitor};
    lobby_attach(&lobby, app);
    lobby_open(&lobby);
    pass_time(0);
}

const VisitorSlot *other_visitor(const char *name)
{
    static Visitor visitors[MOST_OTHERS];
    static VisitorSlot slots[MOST_OTHERS];
    static int count;
    Problem problem;
    member(name);
    ck_assert_int_lt(count, MOST_OTHERS);
    visitors[count] = visitor_with_key_of(name);
    ck_assert_msg(slot_take(&slots[count], &arcade, &visitors[count], &problem), "%s",
                  problem.text);
    slot_announce(&slots[count], NULL, NULL, NULL);
    return &slots[count++];
}

static GameRecord new_record(const char *game, GameKind kind, int days_ago)
{
    static int serial;
    Problem problem;
    char today[DATE_SIZE];
    GameRecord record = {.game = game_find(game, &problem), .kind = kind, .ended = ++serial};
    copy_string(record.id, sizeof record.id, phrase_of("game-%d", serial).text);
    arcade_today(test_arcade(), today);
    date_after(record.date, today, -days_ago);
    return record;
}

static Phrase store(const GameRecord *record)
{
    Problem problem;
    game_record_store(&arcade, record);
    ck_assert_msg(database_check(arcade.database, &problem), "%s", problem.text);
    return phrase_of("%s", record->id);
}

Phrase add_daily_score(const char *game, int days_ago, const char *name, uint64_t score)
{
    GameRecord record = new_record(game, KIND_DAILY, days_ago);
    Day day = day_of(record.game, record.date);
    Try try = {.seed = 1};
    record.account = member(name).number;
    record.score = score;
    record.seconds = 95;
    copy_string(try.game_id, sizeof try.game_id, record.id);
    day_set_seed(&arcade, &day, try.seed);
    day_set_try(&arcade, &day, record.account, &try);
    return store(&record);
}

Phrase add_ranked_score(const char *game, const char *name, uint64_t score)
{
    GameRecord record = new_record(game, KIND_RANKED, 0);
    record.account = member(name).number;
    record.score = score;
    return store(&record);
}

Phrase add_duel(const char *winner, const char *loser)
{
    GameRecord record = new_record(default_match_game()->name, KIND_MATCH, 0);
    record.is_rated = true;
    seat_store(&arcade, record.id,
               &(SeatRecord){0, member(winner).number, .outcome = OUTCOME_WON, .is_rated = true});
    seat_store(&arcade, record.id,
               &(SeatRecord){1, member(loser).number, .outcome = OUTCOME_LOST, .is_rated = true});
    return store(&record);
}

void add_replay(Phrase id, const char *text)
{
    write_file(recording_path(path_of("%s/replays", arcade.folder.text).text, id.text), text);
}
