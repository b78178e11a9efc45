/* Draws Dan's field in real pixels: the earth, and over it one sprite for each row of tiles. */
#include "base/hash.h"
#include "base/numbers.h"
#include "games/dan/draw/tiles.h"
#include "games/earth.h"

enum { SIDE = TILE_PIXELS, WIDTH = FIELD_COLUMNS * SIDE, HOLE = 0x100a10, ZENITH = 0x2c68c8 };
enum { SPRITE_SKY = FIRST_OWN_SPRITE, SPRITE_BEDROCK, SPRITE_EARTH, SPRITE_ROW };
enum { LAYER_BEDROCK, LAYER_EARTH, LAYER_ROWS, LAYER_DAN };

/* clang-format off */
const char *const tile_pixels[ART_KINDS] = {
    [TILE_ROCK] =
        "    KKKKKKK     /"
        "  KKsWWWsssKK   /"
        " KsWWsssssseeK  /"
        "KsWssssssseseeK /"
        "KsssssesssseeedK/"
        "KssssseesseeeedK/"
        "KssssssdeeeeeedK/"
        "KsssesssdeeededK/"
        "KsseesseedeeeddK/"
        "KesssseeedeedddK/"
        "KeeseeeeeeddeddK/"
        "KeeeeedeeedddddK/"
        "KdeeeeeedddddddK/"
        " KddddddddddddK /"
        "  KKKKKKKKKKKK  /"
        "                ",
    [TILE_DIAMOND] =
        "             W  /"
        "            WWW /"
        "             W  /"
        "    IIIIIICC    /"
        "   IWWIICCCCT   /"
        "  IWWIICCCCCTT  /"
        " IWIIICCCCCTTTT /"
        " CCCCCTTTTTNNNN /"
        "  IICCCCCCTTTN  /"
        "   IICCCCTTTN   /"
        "    IICCCTTN    /"
        "     ICCTTN     /"
        "      ICTN      /"
        "       CT       /"
        "                /"
        "                ",
    [TILE_LADDER] =
        "  tb        tb  /"
        "  tSSSSSSSSStb  /"
        "  tbbbbbbbbbtb  /"
        "  tb        tb  /"
        "  tb        tb  /"
        "  tSSSSSSSSStb  /"
        "  tbbbbbbbbbtb  /"
        "  tb        tb  /"
        "  tb        tb  /"
        "  tSSSSSSSSStb  /"
        "  tbbbbbbbbbtb  /"
        "  tb        tb  /"
        "  tb        tb  /"
        "  tSSSSSSSSStb  /"
        "  tbbbbbbbbbtb  /"
        "  tb        tb  ",
    [ART_CRUMBS] =
        "bbt         tbbb/"
        "bt    t       tb/"
        "t     bt   t    /"
        "   t            /"
        "   bt     tb    /"
        "         tbb  t /"
        " t    t         /"
        "      bb        /"
        "           t    /"
        "  tb            /"
        "  bb    t    tb /"
        "             bb /"
        "     t          /"
        "t         t    t/"
        "bt  tb   tbt  tb/"
        "bbttbbtttbbbttbb",
    [ART_EXIT] =
        "                /"
        "gggggggggggggggg/"
        "gWWgWgWgWgWWWggg/"
        "gWggWgWgWggWgglg/"
        "gWWggWggWggWglll/"
        "gWggWgWgWggWgglg/"
        "gWWgWgWgWggWgggg/"
        "gggggggggggggggg/"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb /"
        " tbKKKKKKKKKKtb ",
    [ART_DAN] =
        "     GGGG  sss  /"
        "    GLGGGG   ss /"
        "   GGGGGGWL tbss/"
        "   AAAAAAAA t  s/"
        "    bSSKSS tb  s/"
        "    bSSSSSSt    /"
        "     SbbbbSb    /"
        "    OOObbOSS    /"
        "   OOBOOBOO     /"
        "   OOBBBBO      /"
        "   SSBBBBB      /"
        "    NBBBBN      /"
        "    NNNNNN      /"
        "    NN  NN      /"
        "    NN  NN      /"
        "   eeee eeee    ",
    [ART_DAN_FALLING] =
        "      GGGG      /"
        " SS  GGLLGG  SS /"
        " OO GGGWWGGG OO /"
        " OO AAAAAAAA OO /"
        " OO  SKSSKS  OO /"
        "  OO SSSSSS OO  /"
        "  OOObbKKbbOOO  /"
        "    OObbbbOO    /"
        "     OBOOBO     /"
        "     BBBBBB     /"
        "     BBBBBB     /"
        "    NNNNNNNN    /"
        "   NNN    NNN   /"
        "  NNN      NNN  /"
        " eee        eee /"
        "                ",
};
/* clang-format on */

static void paint_sky(const Bitmap *bitmap)
{
    for (int y = 0; y < SIDE; y++)
        bitmap_fill(bitmap, (Rect){0, y, bitmap->width, 1}, blend(ZENITH, 0xa8dcf8, y / 3 * 3));
    for (int x = 0; x < bitmap->width; x++) {
        int hill = 5 + wave_at(x, 130, 2) + wave_at(x, 43, 1),
            grass = 1 + (noise_at(x, 0) % 4 == 0);
        bitmap_fill(bitmap, (Rect){x, SIDE - hill, 1, hill}, 0x588c80);
        bitmap_fill(bitmap, (Rect){x, SIDE - grass, 1, grass}, 0x68b040);
    }
}

