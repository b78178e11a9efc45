/* The process's one terminal, as the loop uses it: it shows a canvas, and waits for input. */
#ifndef PROSPECTOR_PLATFORM_TERM_TERMINAL_H
#define PROSPECTOR_PLATFORM_TERM_TERMINAL_H

#include "prefs/preferences.h"
#include "ui/event.h"

/* The preferences must outlast the terminal. With `stdin_is_busy`, keys come from the controlling
 * terminal instead. */
bool terminal_open(const Preferences *preferences, bool stdin_is_busy, Problem *problem);
/* Call this when a preference that affects the display or the mouse has changed. */
void terminal_restyle(void);
void terminal_close(void);

Canvas *terminal_canvas(void);

/* Sends the canvas. On a busy link it is sent later, as it then stands, by terminal_wait. On a
 * busy host, the terminal is asked for fewer replies. */
void terminal_show(bool host_is_busy);
void terminal_beep(void);
/* Asks the terminal to put the text on the clipboard. It gives no sign of whether it has. */
void terminal_copy(const Text *text);
/* Returns whether the terminal reports the release of keys. */
bool terminal_has_releases(void);
/* Returns the longest recent delay between sending a picture and hearing that it was shown. */
Nanos terminal_worst_lag(void);
uint64_t terminal_pictures_sent(void);

/* Waits for input, for the deadline, or for `fd` to be readable. `fd` may be -1. With a deadline of
 * NEVER, the process does not wake until something happens. */
Event terminal_wait(Nanos deadline, int fd);

#endif
