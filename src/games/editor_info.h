/* What the editor needs to know about a game's drawn maps. None of it is part of the rules. */
#ifndef PROSPECTOR_GAMES_EDITOR_INFO_H
#define PROSPECTOR_GAMES_EDITOR_INFO_H

#include "games/stages.h"

/* One kind of cell, and how the editor shows it. */
typedef struct {
    char symbol;      /* stands for it in a file, and in a picture that has no room for `glyphs` */
    const char *name; /* for a fixture, a sentence that says what it is */
    const char *glyphs; /* two characters */
    Style style;
    int side;         /* the width and height of the square that it paints, in cells */
    const char *help; /* a sentence */
} Brush;

/* A setting that the editor offers. It must be a number. */
typedef struct {
    int index;
    const char *label, *help;
    int step;
    Phrase (*describe)(int value); /* with its unit */
} EditorSetting;

struct EditorInfo {
    int rows;
    const Brush *brushes; /* the first is what an untouched cell holds */
    int brush_count;
    const Brush *wall;
    char (*blank)(int column, int row); /* returns a cell's symbol in an empty map */
    int start_column, start_row;        /* where the cursor begins */

    /* Returns what the rules or the settings put in this cell whatever is painted, or NULL. */
    const Brush *(*fixture_at)(const Settings *settings, int column, int row);

    /* A map needs one of these symbols, and the sentence tells the player so. */
    const char *needed_symbols, *needed_advice;

    const EditorSetting *settings;
    int setting_count;
    /* Returns the value that is in force, even if the settings do not give one. */
    int (*setting_value)(const Settings *settings, int index);
};

#endif
