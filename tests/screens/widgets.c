/* The rules that hold on every screen, tried on a sample menu. */
#include "base/numbers.h"
#include "driver.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/help.h"
#include "ui/dialogs/prompt.h"
#include "ui/dialogs/work.h"
#include "ui/dispatch.h"
#include "ui/widgets/card.h"
#include "ui/widgets/page.h"

#include <string.h>

static struct {
    int size, chosen, greetings;
    bool is_deleted, is_done, was_stopped;
    char name[16];
} sample;

static void change_size(Screen *screen, int id, int by)
{
    (void)screen, (void)id;
    sample.size += by;
}

static void note_choice(Screen *screen, int id)
{
    (void)screen;
    sample.chosen = id;
}

static void delete_all(Screen *screen)
{
    (void)screen;
    sample.is_deleted = true;
}

static void ask_to_delete(Screen *screen, int id)
{
    (void)id;
    dialog_ask(screen, (Question){"Delete?", "It cannot be brought back.", "Keep it", "Delete it",
                                  delete_all});
}

static bool accept_name(Screen *screen, const char *answer, Problem *problem)
{
    (void)screen;
    copy_string(sample.name, sizeof sample.name, answer);
    return strlen(answer) > 2 || problem_set(problem, "a name needs three letters");
}

static void ask_name(Screen *screen, int id)
{
    (void)id;
    prompt_open(screen, (Prompt){"Name", "What is your name?", "Old", 5, .accept = accept_name});
}

static void greet(Screen *screen)
{
    (void)screen;
    sample.greetings++;
}

static void fill(Screen *screen, List *list)
{
    (void)screen;
    list_add(list, (Row){"A heading", .is_heading = true});
    list_add(list, (Row){"Size", "How large it is.", .change = change_size,
                         .value = phrase_of("%d", sample.size).text});
    list_add(list, (Row){"Delete", "Throws it away.", .choose = ask_to_delete});
    list_add(list, (Row){"Name", "What you are called.", .choose = ask_name});
    for (int i = 1; i <= 30; i++)
        list_add(list, (Row){phrase_of("Row %d", i).text, .choose = note_choice, .id = i});
}

static const ScreenType sample_type = {
    .name = "Sample",
    .about = "This is a sample.",
    .commands = (const Command[]){{'g', "Greet", "Say hello.", .run = greet},
                                  {K_TAB, "Menu", "List the commands.", .run = command_menu_open},
                                  {0}},
    .fill = fill,
    .draw = page_draw,
};

static Screen *open_sample(void)
{
    return screen_open(app, &sample_type, sizeof(Screen));
}

SCREEN_TEST(the_selection_skips_headings_wraps_and_has_the_cursor)
{
    open_sample();
    assert_picture("widgets-list");
    press(K_UP);
    int x, y;
    ck_assert(find_text("► Row 30", &x, &y));
    ck_assert(canvas.has_cursor && canvas.cursor_x == x && canvas.cursor_y == y);
    ASSERT_SHOWS("▲");
    press('s');
    ASSERT_SHOWS("► Size");
}

SCREEN_TEST(keys_and_clicks_change_and_choose)
{
    open_sample();
    press(K_RIGHT);
    press(' ');
    ck_assert_int_eq(sample.size, 2);
    click_text("◄");
    ck_assert_int_eq(sample.size, 1);
    click_text("Row 4");
    ck_assert_int_eq(sample.chosen, 4);
    send_mouse(MOUSE_WHEEL_DOWN, 0, 0);
    ASSERT_SHOWS("► Row 5");
    click_text("Greet");
    ck_assert_int_eq(sample.greetings, 1);
    click_text("Back");
    ASSERT_SCREEN("");
}

SCREEN_TEST(an_unknown_key_a_paste_or_a_click_on_nothing_does_nothing)
{
    open_sample();
    Text before = {0};
    text_add_string(&before, screen_text());
    press('%');
    click(70, 10);
    click_text("A heading");
    send_event((Event){EVENT_KEY, .key = {.stroke = STROKE_PASTE, .text = 'g'}});
    ck_assert_str_eq(screen_text(), before.data);
    ck_assert_int_eq(sample.greetings, 0);
    text_free(&before);
}

SCREEN_TEST(an_idle_screen_is_never_woken)
{
    open_sample();
    pass_time(SECOND);
    ck_assert(app_wake(app).at == NEVER && app_wake(app).fd < 0);
}

SCREEN_TEST(help_and_the_command_menu_come_from_the_table)
{
    open_sample();
    press('?');
    assert_picture("widgets-help");
    press(K_ESCAPE);
    press(K_TAB);
    choose_row("Greet");
    ck_assert_int_eq(sample.greetings, 1);
    ASSERT_SCREEN("Sample");
}

