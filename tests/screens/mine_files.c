/* Writes, reads and plays mines for the tests. */
#include "mine_files.h"

#include "store/maps/map_folder.h"

void write_mine(const char *file_name, const char *contents)
{
    Text text = {0};
    text_add_string(&text, contents);
    ck_assert(make_folders(map_folder().text));
    ck_assert(replace_file(map_folder_path(file_name).text, &text));
    text_free(&text);
}

const char *mine_text(const char *file_name)
{
    static Text text;
    text_cut(&text, 0);
    read_file(map_folder_path(file_name).text, MAP_FILE_SIZE_LIMIT, &text);
    return text_string(&text);
}

void clear_easy_mine(Nanos dawdle)
{
    press('x');
    pass_time(dawdle);
    press(K_RIGHT);
    press(K_UP);
    wait_for_text("Retry");
    ASSERT_SHOWS("Mine cleared");
    pass_time(SECOND);
}
