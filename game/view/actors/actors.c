#include "view/actors/cast.h"

#include "base/os/file.h"

Actors *actors_create(const Canvas *canvas, const char *assets, Diagnostics *diagnostics) {
    Actors *actors = NEW(Actors);
    char *path = path_join(assets, "sprites/rigs.def");
    Config config = {0};
    const int errors = diagnostics->errors;
    config_load(&config, path, diagnostics);
    rigs_read(&actors->rigs, &config, canvas, diagnostics);
    art_require_stock(canvas, diagnostics);
    config_free(&config);
    free(path);
    if (diagnostics->errors == errors)
        return actors;
    actors_free(actors);
    return NULL;
}

void actors_free(Actors *actors) {
    if (actors)
        rigs_free(&actors->rigs);
    free(actors);
}

void actors_reset(Actors *actors, const World *world) {
    motion_reset(&actors->motion, world);
}

void actors_tick(Actors *actors, const World *world) {
    motion_tick(&actors->motion, world);
}

static void draw_everyone(const Actors *actors, const Frame *frame, Pass pass) {
    obstacles_draw(actors, frame, pass);
    pickups_draw(actors, frame, pass);
    enemies_draw(actors, frame, false, pass);
    ships_draw(actors, frame, pass);
    enemies_draw(actors, frame, true, pass);
}

void actors_draw_floor(const Actors *actors, const Frame *frame) {
    fixtures_draw_floor(frame);
    landmarks_draw(actors, frame, PASS_BODY);
    canvas_set_blend(frame->canvas, BLEND_ADD);
    landmarks_draw(actors, frame, PASS_LIGHT);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    telegraphs_draw_floor(frame);
    draw_everyone(actors, frame, PASS_SHADOW);
}

void actors_draw(const Actors *actors, const Frame *frame) {
    if (frame->look->high_contrast)
        draw_everyone(actors, frame, PASS_RIM);
    draw_everyone(actors, frame, PASS_BODY);
    canvas_set_blend(frame->canvas, BLEND_ADD);
    draw_everyone(actors, frame, PASS_LIGHT);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
}

void actors_draw_marks(const Frame *frame) {
    obstacles_draw_marks(frame);
    telegraphs_draw(frame);
    ships_draw_marks(frame);
}
