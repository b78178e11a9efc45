/* The mine editor: painting, its settings, its playtests, and the care that it takes of the file.
 */
#include "ui/screens/editor/editor.h"
#include "mine_files.h"
#include "store/maps/map_folder.h"
#include "ui/dispatch.h"
#include "ui/screens/editor/editor_state.h"

#define FILE_NAME "my.mine"

static const Editor *edit(const char *contents)
{
    write_mine(FILE_NAME, contents);
    editor_open_path(app, map_folder_path(FILE_NAME).text);
    ASSERT_SCREEN("Mine editor");
    return (const Editor *)app->screens;
}

static void press_times(int code, int times)
{
    for (int i = 0; i < times; i++)
        press(code);
}

SCREEN_TEST(an_empty_mine_shows_its_fixtures_and_says_what_to_do)
{
    edit("");
    assert_picture("editor");
    press_times(K_UP, 4);
    type_text("$");
    assert_picture("editor-playable");
    press(K_LEFT);
    ASSERT_SHOWS("Pete starts here.");
    press('?');
    assert_picture("editor-help");
    press(K_ESCAPE);
    press('s');
    assert_picture("editor-settings");
    press(K_ESCAPE);
    ck_assert(app_wake(app).at == NEVER);
}

SCREEN_TEST(it_can_be_read_without_colours_or_unicode)
{
    canvas.display = (DisplayMode){0};
    edit(EASY_MINE);
    assert_picture("editor-ascii");
}

SCREEN_TEST(a_mine_is_drawn_undone_and_tried_by_the_bot)
{
    edit("");
    press(K_ENTER);
    press_times(K_RIGHT, 2);
    press(K_ENTER);
    press(K_RIGHT);
    type_text("$");
    pass_time(SECOND);
    ASSERT_MINE_HAS(FILE_NAME, "#....$#");
    press_times(K_LEFT, 3);
    press(K_UP);
    type_text(".");
    ASSERT_SHOWS("Row 6, column 46: this makes a hole two cells square");
    press('p');
    ASSERT_SHOWS("cannot be played yet");
    type_text("uu");
    ASSERT_SHOWS("Bury at least one goodie");
    type_text("rb");
    ASSERT_SHOWS("The bot clears it in");
    press('v');
    ASSERT_SCREEN("Replay viewer");
    press(K_ESCAPE);
    press('q');
    ASSERT_SCREEN("");
    ASSERT_MINE_HAS(FILE_NAME, "#....$#");
}

SCREEN_TEST(the_arrows_and_enter_reach_the_brushes_and_the_menu)
{
    edit("");
    press_times(K_UP, 6);
    press(K_RIGHT);
    press(K_ENTER);
    press(K_DOWN);
    press_times(K_ENTER, 2);
    pass_time(SECOND);
    ASSERT_MINE_HAS(FILE_NAME, "#.$#");
    press_times(K_UP, 2);
    press_times(K_LEFT, 3);
    press(K_ENTER);
    choose_row("Undo");
    pass_time(SECOND);
    ASSERT_MINE_LACKS(FILE_NAME, "$");
}

SCREEN_TEST(a_drag_paints_an_unbroken_tunnel_that_is_undone_at_once)
{
    edit(EASY_MINE);
    int x = canvas.cursor_x, y = canvas.cursor_y;
    send_mouse(MOUSE_PRESS, x, y);
    send_mouse(MOUSE_DRAG, x + 8, y);
    send_mouse(MOUSE_DRAG, x + 10, y + 1);
    send_mouse(MOUSE_RELEASE, x + 10, y + 1);
    send_mouse(MOUSE_DRAG, x + 20, y);
    click_text("Goodie");
    click(x + 12, y + 1);
    pass_time(SECOND);
    ASSERT_MINE_HAS(FILE_NAME, "#.......#");
    ASSERT_MINE_HAS(FILE_NAME, "#.#####.$#");
    click_text("Undo");
    click_text("Undo");
    pass_time(SECOND);
    ASSERT_MINE_LACKS(FILE_NAME, "..");
}

SCREEN_TEST(the_smallest_window_scrolls_to_every_corner)
{
    set_window(LEAST_WIDTH, LEAST_HEIGHT);
    const Editor *editor = edit(EASY_MINE);
    press_times(K_TAB, 5);
    press(K_LEFT);
    press_times(K_DOWN, 20);
    type_text("$");
    ck_assert(rect_holds(editor->layout.grid, canvas.cursor_x, canvas.cursor_y));
    ck_assert_int_eq(canvas_cell(&canvas, canvas.cursor_x, canvas.cursor_y)->glyph, '$');
    for (int i = 0; i < 3; i++) {
        click_text("◄");
        click_text("▲");
    }
    click(1, editor->layout.grid.y + 1);
    pass_time(SECOND);
    ASSERT_MINE_HAS(FILE_NAME, "\n=$#");
    ASSERT_MINE_HAS(FILE_NAME, "#$=\n");
}

