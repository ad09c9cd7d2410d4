#include "view/effects/effects.h"

#include "view/effects/handlers.h"
#include "view/effects/trails.h"

#define NEAR_MARGIN (4 * TILE)
#define FLASH_DECAY 0.74f

enum { HIT_STOP_COOLDOWN_TICKS = 16, CHAIN_COOLDOWN_TICKS = 24, LONG_STOP_TICKS = 4 };

// Waves and hints have no position in the world, so the HUD announces them.
static EventHandler *const HANDLERS[EVENT_TYPE_COUNT] = {
    [EVENT_FIRE] = on_fire,
    [EVENT_RAY] = on_ray,
    [EVENT_DRY] = on_dry,
    [EVENT_SWAP] = on_swap,
    [EVENT_DASH] = on_dash,
    [EVENT_DASH_READY] = on_ability_ready,
    [EVENT_HOOKED] = on_hooked,
    [EVENT_SWUNG] = on_swung,
    [EVENT_THROWN] = on_thrown,
    [EVENT_WALL_BUILT] = on_wall_built,
    [EVENT_WALL_FELL] = on_wall_fell,
    [EVENT_REBOUND] = on_rebound,
    [EVENT_ARC] = on_arc,
    [EVENT_TRAP_LAID] = on_trap_laid,
    [EVENT_FRENZY] = on_frenzy,
    [EVENT_GUARDED] = on_guarded,
    [EVENT_GUARD_HIT] = on_guard_hit,
    [EVENT_SHOVE] = on_shove,
    [EVENT_SLAM] = on_slam,
    [EVENT_SLAM_KILL] = on_slam_kill,
    [EVENT_HULK] = on_hulk,
    [EVENT_CHAIN] = on_chain,
    [EVENT_FED] = on_fed,
    [EVENT_CRACKED] = on_cracked,
    [EVENT_CHAINED] = on_chained,
    [EVENT_UNCHAINED] = on_unchained,
    [EVENT_SPRUNG] = on_sprung,
    [EVENT_LINKED] = on_linked,
    [EVENT_SEARED] = on_seared,
    [EVENT_WELDED] = on_welded,
    [EVENT_SHATTERED] = on_shattered,
    [EVENT_WELL_OPENED] = on_well_opened,
    [EVENT_GRAZE] = on_graze,
    [EVENT_PULSE_READY] = on_ability_ready,
    [EVENT_PULSE] = on_pulse,
    [EVENT_PLAYER_HURT] = on_player_hurt,
    [EVENT_PLAYER_DOWN] = on_player_down,
    [EVENT_PLAYER_REVIVED] = on_player_revived,
    [EVENT_ENEMY_FIRE] = on_enemy_fire,
    [EVENT_ENEMY_WINDUP] = on_windup,
    [EVENT_ENEMY_HIT] = on_enemy_hit,
    [EVENT_WEAK_HIT] = on_weak_hit,
    [EVENT_ENEMY_KILLED] = on_enemy_killed,
    [EVENT_ENEMY_STUNNED] = on_enemy_stunned,
    [EVENT_SPAWN_WARNING] = on_spawn_warning,
    [EVENT_SPAWNED] = on_spawned,
    [EVENT_BLOCKED] = on_blocked,
    [EVENT_WALL_HIT] = on_wall_hit,
    [EVENT_BOUNCE] = on_bounce,
    [EVENT_BULLET_CLEARED] = on_bullet_cleared,
    [EVENT_BULLET_SPLIT] = on_bullet_split,
    [EVENT_OBSTACLE_HIT] = on_obstacle_hit,
    [EVENT_OBSTACLE_BROKEN] = on_obstacle_broken,
    [EVENT_RECALLED] = on_spawned,
    [EVENT_EXPLOSION] = on_explosion,
    [EVENT_SHOCKWAVE] = on_shockwave,
    [EVENT_BEAM] = on_beam,
    [EVENT_LOB] = on_lob,
    [EVENT_MINE_LAID] = on_mine_laid,
    [EVENT_FELL] = on_fell,
    [EVENT_CRUSH] = on_crush,
    [EVENT_PICKUP] = on_pickup,
    [EVENT_OPENED] = on_door,
    [EVENT_CLOSED] = on_door,
    [EVENT_MACHINE_STARTED] = on_machine_switched,
    [EVENT_MACHINE_STOPPED] = on_machine_switched,
    [EVENT_WALL_SETS_OFF] = on_wall_sets_off,
    [EVENT_BRIDGE_CRACKS] = on_bridge_cracks,
    [EVENT_BRIDGE_FALLS] = on_bridge_falls,
    [EVENT_WALL_HALTS] = on_wall_halts,
    [EVENT_BUMPED] = on_bumped,
    [EVENT_LIVE_SLAM] = on_live_slam,
    [EVENT_BREACH] = on_breach,
    [EVENT_GATE_TICK] = on_gate_tick,
    [EVENT_LOCKED] = on_locked,
    [EVENT_PLATE] = on_plate,
    [EVENT_TELEPORTED] = on_teleported,
    [EVENT_CHECKPOINT] = on_checkpoint,
    [EVENT_RETURNED] = on_returned,
    [EVENT_SECRET] = on_secret,
    [EVENT_SCORE] = on_score,
    [EVENT_EXIT_OPENED] = on_exit_opened,
    [EVENT_BOSS_ENTRANCE] = on_boss_entrance,
    [EVENT_BOSS_PHASE] = on_boss_phase,
    [EVENT_BOSS_DYING] = on_boss_dying,
    [EVENT_STRIPPED] = on_stripped,
    [EVENT_STAGGERED] = on_staggered,
    [EVENT_BOSS_BLOW] = on_boss_blow,
    [EVENT_REPLATED] = on_replated,
    [EVENT_PUSHED_OUT] = on_pushed_out,
    [EVENT_BOSS_GONE] = on_boss_gone,
    [EVENT_WON] = on_won,
    [EVENT_LOST] = on_lost,
};

