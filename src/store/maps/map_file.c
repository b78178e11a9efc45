/* Opens and saves a map's file, and notices when another program has changed it. */
#include "store/maps/map_file.h"

#include "replay/fingerprint.h"
#include "store/files/config.h"
#include "store/files/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

/* A statement that takes the place of any with its key. */
typedef struct {
    const char *key; /* that of a setting, or of a `meta` line */
    bool is_meta;
    const char *statement; /* empty to remove the old ones and add nothing */
} LineChange;

bool map_file_open(MapFile *file, const Game *game, const char *path, Problem *problem)
{
    Text bytes = {0};
    *file = (MapFile){.path = path};
    bool opened =
        can_replace_file(path) && (read_file(path, MAP_FILE_SIZE_LIMIT, &bytes) || errno == ENOENT);
    if (opened)
        opened = map_document_read(&file->document, game, path, &bytes, problem);
    else
        problem_set(problem, "cannot edit %s: %s", path, strerror(errno));
    text_free(&bytes);
    return opened;
}

static bool texts_equal(const Text *a, const Text *b)
{
    return a->length == b->length && memcmp(text_string(a), text_string(b), a->length) == 0;
}

/* Returns MAP_SAVED if there are none. A file that has been deleted is simply written again. */
static MapSaveResult take_outside_changes(MapFile *file, Problem *problem)
{
    Text bytes = {0};
    MapSaveResult result = MAP_SAVED;
    if (!read_file(file->path, MAP_FILE_SIZE_LIMIT, &bytes)) {
        if (errno != ENOENT) {
            problem_set(problem, "it cannot be read: %s", strerror(errno));
            result = MAP_NOT_SAVED;
        }
    } else if (!texts_equal(&bytes, &file->document.source)) {
        bool merged = map_document_merge(&file->document, file->path, &bytes, problem);
        result = merged ? MAP_MERGED : MAP_NOT_SAVED;
    }
    text_free(&bytes);
    return result;
}

/* The last copy's name is used again, unless somebody has changed that copy too. */
static bool write_copy(MapFile *file)
{
    Text found = {0};
    bool is_ours = *file->copy_path.text &&
                   read_file(file->copy_path.text, file->copy.length, &found) &&
                   texts_equal(&found, &file->copy);
    text_free(&found);
    if (!is_ours && !find_unused_name(file->path, "unsaved", &file->copy_path))
        return false;
    text_cut(&file->copy, 0);
    map_document_write(&file->document, &file->copy);
    return file->copy.length <= MAP_FILE_SIZE_LIMIT &&
           replace_file(file->copy_path.text, &file->copy);
}

static bool is_replaced(const void *context, const char *key, const char *value)
{
    const LineChange *change = context;
    if (!change->is_meta)
        return strcasecmp(key, change->key) == 0;
    size_t length = strcspn(value, " =:");
    return strcasecmp(key, "meta") == 0 && length == strlen(change->key) &&
           strncasecmp(value, change->key, length) == 0;
}

static bool is_row(const char *line)
{
    return is_text_map_row(line, false);
}

/* A new statement goes before the rows, as one at the file's end might come after some play. */
static bool change_line(Text *bytes, LineChange change, Problem *problem)
{
    Text changed = {0};
    bool is_done =
        config_change_text(bytes, (ConfigChange){is_replaced, &change, change.statement, true},
                           is_row, &changed, problem);
    text_free(bytes);
    *bytes = changed;
    return is_done;
}

static bool make_bytes(const MapDocument *document, const LineChange *changes, int change_count,
                       Text *bytes, Problem *problem)
{
    bool alters_play = map_document_is_changed(document) || (change_count && !changes->is_meta);
    map_document_write(document, bytes);
    if (alters_play && (!change_line(bytes, (LineChange){"par", true, ""}, problem) ||
                        !change_line(bytes, (LineChange){"par-for", true, ""}, problem)))
        return false;
    for (int i = 0; i < change_count; i++)
        if (!change_line(bytes, changes[i], problem))
            return false;
    return bytes->length <= MAP_FILE_SIZE_LIMIT ||
           problem_set(problem, "it would be larger than the limit of %d KiB",
                       MAP_FILE_SIZE_LIMIT / 1024);
}

