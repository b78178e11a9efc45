/* Imports a map from a PBM, plain or raw, or from text. A small map gets a border of rock. */
#include "base/lines.h"
#include "base/numbers.h"
#include "games/tunneler/maps/own_map.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { TEXT_MAP_WIDTH = 1024, LONGEST_GROUND = 4 << 20 };

typedef struct {
    const uint8_t *at, *end;
} Cursor;

static void skip_comment(Cursor *cursor)
{
    if (cursor->at < cursor->end && *cursor->at == '#')
        while (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != '\r')
            cursor->at++;
}

static void skip_blanks(Cursor *cursor)
{
    while (skip_comment(cursor), cursor->at < cursor->end && isspace(*cursor->at))
        cursor->at++;
}

static int read_number(Cursor *cursor)
{
    int number = 0;
    for (skip_blanks(cursor); cursor->at < cursor->end && isdigit(*cursor->at); cursor->at++)
        number = min_int(10 * number + *cursor->at - '0', INT16_MAX);
    return number;
}

static bool make_plane(Plane *open, int width, int height, Problem *problem)
{
    if (width < 1 || height < 1 || width > LARGEST_WIDTH || height > LARGEST_HEIGHT)
        return problem_set(problem, "a map is from 1x1 to %dx%d pixels, and this is %dx%d",
                           LARGEST_WIDTH, LARGEST_HEIGHT, width, height);
    *open = plane_create(max_int(width, SMALLEST_WIDTH), max_int(height, SMALLEST_HEIGHT));
    return true;
}

static bool read_pbm(Cursor cursor, bool raw, Plane *open, Problem *problem)
{
    int width = read_number(&cursor), height = read_number(&cursor);
    if (!make_plane(open, width, height, problem))
        return false;
    skip_comment(&cursor);
    cursor.at += cursor.at < cursor.end;
    int left = (open->width - width) / 2, top = (open->height - height) / 2;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) {
            if (!raw)
                skip_blanks(&cursor);
            if (cursor.at == cursor.end)
                return problem_set(problem, "the picture is cut short in row %d of %d", y + 1,
                                   height);
            int rock = raw ? *cursor.at >> (7 - x % 8) & 1 : *cursor.at - '0';
            if (rock != 0 && rock != 1)
                return problem_set(problem, "row %d has something other than 0 and 1", y + 1);
            cursor.at += !raw || x % 8 == 7 || x == width - 1;
            if (!rock)
                plane_row(open, top + y)[(left + x) / WORD_BITS] |= UINT64_C(1)
                                                                    << (left + x) % WORD_BITS;
        }
    return true;
}

/* Reads the file's rows, each ended by a newline, and drops blank rows at either end. */
static bool read_rows(const Text *file, Text *rows, int *columns, Problem *problem)
{
    Lines lines = {0};
    LineStatus status;
    char *line;
    size_t kept = 0;
    lines_feed(&lines, text_string(file), file->length);
    lines_finish(&lines);
    while ((status = lines_next(&lines, &line, problem)) == LINE_READY &&
           !line[strspn(line, "#+:. ")]) {
        const char *row = lines_as_shown(&lines);
        int length = (int)strlen(row);
        while (length > 0 && row[length - 1] == ' ')
            length--;
        *columns = max_int(*columns, length);
        if (length > 0 || rows->length > 0)
            text_printf(rows, "%.*s\n", length, row);
        kept = length > 0 ? rows->length : kept;
    }
    if (status == LINE_READY || status == LINE_REFUSED)
        problem_set(problem,
                    "line %d: this is neither a PBM (one bit a pixel) nor a map in '#' for rock "
                    "and spaces or '.' for dirt",
                    (int)lines.number);
    else if (kept == 0)
        problem_set(problem, "the file is empty");
    lines_free(&lines);
    text_cut(rows, kept);
    return status != LINE_READY && status != LINE_REFUSED && kept > 0;
}