/* A mark where four tiles meet lets them be counted by eye. */
static void paint_field(const Bitmap *bitmap)
{
    paint_earth(bitmap, 0, LIGHT_DAY);
    for (int y = SIDE; y < bitmap->height; y += SIDE)
        for (int x = SIDE; x < WIDTH; x += SIDE)
            bitmap_fill(bitmap, (Rect){x - 1, y - 1, 2, 2},
                        earth_rgb(LIGHT_DAY, stratum_at(x, y), SHADE_DARK));
}

static bool is_hole(const FieldPicture *picture, int column, int row)
{
    return is_on_field(column, row) && picture->arts[row][column] != TILE_HIDDEN &&
           picture->arts[row][column] != TILE_ROCK;
}

/* Paints a dug tile, with ragged walls where it meets earth. */
static void paint_hole(const Bitmap *bitmap, const FieldPicture *picture, int column, int row)
{
    int left = SIDE * column;
    bitmap_fill(bitmap, (Rect){left, 0, SIDE, SIDE}, HOLE);
    for (int i = 0; i < SIDE; i++) {
        int bulge = (i < 2 || i >= SIDE - 2) + (noise_at(left + i / 2, row) % 3 == 0);
        if (!is_hole(picture, column, row - 1))
            bitmap_fill(bitmap, (Rect){left + i, 0, 1, bulge}, CLEAR_PIXEL);
        if (!is_hole(picture, column - 1, row))
            bitmap_fill(bitmap, (Rect){left, i, bulge, 1}, CLEAR_PIXEL);
        if (!is_hole(picture, column + 1, row))
            bitmap_fill(bitmap, (Rect){left + SIDE - bulge, i, bulge, 1}, CLEAR_PIXEL);
    }
}

static void place_row(SpriteLayer *sprite_layer, Rect field, const FieldPicture *picture, int row)
{
    uint64_t key = SPRITE_KEY(SPRITE_ROW, row);
    for (int column = 0; column < FIELD_COLUMNS; column++) {
        hash_byte(&key, picture->arts[row][column]);
        hash_byte(&key, is_hole(picture, column, row - 1));
    }
    const Bitmap *bitmap = sprite_layer_place(
        sprite_layer, key, (Rect){field.x, field.y + SIDE * row, WIDTH, SIDE}, LAYER_ROWS);
    for (int column = 0; bitmap && column < FIELD_COLUMNS; column++) {
        if (row > 0 && is_hole(picture, column, row))
            paint_hole(bitmap, picture, column, row);
        if (tile_pixels[picture->arts[row][column]])
            paint_pixels(bitmap, SIDE * column, 0, tile_pixels[picture->arts[row][column]], false);
    }
}

/* Places the sky and the rock, which reach to the window's edges. */
static void place_surroundings(SpriteLayer *sprite_layer, Rect window, Rect field)
{
    enum { ROCK_SIDE = 8 };
    place_block(sprite_layer, (Rect){window.x, window.y, window.width, field.y - window.y}, ZENITH,
                LAYER_EARTH);
    const Bitmap *bitmap =
        sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_SKY),
                           (Rect){window.x, field.y, window.width, SIDE}, LAYER_EARTH);
    if (bitmap)
        paint_sky(bitmap);
    if (window.width <= field.width && window.height <= field.height)
        return;
    Rect rock = {window.x, field.y + SIDE, window.width, max_int(window.height, field.height)};
    bitmap = sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_BEDROCK), rock, LAYER_BEDROCK);
    for (int y = 0; bitmap && y < rock.height; y += ROCK_SIDE)
        for (int x = 0; x < rock.width; x += ROCK_SIDE)
            paint_pixels(bitmap, x, y, bedrock_pixels, noise_at(x, y) % 2);
}

void place_field(const FieldViewport *viewport, const FieldPicture *picture)
{
    SpriteLayer *sprite_layer = sprites_under(viewport->canvas);
    Rect field = in_pixels(viewport->field);
    sprite_layer->clip = in_pixels(viewport->window);
    place_surroundings(sprite_layer, sprite_layer->clip, field);
    const Bitmap *bitmap = sprite_layer_place(
        sprite_layer, SPRITE_KEY(SPRITE_EARTH),
        (Rect){field.x, field.y + SIDE, WIDTH, field.height - SIDE}, LAYER_EARTH);
    if (bitmap)
        paint_field(bitmap);
    for (int row = 0; row < FIELD_ROWS; row++)
        place_row(sprite_layer, field, picture, row);
    place_pixel_art(sprite_layer, field.x + SIDE * picture->dan_column, field.y + picture->dan_y,
                    tile_pixels[picture->dan_art], picture->faces_left, LAYER_DAN);
}

void place_tile(SpriteLayer *sprite_layer, int x, int y, int art)
{
    bool is_solid = art == TILE_HIDDEN || art == TILE_ROCK;
    place_block(sprite_layer, (Rect){x, y, SIDE, SIDE},
                is_solid ? earth_rgb(LIGHT_DAY, 1, SHADE_PLAIN) : HOLE, LAYER_EARTH);
    if (tile_pixels[art])
        place_pixel_art(sprite_layer, x, y, tile_pixels[art], false, LAYER_ROWS);
}
