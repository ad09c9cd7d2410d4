#include "view/actors/actors.h"

#include "base/os/file.h"
#include "view/actors/abilities.h"
#include "view/actors/bosses.h"
#include "view/actors/built_walls.h"
#include "view/actors/enemies.h"
#include "view/actors/fixtures.h"
#include "view/actors/moving_walls.h"
#include "view/actors/obstacles.h"
#include "view/actors/pickups.h"
#include "view/actors/ships.h"
#include "view/actors/telegraphs.h"
#include "view/actors/tow_line.h"
#include "view/actors/tracks.h"
#include "view/actors/traps.h"
#include "view/actors/trick_preview.h"

Actors *actors_create(const Canvas *canvas, SearchPath search, Diagnostics *diagnostics) {
    Actors *actors = NEW(Actors);
    const int errors = diagnostics->errors;
    PathList paths = search_path_files(search, "sprites/rigs.def");
    for (int i = 0; i < paths.count; i++) {
        Config config = {0};
        config_load(&config, paths.items[i], diagnostics);
        rigs_read(&actors->rigs, &config, canvas, diagnostics);
        config_free(&config);
    }
    path_list_free(&paths);
    art_require_built_in(canvas, diagnostics);
    if (diagnostics->errors == errors)
        return actors;
    actors_free(actors);
    return NULL;
}

void actors_free(Actors *actors) {
    if (!actors)
        return;
    rigs_free(&actors->rigs);
    animation_free(&actors->animation);
    free(actors);
}

void actors_reset(Actors *actors, const World *world) {
    animation_reset(&actors->animation, world);
}

void actors_tick(Actors *actors, const World *world, Aabb near) {
    animation_tick(&actors->animation, world, near);
}

static void draw_pass(const Actors *actors, const Frame *frame, DrawPass pass) {
    obstacles_draw(actors, frame, pass);
    pickups_draw(actors, frame, pass);
    enemies_draw(actors, frame, false, pass);
    if (pass == PASS_SHADOW)
        ships_draw(actors, frame, pass);
    enemies_draw(actors, frame, true, pass);
}

void actors_draw_floor(const Actors *actors, const Frame *frame) {
    fixtures_draw_floor(frame);
    tracks_draw(frame);
    landmarks_draw(actors, frame, PASS_BODY);
    canvas_set_blend(frame->canvas, BLEND_ADD);
    landmarks_draw(actors, frame, PASS_LIGHT);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    traps_draw(frame);
    abilities_draw_floor(frame);
    telegraphs_draw_floor(frame);
    draw_pass(actors, frame, PASS_SHADOW);
    moving_walls_draw(frame);
    built_walls_draw(frame);
    tow_lines_draw_cables(frame);
}

static void draw_bodies(const Actors *actors, const Frame *frame,
                        void (*draw)(const Actors *, const Frame *, DrawPass)) {
    if (frame->look->high_contrast)
        draw(actors, frame, PASS_OUTLINE);
    draw(actors, frame, PASS_BODY);
    canvas_set_blend(frame->canvas, BLEND_ADD);
    draw(actors, frame, PASS_LIGHT);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
}

void actors_draw(const Actors *actors, const Frame *frame) {
    draw_bodies(actors, frame, draw_pass);
}

void actors_draw_ships(const Actors *actors, const Frame *frame) {
    ships_draw_backing(actors, frame);
    draw_bodies(actors, frame, ships_draw);
}

void actors_draw_overlays(const Frame *frame) {
    obstacles_draw_overlays(frame);
    bosses_draw_overlays(frame);
    if (frame->look->shove_preview)
        trick_previews_draw(frame);
    tow_lines_draw_claws(frame);
    abilities_draw(frame);
    telegraphs_draw(frame);
    ships_draw_overlays(frame);
}
