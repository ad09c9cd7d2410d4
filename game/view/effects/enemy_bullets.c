#include "view/effects/enemy_bullets.h"

#include "base/math/angle.h"
#include "sim/weapons/enemy_bullets.h"
#include "view/draw_math.h"
#include "view/effects/bullet_cover.h"

enum { BULLETS_PER_RUN = 512, GLOWING_BULLETS = 400 };

#define DRAWN_RADIUS 5.0f  // the hitbox that the sprite of a shape is drawn around
#define DRAWN_SIDE 14.0f   // what the shorter side of a kind's own sprite measures at that radius
#define DRAWN_LENGTH 80.0f // and the most that its longer side does
#define HALO_MARGIN 9.0f
#define SPRITE_REACH 3.0f // radii from its centre to the end of the longest shape
#define FUSE_SPIN 3.0f    // degrees a tick

BulletArt bullet_art_find(const Canvas *canvas, Diagnostics *diagnostics) {
    BulletArt art = {.fuse = canvas_require_sprite(canvas, "fx/enemy_fuse", diagnostics)};
    for (int shape = 0; shape < BULLET_SHAPE_COUNT; shape++) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "fx/enemy_%s", BULLET_SHAPE_NAMES[shape]);
        art.shapes[shape] = canvas_require_sprite(canvas, name, diagnostics);
    }
    return art;
}

SpriteId enemy_bullet_own_sprite(const Canvas *canvas, const BulletDef *def) {
    SpriteId sprite = NO_SPRITE;
    for (int i = 0; i < def->look.count && sprite == NO_SPRITE; i++) {
        char name[2 * NAME_SIZE];
        snprintf(name, sizeof name, "bullets/%s", def->look.names[i]);
        sprite = canvas_sprite(canvas, name);
    }
    return sprite;
}

Color enemy_bullet_color(const BulletDef *def, const Look *look, const Palette *palette) {
    const bool shown = def->colored && look->palette == PALETTE_STANDARD && !look->high_contrast;
    return shown ? RGB(def->color) : palette->danger;
}

// Enemy bullets that can show, in the order of their slots.
typedef struct {
    int slots[BULLETS_PER_RUN];
    int count;
    int next; // the slot at which the search goes on
} BulletRun;

// Replaces the run with the next one. This is all that a bullet out of view costs.
static bool next_run(const Frame *frame, BulletRun *run) {
    const Bullets bullets = frame->world->enemy_bullets;
    const Aabb view = aabb_grown(canvas_visible(frame->canvas), HALO_MARGIN);
    const Vec2 middle = vec2_lerp(view.min, view.max, 0.5f), half = vec2_sub(view.max, middle);
    const float between_ticks = frame->between_ticks;
    int count = 0, i = run->next;
    for (; i < bullets.count && count < BULLETS_PER_RUN; i++) {
        const Vec2 away = vec2_sub(bullet_drawn_at(&bullets, i, between_ticks), middle);
        run->slots[count] = i;
        count += max_float(fabsf(away.x) - half.x, fabsf(away.y) - half.y) <=
                 SPRITE_REACH * bullets.radius[i];
    }
    run->count = count;
    run->next = i;
    return count > 0;
}

// A halo helps a few bullets to be seen, and would wash out a crowd.
void enemy_bullets_draw_halos(const Frame *frame) {
    _Static_assert(GLOWING_BULLETS <= BULLETS_PER_RUN, "one run holds every bullet with a halo");
    const Bullets *bullets = &frame->world->enemy_bullets;
    BulletRun run = {0};
    next_run(frame, &run);
    const float strength = min_float(2 - 2 * (float)run.count / GLOWING_BULLETS, 1);
    for (int k = 0; k < run.count && strength > 0; k++) {
        const int i = run.slots[k];
        const BulletDef *def = enemy_bullet_def(frame->world, &bullets->info[i]);
        draw_glow(
            frame->canvas, bullet_drawn_at(bullets, i, frame->between_ticks),
            HALO_MARGIN + 2 * bullets->radius[i],
            color_alpha(enemy_bullet_color(def, frame->look, &frame->palette), 0.36f * strength));
    }
}

// The bullets of one kind in a run.
typedef struct {
    const BulletDef *def;
    const int *slots;
    int count;
} BulletBatch;

static float age_of(const Frame *frame, const BulletInfo *info) {
    return (float)(frame->world->progress.tick - info->born) + frame->between_ticks;
}

static void draw_batch(const Frame *frame, BulletBatch batch, SpriteId sprite,
                       const SpriteInstance *instances, float largest) {
    canvas_recolor_sprite(frame->canvas, sprite,
                          enemy_bullet_color(batch.def, frame->look, &frame->palette));
    draw_sprite_instances(frame->canvas, sprite, instances, batch.count, largest, WHITE);
}

