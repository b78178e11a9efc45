/* Describes finished games, and shows the result of a match or a race on a card. */
#include "arcade/screens/stored_games.h"

#include "arcade/db/logs.h"
#include "arcade/policy/replay_access.h"
#include "arcade/screens/lobby_page.h"
#include "base/wording.h"
#include "games/game_info.h"
#include "ui/dialogs/dialog.h"
#include "ui/screens/records/replay_card.h"
#include "ui/widgets/card.h"

#include <inttypes.h>

static const char *name_of(const SeatRecord *seat)
{
    return *seat->name ? seat->name : "a bot";
}

Phrase seat_line(const SeatRecord *seat, GameKind kind, bool is_over)
{
    static const char *const outcomes[] = {
        [OUTCOME_LEFT] = "left", [OUTCOME_LOST] = "lost", [OUTCOME_WON] = "won"};
    Phrase result;
    if (kind == KIND_MATCH)
        result = phrase_of("%s", outcomes[seat->outcome]);
    else if (!is_over)
        result = phrase_of("%" PRIu64 " found", seat->score);
    else if (seat->outcome == OUTCOME_WON)
        result = phrase_of("%s", duration_of((Nanos)seat->ms * MILLISECOND, true).text);
    else
        result = phrase_of("%s, %" PRIu64 " found", outcomes[seat->outcome], seat->score);
    return phrase_of("%s  %-12s %14s", ordinal(seat->place).text, name_of(seat), result.text);
}

static Phrase contest_line(const Arcade *arcade, const GameRecord *record)
{
    SeatRecord seats[MAX_SEATS];
    int count = seats_read(arcade, record, seats);
    const char *month_and_day = record->date + sizeof "2000";
    if (count == 0 || seats[0].outcome != OUTCOME_WON)
        return phrase_of("%s  no winner", month_and_day);
    if (count == 2)
        return phrase_of("%s  %s %s %s", month_and_day, name_of(&seats[0]),
                         seats[1].place == 1 ? "and" : "beat", name_of(&seats[1]));
    return phrase_of("%s  %s, 1st of %d", month_and_day, name_of(&seats[0]), count);
}

Phrase stored_game_line(const Arcade *arcade, const GameRecord *record)
{
    if (record->kind == KIND_MATCH || record->kind == KIND_RACE)
        return contest_line(arcade, record);
    return phrase_of("%s  %-*s %-8s %7" PRIu64, record->date + sizeof "2000",
                     utf8_padded(record->player, NAME_SIZE - 1), record->player, record->game->name,
                     record->score);
}

typedef struct {
    const Arcade *arcade;
    PastContests *past;
} Reading;

static bool add_contest(void *context, const GameRecord *record)
{
    const Reading *reading = context;
    PastContests *past = reading->past;
    copy_string(past->all[past->count].id, sizeof past->all->id, record->id);
    copy_string(past->all[past->count].line, sizeof past->all->line,
                contest_line(reading->arcade, record).text);
    return ++past->count < PAST_CONTESTS;
}

void past_contests_read(PastContests *past, const Arcade *arcade, GameKind kind)
{
    past->count = 0;
    game_records_visit(arcade, (GameFilter){.kinds = 1U << kind}, add_contest,
                       &(Reading){arcade, past});
}

static void open_replay(Screen *owner, const char *id)
{
    const Lobby *lobby = lobby_of(owner);
    SpoilerFilter filter = spoiler_filter_for(lobby->arcade, lobby->visitor->account.number);
    GameRecord record;
    Path path;
    ReplayAccess access = replay_access_by_id(&filter, id, &record, &path);
    if (access == REPLAY_IN_A_RACE) {
        dialog_tell(owner->app, "Not yet", "This replay is hidden until its race is over.");
    } else if (access == REPLAY_HIDDEN) {
        dialog_tell(owner->app, "Not yet",
                    "This replay is hidden until your own try is over, or the day is.");
    } else if (access == REPLAY_NONE) {
        dialog_tell(owner->app, "No replay", "The arcade does not have this game's replay.");
    } else {
        Phrase text = record.kind == KIND_MATCH
                          ? phrase_of("This match was played on %s.", record.date)
                          : phrase_of("%s scored %" PRIu64 " on %s.", record.player, record.score,
                                      record.date);
        log_replay_use(lobby->arcade, "opened", &lobby->visitor->account, id);
        replay_card_open(owner->app, (ReplayCard){record.game->info->title, text.text, path.text,
                                                  .game = record.game});
    }
}

typedef struct {
    Screen screen;
    GameRecord record;
    SeatRecord seats[MAX_SEATS];
    int count;
} ResultScreen;

static void choose_seat(Screen *screen, int index)
{
    const ResultScreen *self = (ResultScreen *)screen;
    open_replay(screen,
                self->record.kind == KIND_MATCH ? self->record.id : self->seats[index].replay);
}

static void fill(Screen *screen, List *list)
{
    const ResultScreen *self = (ResultScreen *)screen;
    GameKind kind = self->record.kind;
    for (int i = 0; i < self->count; i++)
        list_add(list, (Row){seat_line(&self->seats[i], kind, true).text,
                             kind == KIND_MATCH ? "Watch this match."
                                                : "Watch or race this player's game.",
                             choose_seat, .id = i, .ink = ink_of_place(self->seats[i].place)});
}

static void draw(Screen *screen, Canvas *canvas)
{
    const GameRecord *record = &((ResultScreen *)screen)->record;
    const char *kind = record->is_rated ? "Rated match" : "Match";
    Phrase title = phrase_of("%s of %s", record->kind == KIND_RACE ? "Race" : kind, record->date);
    card_draw(&(Card){.title = title.text}, screen, canvas);
}

static const ScreenType result_type = {
    .name = "Result",
    .about = "These are the players, from first place to last. Choose one to see the game again.",
    .fill = fill,
    .draw = draw,
    .is_overlay = true,
};

void stored_game_open(Screen *owner, const char *id)
{
    const Arcade *arcade = lobby_of(owner)->arcade;
    GameRecord record;
    if (!game_record_find(arcade, id, &record) ||
        (record.kind != KIND_MATCH && record.kind != KIND_RACE)) {
        open_replay(owner, id);
        return;
    }
    ResultScreen *self = screen_open(owner->app, &result_type, sizeof *self);
    self->record = record;
    self->count = seats_read(arcade, &record, self->seats);
}
