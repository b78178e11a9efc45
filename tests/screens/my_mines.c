/* The list of the player's own mines, and the times that are kept for them. */
#include "ui/screens/editor/my_mines.h"
#include "mine_files.h"
#include "play/game_setup.h"
#include "replay/fingerprint.h"
#include "store/maps/map_folder.h"
#include "stored_files.h"
#include "ui/screens/play/play_state.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t mine_count(void)
{
    MapList list = map_folder_list(NULL);
    free(list.entries);
    return list.count;
}

static void make_mine(const char *name)
{
    choose_row("New mine");
    type_text(name);
    press(K_ENTER);
    ASSERT_SCREEN("Mine editor");
    press(K_ESCAPE);
}

static uint64_t par_of(const char *file_name)
{
    MapEntry entry;
    Settings settings;
    map_folder_read(file_name, &entry, &settings);
    return entry.stage.par;
}

SCREEN_TEST(the_list_says_where_the_files_are_and_pictures_a_mine)
{
    write_mine("easy.mine", "meta title First steps\nmeta par 125\n" EASY_MINE);
    write_mine("Bad One.MINE", "sticks 2\nstikcs 3\n");
    my_mines_open(app);
    assert_picture("my-mines");
    select_row("First steps");
    assert_picture("my-mines-selected");
    press(K_ENTER);
    assert_picture("my-mines-card");
}

SCREEN_TEST(a_mine_is_made_renamed_and_deleted)
{
    my_mines_open(app);
    make_mine("Deep Well");
    ASSERT_SHOWS("► Deep Well");
    ASSERT_MINE_HAS("deep-well.mine", "meta title Deep Well\n");
    press(K_ENTER);
    choose_row("Rename");
    type_text("Abyss\r");
    ASSERT_SHOWS("► Abyss");
    ASSERT_MINE_HAS("abyss.mine", "meta title Abyss\n=");
    ck_assert_uint_eq(mine_count(), 1);
    press(K_ENTER);
    choose_row("Delete");
    press(K_ENTER);
    ck_assert_uint_eq(mine_count(), 1);
    press(K_ENTER);
    choose_row("Delete it");
    ASSERT_SCREEN("Your mines");
    ck_assert_uint_eq(mine_count(), 0);
}

SCREEN_TEST(a_name_is_never_a_path_and_never_overwrites_a_file)
{
    write_mine("x.mine", EASY_MINE);
    my_mines_open(app);
    make_mine("../X; seed 5 #");
    make_mine("../x");
    make_mine("шахта");
    ASSERT_SHOWS("► шахта");
    press(K_ENTER);
    choose_row("Rename");
    type_text("/x\r");
    ck_assert_str_eq(mine_text("x.mine"), EASY_MINE);
    ASSERT_MINE_HAS("x-seed-5.mine", "meta title \"../X; seed 5 #\"\n");
    ASSERT_MINE_HAS("x-2.mine", "meta title ../x\n");
    ASSERT_MINE_HAS("x-3.mine", "meta title /x\n");
    ck_assert_uint_eq(mine_count(), 4);
}

SCREEN_TEST(a_copied_file_shows_up_and_a_bad_one_gives_its_line_and_cause)
{
    my_mines_open(app);
    write_mine("typo.mine", "sticks 2\nstikcs 3\n");
    write_mine("hole.mine", "# A hole.\n" EASY_MINE SHAFT_ROW ".\n" SHAFT_ROW ".\n");
    ck_assert_int_eq(mkfifo(map_folder_path("pipe.mine").text, 0600), 0);
    choose_row("Look for new files");
    select_row("! pipe");
    ASSERT_SHOWS("not an ordinary file");
    choose_row("! typo");
    ASSERT_SHOWS("Line 2: unknown command 'stikcs'");
    ASSERT_DOES_NOT_SHOW("Rename");
    press(K_ESCAPE);
    choose_row("! hole");
    ASSERT_SHOWS("Line 5: column 46: this makes a hole");
    choose_row("Edit");
    ASSERT_SCREEN("Mine editor");
}

SCREEN_TEST(only_a_quicker_time_replaces_the_one_to_beat)
{
    set_option("keys", "step");
    write_mine("easy.mine", EASY_MINE);
    my_mines_open(app);
    choose_row("easy");
    uint64_t pars[3];
    static const Nanos dawdles[] = {SECOND, 0, SECOND / 2};
    for (int i = 0; i < 3; i++) {
        choose_row("Play");
        clear_easy_mine(dawdles[i]);
        choose_row("Back to your mines");
        pars[i] = par_of("easy.mine");
    }
    ck_assert_uint_eq(pars[1], pars[0] - 50);
    ck_assert_uint_eq(pars[2], pars[1]);
}