static void draw_bodies(const BulletArt *art, const Frame *frame, BulletBatch batch) {
    const Bullets bullets = frame->world->enemy_bullets;
    const BulletDef *def = batch.def;
    const SpriteId own = enemy_bullet_own_sprite(frame->canvas, def);
    const Vec2 size = sprite_size(frame->canvas, own);
    const float fit = (own == NO_SPRITE ? 1
                                        : min_float(DRAWN_SIDE / min_float(size.x, size.y),
                                                    DRAWN_LENGTH / max_float(size.x, size.y))) /
                      DRAWN_RADIUS;
    const bool round =
        own == NO_SPRITE && (def->shape == BULLET_SHAPE_ROUND || def->shape == BULLET_SHAPE_ORB);
    const bool turns = !round && !def->upright;
    const float spin = def->spin, between_ticks = frame->between_ticks;
    SpriteInstance instances[BULLETS_PER_RUN];
    float largest = 0;
    for (int k = 0; k < batch.count; k++) {
        const int i = batch.slots[k];
        // Without this, sorting the next run would miss the cache at every bullet.
        __builtin_prefetch(&bullets.info[min_int(i + BULLETS_PER_RUN, bullets.count - 1)].kind);
        const float scale = bullets.radius[i] * fit;
        Vec2 axis = vec2(scale, 0);
        const Vec2 velocity = vec2(bullets.vx[i], bullets.vy[i]);
        if (turns && vec2_length_squared(velocity) > 0)
            axis = vec2_scale(velocity, scale / vec2_length(velocity));
        instances[k] = (SpriteInstance){bullet_drawn_at(&bullets, i, between_ticks), axis};
        largest = max_float(largest, scale);
    }
    for (int k = 0; spin != 0 && k < batch.count; k++)
        instances[k].axis =
            vec2_rotate(instances[k].axis, spin * age_of(frame, &bullets.info[batch.slots[k]]));
    draw_batch(frame, batch, own == NO_SPRITE ? art->shapes[def->shape] : own, instances, largest);
}

// A bullet that will split wears a broken ring. Before it splits in the air, the ring springs open
// and closes on it.
static void draw_fuses(const BulletArt *art, const Frame *frame, BulletBatch batch) {
    const Bullets *bullets = &frame->world->enemy_bullets;
    const float scale = batch.def->radius / DRAWN_RADIUS, widest = scale + 0.9f;
    SpriteInstance instances[BULLETS_PER_RUN];
    int shown = 0;
    for (int k = 0; k < batch.count; k++) {
        const int i = batch.slots[k], fuse = enemy_bullet_fuse(frame->world, &bullets->info[i]);
        const float left = ((float)fuse + 1 - frame->between_ticks) / SPLIT_WARNING_TICKS;
        const bool due = fuse >= 0 && left < 1;
        const float open = due ? min_float(6 * (1 - left), 1.5f * left - 0.25f) : 0;
        if (due || !batch.def->split.becomes)
            instances[shown++] = (SpriteInstance){
                bullet_drawn_at(bullets, i, frame->between_ticks),
                vec2_scale(angle_vector(FUSE_SPIN * age_of(frame, &bullets->info[i])),
                           lerp_float(scale, widest, open))};
    }
    batch.count = shown;
    draw_batch(frame, batch, art->fuse, instances, widest);
}

// Sorts a run by kind first, so that each kind is one batch.
static void draw_run(const BulletArt *art, const Frame *frame, const BulletRun *run) {
    const Defs *defs = frame->world->defs;
    const BulletInfo *info = frame->world->enemy_bullets.info;
    int kinds[BULLETS_PER_RUN], sorted[BULLETS_PER_RUN];
    int counts[MAX_BULLET_KINDS] = {0}, ends[MAX_BULLET_KINDS] = {0};
    for (int k = 0; k < run->count; k++)
        counts[kinds[k] = info[run->slots[k]].kind]++;
    for (int kind = 1; kind < defs->bullet_count; kind++)
        ends[kind] = ends[kind - 1] + counts[kind - 1];
    for (int k = 0; k < run->count; k++)
        sorted[ends[kinds[k]]++] = run->slots[k];
    for (int kind = defs->bullet_count - 1; kind >= 0; kind--) {
        const BulletBatch batch = {&defs->bullets[kind], sorted + ends[kind] - counts[kind],
                                   counts[kind]};
        if (batch.count > 0 && batch.def->split.kind != NO_KIND)
            draw_fuses(art, frame, batch);
        if (batch.count > 0)
            draw_bodies(art, frame, batch);
    }
}

static void drop_hidden(const Frame *frame, BulletRun *run, BulletCover *cover) {
    const Bullets *bullets = &frame->world->enemy_bullets;
    float squares = 0;
    for (int k = 0; k < run->count; k++)
        squares += bullets->radius[run->slots[k]] * bullets->radius[run->slots[k]];
    if (!bullet_cover_spend(cover, PI_FLOAT * squares))
        return;
    int kept = 0;
    for (int k = 0; k < run->count; k++) {
        const int i = run->slots[k];
        if (bullet_cover_add(cover, bullet_drawn_at(bullets, i, frame->between_ticks),
                             bullets->radius[i]))
            run->slots[kept++] = i;
    }
    run->count = kept;
}

void enemy_bullets_draw(const BulletArt *art, const Frame *frame) {
    BulletCover cover;
    bullet_cover_start(&cover, canvas_visible(frame->canvas));
    for (BulletRun run = {0}; next_run(frame, &run);) {
        drop_hidden(frame, &run, &cover);
        draw_run(art, frame, &run);
    }
}
