/* Lays out the days of a month in weeks, and moves among them. */
#include "ui/screens/daily/calendar.h"

#include "base/numbers.h"
#include "games/game_info.h"
#include "ui/widgets/drawing.h"

#include <string.h>

enum { HEADING_ROWS = 2, NUMBER_WIDTH = 2, WIDEST_DAY = 6 };

static void select_day(Calendar *calendar, const char *date)
{
    if (is_real_date(date))
        copy_string(calendar->selected, DATE_SIZE,
                    strcmp(date, calendar->today) < 0 ? date : calendar->today);
}

void calendar_step_day(Calendar *calendar, int by)
{
    char date[DATE_SIZE];
    date_after(date, calendar->selected, by);
    select_day(calendar, date);
}

static int days_in_month(const char *date)
{
    char later_date[DATE_SIZE];
    date_after(later_date, date, 32 - day_of_month(date)); /* early in the next month */
    return 32 - day_of_month(later_date);
}

/* Keeps the day of the month, or takes the last if the month is too short. */
void calendar_step_month(Calendar *calendar, int by)
{
    const char *from = calendar->selected;
    int day = day_of_month(from);
    char edge[DATE_SIZE], date[DATE_SIZE]; /* `edge` is the other month's nearest day */
    date_after(edge, from, by < 0 ? -day : days_in_month(from) + 1 - day);
    date_after(date, edge, min_int(day, days_in_month(edge)) - day_of_month(edge));
    select_day(calendar, date);
}

static void date_in_month(const Calendar *calendar, int day, char date[static DATE_SIZE])
{
    date_after(date, calendar->selected, day - day_of_month(calendar->selected));
}

static Rect place_of(const Calendar *calendar, int day)
{
    char first[DATE_SIZE];
    date_in_month(calendar, 1, first);
    Rect area = calendar->area;
    int position = day_of_week(first) + day - 1, width = area.width / DAYS_A_WEEK;
    return (Rect){area.x + position % DAYS_A_WEEK * width,
                  area.y + HEADING_ROWS + position / DAYS_A_WEEK, width, 1};
}

bool calendar_click(Calendar *calendar, int x, int y)
{
    for (int day = 1; day <= days_in_month(calendar->selected); day++) {
        char date[DATE_SIZE];
        date_in_month(calendar, day, date);
        if (rect_holds(place_of(calendar, day), x, y) && strcmp(date, calendar->today) <= 0) {
            select_day(calendar, date);
            return true;
        }
    }
    return false;
}

/* Each game that was played gets a dot in its own colour. A narrow day has room for only one. */
static void draw_dots(const AllRecords *records, const char *date, Canvas *canvas, Rect place)
{
    int x = place.x + NUMBER_WIDTH;
    int room = place.width - NUMBER_WIDTH - 1 >= records->count ? records->count : 1;
    for (int i = 0; i < records->count && room > 0; i++)
        if (records_daily_try(&records->of[i], date)) {
            canvas_mark(canvas, x++, place.y, U'•', games[i]->info->logo_shades[1]);
            room--;
        }
}

static void draw_day(const Calendar *calendar, const AllRecords *records, int day, Canvas *canvas)
{
    char date[DATE_SIZE];
    date_in_month(calendar, day, date);
    Rect place = place_of(calendar, day);
    int order = strcmp(date, calendar->today);
    bool is_selected = day == day_of_month(calendar->selected);
    Style style = STYLE_TEXT;
    if (is_selected)
        style = STYLE_SELECTED;
    else if (order == 0)
        style = STYLE_GOOD;
    else if (order > 0)
        style = (Style){INK_SLATE, INK_BLACK};
    canvas_printf(canvas, place.x, place.y, style, "%*d", NUMBER_WIDTH, day);
    draw_dots(records, date, canvas, place);
}

void calendar_draw(Calendar *calendar, const AllRecords *records, Canvas *canvas, Rect area)
{
    static const char *const names[DAYS_A_WEEK] = {"Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"};
    int width = min_int((area.width + 1) / DAYS_A_WEEK, WIDEST_DAY); /* the last day needs no gap */
    calendar->area = (Rect){0};
    if (area.height < CALENDAR_ROWS)
        return;
    calendar->area = (Rect){area.x, area.y, DAYS_A_WEEK * width, CALENDAR_ROWS};
    draw_line(canvas, area, STYLE_KEY, month_in_words(calendar->selected).text);
    for (int i = 0; i < DAYS_A_WEEK; i++)
        canvas_text(canvas, area.x + i * width, area.y + 1, STYLE_HEADING, names[i]);
    for (int day = 1; day <= days_in_month(calendar->selected); day++)
        draw_day(calendar, records, day, canvas);
}
