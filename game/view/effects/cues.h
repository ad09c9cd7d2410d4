// The cues, and the building blocks that they share. For effects/ alone.
#pragma once

#include "base/math/angle.h"
#include "view/effects/effects.h"

typedef void Cue(Show *show, const Event *event);

// weapon_cues.c
Cue cue_fire, cue_ray, cue_dry, cue_swap, cue_enemy_fire, cue_windup, cue_beam, cue_lob;
Cue cue_enemy_hit, cue_weak_hit, cue_blocked, cue_wall_hit, cue_bounce, cue_obstacle_hit;

// ship_cues.c
Cue cue_dash, cue_ready, cue_graze, cue_pulse, cue_bullet_cleared, cue_hurt, cue_down, cue_revived;
Cue cue_pickup, cue_score, cue_won, cue_lost;

// slam_cues.c
Cue cue_shove, cue_slam, cue_slam_kill, cue_stunned, cue_crush, cue_fell;

// blast_cues.c
Cue cue_killed, cue_explosion, cue_broken, cue_boss_entrance, cue_boss_phase, cue_boss_dying;

// level_cues.c
Cue cue_spawn_warning, cue_spawned, cue_mine_laid, cue_door, cue_locked, cue_plate, cue_exit_opened;

// What goes on between events: exhaust, dashes, shoved bodies, fires and a boss's throes.
void trails_tick(Show *show);

#define HOT RGB(0xfff4d0u)
#define AMBER RGB(0xffb23eu)
#define EMBER RGB(0xe8480fu)
#define SOOT RGB(0x1a181cu)
#define STEEL RGB(0x8f9bb0u)

static inline void fx_add(Show *show, Particle particle) {
    particles_add(&show->effects->particles, particle);
}

static inline void fx_burst(Show *show, Particle particle, Burst burst) {
    particles_burst(&show->effects->particles, particle, burst);
}

static inline float fx_random(Show *show, float low, float high) {
    return rng_float(&show->effects->particles.rng, low, high);
}

static inline Color fx_player_color(const Show *show, const Event *event) {
    return show->palette.players[clamp_int(event->player, 0, MAX_PLAYERS - 1)];
}

// A colour as bright as the flashes setting allows.
static inline Color fx_flashing(const Show *show, Color color) {
    return color_alpha(color, show->look->flashes);
}

// Sizes are radii, in world units.
void fx_flash(Show *show, Vec2 at, float radius, Color color, int life);
void fx_light(Show *show, Vec2 at, float radius, Color color, int life);
void fx_ring(Show *show, Vec2 at, float from, float to, float width, Color color, int life);
void fx_shock(Show *show, Vec2 at, float radius, Color color, int life);
void fx_beam(Show *show, Vec2 from, Vec2 to, float width, Color color, int life);
void fx_sparks(Show *show, Vec2 at, Color color, Burst burst);
void fx_debris(Show *show, Vec2 at, FxShape shape, float size, Color color, Burst burst);
void fx_smoke(Show *show, Vec2 at, float radius, Color color, Burst burst);
void fx_scorch(Show *show, Vec2 at, float radius);

// Flash, fireball, sparks and smoke, carried along by `drift`.
void fx_fireball(Show *show, Vec2 at, float radius, Vec2 drift);

// These three do nothing for what happens off screen.
void fx_jolt(Show *show, Vec2 at, float trauma, Vec2 kick);
void fx_hit_stop(Show *show, Vec2 at, int ticks);
void fx_screen_flash(Show *show, Vec2 at, Color color);

void fx_popup(Show *show, PopupKind kind, Vec2 at, Color color, const char *key, int value);
