/* Reads how far the player has come, and draws that beside the main menu's selected row. */
#include "ui/screens/menus/main_panel.h"

#include "ui/screens/menus/high_scores.h"
#include "ui/screens/menus/saved_list.h"
#include "ui/widgets/drawing.h"

#include <ctype.h>

static int row_of_game(const SavedGame *played)
{
    const MetaKind *kind = &played->meta.kind;
    if (kind->lesson || kind->puzzle)
        return MAIN_CAMPAIGN;
    if (*kind->daily)
        return MAIN_DAILY;
    if (kind->single_stage && *played->meta.stage.title) /* only a drawn stage has a title */
        return MAIN_EDITOR;
    int index = 0;
    while (games[index] && games[index] != played->game)
        index++;
    return MAIN_FIRST_GAME + index;
}

static ScoreTable usual_table(App *app, const Game *game)
{
    Settings settings;
    Problem ignored; /* a refused option is reported when the game starts */
    preferences_take_title_defaults(&app->preferences, game);
    preferences_resolve(&app->preferences, game, &settings, &ignored);
    return high_scores_read(app, game, is_variant(&settings));
}

void player_overview_read(PlayerOverview *overview, App *app)
{
    const char *folder = app->sessions.store.games.text;
    player_overview_free(overview);
    *overview = (PlayerOverview){saved_games_read(folder), MAIN_CAMPAIGN, games[0],
                                 .campaign = campaign_summary(app)};
    SavedGame *last = overview->unfinished.games;
    if (overview->unfinished.count > 0 && saved_game_read_fully(folder, last) && last->game) {
        overview->last_played = row_of_game(last);
        overview->last_game = last->game;
    }
    saved_games_keep_unfinished(&overview->unfinished);
    daily_status_read(&overview->daily, app);
    for (int i = 0; games[i]; i++)
        if (games[i]->ranking == RANKED_BY_SCORE)
            overview->tables[i] = usual_table(app, games[i]);
}

void player_overview_free(PlayerOverview *overview)
{
    saved_games_free(&overview->unfinished);
    daily_status_free(&overview->daily);
}

/* Draws a heading and a paragraph, and returns what is left of the panel after a blank row. */
static Rect draw_words(Canvas *canvas, Rect panel, const char *heading, const char *text)
{
    Phrase capitals = phrase_of("%s", heading);
    for (char *letter = capitals.text; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    draw_line(canvas, panel, STYLE_KEY, capitals.text);
    return rows_after(panel, draw_wrapped(canvas, rows_after(panel, 1), STYLE_TEXT, text) + 2);
}

static void draw_saved_games(const SavedGames *saved, Canvas *canvas, Rect panel)
{
    Phrase text = saved->count == 1 ? phrase_of("Your game is saved where you left it.")
                                    : phrase_of("You have %zu saved games.", saved->count);
    Rect rest = draw_words(canvas, panel, "Continue", text.text);
    for (int i = 0; i < (int)saved->count && i < rest.height; i++) {
        const SavedGame *game = &saved->games[i];
        Phrase name = saved_game_name(game);
        Phrase whole = phrase_of("%-19s %s", name.text, saved_game_progress(game).text);
        bool fits = utf8_length(whole.text) <= rest.width;
        draw_line(canvas, row_of(rest, i), STYLE_BRIGHT, fits ? whole.text : name.text);
    }
}

static void draw_campaign(const CampaignSummary *campaign, Canvas *canvas, Rect panel)
{
    const char *text = "Start here. Learn one thing at a time, then solve the mines.";
    if (campaign->solved == campaign->total)
        text = "You have solved every mine. Can you win gold in them all?";
    else if (campaign->solved > 0)
        text = "Learn one thing at a time, then solve the mines.";
    campaign_draw_summary(campaign, canvas, draw_words(canvas, panel, "Campaign", text));
}

static void draw_game(const PlayerOverview *overview, int index, Canvas *canvas, Rect panel)
{
    const GameInfo *info = games[index]->info;
    const char *const *aim = info->aim;
    Rect rest =
        draw_words(canvas, panel, info->title, phrase_of("%s %s %s", aim[0], aim[1], aim[2]).text);
    if (overview->tables[index].count > 0 && rest.height > 1)
        high_scores_draw(&overview->tables[index], "", canvas, rest);
}

static void draw_daily(const DailyStatus *daily, Canvas *canvas, Rect panel)
{
    Rect rest = draw_words(canvas, panel, "Daily games",
                           "They are the same for everyone, and only your first try counts.");
    int row = 0;
    for (; games[row] && row < rest.height; row++) {
        DailyWords words = daily_words(daily, row, daily->today);
        draw_line(canvas, row_of(rest, row), (Style){words.ink ? words.ink : INK_WHITE, INK_BLACK},
                  phrase_of("%-17s%s", games[row]->info->title, words.state.text).text);
    }
    if (row + 1 < rest.height)
        draw_line(canvas, row_of(rest, row + 1), STYLE_KEY, streak_in_words(daily).text);
}

static const char *description_of(const Row *row)
{
    switch (row->id) {
    case MAIN_EDITOR:
        return "Draw a mine of your own, bury its goodies, and set the time to beat. Each mine is "
               "a file that you can send to a friend.";
    case MAIN_RECORDS:
        return "Your bests, the high scores and your past games. You can watch each one again, "
               "race it, or save it as a GIF.";
    case MAIN_SETTINGS:
        return "Change the keys, the picture and the sound. If a game is too hard, the assists can "
               "slow it down.";
    case MAIN_QUIT:
        return "Every game is saved as you play it, so nothing is lost.";
    default:
        return row->help ? row->help : "";
    }
}

void main_panel_draw(const PlayerOverview *overview, const Row *row, Canvas *canvas, Rect panel)
{
    if (row->id == MAIN_CONTINUE)
        draw_saved_games(&overview->unfinished, canvas, panel);
    else if (row->id == MAIN_CAMPAIGN)
        draw_campaign(&overview->campaign, canvas, panel);
    else if (row->id == MAIN_DAILY)
        draw_daily(&overview->daily, canvas, panel);
    else if (row->id >= MAIN_FIRST_GAME)
        draw_game(overview, row->id - MAIN_FIRST_GAME, canvas, panel);
    else
        draw_words(canvas, panel, row->label, description_of(row));
}
