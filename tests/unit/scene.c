/* Runs a replay through a presenter, and gives tests its picture as text. */
#include "present/playback.h"
#include "unit.h"

void scene_open(Scene *scene, const char *replay, int width, int height)
{
    Text text = {0};
    *scene = (Scene){.canvas.display = {.colours = 256, .utf8 = true}};
    text_add_string(&text, replay);
    replay_reader_open_text(&scene->reader, &text, "test");
    ck_assert_msg(scene->reader.script->status == STATUS_OK, "%s",
                  scene->reader.script->problem.text);
    text_free(&text);
    scene->playback.reader = &scene->reader;
    playback_choose(&scene->playback, 0);
    canvas_resize(&scene->canvas, width, height);
}

const char *scene_at(Scene *scene, uint64_t frame)
{
    Playback *playback = &scene->playback;
    while (playback->frame < frame)
        ck_assert(playback_step(playback, 0));
    canvas_clear(&scene->canvas);
    presenter_draw(&playback->presenter, playback->state, playback->state, NEVER, &scene->canvas);
    text_cut(&scene->text, 0);
    canvas_to_text(&scene->canvas, &scene->text);
    return scene->text.data;
}

void scene_close(Scene *scene)
{
    playback_stop(&scene->playback);
    replay_reader_close(&scene->reader);
    canvas_free(&scene->canvas);
    text_free(&scene->text);
}
