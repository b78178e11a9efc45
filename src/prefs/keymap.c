/* The default keys, and the keys that the user binds. */
#include "prefs/keymap.h"

#include "base/numbers.h"
#include "base/words.h"

#include <string.h>

const char *const action_names[ACTIONS + 1] = {
    [ACT_NOTHING] = "nothing",
    [ACT_UP] = "up",
    [ACT_DOWN] = "down",
    [ACT_LEFT] = "left",
    [ACT_RIGHT] = "right",
    [ACT_UP_LEFT] = "up-left",
    [ACT_UP_RIGHT] = "up-right",
    [ACT_DOWN_LEFT] = "down-left",
    [ACT_DOWN_RIGHT] = "down-right",
    [ACT_FIRE] = "fire",
    [ACT_STOP] = "stop",
    [ACT_PAUSE] = "pause",
    [ACT_HELP] = "help",
    [ACT_MUTE] = "mute",
    [ACT_MAP] = "map",
    [ACT_FORFEIT] = "forfeit",
};

/* The default keys. Each set is in the order of Action, from ACT_UP. With two at the keyboard, the
 * first player has its left side. */
/* clang-format off */
static const struct {
    bool second;
    uint8_t codes[ACTIONS];
} key_sets[] = {
    {false, {'w', 's', 'a', 'd', 'q', 'e', 'z', 'c', ' ', 'x', K_ESCAPE, '?', 'm', K_TAB, 'r'}},
    {true,  {K_UP, K_DOWN, K_LEFT, K_RIGHT, 0, 0, 0, 0, K_ENTER, '.'}},
    {true,  {'k', 'j', 'h', 'l', 'y', 'u', 'b', 'n', 0, 0, 0, '/'}},
    {true,  {'8', '2', '4', '6', '7', '9', '1', '3', '0', '5'}},
    {true,  {0, 0, 0, 0, K_HOME, K_PAGE_UP, K_END, K_PAGE_DOWN, K_INSERT, K_CENTRE}},
};
/* clang-format on */

/* The user may not fill the keymap, because screens add their commands to it. */
enum { MOST_CHOSEN = MAX_BINDINGS - 32 };

void keymap_init(Keymap *keymap)
{
    keymap->count = 0;
    for (int set = 0; set < COUNT_OF(key_sets); set++)
        for (Action action = ACT_UP; action < ACTIONS; action++)
            if (key_sets[set].codes[action - ACT_UP])
                keymap->bindings[keymap->count++] =
                    (Binding){.code = key_sets[set].codes[action - ACT_UP],
                              .action = action,
                              .second = key_sets[set].second};
}

Binding keymap_find(const Keymap *keymap, int code)
{
    for (int i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].code == code)
            return keymap->bindings[i];
    return (Binding){0};
}

static void put(Keymap *keymap, Binding binding)
{
    int kept = 0;
    for (int i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].code != binding.code)
            keymap->bindings[kept++] = keymap->bindings[i];
    keymap->count = min_int(kept + 1, MAX_BINDINGS);
    keymap->bindings[keymap->count - 1] = binding;
}

bool keymap_bind(Keymap *keymap, int code, Action action, bool second)
{
    if (keymap->count >= MOST_CHOSEN)
        return false;
    put(keymap, (Binding){.code = code, .action = action, .second = second, .chosen = true});
    return true;
}

void keymap_unbind(Keymap *keymap, Action action, bool second)
{
    Keymap old = *keymap;
    keymap_init(keymap);
    for (const Binding *binding = old.bindings; binding < old.bindings + old.count; binding++)
        if (binding->chosen && (binding->action != action || binding->second != second))
            put(keymap, *binding);
}

bool keymap_parse(Keymap *keymap, char *words, bool second, Problem *problem)
{
    const char *what = word_next_listed(&words);
    const char *name = word_next_listed(&words);
    if (!name)
        return problem_set(problem, "bind needs an action and keys, as in 'bind fire f'");
    int action = word_index_loosely(what, action_names);
    if (action < 0)
        return word_choose(what, action_names, "action", problem) >= 0;
    for (const char *first = name, *next; name; name = next) {
        next = word_next_listed(&words);
        if (next && (strcmp(name, "=") == 0 || strcmp(name, ":") == 0) && name == first)
            continue; /* as in `bind fire = f` */
        int code = key_named(name, problem);
        if (!code)
            return false;
        if (!keymap_bind(keymap, code, (Action)action, second))
            return problem_set(problem, "too many keys are bound");
    }
    return true;
}

void keymap_use_own_keys(Keymap *keymap, const char *own_keys)
{
    for (Binding *binding = keymap->bindings; binding < keymap->bindings + keymap->count; binding++)
        if (binding->code >= 'a' && binding->code <= 'z' && !binding->chosen &&
            action_ways(binding->action))
            binding->action = ACT_NOTHING;
    for (Action action = ACT_UP; action <= ACT_RIGHT; action++)
        if (!keymap_find(keymap, own_keys[action - ACT_UP]).chosen)
            put(keymap, (Binding){.code = own_keys[action - ACT_UP], .action = action});
}

int keymap_key(const Keymap *keymap, Action action, KeyOwner whose)
{
    int best = 0, best_rank = 0;
    for (const Binding *binding = keymap->bindings; binding < keymap->bindings + keymap->count;
         binding++) {
        if (binding->action != action || whose == (binding->second ? FOR_FIRST : FOR_SECOND))
            continue;
        bool wanted = binding->second == (whose == FOR_SECOND);
        int rank = 1 + binding->chosen + 2 * wanted;
        if (rank > best_rank || (rank == best_rank && binding->chosen)) {
            best = binding->code;
            best_rank = rank;
        }
    }
    return best;
}

bool keymap_arrows_move(const Keymap *keymap)
{
    return keymap_find(keymap, K_UP).action == ACT_UP &&
           keymap_find(keymap, K_DOWN).action == ACT_DOWN &&
           keymap_find(keymap, K_LEFT).action == ACT_LEFT &&
           keymap_find(keymap, K_RIGHT).action == ACT_RIGHT;
}

Held action_ways(Action action)
{
    static const Held ways[ACTIONS] = {[ACT_UP] = HELD_UP,
                                       [ACT_DOWN] = HELD_DOWN,
                                       [ACT_LEFT] = HELD_LEFT,
                                       [ACT_RIGHT] = HELD_RIGHT,
                                       [ACT_UP_LEFT] = HELD_UP | HELD_LEFT,
                                       [ACT_UP_RIGHT] = HELD_UP | HELD_RIGHT,
                                       [ACT_DOWN_LEFT] = HELD_DOWN | HELD_LEFT,
                                       [ACT_DOWN_RIGHT] = HELD_DOWN | HELD_RIGHT};
    return ways[action];
}
