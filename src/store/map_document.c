/* Between a file's lines and a grid of cells. */
#include "store/map_document.h"

#include "base/memory.h"
#include "replay/excerpt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WALL = '=' };

static bool read_settings(const Worksheet *sheet, const char *name, const Text *text,
                          Settings *settings, Problem *problem)
{
    Presets presets = {.game = sheet->game};
    Script *script = script_create(name, &presets);
    lines_feed(&script->lines, text_string(text), text->length);
    bool read = excerpt_settings(script, -1, settings);
    *problem = script->problem;
    script_destroy(script);
    return read;
}

static bool take_rows(Worksheet *sheet, const TextMap *text_map)
{
    int row = 0;
    for (int i = 0; i < text_map->row_count; i++) {
        const TextMapRow *drawn = &text_map->rows[i];
        if (is_all_wall(drawn) && (row == 0 || i == text_map->row_count - 1))
            continue;
        if (row == sheet->editor_info->rows)
            return false;
        for (int column = 0; column < TEXT_MAP_COLUMNS; column++)
            if (text_map_cell(drawn, column) != ' ' && sheet->cells[row][column] != WALL)
                sheet->cells[row][column] = text_map_cell(drawn, column);
        row++;
    }
    return true;
}

/* `others` gets a blank line for each row, so that its lines keep their numbers. */
static bool sort_lines(Worksheet *sheet, Lines *lines, TextMap *text_map, Text *others,
                       Problem *problem)
{
    char *line;
    LineStatus status;
    while ((status = lines_next_of_whole(lines, &line, problem)) == LINE_READY) {
        bool is_row = is_text_map_row(line, text_map->row_count > 0);
        text_printf(others, "%s\n", is_row ? "" : line);
        if (!is_row) {
            text_printf(text_map->row_count ? &sheet->below : &sheet->above, "%s\n", line);
            continue;
        }
        if (!text_map_add_row(text_map, line, lines->number, problem))
            return false;
        text_add(&sheet->above, text_string(&sheet->below), sheet->below.length);
        text_cut(&sheet->below, 0);
    }
    return status != LINE_REFUSED;
}

bool worksheet_read(Worksheet *sheet, const Game *game, const char *name, const Text *file,
                    Problem *problem)
{
    *sheet = (Worksheet){.game = game, .editor_info = game->stages->editor_info};
    for (int row = 0; row < sheet->editor_info->rows; row++)
        for (int column = 0; column < TEXT_MAP_COLUMNS; column++)
            sheet->cells[row][column] = sheet->editor_info->blank(column, row);
    Lines lines = {0};
    TextMap text_map = {0};
    Text others = {0};
    Settings settings;
    lines_feed(&lines, text_string(file), file->length);
    bool read = (sort_lines(sheet, &lines, &text_map, &others, problem) ||
                 problem_set(problem, "%s:%" PRIu64 ": %s", name, lines.number, problem->text)) &&
                read_settings(sheet, name, &others, &settings, problem) &&
                (take_rows(sheet, &text_map) ||
                 problem_set(problem, "%s: there are only %d rows to draw in", name,
                             sheet->editor_info->rows));
    if (text_map.row_count == 0) { /* the drawing must come before any play */
        sheet->below = sheet->above;
        sheet->above = (Text){0};
    }
    lines_free(&lines);
    text_free(&others);
    return read;
}

void worksheet_write_rows(const Worksheet *sheet, Text *out)
{
    for (int row = 0; row < sheet->editor_info->rows; row++)
        text_printf(out, "%.*s\n", TEXT_MAP_COLUMNS, sheet->cells[row]);
}

void worksheet_write(const Worksheet *sheet, Text *out)
{
    text_add_string(out, text_string(&sheet->above));
    worksheet_write_rows(sheet, out);
    text_add_string(out, text_string(&sheet->below));
}

void worksheet_free(Worksheet *sheet)
{
    text_free(&sheet->above);
    text_free(&sheet->below);
    free(sheet->dabs);
    *sheet = (Worksheet){0};
}

/* Does the dab, or undoes it. */
static void swap_dab(Worksheet *sheet, Dab *dab)
{
    char *cell = &sheet->cells[dab->row][dab->column], symbol = *cell;
    *cell = dab->other;
    dab->other = symbol;
}

bool worksheet_paint(Worksheet *sheet, const Brush *brush, int column, int row)
{
    bool changed = false;
    for (int y = row; y < row + brush->side && y < sheet->editor_info->rows; y++)
        for (int x = column; x < column + brush->side && x < TEXT_MAP_COLUMNS; x++) {
            if (sheet->cells[y][x] == brush->symbol || sheet->editor_info->blank(x, y) == WALL)
                continue;
            sheet->dabs = grow_array(sheet->dabs, sheet->dabs_done, sizeof(Dab));
            sheet->dabs[sheet->dabs_done] = (Dab){(uint8_t)x, (uint8_t)y, brush->symbol, !changed};
            swap_dab(sheet, &sheet->dabs[sheet->dabs_done++]);
            sheet->dab_count = sheet->dabs_done;
            changed = true;
        }
    return changed;
}

bool worksheet_undo(Worksheet *sheet)
{
    if (sheet->dabs_done == 0)
        return false;
    do
        swap_dab(sheet, &sheet->dabs[--sheet->dabs_done]);
    while (!sheet->dabs[sheet->dabs_done].begins_stroke);
    return true;
}

bool worksheet_redo(Worksheet *sheet)
{
    if (sheet->dabs_done == sheet->dab_count)
        return false;
    do
        swap_dab(sheet, &sheet->dabs[sheet->dabs_done++]);
    while (sheet->dabs_done < sheet->dab_count && !sheet->dabs[sheet->dabs_done].begins_stroke);
    return true;
}

bool worksheet_settings(const Worksheet *sheet, Settings *settings, int *row, Problem *problem)
{
    Text others = {0};
    uint64_t line = 0;
    text_printf(&others, "%s%s", text_string(&sheet->above), text_string(&sheet->below));
    bool playable = read_settings(sheet, "the settings", &others, settings, problem);
    text_free(&others);
    if (playable) {
        settings->text_map = (TextMap){.row_count = sheet->editor_info->rows};
        for (int i = 0; i < sheet->editor_info->rows; i++) {
            settings->text_map.rows[i].line = (uint32_t)i + 1;
            memcpy(settings->text_map.rows[i].cells, sheet->cells[i], TEXT_MAP_COLUMNS);
        }
        playable = sheet->game->accepts_text_map(settings, &line, problem);
    }
    *row = (int)line - 1;
    return playable;
}
