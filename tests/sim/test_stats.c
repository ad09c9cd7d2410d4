// Each stat is tried with and without a change, so that a test fails if it makes no difference.
#include "sim/fitted.h"

#define NEAR SANDBOX "dummy x=5.5 y=5.5\n"
#define FAR_OFF SANDBOX "dummy x=12 y=5.5\n"
#define BY_A_WALL NEAR "wall x=9 y=1 w=1 h=9\n"
#define DOOMED SANDBOX "chaser x=5.5 y=5.5\nwall x=7 y=1 w=1 h=9\n"
#define FLYING(trick) "hull = +0\n[ship skiff]\ndefault = true\ntrick = " trick "\n"
#define ARMED "weapons = scatter\n" SANDBOX

static void bullet_at(Arena *arena, float x, float above) {
    arena_enemy_bullet(arena, vec2(x, 176 - above), vec2(-3, 0));
}

static float travelled(const Arena *arena) {
    return arena->ship->body.shape.center.x;
}

static float hull(Arena *arena) {
    return (float)arena->ship->hp;
}

static float long_flight(Arena *arena) {
    arena_move(arena, 60, 1, 0);
    return travelled(arena);
}

static float first_steps(Arena *arena) {
    arena_move(arena, 3, 1, 0);
    return travelled(arena);
}

static float grace_when_hit(Arena *arena) {
    bullet_at(arena, 130, 0);
    arena_wait(arena, 10);
    return (float)arena->ship->invulnerable;
}

static float dashes(Arena *arena) {
    for (int i = 0; i < 20; i++)
        arena_play(arena, 2, vec2(0, 0), 0, i % 2 ? 0 : BUTTON_DASH);
    return (float)arena->events[EVENT_DASH];
}

static float dash_length(Arena *arena) {
    arena_dash(arena, 0);
    return travelled(arena);
}

static float safety_after_a_dash(Arena *arena) {
    arena_play(arena, 20, vec2(0, 0), 0, BUTTON_DASH);
    return (float)(arena->ship->dashing + arena->ship->invulnerable);
}

static float dash_damage(Arena *arena) {
    arena_dash(arena, 0);
    return arena_damage_dealt(arena);
}

static float reflected(Arena *arena) {
    bullet_at(arena, 200, 0);
    return dash_damage(arena);
}

static float charges_after_a_kill(Arena *arena) {
    arena->ship->dash_charges = 1;
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_SLAM_KILL, 30);
    return (float)arena->ship->dash_charges;
}

static float pulsed_away(Arena *arena) {
    arena_play(arena, 5, vec2(0, 0), 0, BUTTON_PULSE);
    return arena_enemy(arena, "dummy")->body.shape.center.x;
}

static float cleared(Arena *arena) {
    bullet_at(arena, 730, 100);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_PULSE);
    return (float)arena->events[EVENT_BULLET_CLEARED];
}

static float returned(Arena *arena) {
    bullet_at(arena, 200, 0);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_PULSE);
    return (float)arena->world->player_bullets.count;
}

static float charge(Arena *arena) {
    arena->ship->pulse = 0;
    bullet_at(arena, 160, 20);
    bullet_at(arena, 160, 40);
    arena_wait(arena, 30);
    return arena->ship->pulse;
}

static float gunfire(Arena *arena) {
    arena_fire(arena, 60, 0);
    return arena_damage_dealt(arena);
}

static float one_shot(Arena *arena) {
    arena_fire(arena, 1, 0);
    arena_wait(arena, 12);
    return arena_damage_dealt(arena);
}

static float fanned_out(Arena *arena) {
    arena_fire(arena, 1, 0);
    return fabsf(arena->world->player_bullets.vy[0]);
}

static float knocked_away(Arena *arena) {
    one_shot(arena);
    return arena_enemy(arena, "dummy")->body.shape.center.x;
}

static float kicked_back(Arena *arena) {
    one_shot(arena);
    return -travelled(arena);
}

static float ammo_held(Arena *arena) {
    return (float)arena->ship->ammo[0];
}

static float supplies_taken(Arena *arena) {
    arena->ship->hp = arena->ship->ammo[0] = 1;
    arena_wait(arena, 60);
    return (float)(arena->ship->hp + arena->ship->ammo[0]);
}

static float repairs_dropped(Arena *arena) {
    arena->ship->hp = arena->ship->ammo[0] = 1;
    charges_after_a_kill(arena);
    int count = 0;
    for (int i = 0; i < arena->world->pickups.count; i++)
        count += arena->world->pickups.items[i].kind != PICKUP_SCRAP;
    return (float)count;
}

