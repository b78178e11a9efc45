/* Saving files that people also edit: merging a map's changes, and the settings' size limit. */
#include "store/files/config.h"
#include "store/maps/map_file.h"
#include "unit.h"

#include <string.h>

static Path write_bytes(const char *bytes, size_t length)
{
    Path path = path_of("%s/file", home.text);
    Text text = {0};
    text_add(&text, bytes, length);
    ck_assert(replace_file(path.text, &text));
    text_free(&text);
    return path;
}

static void paint(MapFile *file, char symbol, int column)
{
    Brush brush = {.symbol = symbol, .side = 1};
    ck_assert(map_document_paint(&file->document, &brush, column, 5));
}

START_TEST(two_editors_merge_unless_they_change_the_same_cell)
{
    Problem problem;
    MapFile first, second, copy;
    Path path = write_bytes("", 0);
    const Game *pete = game_find("pete", &problem);
    ck_assert(map_file_open(&first, pete, path.text, &problem));
    ck_assert(map_file_open(&second, pete, path.text, &problem));
    paint(&first, '$', 10);
    paint(&second, '$', 20);
    ck_assert_int_eq(map_file_save(&first, &problem), MAP_SAVED);
    ck_assert_int_eq(map_file_save(&second, &problem), MAP_MERGED);
    ck_assert(map_document_undo(&second.document));
    ck_assert_int_eq(second.document.cells[5][10], '$');
    ck_assert_int_ne(second.document.cells[5][20], '$');

    paint(&first, '$', 30);
    paint(&second, '%', 30);
    ck_assert_int_eq(map_file_save(&first, &problem), MAP_MERGED);
    ck_assert_int_eq(map_file_save(&second, &problem), MAP_NOT_SAVED);
    ASSERT_HAS(problem.text, "both changed row 6, column 31");
    ck_assert_int_eq(map_file_save(&first, &problem), MAP_SAVED);
    ck_assert(map_file_open(&copy, pete, second.copy_path.text, &problem));
    ck_assert_int_eq(copy.document.cells[5][30], '%');
    map_file_close(&first);
    map_file_close(&second);
    map_file_close(&copy);
}
END_TEST

static bool is_speed(const void *context, const char *key, const char *value)
{
    (void)context;
    (void)value;
    return strcmp(key, "speed") == 0;
}

START_TEST(settings_do_not_grow_past_their_limit)
{
    Problem problem;
    Text text = {0};
    ConfigChange change = {.is_old = is_speed, .statement = "speed 90"};
    memset(text_extend(&text, CONFIG_SIZE_LIMIT), '\n', CONFIG_SIZE_LIMIT);
    Path path = write_bytes(text.data, text.length);
    ck_assert(!config_replace(path.text, change, &problem));
    ASSERT_HAS(problem.text, "limit of 1 MiB");
    ck_assert(read_file(path.text, CONFIG_SIZE_LIMIT, &text));
    text_free(&text);
}
END_TEST

START_TEST(settings_keep_their_encoding)
{
    static const char before[] = "\xff\xfe#\0\r\0\n\0#\0",
                      after[] = "\xff\xfe#\0\r\0\n\0#\0\r\0\n\0x\0\r\0\n\0";
    Problem problem;
    Text text = {0};
    Path path = write_bytes(before, sizeof before - 1);
    ck_assert(
        config_replace(path.text, (ConfigChange){.is_old = is_speed, .statement = "x"}, &problem));
    ck_assert(read_file(path.text, sizeof after, &text));
    ck_assert_uint_eq(text.length, sizeof after - 1);
    ck_assert_mem_eq(text.data, after, text.length);
    text_free(&text);
}
END_TEST

void edited_files_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_test(tests, two_editors_merge_unless_they_change_the_same_cell);
    tcase_add_test(tests, settings_do_not_grow_past_their_limit);
    tcase_add_test(tests, settings_keep_their_encoding);
}
