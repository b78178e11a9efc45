/* Draws Dan's field in real pixels: the earth, and over it one sprite for each row of tiles. */
#include "base/hash.h"
#include "games/dan/draw/tiles.h"
#include "games/earth.h"

enum { SIDE = TILE_PIXELS, WIDTH = FIELD_COLUMNS * SIDE, HOLE = 0x100a10 };
enum { SPRITE_SKY = FIRST_OWN_SPRITE, SPRITE_EARTH, SPRITE_ROW };
enum { LAYER_EARTH, LAYER_ROWS, LAYER_DAN };

/* clang-format off */
static const char *const sprites[ART_KINDS] = {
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
        bitmap_fill(bitmap, (Rect){0, y, WIDTH, 1}, blend(0x2c68c8, 0xa8dcf8, y / 3 * 3));
    for (int x = 0; x < WIDTH; x++) {
        int hill = 5 + wave_at(x, 130, 2) + wave_at(x, 43, 1),
            grass = 1 + (noise_at(x, 0) % 4 == 0);
        bitmap_fill(bitmap, (Rect){x, SIDE - hill, 1, hill}, 0x588c80);
        bitmap_fill(bitmap, (Rect){x, SIDE - grass, 1, grass}, 0x68b040);
    }
}

/* A mark where four tiles meet lets them be counted by eye. */
static void paint_field(const Bitmap *bitmap)
{
    paint_earth(bitmap, 0, 0, LIGHT_DAY);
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

static void place_row(SpriteLayer *sprite_layer, int top, const FieldPicture *picture, int row)
{
    uint64_t key = SPRITE_KEY(SPRITE_ROW, row);
    for (int column = 0; column < FIELD_COLUMNS; column++) {
        hash_byte(&key, picture->arts[row][column]);
        hash_byte(&key, is_hole(picture, column, row - 1));
    }
    const Bitmap *bitmap =
        sprite_layer_place(sprite_layer, key, (Rect){0, top + SIDE * row, WIDTH, SIDE}, LAYER_ROWS);
    for (int column = 0; bitmap && column < FIELD_COLUMNS; column++) {
        if (row > 0 && is_hole(picture, column, row))
            paint_hole(bitmap, picture, column, row);
        if (sprites[picture->arts[row][column]])
            paint_pixels(bitmap, SIDE * column, 0, sprites[picture->arts[row][column]], false);
    }
}

void place_field(SpriteLayer *sprite_layer, int top, const FieldPicture *picture)
{
    const Bitmap *bitmap = sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_SKY),
                                              (Rect){0, top, WIDTH, SIDE}, LAYER_EARTH);
    if (bitmap)
        paint_sky(bitmap);
    bitmap = sprite_layer_place(sprite_layer, SPRITE_KEY(SPRITE_EARTH),
                                (Rect){0, top + SIDE, WIDTH, SIDE * (FIELD_ROWS - 1)}, LAYER_EARTH);
    if (bitmap)
        paint_field(bitmap);
    for (int row = 0; row < FIELD_ROWS; row++)
        place_row(sprite_layer, top, picture, row);
    place_pixel_art(sprite_layer, SIDE * picture->dan_column, top + picture->dan_y,
                    sprites[picture->dan_art], picture->faces_left, LAYER_DAN);
}