static float fed(Arena *arena) {
    Player *ship = arena->ship;
    ship->hp = ship->ammo[0] = 1;
    ship->pulse = 0;
    arena_dash(arena, 0);
    return ship->repair + ship->rounds + ship->pulse + (float)ship->ammo[0];
}

static float furthest_swing(Arena *arena) {
    arena_move(arena, 60, 1, 0);
    arena_play(arena, 70, vec2(0, 0), 0, BUTTON_DASH);
    return vec2_distance(arena_enemy(arena, "dummy")->body.shape.center,
                         arena->ship->body.shape.center);
}

static float swings(Arena *arena) {
    arena_move(arena, 60, 1, 0);
    arena_play(arena, 300, vec2(0, 0), 0, BUTTON_DASH);
    return (float)arena->events[EVENT_SWUNG];
}

static float line_length(Arena *arena) {
    arena_dash(arena, 0);
    return (float)arena->events[EVENT_THROWN];
}

static float masonry(Arena *arena) {
    for (int i = 0; i < 3; i++)
        arena_dash(arena, 0);
    float length = 0;
    for (int i = 0; i < MAX_BUILT_WALLS; i++)
        length += arena->ship->walls[i].life > 0 ? arena->ship->walls[i].shape.half.y : 0;
    return length;
}

static float run_off_a_wall(Arena *arena) {
    arena_dash(arena, 180);
    return travelled(arena);
}

static float rebounds(Arena *arena) {
    arena_dash(arena, 0);
    return (float)arena->events[EVENT_REBOUND];
}

static float steered(Arena *arena) {
    arena_play(arena, 12, vec2(0, 0), 180, BUTTON_DASH);
    arena_move(arena, 10, 0, 1);
    return arena->ship->dash_direction.y;
}

static float hull_lost(Arena *arena) {
    grace_when_hit(arena);
    return (float)(arena->ship->max_hp - arena->ship->hp);
}

static float sent_back_by_a_wall(Arena *arena) {
    arena_play(arena, 15, vec2(0, 0), 0, BUTTON_DASH);
    arena_enemy_bullet(arena, vec2(arena->ship->walls[0].shape.center.x - 24, 176), vec2(6, 0));
    arena_wait(arena, 4);
    return (float)arena->world->player_bullets.count;
}

static float dummy_after_a_dash(Arena *arena) {
    arena_dash(arena, 0);
    return arena_enemy(arena, "dummy")->body.shape.center.x;
}

static float bounced_back(Arena *arena) {
    return -dummy_after_a_dash(arena);
}

static float slams(Arena *arena) {
    arena_dash(arena, 0);
    return (float)arena->events[EVENT_SLAM];
}

static float pulled_in(Arena *arena) {
    return -pulsed_away(arena);
}

static float chain_wait(Arena *arena) {
    charges_after_a_kill(arena);
    return (float)arena->world->progress.chain_timer;
}

static float pickups_dropped(Arena *arena) {
    charges_after_a_kill(arena);
    return (float)arena->world->pickups.count;
}

static float toughness(Arena *arena) {
    return arena->world->enemies.items[0].hp + arena->world->enemies.items[0].plating;
}

static float closed_in(Arena *arena) {
    arena_wait(arena, 60);
    return -arena_enemy(arena, "chaser")->body.shape.center.x;
}

static float volleys(Arena *arena) {
    arena_wait(arena, 360);
    return (float)arena->events[EVENT_ENEMY_FIRE];
}

static float bullet_speed(Arena *arena) {
    arena_await(arena, EVENT_ENEMY_FIRE, 360);
    return fabsf(arena->world->enemy_bullets.vx[0]);
}

static float coasted(Arena *arena) {
    arena_move(arena, 30, 1, 0);
    arena_wait(arena, 10);
    return arena->ship->body.velocity.x;
}

