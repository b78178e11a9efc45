/* The text is a tree of stretches, which branches share, so saving never copies any of it. */
#include "replay/branches.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct Stretch {
    Stretch *before;
    Text text;
    size_t users;
};

struct Branch {
    char name[BRANCH_NAME_SIZE];
    void *state;
    bool ended;
    Recorder recorder; /* with no text */
    Stretch *behind;
};

static Stretch *use(Stretch *stretch)
{
    if (stretch)
        stretch->users++;
    return stretch;
}

static void let_go(Stretch *stretch)
{
    while (stretch && --stretch->users == 0) {
        Stretch *before = stretch->before;
        text_free(&stretch->text);
        free(stretch);
        stretch = before;
    }
}

/* Where the name is, or belongs. */
static size_t place_of(const Branches *branches, const char *name, bool *found)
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
    size_t place = place_of(branches, name, &found);
    if (found)
        return &branches->items[place];
    if (branches->count == MOST_BRANCHES ||
        (branches->count + 1) * state_size > MOST_BRANCH_BYTES) {
        problem_set(problem,
                    "too many saves: the limit is %d, and %d MiB of them; use a name again",
                    MOST_BRANCHES, MOST_BRANCH_BYTES >> 20);
        return NULL;
    }
    branches->items = grow_array(branches->items, branches->count, sizeof(Branch));
    Branch *branch = &branches->items[place];
    memmove(branch + 1, branch, (branches->count++ - place) * sizeof *branch);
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
        Stretch *stretch = allocate(sizeof *stretch);
        *stretch = (Stretch){branches->behind, run->recorder->out, 1};
        branches->behind = stretch;
        run->recorder->out = (Text){0};
    }
    let_go(branch->behind);
    branch->behind = use(branches->behind);
    branch->recorder = *run->recorder;
    return true;
}

bool branches_restore(Branches *branches, const char *name, Run *run, Problem *problem)
{
    bool found;
    size_t place = place_of(branches, name, &found);
    if (!found)
        return problem_set(problem, "nothing is saved as '%s' in this game", name);
    const Branch *branch = &branches->items[place];
    memcpy(run->state, branch->state, run->game->size(branch->state));
    run->ended = branch->ended;
    if (run->bot_seats)
        run_seat_bots(run);
    if (run->recorder) {
        Text out = run->recorder->out;
        text_cut(&out, 0);
        *run->recorder = branch->recorder;
        run->recorder->out = out;
        let_go(branches->behind);
        branches->behind = use(branch->behind);
    }
    return true;
}

static void put_back(const Stretch *last, Text *out)
{
    Text whole = {0};
    size_t length = 0;
    for (const Stretch *stretch = last; stretch; stretch = stretch->before)
        length += stretch->text.length;
    char *start = text_extend(&whole, length);
    for (const Stretch *stretch = last; stretch; stretch = stretch->before)
        memcpy(start + (length -= stretch->text.length), stretch->text.data, stretch->text.length);
    text_add(&whole, text_string(out), out->length);
    text_free(out);
    *out = whole;
}

void branches_close(Branches *branches, Run *run)
{
    if (run->recorder && branches->behind)
        put_back(branches->behind, &run->recorder->out);
    for (size_t i = 0; i < branches->count; i++) {
        free(branches->items[i].state);
        let_go(branches->items[i].behind);
    }
    let_go(branches->behind);
    free(branches->items);
    *branches = (Branches){0};
}
