/* Converts between a file's lines and a grid of cells, and keeps the changes for undo. */
#include "store/maps/map_document.h"

#include "base/memory.h"
#include "replay/extract.h"
#include "store/files/line_rewriter.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WALL = '=' };

static bool read_settings(const MapDocument *document, const char *name, const Text *text,
                          Settings *settings, MetaStage *stage, Problem *problem)
{
    Presets presets = {.game = document->game};
    Script *script = script_create(name, &presets);
    lines_feed(&script->lines, text_string(text), text->length);
    bool read = extract_settings(script, -1, settings);
    *stage = script->run.meta.stage;
    *problem = script->problem;
    script_destroy(script);
    return read;
}

static bool take_rows(MapDocument *document, const TextMap *text_map)
{
    int row = 0;
    for (int i = 0; i < text_map->row_count; i++) {
        const TextMapRow *drawn = &text_map->rows[i];
        bool is_border = is_all_wall(drawn) && (row == 0 || i == text_map->row_count - 1);
        if (!is_border || i == 0)
            document->new_rows_after = drawn->line;
        if (is_border)
            continue;
        if (row == document->editor_info->rows)
            return false;
        for (int column = 0; column < TEXT_MAP_COLUMNS; column++)
            if (text_map_cell(drawn, column) != ' ' && document->cells[row][column] != WALL)
                document->cells[row][column] = text_map_cell(drawn, column);
        document->row_lines[row++] = drawn->line;
    }
    return true;
}

static bool sort_lines(MapDocument *document, Lines *lines, TextMap *text_map, Problem *problem)
{
    char *line;
    LineStatus status;
    while ((status = lines_next_of_whole(lines, &line, problem)) == LINE_READY) {
        bool is_row = is_text_map_row(lines_as_shown(lines), text_map->row_count > 0);
        text_printf(&document->settings_text, "%s\n", is_row ? "" : line);
        if (is_row && !text_map_add_row(text_map, lines_as_shown(lines), lines->number, problem))
            return false;
    }
    return status != LINE_REFUSED;
}

/* A map must come before any play, so a file's first rows go after this many lines. */
static uint64_t count_lines_before_play(const MapDocument *document)
{
    Presets presets = {.game = document->game};
    Script *script = script_create("", &presets);
    script->max_frames = 1;
    uint64_t count = 0;
    for (const char *line = text_string(&document->settings_text); *line; count++) {
        size_t length = strcspn(line, "\n") + 1;
        lines_feed(&script->lines, line, length);
        if (!script_advance(script) || script->run.state)
            break;
        line += length;
    }
    script_destroy(script);
    return count;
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
    Settings settings;
    text_add(&document->source, text_string(file), file->length);
    lines_feed(&lines, text_string(file), file->length);
    bool sorted = sort_lines(document, &lines, &text_map, problem);
    uint64_t last_line = lines.number;
    lines_free(&lines);
    if (!sorted)
        return problem_set(problem, "%s:%" PRIu64 ": %s", name, last_line, problem->text);
    if (!read_settings(document, name, &document->settings_text, &settings, &document->source_stage,
                       problem))
        return false;
    if (!take_rows(document, &text_map))
        return problem_set(problem, "%s: there are only %d rows to draw in", name,
                           document->editor_info->rows);
    if (text_map.row_count == 0)
        document->new_rows_after = count_lines_before_play(document);
    memcpy(document->source_cells, document->cells, sizeof document->cells);
    return true;
}

/* Paints on the newer version what has been painted on the document since its source was read. */
static bool carry_over_cells(const MapDocument *document, MapDocument *newer, Problem *problem)
{
    for (int row = 0; row < document->editor_info->rows; row++)
        for (int column = 0; column < TEXT_MAP_COLUMNS; column++) {
            char old = document->source_cells[row][column], ours = document->cells[row][column];
            char *theirs = &newer->cells[row][column];
            if (ours == old)
                continue;
            if (*theirs != old && *theirs != ours)
                return problem_set(problem, "both changed row %d, column %d", row + 1, column + 1);
            *theirs = ours;
        }
    return true;
}