static bool write_document(MapFile *file, const LineChange *changes, int change_count,
                           Problem *problem)
{
    Text bytes = {0};
    bool written = false;
    if (!make_bytes(&file->document, changes, change_count, &bytes, problem))
        problem_set(problem, "cannot write %s: %s", file->path, problem->text);
    else if (!replace_file(file->path, &bytes))
        problem_set(problem, "cannot write %s: %s", file->path, strerror(errno));
    else /* Merging what was written makes it the document's source. */
        written = map_document_merge(&file->document, file->path, &bytes, problem);
    text_free(&bytes);
    return written;
}

static MapSaveResult merge_and_write(MapFile *file, Problem *problem)
{
    MapSaveResult result = take_outside_changes(file, problem);
    if (!map_document_is_changed(&file->document))
        return result == MAP_MERGED ? MAP_MERGED : MAP_SAVED;
    if (result != MAP_NOT_SAVED)
        return write_document(file, NULL, 0, problem) ? result : MAP_NOT_SAVED;
    if (write_copy(file))
        problem_set(problem, "the file was changed elsewhere, so your drawing is saved as %s (%s)",
                    file->copy_path.text, problem->text);
    else
        problem_set(problem, "%s was changed elsewhere, so your drawing is not saved (%s)",
                    file->path, problem->text);
    return MAP_NOT_SAVED;
}

/* Two editors take turns by locking the folder itself, which leaves no lock file behind. Some file
 * systems cannot do that, so saving goes on without the lock if it must. */
static int lock_folder_of(const MapFile *file)
{
    Path target;
    int folder = follow_links(file->path, &target)
                     ? open(folder_of(target.text).text, O_RDONLY | O_DIRECTORY)
                     : -1;
    if (folder >= 0)
        try_lock(folder);
    return folder;
}

MapSaveResult map_file_save(MapFile *file, Problem *problem)
{
    int folder = lock_folder_of(file);
    MapSaveResult result = merge_and_write(file, problem);
    unlock_folder(folder);
    return result;
}

static bool save_with(MapFile *file, const LineChange *changes, int change_count, Problem *problem)
{
    int folder = lock_folder_of(file);
    bool saved = false;
    if (take_outside_changes(file, problem) == MAP_NOT_SAVED)
        problem_set(problem, "the file was changed elsewhere, so this is not saved (%s)",
                    problem->text);
    else
        saved = write_document(file, changes, change_count, problem);
    unlock_folder(folder);
    return saved;
}

bool map_file_set_setting(MapFile *file, int index, uint64_t value, Problem *problem)
{
    const char *name = setting_at(file->document.game, index)->name;
    Phrase statement = phrase_of("%s %" PRIu64, name, value);
    return save_with(file, &(LineChange){name, false, statement.text}, 1, problem);
}

bool map_file_set_meta(MapFile *file, const char *key, const char *text, Problem *problem)
{
    Text line = {0};
    meta_write_text(key, text, &line);
    if (line.length > 0)
        text_cut(&line, line.length - 1); /* the file has its own kind of line end */
    bool saved = save_with(file, &(LineChange){key, true, text_string(&line)}, 1, problem);
    text_free(&line);
    return saved;
}

bool map_file_offer_time(MapFile *file, const Attempt *attempt, Problem *problem)
{
    Settings settings;
    int faulty_row;
    if (map_file_save(file, problem) == MAP_NOT_SAVED)
        return false;
    uint64_t fingerprint = stage_fingerprint(&attempt->settings);
    if (!map_document_settings(&file->document, &settings, &faulty_row, problem) ||
        stage_fingerprint(&settings) != fingerprint)
        return true;
    MetaStage stored = file->document.source_stage;
    drop_outdated_par(&stored, &settings);
    if (stored.par && stored.par <= attempt->report.frames)
        return true;
    Phrase time = phrase_of("meta par %" PRIu64, attempt->report.frames);
    Phrase stage = phrase_of("meta par-for %" PRIu64, fingerprint);
    return save_with(file, (LineChange[]){{"par", true, time.text}, {"par-for", true, stage.text}},
                     2, problem);
}

void map_file_close(MapFile *file)
{
    map_document_free(&file->document);
    text_free(&file->copy);
}
