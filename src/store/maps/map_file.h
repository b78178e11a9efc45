/* The file of a map that is being edited. Another program may change it at any time, and saving
 * loses neither those changes nor the editor's.
 *
 * The file's time to beat is removed whenever a cell or a setting is changed. */
#ifndef PROSPECTOR_STORE_MAP_FILE_H
#define PROSPECTOR_STORE_MAP_FILE_H

#include "replay/attempt.h"
#include "store/files/files.h"
#include "store/maps/map_document.h"

enum { MAP_FILE_SIZE_LIMIT = 256 * 1024 };

typedef struct {
    const char *path;
    MapDocument document;
    Path copy_path; /* Where the map was put when it could not be merged, or empty. */
    Text copy;      /* What was written there. */
} MapFile;

typedef enum {
    MAP_SAVED,
    MAP_MERGED, /* It is saved, and the document has taken in changes that were made elsewhere. */
    MAP_NOT_SAVED
} MapSaveResult;

/* A missing file gives a blank map. The path must outlast the MapFile, which must be closed even if
 * this fails. */
bool map_file_open(MapFile *file, const Game *game, const char *path, Problem *problem);
/* Takes in changes that were made elsewhere, and writes the file if cells have been painted. If the
 * two cannot be merged, the file is left alone, the map is written to PATH.unsaved-N, and the
 * problem says so. */
MapSaveResult map_file_save(MapFile *file, Problem *problem);

/* These three save as map_file_save does, with one line of the file changed as well. If that fails,
 * the change is not made. */
bool map_file_set_setting(MapFile *file, int index, uint64_t value, Problem *problem);
/* `key` is that of a `meta` line. Empty text removes the line. */
bool map_file_set_meta(MapFile *file, const char *key, const char *text, Problem *problem);
/* Makes a cleared attempt's time the one to beat, unless that is quicker already or the map has
 * changed since the attempt. */
bool map_file_offer_time(MapFile *file, const Attempt *attempt, Problem *problem);

void map_file_close(MapFile *file);

#endif
