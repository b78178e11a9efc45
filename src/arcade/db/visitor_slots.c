/* Takes and reads slots. Both happen under the folder's lock, because testing a slot locks it for a
 * moment, which would otherwise look like a visitor. */
#include "arcade/db/visitor_slots.h"

#include "arcade/db/notifications.h"
#include "arcade/db/status_file.h"
#include "base/memory.h"
#include "base/words.h"
#include "store/saves/recordings.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SUFFIX ".booth"
#define TIME_TO_LEAVE (5 * SECOND)

enum { LOOK_EVERY_MS = 10 };

static Path slots_folder(const Arcade *arcade)
{
    return path_of("%s/booths", arcade->folder.text);
}

static Path slot_file(const Arcade *arcade, int number, const char *suffix)
{
    return path_of("%s/%d%s", slots_folder(arcade).text, number, suffix);
}

static const char *or_dash(const char *word)
{
    return word && *word ? word : "-";
}

/* Each word may be NULL. */
typedef struct {
    const char *doing, *recording, *daily, *room, *challenged;
    bool practice;
} Activity;

static void write_status(const VisitorSlot *slot, Activity activity)
{
    const Visitor *visitor = slot->visitor;
    const Account *account = &visitor->account;
    /* Others do not see a name that has yet to be approved. */
    const char *name = account_must_wait(slot->arcade, account) ? NULL : account->name;
    status_file_update(slot->fd, "%s %s %s %s %s %s %s %d %ld %lld %s %s", or_dash(name),
                       or_dash(activity.doing), or_dash(activity.recording), account->id,
                       visitor->address, visitor->fingerprint, or_dash(activity.daily),
                       activity.practice, (long)getpid(), (long long)slot->since,
                       or_dash(activity.room), or_dash(activity.challenged));
}

/* The room and the challenged member are a line's last two words. */
static bool has_room(const char *line)
{
    static const char neither[] = " - -";
    size_t length = strlen(line);
    return length < strlen(neither) || strcmp(line + length - strlen(neither), neither) != 0;
}

/* Wakes the lobbies only for a change that they would show. */
static void announce(const VisitorSlot *slot, Activity activity)
{
    Path path = slot_file(slot->arcade, slot->number, SUFFIX);
    char before[2 * sizeof(VisitorStatus)], after[sizeof before];
    status_file_read(path.text, before, sizeof before);
    write_status(slot, activity);
    status_file_read(path.text, after, sizeof after);
    if (strcmp(before, after) == 0 || strcmp(or_dash(activity.doing), DOING_A_COMMAND) == 0)
        return;
    notify_lobbies(has_room(before) || has_room(after) ? CHANGE_OF_ROOM : CHANGE_OF_VISITOR);
}

void slot_announce(const VisitorSlot *slot, const char *doing, const Run *run,
                   const char *recording)
{
    announce(slot,
             (Activity){doing, recording ? recording + strlen(slot->arcade->folder.text) + 1 : NULL,
                        run ? run->meta.kind.daily : NULL,
                        .practice = run && run->meta.kind.practice});
}

void slot_announce_room(const VisitorSlot *slot, const char *doing, const char *room,
                        const char *challenged)
{
    announce(slot, (Activity){doing, .room = room, .challenged = challenged});
}

static void take_word(char **cursor, char *word, size_t size)
{
    copy_string(word, size, or_dash(word_next(cursor)));
}

static long long take_number(char **cursor)
{
    return strtoll(or_dash(word_next(cursor)), NULL, 10);
}

static bool read_status(const Arcade *arcade, int number, VisitorStatus *status)
{
    Path path = slot_file(arcade, number, SUFFIX);
    char line[2 * sizeof *status], *cursor = line;
    if (!recording_is_live(path.text))
        return false;
    status_file_read(path.text, line, sizeof line);
    status->number = number;
    take_word(&cursor, status->name, sizeof status->name);
    take_word(&cursor, status->doing, sizeof status->doing);
    take_word(&cursor, status->recording, sizeof status->recording);
    take_word(&cursor, status->account, sizeof status->account);
    take_word(&cursor, status->address, sizeof status->address);
    take_word(&cursor, status->fingerprint, sizeof status->fingerprint);
    take_word(&cursor, status->daily, sizeof status->daily);
    status->practice = take_number(&cursor);
    status->process = (pid_t)take_number(&cursor);
    status->since = (time_t)take_number(&cursor);
    take_word(&cursor, status->room, sizeof status->room);
    take_word(&cursor, status->challenged, sizeof status->challenged);
    return !strstr(status->recording, "..");
}

