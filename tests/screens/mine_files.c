/* Writes, reads and plays mines for the tests. */
#include "mine_files.h"

#include "store/maps/map_folder.h"
#include "stored_files.h"

void write_mine(const char *file_name, const char *contents)
{
    write_file(map_folder_path(file_name), contents);
}

const char *mine_text(const char *file_name)
{
    return file_text(map_folder_path(file_name));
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