static const struct {
    const char *change, *level;
    float (*trial)(Arena *arena);
    const char *both; // a line that is there with and without the change
} TRIALS[STAT_COUNT] = {
    [STAT_HULL] = {"+1", SANDBOX, hull},
    [STAT_SPEED] = {"+10%", SANDBOX, long_flight},
    [STAT_ACCELERATION] = {"x2", SANDBOX, first_steps},
    [STAT_HURT_GRACE] = {"+1", SANDBOX, grace_when_hit},
    [STAT_DASHES] = {"+1", SANDBOX, dashes},
    [STAT_DASH_DISTANCE] = {"+32", SANDBOX, dash_length},
    [STAT_DASH_TIME] = {"x2", SANDBOX, safety_after_a_dash},
    [STAT_DASH_RECHARGE] = {"-50%", SANDBOX, dashes},
    [STAT_DASH_GRACE] = {"+0.5", SANDBOX, safety_after_a_dash},
    [STAT_DASH_THROUGH] = {"+2", NEAR, dash_length},
    [STAT_DASH_REFLECTS] = {"+1", FAR_OFF, reflected},
    [STAT_DASH_REFUND] = {"+1", DOOMED, charges_after_a_kill, "dashes = +2"},
    [STAT_DASH_ASSIST] = {"+25", SANDBOX "dummy x=5.5 y=7.2\nwall x=1 y=9 w=22 h=1\n", dash_damage},
    [STAT_LINE_REACH] = {"x1.5", FAR_OFF, line_length, FLYING("hook")},
    [STAT_SWING_RADIUS] = {"+20", SANDBOX "dummy x=14 y=5.5\n", furthest_swing, FLYING("hook")},
    [STAT_SWING_TIME] = {"+1", SANDBOX "dummy x=14 y=5.5\n", swings, FLYING("hook")},
    [STAT_WALLS] = {"+1", SANDBOX, masonry, FLYING("wall")},
    [STAT_WALL_LENGTH] = {"+32", SANDBOX, masonry, FLYING("wall")},
    [STAT_WALL_TIME] = {"x4", SANDBOX, masonry, FLYING("wall") "wall_time = 1\n"},
    [STAT_REBOUNDS] = {"+1", SANDBOX "wall x=5 y=1 w=1 h=9\n", rebounds, FLYING("rebound")},
    [STAT_REBOUND_GAIN] = {"x2", SANDBOX, run_off_a_wall, FLYING("rebound")},
    [STAT_REBOUND_TIME] = {"+0.1", SANDBOX, run_off_a_wall, FLYING("rebound")},
    [STAT_REBOUND_STEERING] = {"x2", SANDBOX, steered, FLYING("rebound")},
    [STAT_SHOVE] = {"+20%", BY_A_WALL, dash_damage},
    [STAT_SLAM_DAMAGE] = {"+20%", BY_A_WALL, dash_damage},
    [STAT_SLAM_REPAIR] = {"x2", DOOMED, fed},
    [STAT_SLAM_AMMO] = {"x4", "weapons = scatter\n" DOOMED, fed},
    [STAT_SLAM_CHARGE] = {"x2", DOOMED, fed},
    [STAT_PULSE_RADIUS] = {"x2", FAR_OFF, pulsed_away},
    [STAT_PULSE_SHOVE] = {"+30%", NEAR, pulsed_away},
    [STAT_PULSE_CLEARING] = {"+100", SANDBOX, cleared},
    [STAT_PULSE_RETURNS] = {"+1", SANDBOX, returned},
    [STAT_PULSE_RECHARGE] = {"+10%", SANDBOX, charge},
    [STAT_GRAZE_RADIUS] = {"+20", SANDBOX, charge},
    [STAT_GRAZE_CHARGE] = {"x2", SANDBOX, charge},
    [STAT_FIRE_RATE] = {"+50%", NEAR, gunfire},
    [STAT_SHOT_DAMAGE] = {"+50%", NEAR, one_shot},
    [STAT_SHOT_SPEED] = {"x3", FAR_OFF, one_shot},
    [STAT_SHOT_RANGE] = {"x2", ARMED "dummy x=14 y=5.5\n", gunfire},
    [STAT_SHOT_SIZE] = {"x4", SANDBOX "dummy x=5.5 y=6.2\n", one_shot},
    [STAT_SHOT_BLAST] = {"+40", NEAR, one_shot},
    [STAT_SHOT_BURN] = {"+1", NEAR, gunfire},
    [STAT_SPREAD] = {"x2", ARMED, fanned_out},
    [STAT_PELLETS] = {"+1", NEAR, one_shot},
    [STAT_BOUNCES] = {"+1", SANDBOX "dummy x=1.5 y=5.5\nwall x=6 y=1 w=1 h=9\n", gunfire},
    [STAT_PIERCE] = {"+1", NEAR "dummy x=7.5 y=5.5\n", one_shot},
    [STAT_HOMING] = {"+400", SANDBOX "dummy x=9 y=7\n", gunfire},
    [STAT_SHOVING_SHOTS] = {"+6", NEAR, knocked_away},
    [STAT_KNOCKBACK] = {"x3", NEAR, knocked_away},
    [STAT_RECOIL] = {"x2", ARMED, kicked_back},
    [STAT_AMMO] = {"+50%", ARMED, ammo_held},
    [STAT_MAGNET] = {"+80", SANDBOX "health x=7 y=5.5\n", supplies_taken},
    [STAT_DROP_RATE] = {"x20", "weapons = scatter\n" DOOMED "[enemy chaser]\ndrop_chance = 0.08\n",
                        repairs_dropped},
    [STAT_SALVAGE] = {"+100%", DOOMED, repairs_dropped},
    [STAT_HEALTH_PICKUP] = {"+1", SANDBOX "health x=4 y=5.5\n", supplies_taken},
    [STAT_AMMO_PICKUP] = {"+20%", ARMED "ammo x=4 y=5.5\n", supplies_taken},
    [STAT_HIT_DAMAGE] = {"+1", SANDBOX, hull_lost},
    [STAT_WALL_REFLECTS] = {"+1", SANDBOX, sent_back_by_a_wall, FLYING("wall")},
    [STAT_WALL_DAMAGE] = {"+20%", BY_A_WALL, dash_damage},
    [STAT_CROWD_DAMAGE] = {"+20%", NEAR "dummy x=8 y=5.5\n", dash_damage},
    [STAT_WALL_BOUNCE] = {"+60%", BY_A_WALL, bounced_back},
    [STAT_HULK_BOUNCES] = {"+1", DOOMED, slams},
    [STAT_HULK_HOMING] = {"+720",
                          SANDBOX "swarmer x=5.5 y=5.5\nswarmer x=7 y=5.5\ndummy x=13 y=7\n",
                          dash_damage},
    [STAT_PULSE_PULLS] = {"+1", SANDBOX "dummy x=9 y=5.5\n", pulled_in},
    [STAT_CHAIN_TIME] = {"+1", DOOMED, chain_wait},
    [STAT_SCRAP] = {"+100%", DOOMED, pickups_dropped},
    [STAT_ENEMY_HEALTH] = {"+10%", DOOMED, toughness},
    [STAT_BOSS_HEALTH] = {"+10%", SANDBOX "foreman x=15 y=5.5\n", toughness},
    [STAT_ENEMY_SPEED] = {"+20%", SANDBOX "chaser x=20 y=5.5\n", closed_in},
    [STAT_ENEMY_FIRE_RATE] = {"+100%", SANDBOX "turret x=12 y=5.5\n", volleys},
    [STAT_ENEMY_SHOT_SPEED] = {"+20%", SANDBOX "turret x=12 y=5.5\n", bullet_speed},
    [STAT_ENEMY_MASS] = {"-50%", NEAR, dummy_after_a_dash},
    [STAT_ENEMY_PLATING] = {"+3", DOOMED, toughness},
    [STAT_SHOVE_SLIDES] = {"+1", NEAR, dummy_after_a_dash},
    [STAT_ICE] = {"+1", SANDBOX, coasted},
};

