/* Between a file's lines and a grid of cells. */
#include "store/map_document.h"

#include "base/memory.h"
#include "replay/excerpt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WALL = '=' };

static bool read_settings(const MapDocument *document, const char *name, const Text *text,
                          Settings *settings, Problem *problem)
{
    Presets presets = {.game = document->game};
    Script *script = script_create(name, &presets);
    lines_feed(&script->lines, text_string(text), text->length);
    bool read = excerpt_settings(script, -1, settings);
    *problem = script->problem;
    script_destroy(script);
    return read;
}

static bool take_rows(MapDocument *document, const TextMap *text_map)
{
    int row = 0;
    for (int i = 0; i < text_map->row_count; i++) {
        const TextMapRow *drawn = &text_map->rows[i];
        if (is_all_wall(drawn) && (row == 0 || i == text_map->row_count - 1))
            continue;
        if (row == document->editor_info->rows)
            return false;
        for (int column = 0; column < TEXT_MAP_COLUMNS; column++)
            if (text_map_cell(drawn, column) != ' ' && document->cells[row][column] != WALL)
                document->cells[row][column] = text_map_cell(drawn, column);
        row++;
    }
    return true;
}

/* `others` gets a blank line for each row, so that its lines keep their numbers. */
static bool sort_lines(MapDocument *document, Lines *lines, TextMap *text_map, Text *others,
                       Problem *problem)
{
    char *line;
    LineStatus status;
    while ((status = lines_next_of_whole(lines, &line, problem)) == LINE_READY) {
        bool is_row = is_text_map_row(lines_as_shown(lines), text_map->row_count > 0);
        text_printf(others, "%s\n", is_row ? "" : line);
        if (!is_row) {
            text_printf(text_map->row_count ? &document->below : &document->above, "%s\n", line);
            continue;
        }
        if (!text_map_add_row(text_map, lines_as_shown(lines), lines->number, problem))
            return false;
        text_add(&document->above, text_string(&document->below), document->below.length);
        text_cut(&document->below, 0);
    }
    return status != LINE_REFUSED;
}

bool map_document_read(MapDocument *document, const Game *game, const char *name, const Text *file,
                       Problem *problem)
{
    *document = (MapDocument){.game = game, .editor_info = game->stages->editor_info};
    for (int row = 0; row < document->editor_info->rows; row++)
        for (int column = 0; column < TEXT_MAP_COLUMNS; column++)
            document->cells[row][column] = document->editor_info->blank(column, row);
    Lines lines = {0};
    TextMap text_map = {0};
    Text others = {0};
    Settings settings;
    lines_feed(&lines, text_string(file), file->length);
    bool read = (sort_lines(document, &lines, &text_map, &others, problem) ||
                 problem_set(problem, "%s:%" PRIu64 ": %s", name, lines.number, problem->text)) &&
                read_settings(document, name, &others, &settings, problem) &&
                (take_rows(document, &text_map) ||
                 problem_set(problem, "%s: there are only %d rows to draw in", name,
                             document->editor_info->rows));
    if (text_map.row_count == 0) { /* the drawing must come before any play */
        document->below = document->above;
        document->above = (Text){0};
    }
    lines_free(&lines);
    text_free(&others);
    return read;
}

void map_document_write_rows(const MapDocument *document, Text *out)
{
    for (int row = 0; row < document->editor_info->rows; row++)
        text_printf(out, "%.*s\n", TEXT_MAP_COLUMNS, document->cells[row]);
}

void map_document_write(const MapDocument *document, Text *out)
{
    text_add_string(out, text_string(&document->above));
    map_document_write_rows(document, out);
    text_add_string(out, text_string(&document->below));
}

void map_document_free(MapDocument *document)
{
    text_free(&document->above);
    text_free(&document->below);
    free(document->changes);
    *document = (MapDocument){0};
}

/* Does the dab, or undoes it. */
static void swap_dab(MapDocument *document, CellChange *change)
{
    char *cell = &document->cells[change->row][change->column], symbol = *cell;
    *cell = change->other;
    change->other = symbol;
}

bool map_document_paint(MapDocument *document, const Brush *brush, int column, int row)
{
    bool changed = false;
    for (int y = row; y < row + brush->side && y < document->editor_info->rows; y++)
        for (int x = column; x < column + brush->side && x < TEXT_MAP_COLUMNS; x++) {
            if (document->cells[y][x] == brush->symbol ||
                document->editor_info->blank(x, y) == WALL)
                continue;
            document->changes =
                grow_array(document->changes, document->changes_done, sizeof(CellChange));
            document->changes[document->changes_done] =
                (CellChange){(uint8_t)x, (uint8_t)y, brush->symbol, !changed};
            swap_dab(document, &document->changes[document->changes_done++]);
            document->change_count = document->changes_done;
            changed = true;
        }
    return changed;
}

bool map_document_undo(MapDocument *document)
{
    if (document->changes_done == 0)
        return false;
    do
        swap_dab(document, &document->changes[--document->changes_done]);
    while (!document->changes[document->changes_done].begins_stroke);
    return true;
}

bool map_document_redo(MapDocument *document)
{
    if (document->changes_done == document->change_count)
        return false;
    do
        swap_dab(document, &document->changes[document->changes_done++]);
    while (document->changes_done < document->change_count &&
           !document->changes[document->changes_done].begins_stroke);
    return true;
}

bool map_document_settings(const MapDocument *document, Settings *settings, int *row,
                           Problem *problem)
{
    Text others = {0};
    uint64_t line = 0;
    text_printf(&others, "%s%s", text_string(&document->above), text_string(&document->below));
    bool playable = read_settings(document, "the settings", &others, settings, problem);
    text_free(&others);
    if (playable) {
        settings->text_map = (TextMap){.row_count = document->editor_info->rows};
        for (int i = 0; i < document->editor_info->rows; i++) {
            settings->text_map.rows[i].line = (uint32_t)i + 1;
            memcpy(settings->text_map.rows[i].cells, document->cells[i], TEXT_MAP_COLUMNS);
        }
        playable = document->game->accepts_text_map(settings, &line, problem);
    }
    *row = (int)line - 1;
    return playable;
}