int effects_tick(EffectContext context) {
    Effects *effects = context.effects;
    effects->particles.near = aabb_grown(context.view, NEAR_MARGIN);
    effects->particles.level = context.look->effects;
    effects->flash.a = (uint8_t)((float)effects->flash.a * FLASH_DECAY);
    effects->hit_stop_cooldown = max_int(effects->hit_stop_cooldown - 1, 0);
    for (int i = 0; i < RECENT_FLASHES; i++)
        effects->flashes[i].ticks_left = max_int(effects->flashes[i].ticks_left - 1, 0);
    particles_tick(&effects->particles, context.outline);
    popups_tick(&effects->popups);

    for (int i = 0; i < context.world->events.count; i++) {
        const Event *event = &context.world->events.items[i];
        if (HANDLERS[event->type])
            HANDLERS[event->type](&context, event);
    }
    trails_tick(&context);

    // A chain stops time at its first kill, and then runs on without a stutter.
    const bool chained = context.world->progress.chain > effects->chain && effects->chain > 0;
    effects->chain = context.world->progress.chain;
    if (chained)
        effects->hit_stop_cooldown = CHAIN_COOLDOWN_TICKS;
    if (context.hit_stop == 0 ||
        (effects->hit_stop_cooldown > 0 && context.hit_stop <= LONG_STOP_TICKS))
        return 0;
    effects->hit_stop_cooldown = HIT_STOP_COOLDOWN_TICKS;
    return round_int((float)context.hit_stop * context.look->hit_stop);
}

void effects_draw_flash(const Effects *effects, const Frame *frame) {
    if (frame->look->effects != EFFECTS_LOW && effects->flash.a > 2)
        draw_rect(frame->canvas, canvas_visible(frame->canvas), effects->flash);
}
