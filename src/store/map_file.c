/* Opens and saves a map's file, and notices when another program has changed it. */
#include "store/map_file.h"

#include "store/replacement.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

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

static bool write_document(MapFile *file, Problem *problem)
{
    Text bytes = {0};
    bool written = false;
    map_document_write(&file->document, &bytes);
    if (bytes.length > MAP_FILE_SIZE_LIMIT)
        problem_set(problem, "cannot write %s: it would be larger than the limit of %d KiB",
                    file->path, MAP_FILE_SIZE_LIMIT / 1024);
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
        return write_document(file, problem) ? result : MAP_NOT_SAVED;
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
MapSaveResult map_file_save(MapFile *file, Problem *problem)
{
    Path target;
    int folder = follow_links(file->path, &target)
                     ? open(folder_of(target.text).text, O_RDONLY | O_DIRECTORY)
                     : -1;
    if (folder >= 0)
        try_lock(folder);
    MapSaveResult result = merge_and_write(file, problem);
    if (folder >= 0)
        close(folder);
    return result;
}

void map_file_close(MapFile *file)
{
    map_document_free(&file->document);
    text_free(&file->copy);
}
