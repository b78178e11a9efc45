/* Booths are taken and looked at under their folder's lock, so a look never passes for a visitor.
 */
#include "arcade/booths.h"

#include "arcade/notes.h"
#include "base/memory.h"
#include "base/words.h"
#include "store/recordings.h"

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

static Path booths_folder(const Arcade *arcade)
{
    return path_of("%s/booths", arcade->folder.text);
}

static Path booth_file(const Arcade *arcade, int number, const char *suffix)
{
    return path_of("%s/%d%s", booths_folder(arcade).text, number, suffix);
}

static const char *or_dash(const char *word)
{
    return word && *word ? word : "-";
}

void booth_announce(const Booth *booth, const char *doing, const Run *run, const char *recording)
{
    const Visitor *visitor = booth->visitor;
    note_change(booth->fd, "%s %s %s %s %s %s %s %d %ld %lld", or_dash(visitor->account.name),
                or_dash(doing),
                recording ? recording + strlen(booth->arcade->folder.text) + 1 : "-",
                visitor->account.id, visitor->address, visitor->fingerprint,
                or_dash(run ? run->meta.kind.daily : NULL), run && run->meta.kind.practice,
                (long)getpid(), (long long)booth->since);
}

static void take_word(char **cursor, char *word, size_t size)
{
    copy_string(word, size, or_dash(word_next(cursor)));
}

static long long take_number(char **cursor)
{
    return strtoll(or_dash(word_next(cursor)), NULL, 10);
}

static bool read_presence(const Arcade *arcade, int number, Presence *presence)
{
    Path path = booth_file(arcade, number, SUFFIX);
    char line[2 * sizeof *presence], *cursor = line;
    if (!recording_is_live(path.text))
        return false;
    note_read(path.text, line, sizeof line);
    presence->number = number;
    take_word(&cursor, presence->name, sizeof presence->name);
    take_word(&cursor, presence->doing, sizeof presence->doing);
    take_word(&cursor, presence->recording, sizeof presence->recording);
    take_word(&cursor, presence->account, sizeof presence->account);
    take_word(&cursor, presence->address, sizeof presence->address);
    take_word(&cursor, presence->fingerprint, sizeof presence->fingerprint);
    take_word(&cursor, presence->daily, sizeof presence->daily);
    presence->practice = take_number(&cursor);
    presence->process = (pid_t)take_number(&cursor);
    presence->since = (time_t)take_number(&cursor);
    return !strstr(presence->recording, "..");
}

static Presence *read_presences(const Arcade *arcade, size_t *count)
{
    Listing booths = list_folder(booths_folder(arcade).text, SUFFIX);
    Presence *presences = allocate(booths.count * sizeof *presences);
    *count = 0;
    for (size_t i = 0; i < booths.count; i++)
        *count += read_presence(arcade, (int)strtol(booths.names[i], NULL, 10), &presences[*count]);
    listing_free(&booths);
    return presences;
}

Presence *arcade_presences(const Arcade *arcade, size_t *count)
{
    int lock = lock_folder(booths_folder(arcade).text);
    Presence *presences = read_presences(arcade, count);
    if (lock >= 0)
        close(lock);
    return presences;
}

static bool has_a_place(const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    size_t count;
    Presence *presences = read_presences(arcade, &count);
    char origin[ADDRESS_SIZE], theirs[ADDRESS_SIZE];
    uint64_t of_key = 0, of_address = 0;
    origin_of(visitor->address, origin);
    for (size_t i = 0; i < count; i++) {
        origin_of(presences[i].address, theirs);
        of_key += *visitor->key && strcmp(presences[i].account, visitor->account.id) == 0;
        of_address += strcmp(origin, NO_ADDRESS) != 0 && strcmp(origin, theirs) == 0;
    }
    free(presences);
    const Allowance *limit = &arcade->visitors;
    if (count >= limit->all)
        return problem_set(problem,
                           "the arcade is full (its limit is %" PRIu64
                           " at once); please come back later",
                           limit->all);
    if (of_key >= limit->a_key)
        return problem_set(problem,
                           "your key is at its limit of %" PRIu64
                           " visits at once; a dropped link frees its place within a minute",
                           limit->a_key);
    return of_address < limit->an_address ||
           problem_set(problem, "your address is at its limit of %" PRIu64 " visitors at once",
                       limit->an_address);
}

bool booth_take(Booth *booth, const Arcade *arcade, const Visitor *visitor, Problem *problem)
{
    *booth = (Booth){arcade, visitor, .fd = -1, .since = time(NULL)};
    int lock = lock_folder(booths_folder(arcade).text);
    if (lock >= 0 && !has_a_place(arcade, visitor, problem))
        return close_keeping_errno(lock, false);
    while (lock >= 0 && booth->fd < 0 && (uint64_t)booth->number < arcade->visitors.all)
        booth->fd = note_hold(booth_file(arcade, ++booth->number, SUFFIX).text);
    if (booth->fd < 0) {
        problem_set(problem, "the arcade cannot use its folder: %s", strerror(errno));
    } else {
        unlink(booth_file(arcade, booth->number, ".out").text);
        booth_announce(booth, NULL, NULL, NULL);
    }
    return lock >= 0 && close_keeping_errno(lock, booth->fd >= 0);
}

bool booth_was_turned_out(const Booth *booth)
{
    return access(booth_file(booth->arcade, booth->number, ".out").text, F_OK) == 0;
}

/* Only while the process holds its booth is its id sure to be its own. False if it has gone. */
static bool signal_visitor(const Arcade *arcade, const Presence *presence, int signal, int *failure)
{
    int lock = lock_folder(booths_folder(arcade).text);
    Presence now;
    bool is_here =
        read_presence(arcade, presence->number, &now) && now.process == presence->process;
    if (is_here && signal)
        note_write(booth_file(arcade, presence->number, ".out").text, "");
    *failure = is_here && kill(presence->process, signal) != 0 && errno != ESRCH ? errno : 0;
    if (lock >= 0)
        close(lock);
    return is_here && !*failure;
}

bool presence_turn_out(const Arcade *arcade, const Presence *presence, Problem *problem)
{
    if (presence->process <= 0)
        return problem_set(problem,
                           "%s came in under an older release, and must leave by themselves",
                           presence->name);
    Nanos deadline = clock_now() + TIME_TO_LEAVE;
    int failure;
    for (int signal = SIGTERM; signal_visitor(arcade, presence, signal, &failure) &&
                               clock_now() < deadline + TIME_TO_LEAVE;
         signal = clock_now() < deadline ? 0 : SIGKILL)
        poll(NULL, 0, LOOK_EVERY_MS);
    return !failure ||
           problem_set(problem, "cannot end %s's visit: %s", presence->name, strerror(failure));
}