/* Reads a text map. Each character covers twice as many pixels down as across. */
static bool read_text(const Text *file, Plane *open, Problem *problem)
{
    Text rows = {0};
    int columns = 0, count = 0;
    bool good = read_rows(file, &rows, &columns, problem);
    for (const char *at = text_string(&rows); *at; at++)
        count = min_int(count + (*at == '\n'), INT16_MAX);
    int scale = max_int((TEXT_MAP_WIDTH + columns / 2) / max_int(columns, 1), 1);
    good = good && make_plane(open, columns * scale, 2 * count * scale, problem);
    const char *row = rows.data;
    for (int y = 0; good && y < 2 * count * scale; y++) {
        int length = (int)strcspn(row, "\n");
        for (int column = 0; column < columns; column++)
            if (column >= length || !strchr("#+", row[column]))
                plane_set_span(open, y, column * scale, (column + 1) * scale - 1, true);
        row += (y + 1) % (2 * scale) ? 0 : length + 1;
    }
    text_free(&rows);
    return good;
}

static void write_ground(const Plane *open, Text *out)
{
    for (int y = 0, rows; y < open->height && out->length <= LONGEST_GROUND; y += rows) {
        for (rows = 1;
             y + rows < open->height && !memcmp(plane_row(open, y), plane_row(open, y + rows),
                                                (size_t)open->words * sizeof(uint64_t));)
            rows++;
        text_add_string(out, y ? "/" : "");
        if (rows > 1)
            text_printf(out, "%dx ", rows);
        for (int x = 0, dirt = false; x < open->width; dirt = !dirt) {
            int start = x;
            while (x < open->width && plane_at(open, x, y) == dirt)
                x++;
            text_printf(out, x < open->width ? "%d " : "%d", x - start);
        }
    }
}

/* Names the image format that a file begins as, if it is one that needs converting, or else returns
 * NULL. */
static const char *other_image_format(const Text *file)
{
    static const struct {
        const char *name, *signature;
        size_t offset;
    } formats[] = {
        {"PNG", "\x89PNG", 0},  {"GIF", "GIF8", 0}, {"JPEG", "\xff\xd8\xff", 0},
        {"BMP", "BM", 0},       {"PGM", "P2", 0},   {"PGM", "P5", 0},
        {"PPM", "P3", 0},       {"PPM", "P6", 0},   {"PAM", "P7", 0},
        {"TIFF", "II*", 0},     {"TIFF", "MM", 0},  {"WebP", "WEBP", 8},
        {"XCF", "gimp xcf", 0}, {"PSD", "8BPS", 0}, {"HEIF or AVIF", "ftyp", 4},
        {"SVG", "<svg", 0},
    };
    for (int i = 0; i < COUNT_OF(formats); i++) {
        size_t length = strlen(formats[i].signature);
        if (file->length >= formats[i].offset + length &&
            memcmp(file->data + formats[i].offset, formats[i].signature, length) == 0)
            return formats[i].name;
    }
    return NULL;
}

bool import_map(const Text *file, Text *ground, Text *size, Problem *problem)
{
    const char *format = other_image_format(file);
    if (format)
        return problem_set(
            problem,
            "this image is in %s format, so it is neither a PBM nor a text map; "
            "ImageMagick converts it: convert IMAGE -flatten -threshold 50%% map.pbm",
            format);
    const uint8_t *bytes = (const uint8_t *)text_string(file);
    size_t mark = strncmp(text_string(file), "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    bool is_pbm = bytes[mark] == 'P' && (bytes[mark + 1] == '1' || bytes[mark + 1] == '4');
    Plane open = {0};
    bool good = is_pbm ? read_pbm((Cursor){bytes + mark + 2, bytes + file->length},
                                  bytes[mark + 1] == '4', &open, problem)
                       : read_text(file, &open, problem);
    if (good) {
        write_ground(&open, ground);
        text_printf(size, "%dx%d", open.width, open.height);
    }
    free(open.bits);
    return good &&
           (ground->length <= LONGEST_GROUND ||
            problem_set(problem,
                        "the map is too speckled to keep in a replay; save it without dithering"));
}