SCREEN_TEST(a_goodie_after_tabs_stays_where_a_text_editor_shows_it)
{
    const Editor *editor = edit(SHAFT_ROW "\n" SHAFT_ROW "\n" SHAFT_ROW "\t\t$\n");
    type_text("%");
    pass_time(SECOND);
    ck_assert_int_eq(editor->file->document.source_cells[2][56], '$');
    ASSERT_MINE_HAS(FILE_NAME, ".###########$#");
}

SCREEN_TEST(other_lines_survive_and_quitting_at_once_loses_nothing)
{
    edit("\xef\xbb\xbf# mine, café\r\nsticks 1\r\n" SHAFT_ROW "\r\n# between\r\n" SHAFT_ROW
         "$\r\nwait 3");
    type_text("%");
    restart_app();
    ASSERT_MINE_HAS(FILE_NAME, "\xef\xbb\xbf# mine, café\r\nsticks 1\r\n=#");
    ASSERT_MINE_HAS(FILE_NAME, "#=\r\n# between\r\n=#");
    ASSERT_MINE_HAS(FILE_NAME, "#.%#");
    ASSERT_MINE_HAS(FILE_NAME, "#=\r\nwait 3");
}

SCREEN_TEST(settings_are_changed_in_place_and_added_before_the_play)
{
    edit("#!/usr/bin/env prospector\r\nSticks = 1; water 9 # slow\r\n" SHAFT_ROW "\r\n" SHAFT_ROW
         "$\r\nwait 3");
    press('s');
    choose_row("Hint");
    type_text("Go right; then #1\r");
    select_row("Dynamite");
    press(K_RIGHT);
    select_row("Charge");
    press_times(K_LEFT, 30);
    ASSERT_SHOWS("No charge");
    select_row("Name");
    ASSERT_SHOWS("Go right; then #1");
    ASSERT_MINE_HAS(FILE_NAME, "#!/usr/bin/env prospector\r\nsticks 2; water 9 # slow\r\n"
                               "meta hint \"Go right; then #1\"\r\nbig-fuse 0\r\n=#");
}

SCREEN_TEST(a_setting_keeps_what_was_changed_elsewhere)
{
    edit(EASY_MINE);
    press('s');
    select_row("Creatures");
    write_mine(FILE_NAME, "# a note\n" SHAFT_ROW "\n" SHAFT_ROW "$ $\n");
    press(K_RIGHT);
    ASSERT_MINE_HAS(FILE_NAME, "# a note\ncreatures 2\n");
    ASSERT_MINE_HAS(FILE_NAME, ".$#$#");
    write_mine(FILE_NAME, "Dear Sir,\n");
    press(K_RIGHT);
    ASSERT_SHOWS("changed elsewhere");
    ck_assert_str_eq(mine_text(FILE_NAME), "Dear Sir,\n");
}

SCREEN_TEST(leaving_a_mine_that_cannot_be_saved_asks_first)
{
    edit(EASY_MINE);
    write_mine(FILE_NAME, "Dear Sir,\n");
    type_text("%");
    press(K_ESCAPE);
    ASSERT_SHOWS("The mine is not saved");
    ASSERT_MINE_HAS(FILE_NAME ".unsaved-1", "#.%#");
    press(K_ENTER);
    ASSERT_SCREEN("Mine editor");
}

SCREEN_TEST(clearing_the_mine_sets_its_time_and_changing_it_clears_that)
{
    set_option("keys", "step");
    edit(EASY_MINE);
    for (int changes_setting = 0; changes_setting <= 1; changes_setting++) {
        press('p');
        clear_easy_mine(0);
        choose_row("Back to the editor");
        ASSERT_SHOWS("The time to beat is 0:0");
        press('s');
        choose_row("Name");
        type_text("Easy\r");
        ASSERT_MINE_HAS(FILE_NAME, "meta par ");
        select_row("Water");
        if (changes_setting)
            press(K_RIGHT);
        press(K_ESCAPE);
        if (!changes_setting)
            type_text("%");
        pass_time(SECOND);
        ASSERT_DOES_NOT_SHOW("The time to beat is");
        ASSERT_MINE_LACKS(FILE_NAME, "meta par");
    }
}

SCREEN_TEST(a_letter_that_is_bound_for_play_still_works)
{
    keymap_bind(&app->preferences.keymap, 'u', ACT_UP, false);
    edit("");
    type_text("$u");
    ASSERT_SHOWS("Bury at least one goodie");
}
