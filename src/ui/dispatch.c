/* Hands events to screens, and draws the stack. */
#include "ui/dispatch.h"

#include "ui/commands.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

static void send(Screen *screen, const Event *event)
{
    if (screen->type->take_event)
        screen->type->take_event(screen, event);
}

static void refill(Screen *screen)
{
    if (!screen->type->fill)
        return;
    list_clear(&screen->list);
    screen->type->fill(screen, &screen->list);
    list_settle_selection(&screen->list);
}

/* Removes closed screens and tells the new top, which may itself open or close some. */
static void settle(App *app)
{
    for (;;) {
        if (app->quitting)
            screens_close_all(app);
        if (screens_remove_closed(app))
            continue;
        Screen *top = app->screens;
        if (!top)
            return;
        if (top == app->last_shown) {
            refill(top);
            return;
        }
        app->last_shown = top;
        stale_keys_note_new_screen(&app->stale_keys);
        send(top, &(Event){.kind = EVENT_SHOWN});
        if (!top->is_closed && top != app->screens && app->screens->type->is_overlay)
            refill(top); /* it stays in view under what it has opened */
    }
}

static void take_key(Screen *screen, Event event)
{
    /* A letter of another alphabet counts as the key in its place, unless it is bound itself. */
    Key *key = &event.key;
    if (key->code >= K_FIRST_BEYOND_ASCII && key->base &&
        !keymap_find(&screen->app->preferences.keymap, key->code).chosen)
        key->code = key->base;

    const Command *command = event_pressed_key(&event) ? command_for_key(screen, key->code) : NULL;
    if (!command || !command->run)
        send(screen, &event);
    else if (key->stroke == STROKE_PRESS || command->repeats)
        command->run(screen);
}

/* Turns a click on a command into a tap of its key. */
static void send_key_of(Screen *screen, const Command *command, const Event *click)
{
    CommandSet set = commands_of(screen);
    Event tap = {.kind = EVENT_KEY, .read_at = click->read_at, .lag = click->lag};
    for (int i = 0; i < set.count; i++)
        if (set.all[i].command == command)
            tap.key.code = set.all[i].key;
    tap.key.stroke = STROKE_PRESS;
    send(screen, &tap);
    tap.key.stroke = STROKE_RELEASE;
    if (screen == screens_top(screen->app))
        send(screen, &tap);
}

static void take_mouse(Screen *screen, const Event *event)
{
    const Command *command =
        event_is_click(event) ? key_bar_command_at(screen, event->mouse) : NULL;
    if (command && command->run)
        command->run(screen);
    else if (command)
        send_key_of(screen, command, event);
    else if (!list_take_mouse(&screen->list, screen, event))
        send(screen, event);
}

static void take_input(App *app, const Event *event)
{
    app->active_at = app->now;
    if (stale_keys_take(&app->stale_keys, event, app->now) || !app_fits(app))
        return;
    if (event->kind == EVENT_KEY)
        take_key(app->screens, *event);
    else
        take_mouse(app->screens, event);
}

static Wake wake_of(const Screen *screen)
{
    const ScreenType *type = screen->type;
    bool is_running = !screen->is_closed && (screen == screen->app->screens || type->keeps_running);
    return is_running && type->wake ? type->wake(screen) : wake_at(NEVER);
}

static void wake_screens(App *app, bool is_readable)
{
    for (Screen *screen = app->screens; screen; screen = screen->below) {
        Wake wake = wake_of(screen);
        if (wake.at <= app->now || (is_readable && wake.fd >= 0))
            send(screen, &(Event){.kind = EVENT_WAKE});
        is_readable &= wake.fd < 0;
    }
}

void app_take_event(App *app, const Event *event, Nanos now)
{
    app->now = now;
    app->keeps_picture = app->host_is_busy = false;
    app->quitting |= event->kind == EVENT_QUIT;
    if (app->quitting || app->screens != app->last_shown)
        settle(app);
    if (!app->screens)
        return;

    if (event->kind == EVENT_KEY || event->kind == EVENT_MOUSE)
        take_input(app, event);
    else if (event->kind == EVENT_DISPLAY_CHANGED || event->kind == EVENT_AWAY)
        send(app->screens, event);
    if (app->screens != app->last_shown || app->screens->is_closed)
        settle(app);
    wake_screens(app, event->kind == EVENT_READABLE);
    settle(app);

    if (app->messages.notice_until <= now)
        app->messages.notice_until = 0;
}

Wake app_wake(const App *app)
{
    Wake first = wake_at(app->messages.notice_until ? app->messages.notice_until : NEVER);
    for (const Screen *screen = app->screens; screen; screen = screen->below) {
        Wake wake = wake_of(screen);
        first.at = earlier(first.at, wake.at);
        first.fd = first.fd < 0 ? wake.fd : first.fd;
    }
    return first;
}

/* An overlay is drawn on the nearest screen that is not one, and hides any overlays between. */
static void draw_what_is_under(const Screen *overlay, Canvas *canvas)
{
    Screen *base = overlay->below;
    while (base && base->type->is_overlay)
        base = base->below;
    if (base)
        base->type->draw(base, canvas);
    canvas_unclip(canvas);
    canvas->has_cursor = false;
}

void app_draw(App *app, Canvas *canvas)
{
    Screen *top = app->screens;
    canvas_clear(canvas);
    if (!app_fits(app)) {
        draw_wrapped(canvas, canvas_bounds(canvas), STYLE_BRIGHT,
                     phrase_of("Window too small: need %dx%d, have %dx%d", LEAST_WIDTH,
                               LEAST_HEIGHT, canvas->width, canvas->height)
                         .text);
        return;
    }
    if (top->type->is_overlay)
        draw_what_is_under(top, canvas);
    top->type->draw(top, canvas);
    canvas_unclip(canvas);
    if (top->type->draws_key_bar)
        top->key_bar.area = canvas->hint_area;
    else
        footer_draw(top, canvas);
    messages_draw_notice(&app->messages, canvas);
}
