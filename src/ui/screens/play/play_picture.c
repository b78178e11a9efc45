/* Chooses which state the play screen shows, and what its ready card says. */
#include "ui/screens/play/play_picture.h"

#include "ui/screens/play/play_state.h"
#include "ui/screens/play/ready_card.h"
#include "ui/screens/play/stage_strip.h"
#include "ui/widgets/drawing.h"
#include "ui/widgets/footer.h"

static Phrase note_of(const Play *play)
{
    const Session *session = play->session;
    const MetaKind *kind = &session->run.meta.kind;
    const char *title = session->run.meta.stage.title;
    const GhostRace *race = &session->presenter.view.rivals.ghost_race;
    if (play->options.race.note)
        return phrase_of("%s", play->options.race.note);
    if (kind->lesson)
        return phrase_of("Lesson: %s", title);
    if (kind->puzzle)
        return phrase_of("Puzzle: %s", title);
    if (*title)
        return phrase_of("%s", title);
    if (*kind->daily && kind->practice)
        return phrase_of("Daily game of %s: this is practice.", date_in_words(kind->daily).text);
    if (*kind->daily)
        return phrase_of("Daily game of %s: this try counts.", date_in_words(kind->daily).text);
    if (race->ghost)
        return phrase_of("You race %s.", race->name);
    return (Phrase){""};
}

static Phrase prompt_of(const Play *play)
{
    int level = run_outcome(&play->session->run, play->session->live.seat).level;
    Nanos left = play->ready_until - app_of(play)->now;
    if (play->options.race.starts_at)
        return phrase_of("Starting in %d s", (int)((left + SECOND - 1) / SECOND));
    if (play->ready_until == NEVER && play->session->run.meta.kind.rewound)
        return phrase_of("Press a key to play on");
    if (play->ready_until == NEVER)
        return phrase_of("Press a key to start");
    return level ? phrase_of("Level %d", level) : phrase_of("Here we go");
}

/* A game that an arcade times is hidden while it could be studied at leisure. Only an ordinary game
 * may be looked at before its first frame. */
static bool is_hidden(const Play *play, bool is_on_top)
{
    const Session *session = play->session;
    const Run *run = &session->run;
    if (!session_is_timed(session) || session->is_finished)
        return false;
    if (play->phase == PLAY_ENDED)
        return !play->ending.state;
    if (!is_on_top)
        return true;
    return play->phase == PLAY_READY && play->ready_until == NEVER &&
           (run->meta.kind.contest || run_outcome(run, 0).frame > 0);
}

static void draw_hidden_game(Play *play, Canvas *canvas)
{
    Screen *screen = &play->game_screen.screen;
    Rect all = canvas_bounds(canvas);
    draw_line_centred(canvas, all, STYLE_DIM, "A ranked game shows only while it runs.");
    key_bar_draw_in(screen, canvas, (Rect){1, all.height - 1, all.width - 1, 1});
    play->game_screen.figure = (Rect){all.width / 2, 1, 1, 1};
}

static void draw_ending(Play *play, Canvas *canvas)
{
    Presenter *presenter = &play->session->presenter;
    ViewCamera camera = presenter->view.camera;
    bool has_ended = presenter->view.progress.has_ended;
    presenter->view.camera = play->ending.camera;
    presenter->view.progress.has_ended =
        true; /* the card says how it ended, so the picture need not */
    game_screen_draw(&play->game_screen, presenter, play->ending.state, play->ending.state, canvas);
    presenter->view.camera = camera;
    presenter->view.progress.has_ended = has_ended;
}

static void draw_ready_card(Play *play, Canvas *canvas)
{
    const Run *run = &play->session->run;
    Phrase note = note_of(play), prompt = prompt_of(play);
    bool is_first_look =
        run_outcome(run, 0).frame == 0 && play->ready_until == NEVER && !play->is_retry;
    ready_card_draw(&play->game_screen, run->state,
                    (ReadyCard){note.text, prompt.text, .is_brief = !is_first_look}, canvas);
}

static bool has_strip(const Play *play)
{
    const Run *run = &play->session->run;
    return play->phase == PLAY_READY && *run->meta.stage.title && run_outcome(run, 0).frame == 0;
}

void play_picture_draw(Screen *screen, Canvas *canvas)
{
    Play *play = (Play *)screen;
    Session *session = play->session;
    bool is_on_top = screens_top(screen->app) == screen;
    bool hidden = is_hidden(play, is_on_top);
    if (play->options.race.before_picture)
        play->options.race.before_picture(play->options.opener, session);

    if (has_strip(play) && is_on_top && !hidden) {
        stage_strip_draw(play, note_of(play).text, canvas);
        return;
    }
    if (hidden)
        draw_hidden_game(play, canvas);
    else if (play->phase == PLAY_ENDED && play->ending.state)
        draw_ending(play, canvas);
    else
        game_screen_draw(&play->game_screen, &session->presenter, live_shown(&session->live),
                         session->run.state, canvas);

    play->shows_pixels = canvas->has_bitmap;
    bool shows_map = !hidden && session->presenter.view.options.small_map;
    if (play->phase == PLAY_READY && is_on_top && !shows_map)
        draw_ready_card(play, canvas);
}