TEST(every_stat_changes_the_play) {
    Text failed = {0};
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        if (stat == STAT_PRICES || stat == STAT_REROLLS || stat == STAT_CARDS)
            continue; // a run reads these, and tests/modes tries them
        ck_assert_msg(TRIALS[stat].trial, "%s has no trial", STAT_NAMES[stat]);
        const char *both = TRIALS[stat].both;
        char lines[128];
        snprintf(lines, sizeof lines, "%s = %s\n%s", STAT_NAMES[stat], TRIALS[stat].change,
                 both ? both : "");
        const float without = TRIALS[stat].trial(arena_fitted(TRIALS[stat].level, both));
        const float with = TRIALS[stat].trial(arena_fitted(TRIALS[stat].level, lines));
        if (with <= without)
            text_format(&failed, "%s: %g with, %g without; ", STAT_NAMES[stat], with, without);
    }
    ck_assert_msg(failed.length == 0, "%s", failed.data);
}

static void assert_carries(const char *level, const char *first, const char *second) {
    const Arena *arena =
        arena_fitted(level, "hull = +1\n[ship skiff]\ndefault = true\nweapons = saw, rail");
    ck_assert_str_eq(arena->world->defs->weapons[arena->ship->weapons[0]].name, first);
    ck_assert_str_eq(arena->world->defs->weapons[arena->ship->weapons[1]].name, second);
    ck_assert_int_gt(arena->ship->ammo[1], 0);
}

TEST(a_ships_weapons_take_the_slots_that_the_level_leaves) {
    assert_carries(SANDBOX, "saw", "rail");
    assert_carries(ARMED, "scatter", "saw");
    assert_carries("weapons = saw\n" SANDBOX, "saw", "rail");
    assert_carries("weapons = blaster, scatter\n" SANDBOX, "saw", "scatter");
    assert_carries("weapons = ram, scatter\n" SANDBOX, "ram", "scatter");
}