SCREEN_TEST(a_letter_that_the_player_has_bound_keeps_that_meaning)
{
    keymap_bind(&app->preferences.keymap, 'g', ACT_DOWN, false);
    open_sample();
    press('g');
    ASSERT_SHOWS("► Delete");
    ASSERT_DOES_NOT_SHOW("Greet");
    ck_assert_int_eq(sample.greetings, 0);
}

SCREEN_TEST(a_question_has_the_safe_answer_selected)
{
    open_sample();
    choose_row("Delete");
    assert_picture("widgets-question");
    press(K_ENTER);
    ck_assert(!sample.is_deleted);
    press(K_ENTER);
    choose_row("Delete it");
    ck_assert(sample.is_deleted);
}

SCREEN_TEST(a_text_field_says_why_it_refuses_and_keeps_the_text)
{
    open_sample();
    choose_row("Name");
    type_text("Al");
    press(K_ENTER);
    ASSERT_SHOWS("A name needs three letters.");
    assert_picture("widgets-prompt");
    type_text("iceXY");
    ASSERT_SHOWS("only 5 characters");
    press(K_ENTER);
    ck_assert_str_eq(sample.name, "Alice");
    ASSERT_SCREEN("Sample");
}

SCREEN_TEST(a_name_can_be_spelt_with_the_arrows)
{
    static const int keys[] = {K_DOWN, K_RIGHT, K_DOWN, K_DOWN, K_RIGHT, K_UP, K_UP, K_ENTER};
    open_sample();
    choose_row("Name");
    for (int i = 0; i < COUNT_OF(keys); i++)
        press(keys[i]);
    ck_assert_str_eq(sample.name, "AB.");
}

SCREEN_TEST(a_held_key_does_not_act_on_the_next_screen)
{
    open_sample();
    choose_row("Delete");
    send_key(K_ENTER, STROKE_REPEAT);
    ASSERT_SCREEN("Message");
}

SCREEN_TEST(a_key_that_is_tapped_through_a_surprise_does_nothing)
{
    open_sample();
    press(' ');
    dialog_tell(app, "Surprise", "Something has happened.");
    stale_keys_note_unexpected_screen(&app->stale_keys, app->now);
    for (int tap = 0; tap < 20; tap++) {
        pass_time(SECOND / 5);
        send_key(' ', STROKE_PRESS);
        ASSERT_SCREEN("Message");
    }
    send_key(K_ENTER, STROKE_PRESS);
    ASSERT_SCREEN("Sample");
}

static void work_for_ever(Screen *screen)
{
    (void)screen;
    while (progress_report(&task_progress, 1, 4))
        continue;
}

static void note_done(Screen *screen, bool was_stopped)
{
    (void)screen;
    sample.is_done = true;
    sample.was_stopped = was_stopped;
}

/* The driver would wait for this work to end, so the test takes the place of the loop. */
SCREEN_TEST(long_work_shows_its_progress_and_can_be_stopped)
{
    Text text = {0};
    work_start(open_sample(), "Counting.", work_for_ever, note_done);
    app_take_event(app, &(Event){.kind = EVENT_NONE}, app->now);
    app_draw(app, &canvas);
    canvas_to_text(&canvas, &text);
    ck_assert_ptr_nonnull(strstr(text.data, "25%"));
    ck_assert(!sample.is_done);
    app_take_event(app, &(Event){EVENT_KEY, .key.code = K_ESCAPE}, app->now);
    ck_assert(sample.is_done && sample.was_stopped);
    ASSERT_SCREEN("Sample");
    text_free(&text);
}

SCREEN_TEST(a_card_leaves_its_subject_in_view)
{
    Screen *screen = open_sample();
    Card card = {.title = "Card"};
    card_add(&card, INK_WHITE, "Something happened there.");
    for (int width = LEAST_WIDTH; width <= 80; width += 40) {
        set_window(width, 24);
        for (int y = 0; y < 22; y++)
            for (int x = 0; x < width; x++) {
                card.keep_clear = (Rect){x, y, 1, 1};
                canvas_put(&canvas, x, y, '@', (Style){0});
                card_draw(&card, screen, &canvas);
                ck_assert_int_eq(canvas_cell(&canvas, x, y)->glyph, '@');
            }
    }
}

SCREEN_TEST(a_window_that_is_too_small_says_so_and_takes_no_keys)
{
    open_sample();
    set_window(30, 10);
    ASSERT_SHOWS("too small");
    press(K_RIGHT);
    ck_assert_int_eq(sample.size, 0);
}
