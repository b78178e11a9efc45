/* Reads the statements of the settings file, and replaces one of them. */
#include "prefs/settings_file.h"

#include "base/words.h"
#include "store/files/config.h"

static const char *const bind_words[] = {[false] = "bind", [true] = "bind2", NULL};

Path settings_file_path(void)
{
    return path_of("%s/settings", config_folder().text);
}

static bool take_statement(void *context, const char *key, char *value, Problem *problem)
{
    Preferences *preferences = context;
    int second = word_index(key, bind_words);
    if (second >= 0)
        return keymap_parse(&preferences->keymap, value, second, problem);
    return preferences_set(preferences, key, without_quotes(value), false, problem);
}

bool settings_file_read(const char *path, Preferences *preferences, Problem *problem)
{
    return config_read(path, false, take_statement, preferences, problem);
}

static bool sets_preference(const void *context, const char *key, const char *value)
{
    (void)value;
    return preference_find(key) == (int)*(const PreferenceId *)context;
}

bool settings_file_save(const char *path, const Preferences *preferences, PreferenceId which,
                        Problem *problem)
{
    Text statement = {0};
    text_printf(&statement, "%s ", preference_table[which].name);
    preferences_spell(preferences, which, &statement);
    bool saved = config_replace(path, (ConfigChange){sets_preference, &which, statement.data, true},
                                problem);
    text_free(&statement);
    return saved;
}

static bool binds_action(const void *context, const char *key, const char *value)
{
    const Binding *binding = context;
    char start[48], *cursor = start;
    copy_string(start, sizeof start, value);
    const char *action = word_next_listed(&cursor);
    return word_index(key, bind_words) == binding->second && action &&
           word_index_loosely(action, action_names) == (int)binding->action;
}

bool settings_file_bind(const char *path, Action action, bool second, int code, Problem *problem)
{
    if (code && !key_can_be_bound(code))
        return problem_set(problem, "that key cannot be bound");
    Binding binding = {.action = action, .second = second};
    Text statement = {0};
    if (code)
        text_printf(&statement, "%s %s %s", bind_words[second], action_names[action],
                    key_spelling(code).text);
    /* The new statement goes last, because of two statements that bind one key the later wins. */
    bool saved = config_replace(
        path, (ConfigChange){binds_action, &binding, text_string(&statement), false}, problem);
    text_free(&statement);
    return saved;
}
