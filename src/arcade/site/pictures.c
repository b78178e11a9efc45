/* Draws stills as PNG files, and clips as GIF files. */
#include "arcade/site/pictures.h"

#include "arcade/site/site_replays.h"
#include "base/memory.h"
#include "export/export.h"
#include "export/png.h"
#include "games/game_info.h"
#include "gfx/small_font.h"
#include "present/playback.h"
#include "replay/campaign.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define CLIP_LENGTH (12 * SECOND)

enum { COLUMNS = 80, ROWS = 24, POSTER_ROWS = 14 };

static const char *const suffixes[] = {[PICTURE_STILL] = ".png", [PICTURE_CLIP] = ".gif"};

/* The frames from one death or level to the next. */
typedef struct {
    uint64_t first, length;
} Stretch;

static Stretch longest_stretch(const Timeline *timeline)
{
    Stretch longest = {0};
    uint64_t from = 0;
    for (size_t i = 0; i <= timeline->mark_count; i++) {
        uint64_t to = i < timeline->mark_count ? timeline->marks[i].frame : timeline->inputs.length;
        if (to > from && to - from > longest.length)
            longest = (Stretch){from, to - from};
        from = to;
    }
    return longest;
}

/* Late in the longest stretch, most has been dug. */
static uint64_t best_moment(Stretch stretch)
{
    return stretch.first + stretch.length * 2 / 3;
}

void pictures_free(Site *site)
{
    if (site->sprites)
        sprite_layer_free(site->sprites);
    free(site->sprites);
    site->sprites = NULL;
}

/* Painting the earth takes half the time of a picture, so one game's pictures share sprites. */
static Canvas begin_picture(Site *site, const Game *game, int rows)
{
    if (game != site->game_of_sprites) {
        pictures_free(site);
        site->sprites = allocate(sizeof *site->sprites);
        site->game_of_sprites = game;
    }
    Canvas canvas = {.display = {.colours = 256, .utf8 = true}, .sprite_layer = site->sprites};
    canvas_resize(&canvas, COLUMNS, rows);
    return canvas;
}

/* Appends the canvas as a PNG, and frees it. */
static bool finish_picture(Canvas *canvas, Text *out)
{
    Bitmap bitmap = {0};
    sprite_layer_flatten(canvas->sprite_layer, &bitmap);
    bool drawn = png_encode(&bitmap, ZOOM_STEPS, out);
    bitmap_free(&bitmap);

    canvas_free(canvas);
    return drawn;
}

static bool draw_still(Site *site, ReplayReader *reader, Text *out)
{
    Playback playback = {.reader = reader};
    Canvas canvas = begin_picture(site, reader->games->game, ROWS);
    playback_choose(&playback, 0);
    playback_seek(&playback, (int64_t)best_moment(longest_stretch(reader->games)), NULL);
    presenter_draw(&playback.presenter, playback.state, playback.state, NEVER, &canvas);
    bool drawn = finish_picture(&canvas, out);
    playback_stop(&playback);
    return drawn;
}

/* The clip leads up to the moment that the still shows, unless that is too near the start. */
static Clip choose_clip(const Timeline *timeline)
{
    Stretch stretch = longest_stretch(timeline);
    uint64_t frames = (uint64_t)(CLIP_LENGTH / timeline->game->frame_time);
    uint64_t moment = best_moment(stretch);
    uint64_t from = moment > stretch.first + frames ? moment - frames : stretch.first;
    return (Clip){{BOUND_FRAME, from}, {BOUND_FRAME, from + frames}, FULL_SPEED};
}

static bool draw_clip(const Timeline *timeline, int fd, Text *out)
{
    ExportOptions options = export_defaults(format_for(suffixes[PICTURE_CLIP]));
    options.clip = choose_clip(timeline);
    options.scale = 1;
    char *bytes = NULL;
    size_t size = 0;
    FILE *gif = lseek(fd, 0, SEEK_SET) == 0 ? open_memstream(&bytes, &size) : NULL;
    if (!gif)
        return false;
    bool drawn = export_replay(&options, "the clip", fd, gif).has_output;
    drawn &= fclose(gif) == 0;
    if (drawn)
        text_add(out, bytes, size);
    free(bytes);
    return drawn;
}

/* Draws the replay that `fd` has, and closes it. */
static bool put_picture(Site *site, const char *name, int fd, PictureKind kind)
{
    if (fd < 0)
        return false;
    ReplayReader reader;
    Text picture = {0};
    replay_reader_open(&reader, fd, name);
    replay_reader_read(&reader, NULL);
    bool drawn = reader.game_count > 0;
    if (drawn && kind == PICTURE_STILL)
        drawn = draw_still(site, &reader, &picture);
    else if (drawn)
        drawn = draw_clip(reader.games, fd, &picture);
    replay_reader_close(&reader);
    bool is_put = drawn && site_folder_put(&site->folder, name, &picture);
    text_free(&picture);
    return is_put;
}

static bool can_draw(const Site *site, PictureKind kind)
{
    return !site->folder.has_stopped &&
           library_is_built_in(kind == PICTURE_STILL ? LIBRARY_PNG : LIBRARY_GIF, &(Problem){0});
}

Phrase picture_of_game(Site *site, const char *id, PictureKind kind)
{
    Phrase name = phrase_of("pictures/%s%s", id, suffixes[kind]);
    if (!can_draw(site, kind) || !site_has_replay(site, id))
        return (Phrase){0};
    if (site_folder_keep(&site->folder, name.text))
        return name;
    Path replay = path_of("%s/%s", site->folder.path, site_replay_file(id).text);
    return put_picture(site, name.text, open(replay.text, O_RDONLY), kind) ? name : (Phrase){0};
}

/* Returns a descriptor for a temporary file that has the solution of the last stage, or -1. */
static int open_demo(const Game *game)
{
    const Campaign *campaign = campaign_of(game);
    FILE *file = campaign ? tmpfile() : NULL;
    if (!file)
        return -1;
    Text replay = {0};
    campaign_write_solution(game, &campaign->stages[campaign->stage_count - 1], &replay);
    bool written = text_write(&replay, fileno(file)) && lseek(fileno(file), 0, SEEK_SET) == 0;
    int fd = written ? dup(fileno(file)) : -1;
    text_free(&replay);
    fclose(file);
    return fd;
}

Phrase picture_of_demo(Site *site, const Game *game, PictureKind kind)
{
    Phrase name = phrase_of("pictures/demo%s", suffixes[kind]);
    if (!can_draw(site, kind))
        return (Phrase){0};
    if (site_folder_keep(&site->folder, name.text))
        return name;
    return put_picture(site, name.text, open_demo(game), kind) ? name : (Phrase){0};
}

Phrase picture_of_poster(Site *site, const Game *game)
{
    Phrase name = phrase_of("pictures/%s.png", game->name);
    Text png = {0};
    Canvas canvas = begin_picture(site, game, POSTER_ROWS);
    Canvas *small_text = sprite_layer_begin(&canvas, canvas_bounds(&canvas), COLUMNS, POSTER_ROWS);
    game->info->draw_poster(game, &(Poster){0}, small_text, canvas_bounds(small_text));
    place_small_text(&canvas);
    bool is_put = finish_picture(&canvas, &png) && site_folder_put(&site->folder, name.text, &png);
    text_free(&png);
    return is_put ? name : (Phrase){0};
}
