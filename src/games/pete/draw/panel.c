/* Fills the room that the mine and the map leave, with the flood's progress, the goodies that are
 * still buried, and a legend. The entries run down columns, and spread out to fill them. */
#include "base/numbers.h"
#include "base/wording.h"
#include "games/pete/draw/layout.h"
#include "games/pete/draw/legend.h"
#include "games/pete/draw/picture_memory.h"

#include <stdlib.h>

enum {
    NARROWEST_COLUMN = 38,
    WIDEST_COLUMN = 60,
    WORDY_WIDTH = 24,
    MOST_GAP = 3,
    MOST_ENTRIES = 8 + GOODIE_KINDS + THINGS
};

typedef enum { ENTRY_HEADING, ENTRY_FIGURE, ENTRY_GOODIE, ENTRY_THING } EntryKind;
typedef enum { FIGURE_TIME, FIGURE_BEST, FIGURE_WATER, FIGURE_EXIT, FIGURES } FigureKind;

typedef struct {
    EntryKind kind;
    int which; /* a FigureKind, a GoodieKind or a Thing */
    const char *heading;
} Entry;

typedef struct {
    Canvas *canvas;
    const Pete *game;
    const View *view;
    Scale scale; /* of the icons */
    Entry entries[MOST_ENTRIES];
    int count;
    int buried[GOODIE_KINDS];
} Panel;

static bool is_in_mine(Thing thing, const Pete *game, const View *view)
{
    const Mine *mine = &game->mine;
    if (thing == THING_GHOST)
        return view->rivals.ghost_race.ghost || view->rivals.live_race.count > 0;
    bool floods = mine->level.big_fuse > 0 || mine->flood.begun;
    int creatures = game->creature_slots < 0 ? mine->level.creatures : game->creature_slots;
    if (thing == THING_CREATURE)
        return floods && creatures > 0; /* they come in with the water */
    if (thing == THING_WATER)
        return floods;
    if (thing == THING_DYNAMITE || thing == THING_BLAST)
        return mine->level.sticks > 0;
    return true;
}

static void add(Panel *panel, Entry entry)
{
    panel->entries[panel->count++] = entry;
}

/* The list stays the same for a whole mine, so that nothing in a panel moves during play. */
static void list_entries(Panel *panel)
{
    const Pete *game = panel->game;
    bool is_present[GOODIE_KINDS] = {0};
    for (int i = 0; i < game->goodie_count; i++) {
        is_present[game->goodies[i].kind] = true;
        panel->buried[game->goodies[i].kind] += !game->goodies[i].collected;
    }
    bool floods = is_in_mine(THING_WATER, game, panel->view);
    for (FigureKind figure = 0; figure < FIGURES; figure++)
        if (figure < FIGURE_WATER || floods)
            add(panel, (Entry){ENTRY_FIGURE, (int)figure, NULL});
    add(panel, (Entry){ENTRY_HEADING, 0, "Goodies"});
    for (int kind = GOODIE_KINDS - 1; kind >= 0; kind--)
        if (is_present[kind])
            add(panel, (Entry){ENTRY_GOODIE, kind, NULL});
    add(panel, (Entry){ENTRY_HEADING, 0, "Legend"});
    for (Thing thing = 0; thing < THINGS; thing++)
        if (is_in_mine(thing, game, panel->view))
            add(panel, (Entry){ENTRY_THING, (int)thing, NULL});
}

static Phrase describe_water(const Mine *mine, bool wordy)
{
    int below = mine->flood.mark - mine->pete.cell.row;
    if (!mine->flood.begun)
        return phrase_of(wordy ? "not yet" : "-");
    if (below == 0)
        return phrase_of(wordy ? "at your row" : "here");
    if (!wordy)
        return phrase_of("%d%s", abs(below), below > 0 ? "▼" : "▲");
    return phrase_of("%s %s you", counted((uint64_t)abs(below), "row").text,
                     below > 0 ? "below" : "above");
}

static Phrase value_of(const Panel *panel, FigureKind figure, bool wordy)
{
    const Mine *mine = &panel->game->mine;
    uint64_t best = panel->view->rivals.best_frames;
    int exit_in = picture_memory_of(panel->view).forecast.exit_floods_in;
    if (figure == FIGURE_TIME)
        return phrase_of("%s", time_of(mine->clock, false).text);
    if (figure == FIGURE_BEST)
        return phrase_of("%s", best ? time_of(best, wordy).text : wordy ? "none yet" : "-");
    if (figure == FIGURE_WATER)
        return describe_water(mine, wordy);
    if (exit_in == NOT_SOON)
        return phrase_of(wordy ? "over %d s" : ">%d s", FORECAST_SECONDS);
    return phrase_of("%d s", exit_in);
}

static void draw_figure(const Panel *panel, Rect row, FigureKind figure)
{
    static const char *const labels[FIGURES][2] = {[FIGURE_TIME] = {"Time", "Time"},
                                                   [FIGURE_BEST] = {"Best", "Best time"},
                                                   [FIGURE_WATER] = {"Water", "Water"},
                                                   [FIGURE_EXIT] = {"Exit", "Exit floods in"}};
    bool wordy = row.width >= WORDY_WIDTH;
    int x = canvas_text(panel->canvas, row.x, row.y, STYLE_LABEL, labels[figure][wordy]);
    draw_at_end(panel->canvas, &row, 0, INK_WHITE, value_of(panel, figure, wordy).text);
    canvas_fill(panel->canvas, (Rect){x + 1, row.y, row.x + row.width - x - 1, 1}, U'·',
                (Style){INK_SLATE, INK_PANEL});
}