static bool races_own_best(void)
{
    ck_assert_str_ne(screen_name(), "Your mine");
    return ((const Play *)app->screens)->session->presenter.ghost.state != NULL;
}

SCREEN_TEST(each_mine_has_its_own_best_time_and_ghost)
{
    set_option("keys", "step");
    write_mine("easy.mine", EASY_MINE);
    write_mine("other.mine", "sticks 1\n" EASY_MINE);
    my_mines_open(app);
    choose_row("easy");
    choose_row("Play");
    ck_assert(!races_own_best());
    clear_easy_mine(0);
    ASSERT_SHOWS("New best!");

    restart_app();
    set_option("keys", "step");
    my_mines_open(app);
    choose_row("easy");
    ASSERT_SHOWS("Your best is 0:0");
    choose_row("Play");
    ck_assert(races_own_best());
    ASSERT_SHOWS("Time to beat");
    ASSERT_DOES_NOT_SHOW("Gold");
    clear_easy_mine(SECOND);
    ASSERT_SHOWS("0:01.0 behind your best");
    ASSERT_DOES_NOT_SHOW("New best!");
    ASSERT_DOES_NOT_SHOW("Next");
    choose_row("Back to your mines");
    press(K_ESCAPE);
    choose_row("other");
    choose_row("Play");
    ck_assert(!races_own_best());
}

SCREEN_TEST(a_whole_game_in_one_mine_is_not_compared_with_ranked_games)
{
    MapEntry entry;
    Settings settings;
    Run new_run;
    Problem problem;
    set_option("keys", "step");
    write_mine("easy.mine", EASY_MINE);
    map_folder_read("easy.mine", &entry, &settings);
    ck_assert(set_up_with_settings(&app->preferences, &settings, &new_run, &problem));
    Session *session = session_start(&app->sessions, &new_run, -1);
    records_offer_best(&session->record_keeper.records,
                       (Best){BEST_GAME, .speed = FULL_SPEED, .score = 9876});
    play_open(app, session, (PlayOptions){.way_back = "Back"});
    clear_easy_mine(0);
    ck_assert_uint_eq(session->record_keeper.before[BEST_GAME].score, 9876);
    ASSERT_DOES_NOT_SHOW("9876");
    ASSERT_SHOWS("► Next level");
}

SCREEN_TEST(a_change_in_a_text_editor_clears_the_time_but_a_comment_does_not)
{
    static const char *const changes[] = {"sticks 2", "fuse 9",    "big-fuse 9",  "water 9",
                                          "seed 9",   "release 9", "creatures 3", "level 2"};
    set_option("keys", "step");
    write_mine("easy.mine", EASY_MINE);
    my_mines_open(app);
    choose_row("easy");
    choose_row("Play");
    clear_easy_mine(0);
    choose_row("Back to your mines");
    Text cleared = {0}, changed = {0};
    text_add_string(&cleared, mine_text("easy.mine"));
    for (size_t i = 0; i < sizeof changes / sizeof *changes; i++)
        for (int is_comment = 0; is_comment <= 1; is_comment++) {
            text_cut(&changed, 0);
            text_printf(&changed, "%s%s\r\n%s", is_comment ? "# " : "", changes[i], cleared.data);
            write_mine("easy.mine", changed.data);
            ck_assert_msg((par_of("easy.mine") != 0) == is_comment, "%s", changed.data);
        }
    strchr(cleared.data, '$')[3] = '%';
    write_mine("easy.mine", cleared.data);
    ck_assert_uint_eq(par_of("easy.mine"), 0);
    text_free(&cleared);
    text_free(&changed);
}

SCREEN_TEST(a_stored_time_still_belongs_to_its_mine)
{
    MapEntry entry;
    Settings settings;
    copy_sample("own-mine-1.mine", map_folder_path("sample.mine"));
    map_folder_read("sample.mine", &entry, &settings);
    ck_assert_uint_eq(stage_fingerprint(&settings), entry.stage.par_for);
    ck_assert_uint_eq(entry.stage.par, 125);
}

SCREEN_TEST(a_visitor_to_an_arcade_cannot_open_the_list)
{
    static const ArcadeHooks arcade;
    app->arcade = &arcade;
    my_mines_open(app);
    ASSERT_SCREEN("");
    ck_assert_int_ne(access(map_folder().text, F_OK), 0);
}
