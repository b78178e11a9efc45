/* The folder of the player's own mines. Any file there whose name ends in ".mine" is one. */
#ifndef PROSPECTOR_STORE_MAP_FOLDER_H
#define PROSPECTOR_STORE_MAP_FOLDER_H

#include "base/progress.h"
#include "store/maps/map_file.h"

typedef enum {
    MAP_PLAYABLE,
    MAP_EMPTY,      /* it is valid, except that it has nothing to collect */
    MAP_FAULTY,     /* it cannot be played, but the editor can open it */
    MAP_UNREADABLE, /* only a text editor can mend it */
} MapCondition;

/* What one file holds. */
typedef struct {
    char file_name[NAME_MAX + 1];
    MapCondition condition;
    Problem fault;   /* with its line, unless it is playable */
    MetaStage stage; /* its title is the file's name if the file has none */
    char cells[TEXT_MAP_ROWS][TEXT_MAP_COLUMNS]; /* unless it is unreadable */
} MapEntry;

typedef struct {
    MapEntry *entries; /* the caller frees them; in the order of their titles */
    size_t count;
} MapList;

/* Returns the first game that has a map editor. */
const Game *game_with_editor(void);

Path map_folder(void);
Path map_folder_path(const char *file_name);

/* Reads one file. The settings are of use only if it is playable. */
void map_folder_read(const char *file_name, MapEntry *entry, Settings *settings);
/* Reads every file, or as many as `on_progress` allows. A missing folder has none. */
MapList map_folder_list(const ProgressCallback *on_progress);

/* These two make a file's name from the letters and digits of the title, and never overwrite a
 * file. They give the name in `new_name`. */
bool map_folder_create(const char *title, Path *new_name, Problem *problem);
bool map_folder_rename(const char *file_name, const char *title, Path *new_name, Problem *problem);
bool map_folder_delete(const char *file_name, Problem *problem);

#endif
