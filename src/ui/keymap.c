#include "ui/keymap.h"

#include "base/numbers.h"
#include "base/words.h"

static const char *const action_names[] = {
    "nothing",    "up",   "down", "left",  "right", "up-left", "up-right", "down-left",
    "down-right", "fire", "stop", "pause", "help",  "mute",    NULL};

/* Each is in the order of Action, from ACT_UP. The left of the keyboard is the first player's. */
/* clang-format off */
static const struct {
    bool second;
    uint8_t codes[ACT_MUTE];
} key_sets[] = {
    {false, {'w', 's', 'a', 'd', 'q', 'e', 'z', 'c', ' ', 'x', K_ESCAPE, '?', 'm'}},
    {true,  {K_UP, K_DOWN, K_LEFT, K_RIGHT, K_HOME, K_PAGE_UP, K_END, K_PAGE_DOWN, 0, K_CENTRE}},
    {true,  {'k', 'j', 'h', 'l', 'y', 'u', 'b', 'n', K_ENTER, '.', 0, '/'}},
    {true,  {'8', '2', '4', '6', '7', '9', '1', '3', '0', '5'}},
};
/* clang-format on */

void keymap_init(Keymap *keymap)
{
    *keymap = (Keymap){0};
    for (int set = 0; set < COUNT_OF(key_sets); set++)
        for (Action action = ACT_UP; action <= ACT_MUTE; action++)
            if (key_sets[set].codes[action - ACT_UP])
                keymap->keys[key_sets[set].codes[action - ACT_UP]] =
                    (Binding){action, key_sets[set].second, false};
}

bool keymap_bind(Keymap *keymap, char *words, bool second, Problem *problem)
{
    const char *what = word_next(&words);
    const char *name = word_next(&words);
    if (!name)
        return problem_set(problem, "bind needs an action and keys, as in 'bind fire f'");
    int action = word_choose(what, action_names, "action", problem);
    for (; action >= 0 && name; name = word_next(&words)) {
        if (!key_named(name)) {
            word_choose(name, key_names, "key", problem);
            return false;
        }
        keymap->keys[key_named(name)] = (Binding){(Action)action, second, true};
    }
    return action >= 0;
}

void keymap_use_own_keys(Keymap *keymap, const char *own_keys)
{
    for (int letter = 'a'; letter <= 'z'; letter++)
        if (!keymap->keys[letter].chosen && action_ways(keymap->keys[letter].action))
            keymap->keys[letter].action = ACT_NOTHING;
    for (Action action = ACT_UP; action <= ACT_RIGHT; action++) {
        Binding *binding = &keymap->keys[(int)own_keys[action - ACT_UP]];
        if (!binding->chosen)
            binding->action = action;
    }
}

const char *keymap_name(const Keymap *keymap, Action action, char spelled[static 2])
{
    int best = 0, best_rank = 0;
    for (int code = 1; code < K_COUNT; code++) {
        Binding binding = keymap->keys[code];
        int rank = binding.action != action
                       ? 0
                       : 1 + 2 * !binding.second + 4 * (binding.chosen && !binding.second);
        if (rank > best_rank) {
            best = code;
            best_rank = rank;
        }
    }
    return best == K_ESCAPE ? "Esc" : best ? key_name(best, spelled) : "(none)";
}

Held action_ways(Action action)
{
    static const Held ways[ACT_MUTE + 1] = {[ACT_UP] = HELD_UP,
                                            [ACT_DOWN] = HELD_DOWN,
                                            [ACT_LEFT] = HELD_LEFT,
                                            [ACT_RIGHT] = HELD_RIGHT,
                                            [ACT_UP_LEFT] = HELD_UP | HELD_LEFT,
                                            [ACT_UP_RIGHT] = HELD_UP | HELD_RIGHT,
                                            [ACT_DOWN_LEFT] = HELD_DOWN | HELD_LEFT,
                                            [ACT_DOWN_RIGHT] = HELD_DOWN | HELD_RIGHT};
    return ways[action];
}
