/* Handles whole files, and fails the test if one cannot be written. */
#include "stored_files.h"

#include "driver.h"

enum { LARGEST_FILE = 1 << 20 };

void write_file(Path path, const char *contents)
{
    Text text = {0};
    text_add_string(&text, contents);
    ck_assert(make_folders(folder_of(path.text).text) && replace_file(path.text, &text));
    text_free(&text);
}

void copy_sample(const char *name, Path to)
{
    const char *text = file_text(path_of("%s/../../formats/%s", EXPECTED_FOLDER, name));
    ck_assert_msg(*text, "there is no sample called %s", name);
    write_file(to, text);
}

const char *file_text(Path path)
{
    static Text text;
    text_cut(&text, 0);
    read_file(path.text, LARGEST_FILE, &text);
    return text_string(&text);
}

bool file_has(Path path, const char *words)
{
    return strstr(file_text(path), words);
}

Path in_records(const char *name)
{
    return path_of("%s/%s", app->sessions.store.records.text, name);
}
