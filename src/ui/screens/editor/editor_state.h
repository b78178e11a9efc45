/* The editor's cursor and brush, and the keeping of its file up to date. */
#ifndef PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_STATE_H
#define PROSPECTOR_UI_SCREENS_EDITOR_EDITOR_STATE_H

#include "store/maps/map_file.h"
#include "ui/app.h"

/* The toolbar has the brushes, and then these. */
typedef enum { BUTTON_PLAY, BUTTON_SETTINGS, BUTTON_MENU, BUTTONS } EditorButton;

typedef enum { SCROLL_LEFT, SCROLL_RIGHT, SCROLL_UP, SCROLL_DOWN, SCROLL_ARROWS } ScrollArrow;

enum { MAX_TOOLS = 12 };

/* Where things were last drawn, so that a click can be matched to them. */
typedef struct {
    Rect tools[MAX_TOOLS], arrows[SCROLL_ARROWS];
    Rect grid;      /* the cells of the canvas that show the map */
    int cell_width; /* in characters */
    int first_column, first_row;
} EditorLayout;

typedef struct {
    Screen screen;
    MapFile *file;
    MapFile own_file; /* these two are unused if the file is the caller's */
    Path own_path;
    Nanos save_at;
    bool is_unsaved;

    int column, row, brush;
    bool is_pen_down;
    bool is_in_toolbar; /* the arrows and Enter act on the toolbar, and not on the map */
    int tool;           /* the one that is selected there */
    bool is_dragging, drag_has_painted;
    bool keeps_margin; /* the view scrolls before the cursor reaches its edge */
    EditorLayout layout;

    /* These follow from the document; see editor_check_document. */
    Settings settings;
    MetaStage stage;
    bool is_playable;
    int faulty_row; /* or -1 */
    Problem fault;  /* why it cannot be played; empty if it can */

    Attempt bot_attempt;
    Phrase bot_result; /* how the bot did; empty until it has played the present document */
    bool watches_bot;
} Editor;

const EditorInfo *editor_info(const Editor *editor);
/* Works out whether the map can be played. Call it whenever the document has changed. */
void editor_check_document(Editor *editor);
/* Checks the document, and has the file saved soon. */
void editor_note_change(Editor *editor);
/* Saves now, and takes in changes made elsewhere. If it fails, it sets the problem. */
bool editor_save(Editor *editor, Problem *problem);
/* Saves as editor_save does, and shows any problem as a notice. */
void editor_save_or_warn(Editor *editor);

/* Paints the cursor's cell with the brush. Returns whether that changed anything. */
bool editor_paint(Editor *editor);
/* Moves the cursor as far as the map allows, without painting. */
void editor_move(Editor *editor, int across, int down);

#endif