/* The history is dropped if using it would undo a change that was made elsewhere. */
static void carry_over_history(MapDocument *document, MapDocument *newer)
{
    for (size_t i = 0; i < document->change_count; i++) {
        int row = document->changes[i].row, column = document->changes[i].column;
        if (newer->cells[row][column] != document->cells[row][column])
            return;
    }
    newer->changes = document->changes;
    newer->change_count = document->change_count;
    newer->changes_done = document->changes_done;
    document->changes = NULL;
}

bool map_document_merge(MapDocument *document, const char *name, const Text *file, Problem *problem)
{
    MapDocument newer;
    if (!map_document_read(&newer, document->game, name, file, problem) ||
        !carry_over_cells(document, &newer, problem)) {
        map_document_free(&newer);
        return false;
    }
    carry_over_history(document, &newer);
    map_document_free(document);
    *document = newer;
    return true;
}

bool map_document_is_changed(const MapDocument *document)
{
    return memcmp(document->cells, document->source_cells, sizeof document->cells) != 0;
}

void map_document_write_rows(const MapDocument *document, Text *out)
{
    for (int row = 0; row < document->editor_info->rows; row++)
        text_printf(out, "%.*s\n", TEXT_MAP_COLUMNS, document->cells[row]);
}

static void write_row(const MapDocument *document, int row, LineRewriter *rewriter)
{
    char line[TEXT_MAP_COLUMNS + 1] = {0};
    memcpy(line, document->cells[row], TEXT_MAP_COLUMNS);
    line_rewriter_add(rewriter, line);
}

void map_document_write(const MapDocument *document, Text *out)
{
    LineRewriter rewriter;
    Problem ignored; /* The source has been read once already. */
    int row = 0, rows = document->editor_info->rows;
    line_rewriter_open(&rewriter, &document->source, out);
    for (;;) {
        char *line;
        while (rewriter.lines.number == document->new_rows_after && row < rows)
            write_row(document, row++, &rewriter);
        if (line_rewriter_next(&rewriter, &line, &ignored) != LINE_READY)
            break;
        if (row < rows && rewriter.lines.number == document->row_lines[row])
            write_row(document, row++, &rewriter);
        else
            line_rewriter_keep(&rewriter);
    }
    line_rewriter_close(&rewriter);
}

void map_document_free(MapDocument *document)
{
    text_free(&document->source);
    text_free(&document->settings_text);
    free(document->changes);
    *document = (MapDocument){0};
}

/* Makes the change if it is undone, and undoes it if it is made. */
static void toggle_change(MapDocument *document, CellChange *change)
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
            toggle_change(document, &document->changes[document->changes_done++]);
            document->change_count = document->changes_done;
            changed = true;
        }
    return changed;
}

void map_document_join_strokes(MapDocument *document)
{
    size_t first = document->changes_done;
    while (first > 0 && !document->changes[--first].begins_stroke)
        continue;
    if (first > 0)
        document->changes[first].begins_stroke = false;
}

bool map_document_undo(MapDocument *document)
{
    if (document->changes_done == 0)
        return false;
    do
        toggle_change(document, &document->changes[--document->changes_done]);
    while (!document->changes[document->changes_done].begins_stroke);
    return true;
}

bool map_document_redo(MapDocument *document)
{
    if (document->changes_done == document->change_count)
        return false;
    do
        toggle_change(document, &document->changes[document->changes_done++]);
    while (document->changes_done < document->change_count &&
           !document->changes[document->changes_done].begins_stroke);
    return true;
}

bool map_document_is_empty(const MapDocument *document)
{
    for (const char *symbol = document->editor_info->needed_symbols; *symbol; symbol++)
        if (memchr(document->cells, *symbol, sizeof document->cells))
            return false;
    return true;
}

bool map_document_settings(const MapDocument *document, Settings *settings, int *row,
                           Problem *problem)
{
    uint64_t line = 0;
    bool playable = read_settings(document, "the settings", &document->settings_text, settings,
                                  &(MetaStage){0}, problem);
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
