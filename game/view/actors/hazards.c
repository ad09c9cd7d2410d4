#include "view/actors/hazards.h"

#include "base/math/angle.h"
#include "view/actors/enemies.h"

#define SHELL_APEX (3.2f * TILE)

// A pack can fill the screen with many thousands. Past the first limit those in view are mere
// outlines, and past the second there is no floor left to see.
enum { MAX_IN_FULL = 256, MAX_OUTLINED = 2048 };

float countdown_progress(const Frame *frame, int left, int total) {
    return clamp_float(1 - ((float)left - frame->between_ticks) / (float)max_int(total, 1), 0, 1);
}

static void draw_blast_warning(const Frame *frame, const Hazard *hazard) {
    Canvas *canvas = frame->canvas;
    const Color danger = frame->palette.danger;
    const float t = countdown_progress(frame, hazard->warning, hazard->warning_total);
    draw_disc(canvas, hazard->to, hazard->radius, color_alpha(danger, 0.09f));
    draw_disc(canvas, hazard->to, hazard->radius * t, color_alpha(danger, 0.1f + 0.14f * t));
    draw_arc(canvas, hazard->to, hazard->radius * t, 1, 0, 360, color_alpha(danger, 0.6f));
    draw_sprite(canvas, canvas_sprite(canvas, "ui/crosshair"),
                (Pose){.center = hazard->to, .degrees = 45, .tint = color_alpha(danger, 0.8f)});
}

static void draw_shell(const Frame *frame, const Hazard *hazard) {
    Canvas *canvas = frame->canvas;
    const float t = countdown_progress(frame, hazard->warning, hazard->warning_total);
    for (int i = 0; i < 8; i++)
        draw_arc(canvas, hazard->to, hazard->radius, 1.8f, 45 * (float)i + 60 * t, 24 + 21 * t,
                 frame->palette.danger);
    if (vec2_distance(hazard->from, hazard->to) < 1)
        return;
    const float rise = 4 * t * (1 - t), size = 0.8f + 0.6f * rise;
    const Vec2 ground = vec2_lerp(hazard->from, hazard->to, t);
    Vec2 way = vec2_sub(hazard->to, hazard->from);
    way.y -= SHELL_APEX * 4 * (1 - 2 * t);
    draw_disc(canvas, ground, 4, SHADOW_COLOR);
    draw_sprite(canvas, canvas_sprite(canvas, "enemies/mortar_shell"),
                (Pose){.center = {ground.x, ground.y - SHELL_APEX * rise},
                       .degrees = angle_of(way),
                       .scale = {size, size}});
}

static void draw_beam(const Frame *frame, const Hazard *hazard) {
    Canvas *canvas = frame->canvas;
    const Color danger = frame->palette.danger;
    const float width = 2 * hazard->radius;
    if (hazard->warning > 0) {
        const float t = countdown_progress(frame, hazard->warning, hazard->warning_total);
        draw_line(canvas, hazard->from, hazard->to, width, color_alpha(danger, 0.06f + 0.16f * t));
        draw_line(canvas, hazard->from, hazard->to, 0.8f + 0.8f * t,
                  color_alpha(color_mix(danger, WHITE, 0.7f * t * t * t), 0.55f + 0.45f * t));
        draw_glow(canvas, hazard->to, 5 + 6 * t, danger);
        return;
    }
    const float throb = 1 + 0.15f * frame->look->flashes * oscillate(frame->seconds, 14);
    draw_line(canvas, hazard->from, hazard->to, width + 9 * throb, color_alpha(danger, 0.22f));
    draw_line(canvas, hazard->from, hazard->to, width, danger);
    draw_line(canvas, hazard->from, hazard->to, width * 0.45f * throb, WHITE);
    draw_glow(canvas, hazard->from, width + 12, WHITE);
    draw_glow(canvas, hazard->to, width + 16 * throb, color_mix(danger, WHITE, 0.5f));
}

static bool is_in_view(const Frame *frame, const Hazard *hazard) {
    const Aabb ends = aabb_union(aabb_of_point(hazard->from), aabb_of_point(hazard->to));
    return hazard->alive && aabb_overlap(aabb_grown(ends, hazard->radius + SHELL_APEX + TILE),
                                         canvas_visible(frame->canvas));
}

void hazards_draw_floor(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0, seen = 0; i < world->hazards.count && seen < MAX_IN_FULL; i++) {
        const Hazard *hazard = &world->hazards.items[i];
        if (!is_in_view(frame, hazard))
            continue;
        seen++;
        if (hazard->type == HAZARD_BLAST)
            draw_blast_warning(frame, hazard);
    }
}

static void draw_outline(const Frame *frame, const Hazard *hazard) {
    const Color color = hazard->warning == 0 ? WHITE : frame->palette.danger;
    if (hazard->type == HAZARD_BLAST)
        draw_arc(frame->canvas, hazard->to, hazard->radius, 1, 0, 360, color);
    else
        draw_line(frame->canvas, hazard->from, hazard->to, 1, color);
}

void hazards_draw(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0, seen = 0; i < world->hazards.count && seen < MAX_OUTLINED; i++) {
        const Hazard *hazard = &world->hazards.items[i];
        if (!is_in_view(frame, hazard))
            continue;
        if (++seen > MAX_IN_FULL)
            draw_outline(frame, hazard);
        else if (hazard->type == HAZARD_BLAST)
            draw_shell(frame, hazard);
        else
            draw_beam(frame, hazard);
    }
}
