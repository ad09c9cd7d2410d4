#include "view/effects/cues.h"

#define NEAR_MARGIN (4 * TILE)
#define FLASH_DECAY 0.74f

enum { STOP_REST_TICKS = 10, LONG_STOP_TICKS = 4 };

// Waves and hints have no place in the world: the HUD announces them.
static Cue *const CUES[EVENT_TYPE_COUNT] = {
    [EVENT_FIRE] = cue_fire,
    [EVENT_RAY] = cue_ray,
    [EVENT_DRY] = cue_dry,
    [EVENT_SWAP] = cue_swap,
    [EVENT_DASH] = cue_dash,
    [EVENT_DASH_READY] = cue_ready,
    [EVENT_SHOVE] = cue_shove,
    [EVENT_SLAM] = cue_slam,
    [EVENT_SLAM_KILL] = cue_slam_kill,
    [EVENT_GRAZE] = cue_graze,
    [EVENT_PULSE_READY] = cue_ready,
    [EVENT_PULSE] = cue_pulse,
    [EVENT_PLAYER_HURT] = cue_hurt,
    [EVENT_PLAYER_DOWN] = cue_down,
    [EVENT_PLAYER_REVIVED] = cue_revived,
    [EVENT_ENEMY_FIRE] = cue_enemy_fire,
    [EVENT_ENEMY_WINDUP] = cue_windup,
    [EVENT_ENEMY_HIT] = cue_enemy_hit,
    [EVENT_WEAK_HIT] = cue_weak_hit,
    [EVENT_ENEMY_KILLED] = cue_killed,
    [EVENT_ENEMY_STUNNED] = cue_stunned,
    [EVENT_SPAWN_WARNING] = cue_spawn_warning,
    [EVENT_SPAWNED] = cue_spawned,
    [EVENT_BLOCKED] = cue_blocked,
    [EVENT_WALL_HIT] = cue_wall_hit,
    [EVENT_BOUNCE] = cue_bounce,
    [EVENT_BULLET_CLEARED] = cue_bullet_cleared,
    [EVENT_OBSTACLE_HIT] = cue_obstacle_hit,
    [EVENT_OBSTACLE_BROKEN] = cue_broken,
    [EVENT_RECALLED] = cue_spawned,
    [EVENT_EXPLOSION] = cue_explosion,
    [EVENT_BEAM] = cue_beam,
    [EVENT_LOB] = cue_lob,
    [EVENT_MINE_LAID] = cue_mine_laid,
    [EVENT_FELL] = cue_fell,
    [EVENT_CRUSH] = cue_crush,
    [EVENT_PICKUP] = cue_pickup,
    [EVENT_OPENED] = cue_door,
    [EVENT_CLOSED] = cue_door,
    [EVENT_LOCKED] = cue_locked,
    [EVENT_PLATE] = cue_plate,
    [EVENT_SCORE] = cue_score,
    [EVENT_EXIT_OPENED] = cue_exit_opened,
    [EVENT_BOSS_ENTRANCE] = cue_boss_entrance,
    [EVENT_BOSS_PHASE] = cue_boss_phase,
    [EVENT_BOSS_DYING] = cue_boss_dying,
    [EVENT_WON] = cue_won,
    [EVENT_LOST] = cue_lost,
};

int effects_tick(Show show) {
    Effects *effects = show.effects;
    effects->particles.near = aabb_grown(show.view, NEAR_MARGIN);
    effects->particles.level = show.look->effects;
    effects->flash.a = (uint8_t)((float)effects->flash.a * FLASH_DECAY);
    effects->stop_rest = max_int(effects->stop_rest - 1, 0);
    particles_tick(&effects->particles, show.outline);
    popups_tick(&effects->popups);

    for (int i = 0; i < show.world->events.count; i++) {
        const Event *event = &show.world->events.items[i];
        if (CUES[event->type])
            CUES[event->type](&show, event);
    }
    trails_tick(&show);

    if (show.hit_stop == 0 || (effects->stop_rest > 0 && show.hit_stop <= LONG_STOP_TICKS))
        return 0;
    effects->stop_rest = STOP_REST_TICKS;
    return round_int((float)show.hit_stop * show.look->hit_stop);
}

void effects_draw_flash(const Effects *effects, const Frame *frame) {
    if (frame->look->effects != EFFECTS_LOW && effects->flash.a > 2)
        draw_rect(frame->canvas, canvas_visible(frame->canvas), effects->flash);
}
