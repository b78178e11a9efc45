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

int64_t app_find_today(const App *app, char date[static DATE_SIZE])
{
    if (app->arcade)
        return app->arcade->find_today(app->arcade->context, date);
    today_in_utc(date);
    return (int64_t)(days_between(FIRST_DATE, date) + 1) * SECONDS_A_DAY;
}

static void find_daily_date(void *context, char date[static DATE_SIZE])
{
    app_find_today(context, date);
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
    store->find_daily_date = find_daily_date;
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
