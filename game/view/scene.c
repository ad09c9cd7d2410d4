#include "view/scene.h"

#include <limits.h>

#include "view/actors/actors.h"
#include "view/actors/ghost_ship.h"
#include "view/actors/night_marks.h"
#include "view/effects/effects.h"
#include "view/effects/shots.h"
#include "view/environment/darkness.h"
#include "view/environment/masonry.h"
#include "view/places/false_walls.h"
#include "view/places/places.h"

// Everything that is loaded from the assets. A reload replaces all of it or none.
typedef struct {
    Decor *decor;
    Actors *actors;
    FxArt fx;
    ShotArt shots;
} SceneArt;

struct Scene {
    Canvas *canvas;
    const Look *look;
    const Language *language;
    SceneArt art;
    bool actors_are_new; // reloaded, and not yet reset from a world

    WallOutline outline;
    Hash outline_hash; // of the level that `outline` was built from
    Places places;
    bool shows_all; // in the last frame
    Lighting lighting;
    SceneryList scenery;
    Camera camera;
    Effects *effects;
    Hud *hud;
    float texts_height;
};

static void scene_art_free(SceneArt *art) {
    free(art->decor);
    if (art->actors)
        actors_free(art->actors);
}

bool scene_reload(Scene *scene, SearchPath search, Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    SceneArt fresh;
    fresh.decor = decor_load(scene->canvas, search, diagnostics);
    fresh.actors = actors_create(scene->canvas, search, diagnostics);
    fresh.fx = fx_art_find(scene->canvas, diagnostics);
    fresh.shots = shot_art_find(scene->canvas, diagnostics);
    if (diagnostics->errors > errors) {
        scene_art_free(&fresh);
        return false;
    }
    scene_art_free(&scene->art);
    scene->art = fresh;
    scene->actors_are_new = true;
    return true;
}

Scene *scene_create(Canvas *canvas, SearchPath search, const Look *look, const Language *language,
                    Diagnostics *diagnostics) {
    Scene *scene = NEW(Scene);
    *scene = (Scene){.canvas = canvas,
                     .look = look,
                     .language = language,
                     .effects = NEW(Effects),
                     .hud = hud_create(language)};
    if (scene_reload(scene, search, diagnostics))
        return scene;
    scene_free(scene);
    return NULL;
}

void scene_free(Scene *scene) {
    if (!scene)
        return;
    scene_art_free(&scene->art);
    outline_free(&scene->outline);
    places_free(&scene->places);
    hud_free(scene->hud);
    free(scene->lighting.corners);
    free(scene->scenery.items);
    free(scene->effects);
    free(scene);
}

static bool has_outline_of(const Scene *scene, const Level *level) {
    return scene->outline.chunks && scene->outline_hash == level->hash;
}

void scene_reset(Scene *scene, const World *world) {
    if (!has_outline_of(scene, world->level)) {
        outline_free(&scene->outline);
        scene->outline = outline_build(world->level);
        scene->outline_hash = world->level->hash;
    }
    scene->places.reveal.tick = INT_MAX; // the world may be about to reach that tick again
    SDL_zerop(scene->effects);
    camera_reset(&scene->camera, world, scene->look, canvas_pixels(scene->canvas));
    actors_reset(scene->art.actors, world);
    scene->actors_are_new = false;
    hud_reset(scene->hud, world);
}

static void reset_if_stale(Scene *scene, const World *world) {
    if (!has_outline_of(scene, world->level))
        scene_reset(scene, world);
    if (scene->actors_are_new)
        actors_reset(scene->art.actors, world);
    scene->actors_are_new = false;
}

int scene_tick(Scene *scene, const World *world) {
    reset_if_stale(scene, world);
    places_update(&scene->places, world, scene->shows_all);
    const Vec2 pixels = canvas_pixels(scene->canvas);
    camera_cut_if_needed(&scene->camera, world, scene->look, pixels);
    const Lens lens = camera_lens(&scene->camera, pixels, 1);
    const Theme theme = theme_make(level_theme(world->level), scene->canvas, scene->art.decor);
    const int hit_stop =
        effects_tick((EffectContext){.effects = scene->effects,
                                     .camera = &scene->camera,
                                     .world = world,
                                     .look = scene->look,
                                     .theme = &theme,
                                     .outline = &scene->outline,
                                     .palette = palette_for(scene->look),
                                     .view = {lens.origin, lens_from_pixel(lens, pixels)}});
    camera_tick(&scene->camera, world, scene->look, pixels);
    actors_tick(scene->art.actors, world, scene->effects->particles.near);
    hud_tick(scene->hud, world);
    return hit_stop;
}