static void draw_goodie_entry(const Panel *panel, Rect row, int kind)
{
    Canvas *canvas = panel->canvas;
    int x = row.x + 2 * (int)panel->scale + 1, left = panel->buried[kind];
    Phrase count = left ? phrase_of("%d left", left) : phrase_of("found");
    if (x + utf8_length(count.text) > row.x + row.width)
        count = phrase_of("%d", left);
    draw_buried_goodie(canvas, panel->scale, row.x, row.y, kind);
    if (row.width < WORDY_WIDTH) {
        canvas_text(canvas, x, row.y, left ? STYLE_VALUE : STYLE_LABEL, count.text);
        if (x + utf8_length(goodie_worth(kind).text) <= row.x + row.width)
            canvas_text(canvas, x, row.y + 1, STYLE_LABEL, goodie_worth(kind).text);
        return;
    }
    int end = canvas_text(canvas, x, row.y, STYLE_VALUE, goodie_title(kind).text);
    canvas_text(canvas, x, row.y + 1, STYLE_LABEL, goodie_worth(kind).text);
    draw_at_end(canvas, &row, 0, left ? INK_WHITE : COLOUR(118, BASIC_GREEN), count.text);
    canvas_fill(canvas, (Rect){end + 1, row.y, row.x + row.width - end - 1, 1}, U'·',
                (Style){INK_SLATE, INK_PANEL});
}

static void draw_thing_entry(const Panel *panel, Rect row, Thing thing)
{
    const ThingWords *words = &thing_words[thing];
    draw_thing(panel->canvas, panel->scale, row.x, row.y, thing);
    int x = min_int(row.x + (int)panel->scale + 1, row.x + row.width - utf8_length(words->name));
    x = canvas_text(panel->canvas, x, row.y, STYLE_VALUE, words->name);
    Phrase whole = phrase_of(" %s%s", words->brief, words->more);
    if (x + utf8_length(whole.text) > row.x + row.width)
        whole = phrase_of(" %s", words->brief);
    if (x + utf8_length(whole.text) <= row.x + row.width)
        canvas_text(panel->canvas, x, row.y, STYLE_LABEL, whole.text);
}

static void draw_entry(const Panel *panel, Rect row, Entry entry)
{
    switch (entry.kind) {
    case ENTRY_HEADING:
        canvas_fill(panel->canvas, row, U'─', (Style){INK_SLATE, INK_PANEL});
        canvas_printf(panel->canvas, row.x, row.y, STYLE_LABEL, "%s ", entry.heading);
        break;
    case ENTRY_FIGURE:
        draw_figure(panel, row, (FigureKind)entry.which);
        break;
    case ENTRY_GOODIE:
        draw_goodie_entry(panel, row, entry.which);
        break;
    case ENTRY_THING:
        draw_thing_entry(panel, row, (Thing)entry.which);
    }
}

/* Gives a row to as many entries as fit, with `gap` empty rows after each, and returns how many. */
static int flow(const Panel *panel, Rect area, int columns, int gap, Rect rows[MOST_ENTRIES])
{
    int placed = 0, width = area.width / columns, margin = width >= WORDY_WIDTH;
    for (int column = 0; column < columns; column++)
        for (int y = area.y + (gap > 0); placed < panel->count; placed++) {
            EntryKind kind = panel->entries[placed].kind;
            int height = kind == ENTRY_GOODIE ? 2 : 1;
            int needed = kind == ENTRY_HEADING ? 3 + gap : height; /* with its first entry */
            if (y + needed > area.y + area.height)
                break;
            rows[placed] = (Rect){area.x + column * width + margin, y, width - 2 * margin, 1};
            y += height + gap;
        }
    return placed;
}

/* Takes the fewest columns that hold every entry, and then the widest gap. */
static int arrange(const Panel *panel, Rect area, Rect rows[MOST_ENTRIES])
{
    int columns = max_int(area.width / WIDEST_COLUMN, 1), gap = 0;
    while (columns < area.width / NARROWEST_COLUMN &&
           flow(panel, area, columns, 0, rows) < panel->count)
        columns++;
    while (gap < MOST_GAP && flow(panel, area, columns, gap + 1, rows) == panel->count)
        gap++;
    return flow(panel, area, columns, gap, rows);
}

void draw_panel(Canvas *canvas, const PictureLayout *layout, const Pete *game, const View *view)
{
    Panel panel = {canvas, game, view,
                   .scale = layout->scale == SCALE_NARROW ? SCALE_NARROW : SCALE_WIDE};
    Rect rows[MOST_ENTRIES];
    list_entries(&panel);
    fill_panel(canvas, layout->panel);
    int placed = arrange(&panel, layout->panel, rows);
    for (int i = 0; i < placed; i++)
        draw_entry(&panel, rows[i], panel.entries[i]);
}
