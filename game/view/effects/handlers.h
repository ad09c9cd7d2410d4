// Each of these functions plays the visual effect of an event. The table in effects.c says which
// one handles which type of event.
#pragma once

#include "view/effects/context.h"

typedef void EventHandler(EffectContext *context, const Event *event);

// weapon_events.c
EventHandler on_fire, on_ray, on_dry, on_swap, on_enemy_fire, on_windup, on_beam, on_lob;
EventHandler on_enemy_hit, on_weak_hit, on_blocked, on_wall_hit, on_bounce, on_bullet_split,
    on_obstacle_hit;

// ship_events.c
EventHandler on_dash, on_ability_ready, on_graze, on_pulse, on_bullet_cleared, on_player_hurt,
    on_player_down, on_player_revived;
EventHandler on_pickup, on_score, on_won, on_lost;

// upgrade_events.c
EventHandler on_shockwave, on_arc, on_trap_laid, on_frenzy, on_guarded, on_guard_hit;

// trick_events.c
EventHandler on_hooked, on_swung, on_thrown, on_wall_built, on_wall_fell, on_rebound;

// slam_events.c
EventHandler on_shove, on_slam, on_enemy_stunned, on_crush, on_fell;

// chain_events.c
EventHandler on_slam_kill, on_hulk, on_chain, on_fed, on_cracked;

// ability_events.c
EventHandler on_chained, on_unchained, on_sprung, on_linked, on_seared, on_welded, on_shattered,
    on_well_opened;

// blast_events.c
EventHandler on_enemy_killed, on_explosion, on_obstacle_broken, on_boss_entrance, on_boss_phase,
    on_boss_dying;

// boss_events.c
EventHandler on_stripped, on_staggered, on_boss_blow, on_replated, on_pushed_out, on_boss_gone;

// piece_events.c
EventHandler on_bumped, on_live_slam, on_breach, on_masonry_broken, on_machine_switched,
    on_gate_tick;

// place_events.c
EventHandler on_teleported, on_checkpoint, on_returned, on_secret;

// level_events.c
EventHandler on_spawn_warning, on_spawned, on_mine_laid, on_door, on_locked, on_plate,
    on_exit_opened;

// moving_wall_events.c
EventHandler on_wall_sets_off, on_wall_halts, on_bridge_cracks, on_bridge_falls;