static void draw_ground(const Scene *scene, const Environment *env) {
    const Frame *frame = env->frame;
    const Particles *particles = &scene->effects->particles;
    canvas_set_filtering(frame->canvas, frame->look->effects != EFFECTS_LOW);
    floor_draw(env);
    scenery_draw(env);
    particles_draw_decals(particles, &scene->art.fx, frame, DECAL_ON_FLOOR);
    canvas_set_blend(frame->canvas, BLEND_ADD);
    scenery_draw_glow(env);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);
    actors_draw_floor(scene->art.actors, frame);
    masonry_draw_floor(env);
    walls_draw_shadows(env);
    walls_draw(env);
    masonry_draw(env);
    lamps_draw(env);
    false_walls_draw_seams(env);
    canvas_set_filtering(frame->canvas, true);
    particles_draw_decals(particles, &scene->art.fx, frame, DECAL_ON_WALL);
}

static void draw_foreground(const Scene *scene, const Environment *env) {
    const Frame *frame = env->frame;
    const SceneArt *art = &scene->art;
    const Particles *particles = &scene->effects->particles;
    particles_draw(particles, &art->fx, frame, FX_LAYER_LOW);
    actors_draw(art->actors, frame);
    false_walls_draw_cover(env, art->actors);
    false_walls_draw_reveal(env);
    if (env->dark) {
        darkness_draw(env);
        night_marks_draw(art->actors, env);
    }
    particles_draw(particles, &art->fx, frame, FX_LAYER_FIRE);

    canvas_set_blend(frame->canvas, BLEND_ADD);
    lamps_draw_glow(env);
    ambient_draw(env);
    particles_draw(particles, &art->fx, frame, FX_LAYER_LIGHT);
    shots_draw_glow(&art->shots, frame);
    effects_draw_flash(scene->effects, frame);
    canvas_set_blend(frame->canvas, BLEND_NORMAL);

    popups_draw(&scene->effects->popups, frame);
    actors_draw_ships(art->actors, frame);
    shots_draw_players(&art->shots, frame);
    actors_draw_overlays(frame);
    enemy_bullets_draw(&art->shots.enemy, frame);
}

Frame scene_draw(Scene *scene, const World *world, SceneView view) {
    reset_if_stale(scene, world);
    scene->shows_all = view.shows_all || (view.inspector && inspector_is_shown(view.inspector));
    places_update(&scene->places, world, scene->shows_all);
    Canvas *canvas = scene->canvas;
    const float ticks = max_float((float)world->progress.tick - 1 + view.between_ticks, 0);
    const Frame frame = {.canvas = canvas,
                         .world = world,
                         .look = scene->look,
                         .language = scene->language,
                         .palette = palette_for(scene->look),
                         .lens =
                             view.lens ? *view.lens : scene_camera_lens(scene, view.between_ticks),
                         .between_ticks = view.between_ticks,
                         .seconds = ticks / TICKS_PER_SECOND,
                         .places = &scene->places};
    canvas_set_lens(canvas, frame.lens);
    const Theme theme = theme_make(level_theme(world->level), canvas, scene->art.decor);
    const Level shown = secrecy_shown_level(scene->places.secrecy, world->level);
    const WallOutline *outline =
        scene->places.outline.chunks ? &scene->places.outline : &scene->outline;
    const Environment env =
        environment_begin(&frame, &shown, &theme, scene->art.decor, outline, &scene->lighting,
                          &scene->scenery, darkness_has_fallen(world) && !scene->shows_all);
    if (!env.zoomed_out)
        particles_add_light(&scene->effects->particles, &frame, &scene->lighting);
    lighting_end(&scene->lighting);
    draw_ground(scene, &env);
    ghost_ship_draw(&frame, view.ghost);
    draw_foreground(scene, &env);
    if (view.inspector)
        inspector_draw_world(view.inspector, &frame, &scene->outline);
    if (view.hud)
        hud_draw(scene->hud, &frame, view.hud);
    scene->texts_height = view.hud ? hud_texts_height(scene->hud) : 0;
    canvas_set_lens(canvas, frame.lens);
    return frame;
}

float scene_texts_height(const Scene *scene) {
    return scene->texts_height;
}

const char *scene_new_speaker(const Scene *scene) {
    return hud_new_speaker(scene->hud);
}

Lens scene_whole_lens(const Scene *scene, const Level *level) {
    const Aabb map = level_bounds(level);
    return lens_fitting(aabb_grown(map, TILE / 2), canvas_pixels(scene->canvas));
}

const Actors *scene_actors(const Scene *scene) {
    return scene->art.actors;
}

const Decor *scene_decor(const Scene *scene) {
    return scene->art.decor;
}

Lens scene_camera_lens(const Scene *scene, float between_ticks) {
    return camera_lens(&scene->camera, canvas_pixels(scene->canvas), between_ticks);
}
