/* Turns a command's options into preferences and an App, and closes the App at the end. */
#ifndef PROSPECTOR_CLI_APP_SETUP_H
#define PROSPECTOR_CLI_APP_SETUP_H

#include "cli/arguments.h"
#include "ui/app.h"

/* Applies the options that are preferences or games' settings. */
bool apply_options(const Arguments *arguments, Preferences *preferences, Problem *problem);
/* Sets the date that --daily or --date asks for, or empties it if neither is given. Fails if they
 * come with an option that would change the game. */
bool option_daily_date(const Arguments *arguments, char date[static DATE_SIZE], Problem *problem);
/* Returns an App with the settings file and the options applied, or NULL with a problem. Its
 * terminal is not open yet. */
App *prepare_app(const Arguments *arguments, Problem *problem);
/* Closes the App, which may be NULL. Then, if the status is not STATUS_OK, it prints the problem,
 * which would otherwise be lost with the App's screen. Returns the status. */
Status finish_command(App *app, Status status, const Problem *problem);

#endif
