/* Chooses the name for a high score, and stores it. */
#include "ui/screens/play/score_name.h"

#include "prefs/player_name.h"
#include "prefs/settings_file.h"

#include <string.h>

/* Release 2.0 had no setting for the name, and kept the last one in a file of its own. */
static Phrase likeliest_name(const App *app)
{
    Phrase name = phrase_of("%s", preferred_name(&app->preferences));
    Text last = {0};
    read_file(path_of("%s/last-name", app->sessions.store.records.text).text, NAME_SIZE, &last);
    if (last.length > 0) {
        make_printable(last.data);
        last.data[strcspn(last.data, "\"#;")] = '\0';
    }
    if (*text_string(&last))
        name = phrase_of("%s", last.data);
    text_free(&last);
    return name;
}

void score_name_before_finish(const App *app, Session *session)
{
    const char *name = app->preferences.texts[PREFER_NAME];
    if (*name && !*app->sessions.hooks.name && run_is_ranked(&session->run) && !session->run.ended)
        run_note(&session->run, "name", name);
}

bool score_name_can_change(const App *app, const Session *session)
{
    return session->result.rank >= 0 && !*app->sessions.hooks.name;
}

void score_name_after_finish(const App *app, Session *session)
{
    if (score_name_can_change(app, session) && !*session->run.meta.players.names[0])
        session_name_score(session, likeliest_name(app).text);
}

bool score_name_change(App *app, Session *session, const char *name, Problem *problem)
{
    /* The name from release 2.0 may be one that the setting does not take, but it can be kept. */
    bool is_unchanged = strcmp(name, session->run.meta.players.names[0]) == 0;
    if (!*name)
        return problem_set(problem, "type a name, or press Esc to keep the one that is there");
    if (!preferences_set(&app->preferences, "name", name, false, problem))
        return is_unchanged;
    if (!is_unchanged)
        session_name_score(session, name);
    Problem warning;
    if (!settings_file_save(app->settings_file.text, &app->preferences, PREFER_NAME, &warning))
        app_warn(app, &warning);
    return true;
}
