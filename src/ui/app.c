/* Creating and destroying the state that all screens share. */
#include "ui/app.h"

#include "base/memory.h"
#include "prefs/settings_file.h"
#include "ui/standard_commands.h"

#include <stdlib.h>

static void warn(void *context, const Problem *warning)
{
    app_warn(context, warning);
}

App *app_create(void)
{
    App *app = allocate(sizeof *app);
    preferences_init(&app->preferences);
    app->settings_file = settings_file_path();
    app->standard_commands = standard_commands;

    PlayerStore *store = &app->sessions.store;
    player_store_init(store);
    store->on_progress = &task_progress;
    store->warn = warn;
    store->context = app;
    return app;
}

void app_destroy(App *app)
{
    screens_close_all(app);
    screens_remove_closed(app);
    retry_failed_writes(&app->sessions, true);
    messages_print_parting(&app->messages);
    preferences_free(&app->preferences);
    free(app);
}
