/* Saves and restores the named states of a script. */
#include "replay/branches.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The recorded text is a tree of segments that branches share, so saving never copies any text. */
struct TextSegment {
    TextSegment *before;
    Text text;
    size_t references;
};

struct Branch {
    char name[BRANCH_NAME_SIZE];
    void *state;
    bool ended;
    Recorder recorder; /* with no text */
    TextSegment *history;
};

static TextSegment *retain(TextSegment *segment)
{
    if (segment)
        segment->references++;
    return segment;
}

static void release(TextSegment *segment)
{
    while (segment && --segment->references == 0) {
        TextSegment *before = segment->before;
        text_free(&segment->text);
        free(segment);
        segment = before;
    }
}

/* Returns the index at which the name is, or at which it should be inserted. */
static size_t index_of(const Branches *branches, const char *name, bool *found)
{
    size_t low = 0, high = branches->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (strcasecmp(branches->items[middle].name, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *found = low < branches->count && strcasecmp(branches->items[low].name, name) == 0;
    return low;
}

static Branch *find_or_add(Branches *branches, const char *name, size_t state_size,
                           Problem *problem)
{
    bool found;
    size_t index = index_of(branches, name, &found);
    if (found)
        return &branches->items[index];
    if (branches->count == MOST_BRANCHES ||
        (branches->count + 1) * state_size > MOST_BRANCH_BYTES) {
        problem_set(problem,
                    "too many saves: the limit is %d, and %d MiB of them; use a name again",
                    MOST_BRANCHES, MOST_BRANCH_BYTES >> 20);
        return NULL;
    }
    branches->items = grow_array(branches->items, branches->count, sizeof(Branch));
    Branch *branch = &branches->items[index];
    memmove(branch + 1, branch, (branches->count++ - index) * sizeof *branch);
    *branch = (Branch){.state = allocate(state_size)};
    copy_string(branch->name, sizeof branch->name, name);
    return branch;
}

bool branches_save(Branches *branches, const char *name, Run *run, Problem *problem)
{
    size_t size = run->game->size(run->state);
    Branch *branch = find_or_add(branches, name, size, problem);
    if (!branch)
        return false;
    memcpy(branch->state, run->state, size);
    branch->ended = run->ended;
    if (!run->recorder)
        return true;
    if (run->recorder->out.length > 0) {
        TextSegment *segment = allocate(sizeof *segment);
        *segment = (TextSegment){branches->history, run->recorder->out, 1};
        branches->history = segment;
        run->recorder->out = (Text){0};
    }
    release(branch->history);
    branch->history = retain(branches->history);
    branch->recorder = *run->recorder;
    return true;
}

bool branches_restore(Branches *branches, const char *name, Run *run, Problem *problem)
{
    bool found;
    size_t index = index_of(branches, name, &found);
    if (!found)
        return problem_set(problem, "nothing is saved as '%s' in this game", name);
    const Branch *branch = &branches->items[index];
    memcpy(run->state, branch->state, run->game->size(branch->state));
    run->ended = branch->ended;
    if (run->bot_seats)
        run_seat_bots(run);
    if (run->recorder) {
        Text out = run->recorder->out;
        text_cut(&out, 0);
        *run->recorder = branch->recorder;
        run->recorder->out = out;
        release(branches->history);
        branches->history = retain(branch->history);
    }
    return true;
}

static void prepend_history(const TextSegment *last, Text *out)
{
    Text whole = {0};
    size_t length = 0;
    for (const TextSegment *segment = last; segment; segment = segment->before)
        length += segment->text.length;
    char *start = text_extend(&whole, length);
    for (const TextSegment *segment = last; segment; segment = segment->before)
        memcpy(start + (length -= segment->text.length), segment->text.data, segment->text.length);
    text_add(&whole, text_string(out), out->length);
    text_free(out);
    *out = whole;
}

void branches_close(Branches *branches, Run *run)
{
    if (run->recorder && branches->history)
        prepend_history(branches->history, &run->recorder->out);
    for (size_t i = 0; i < branches->count; i++) {
        free(branches->items[i].state);
        release(branches->items[i].history);
    }
    release(branches->history);
    free(branches->items);
    *branches = (Branches){0};
}