static VisitorStatus *read_statuses(const Arcade *arcade, size_t *count)
{
    Listing slots = list_folder(slots_folder(arcade).text, SUFFIX);
    VisitorStatus *statuses = allocate(slots.count * sizeof *statuses);
    *count = 0;
    for (size_t i = 0; i < slots.count; i++)
        *count += read_status(arcade, (int)strtol(slots.names[i], NULL, 10), &statuses[*count]);
    listing_free(&slots);
    return statuses;
}

VisitorStatus *connected_visitors(const Arcade *arcade, size_t *count)
{
    /* Taking the lock would create the folder, and looking must change nothing. */
    Path folder = slots_folder(arcade);
    int lock = access(folder.text, F_OK) == 0 ? lock_folder(folder.text) : -1;
    VisitorStatus *statuses = read_statuses(arcade, count);
    unlock_folder(lock);
    return statuses;
}

static bool has_free_slot(const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    size_t count;
    VisitorStatus *statuses = read_statuses(arcade, &count);
    char origin[ADDRESS_SIZE], theirs[ADDRESS_SIZE];
    uint64_t of_key = 0, of_address = 0;
    origin_of(visitor->address, origin);
    for (size_t i = 0; i < count; i++) {
        origin_of(statuses[i].address, theirs);
        of_key += *visitor->key && strcmp(statuses[i].account, visitor->account.id) == 0;
        of_address += strcmp(origin, NO_ADDRESS) != 0 && strcmp(origin, theirs) == 0;
    }
    free(statuses);
    const SharedLimit *limit = &arcade->visitors;
    if (count >= limit->all)
        return problem_set(problem,
                           "the arcade is full (its limit is %" PRIu64
                           " at once); please come back later",
                           limit->all);
    if (of_key >= limit->per_key)
        return problem_set(problem,
                           "your key is at its limit of %" PRIu64
                           " visits at once; a dropped link frees its place within a minute",
                           limit->per_key);
    return of_address < limit->per_address ||
           problem_set(problem, "your address is at its limit of %" PRIu64 " visitors at once",
                       limit->per_address);
}

bool slot_take(VisitorSlot *slot, const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    *slot = (VisitorSlot){arcade, visitor, .fd = -1, .since = time(NULL)};
    int lock = lock_folder(slots_folder(arcade).text);
    if (lock >= 0 && !has_free_slot(arcade, visitor, problem))
        return close_keeping_errno(lock, false);
    while (lock >= 0 && slot->fd < 0 && (uint64_t)slot->number < arcade->visitors.all)
        slot->fd = status_file_lock(slot_file(arcade, ++slot->number, SUFFIX).text);
    if (slot->fd < 0) {
        problem_set(problem, "the arcade cannot use its folder: %s", strerror(errno));
    } else {
        unlink(slot_file(arcade, slot->number, ".out").text);
        write_status(slot, (Activity){.doing = DOING_A_COMMAND}); /* no lobby lists them yet */
    }
    return lock >= 0 && close_keeping_errno(lock, slot->fd >= 0);
}

bool slot_was_kicked(const VisitorSlot *slot)
{
    return access(slot_file(slot->arcade, slot->number, ".out").text, F_OK) == 0;
}

/* Signals the process only if it still holds its slot, since otherwise its id may have been reused.
 * Returns false if it has gone. */
static bool signal_visitor(const Arcade *arcade, const VisitorStatus *status, int signal,
                           int *failure)
{
    int lock = lock_folder(slots_folder(arcade).text);
    VisitorStatus now;
    bool is_here = read_status(arcade, status->number, &now) && now.process == status->process;
    if (is_here && signal)
        status_file_write(slot_file(arcade, status->number, ".out").text, "");
    *failure = is_here && kill(status->process, signal) != 0 && errno != ESRCH ? errno : 0;
    unlock_folder(lock);
    return is_here && !*failure;
}

bool kick_visitor(const Arcade *arcade, const VisitorStatus *status, Problem *problem)
{
    if (status->process <= 0)
        return problem_set(problem,
                           "%s came in under an older release, and must leave by themselves",
                           status->name);
    Nanos deadline = clock_now() + TIME_TO_LEAVE;
    int failure;
    for (int signal = SIGTERM;
         signal_visitor(arcade, status, signal, &failure) && clock_now() < deadline + TIME_TO_LEAVE;
         signal = clock_now() < deadline ? 0 : SIGKILL)
        poll(NULL, 0, LOOK_EVERY_MS);
    return !failure ||
           problem_set(problem, "cannot end %s's visit: %s", status->name, strerror(failure));
}
