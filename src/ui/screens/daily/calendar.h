/* A month's calendar, which marks the daily games that have been played. */
#ifndef PROSPECTOR_UI_SCREENS_DAILY_CALENDAR_H
#define PROSPECTOR_UI_SCREENS_DAILY_CALENDAR_H

#include "store/records/daily_records.h"

/* The month's name, the days of the week, and up to six weeks. */
enum { CALENDAR_ROWS = 8 };

typedef struct {
    char today[DATE_SIZE], selected[DATE_SIZE]; /* the month that is shown is the selected day's */
    Rect area;                                  /* where it was last drawn; empty if it was not */
} Calendar;

/* These select another day. They stop at today. */
void calendar_step_day(Calendar *calendar, int by);
void calendar_step_month(Calendar *calendar, int by);
/* Selects the day at a place on the canvas. Returns false if there is none, or it is still to
 * come. */
bool calendar_click(Calendar *calendar, int x, int y);

/* Draws nothing if the area has too few rows. */
void calendar_draw(Calendar *calendar, const AllRecords *records, Canvas *canvas, Rect area);

#endif
