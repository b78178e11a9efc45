/* Encodes a GIF. Each picture waits until a different one comes, as only then is its duration
 * known. */
#include "export/gif.h"

#include "base/memory.h"
#include "base/numbers.h"
#include "export/indexed_image.h"

#include <stdlib.h>

#ifdef HAVE_GIF
#include <gif_lib.h>

#define HUNDREDTH (10 * MILLISECOND)
#define REST_AT_END (1500 * MILLISECOND) /* so that the outcome is seen before the GIF repeats */

/* While a clip is larger than this rate times its scale, every other picture is left out. Only long
 * scrolling reaches it. */
enum { BYTES_A_SECOND = 43000 };

struct Gif {
    FILE *file;
    int64_t bytes;
    bool left_one_out;
    GifFileType *writer;
    int scale;
    Bitmap shown, changes;
    IndexedImage held;
    Rect held_area;
    Nanos held_since;
};

static int write_bytes(GifFileType *writer, const GifByteType *bytes, int count)
{
    Gif *gif = writer->UserData;
    gif->bytes += count;
    return (int)fwrite(bytes, 1, (size_t)count, gif->file);
}

Gif *gif_create(FILE *file, int scale)
{
    Gif *gif = allocate(sizeof *gif);
    *gif = (Gif){.file = file, .scale = scale};
    gif->writer = EGifOpen(gif, write_bytes, NULL);
    return gif;
}

static void begin(Gif *gif, int width, int height)
{
    static const char application[] = "NETSCAPE2.0", for_ever[] = {1, 0, 0};
    bitmap_resize(&gif->shown, width, height);
    bitmap_resize(&gif->changes, width, height);
    EGifSetGifVersion(gif->writer, true);
    EGifPutScreenDesc(gif->writer, width * gif->scale, height * gif->scale, 8, 0, NULL);
    EGifPutExtensionLeader(gif->writer, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif->writer, sizeof application - 1, application);
    EGifPutExtensionBlock(gif->writer, sizeof for_ever, for_ever);
    EGifPutExtensionTrailer(gif->writer);
}

static void write_held(Gif *gif, Nanos until)
{
    const IndexedImage *held = &gif->held;
    GifByteType extension[4];
    GifColorType colours[MOST_COLOURS];
    if (!held->indexes)
        return;
    for (int i = 0; i < MOST_COLOURS; i++)
        colours[i] = (GifColorType){held->palette[i] >> 16 & 0xff, held->palette[i] >> 8 & 0xff,
                                    held->palette[i] & 0xff};
    int bits = GifBitSize(held->colour_count);
    ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    int length =
        (int)earlier(later(until / HUNDREDTH - gif->held_since / HUNDREDTH, 2), UINT16_MAX);
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, length, CLEAR_INDEX};
    EGifPutExtension(gif->writer, GRAPHICS_EXT_FUNC_CODE,
                     (int)EGifGCBToExtension(&control, extension), extension);
    EGifPutImageDesc(gif->writer, gif->held_area.x * gif->scale, gif->held_area.y * gif->scale,
                     held->width, held->height, false, &map);
    EGifPutLine(gif->writer, held->indexes, held->width * held->height);
}

/* Makes `changes` clear wherever nothing has changed, and returns what encloses the rest. */
static Rect find_changes(Gif *gif, const Bitmap *picture)
{
    int width = gif->shown.width, left = width, right = 0, top = gif->shown.height, bottom = 0;
    for (int y = 0; y < gif->shown.height; y++)
        for (int x = 0; x < width; x++) {
            Rgb now = x < picture->width && y < picture->height
                          ? picture->pixels[y * picture->width + x]
                          : 0;
            bool changed = now != gif->shown.pixels[y * width + x];
            gif->changes.pixels[y * width + x] = changed ? now : CLEAR_PIXEL;
            if (!changed)
                continue;
            gif->shown.pixels[y * width + x] = now;
            left = min_int(left, x);
            right = max_int(right, x + 1);
            top = min_int(top, y);
            bottom = y + 1;
        }
    return (Rect){left, top, right - left, bottom - top};
}

static void add_picture(Gif *gif, const Bitmap *picture, Nanos time)
{
    if (!gif->shown.pixels)
        begin(gif, picture->width, picture->height);
    Rect area = find_changes(gif, picture);
    if (area.width <= 0)
        return;
    write_held(gif, time);
    indexed_take(&gif->held, &gif->changes, area, gif->scale * ZOOM_STEPS);
    gif->held_area = area;
    gif->held_since = time;
}

void gif_add(Gif *gif, const Bitmap *picture, Nanos time)
{
    bool over = gif->bytes > (int64_t)BYTES_A_SECOND * gif->scale * (time / HUNDREDTH + 50) / 100;
    gif->left_one_out = over && !gif->left_one_out;
    if (!gif->left_one_out)
        add_picture(gif, picture, time);
}

void gif_finish(Gif *gif, const Bitmap *last, Nanos time)
{
    add_picture(gif, last, time - 2 * HUNDREDTH);
    write_held(gif, time + REST_AT_END);
    EGifCloseFile(gif->writer, NULL);
    bitmap_free(&gif->shown);
    bitmap_free(&gif->changes);
    indexed_free(&gif->held);
    free(gif);
}
#else
Gif *gif_create(FILE *file, int scale)
{
    (void)file;
    (void)scale;
    return NULL;
}

void gif_add(Gif *gif, const Bitmap *picture, Nanos time)
{
    (void)gif;
    (void)picture;
    (void)time;
}

void gif_finish(Gif *gif, const Bitmap *last, Nanos time)
{
    (void)last;
    (void)gif;
    (void)time;
}
#endif
