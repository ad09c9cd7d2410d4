#include "base/math/angle.h"
#include "collision/contact.h"
#include "session/death/death_replay.h"
#include "session/session.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/enemy_bullets.h"
#include "support/extra_defs.h"

enum { LONGEST = 40 * TICKS_PER_SECOND };

#define TOUCHING 0.02f

static const char ROOM[] = "[map]\n"
                           "####################\n#..................#\n#..................#\n"
                           "#..................#\n#..................#\n#..................#\n"
                           "#..................#\n#..................#\n####################\n"
                           "[objects]\n";

typedef struct {
    Defs *defs;
    Level *level;
    Session *session;
    const World *world;
    Hash hashes[LONGEST + 1]; // by tick
    Rng rng;
    bool wanders;

    Defeat defeat;
    Clip *clip;
    DeathReplay *replay;
    const DeathTrace *trace;
} Doom;

// Every ship has one point of hull, unless the setup gives it more.
static Doom *doom_create_with(const char *defs, const char *header, const char *objects,
                              Setup setup) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    text_format(&text, "%s\n%s%s\n", header, ROOM, objects);
    Doom *doom = NEW(Doom);
    doom->defs = extra_defs_load(defs);
    doom->level = level_parse("doom.lvl", text.data, text.length, doom->defs, &diagnostics);
    ck_assert_msg(doom->level, "%s", doom->level ? "" : diagnostics.list.items[0].message);
    setup.difficulty = DIFFICULTY_NORMAL;
    setup.player_count = max_int(setup.player_count, 1);
    for (int i = 0; i < setup.player_count; i++)
        setup.loadouts[i].hp = max_int(setup.loadouts[i].hp, 1);
    doom->session =
        session_create(world_create(doom->level, &setup), &(SessionOptions){.rewindable = true});
    doom->world = session_world(doom->session);
    doom->hashes[0] = world_hash(doom->world);
    doom->rng = rng_seeded(setup.seed);
    diagnostics_free(&diagnostics);
    text_free(&text);
    return doom;
}

static Doom *doom_create(const char *header, const char *objects, Setup setup) {
    return doom_create_with("", header, objects, setup);
}

static void doom_free(Doom *doom) {
    death_replay_free(doom->replay);
    clip_free(doom->clip);
    session_free(doom->session);
    level_free(doom->level);
    defs_free(doom->defs);
    free(doom);
}

static void play_until_lost(Doom *doom) {
    while (session_tick_until(doom->session, LONGEST)) {
        doom->hashes[doom->world->progress.tick] = world_hash(doom->world);
        const float heading = rng_float(&doom->rng, 0, 360);
        if (doom->wanders && doom->world->progress.tick % 20 == 0)
            session_submit(doom->session, 0, command_make(angle_vector(heading), heading, 0));
    }
    ck_assert_int_eq(doom->world->progress.outcome, OUTCOME_LOST);
}

static void open_replay(Doom *doom) {
    doom->defeat = defeat_of(doom->world);
    doom->clip = session_take_last_seconds(doom->session);
    ck_assert(doom->clip && defeat_has_moment(&doom->defeat));
    doom->replay = death_replay_create(doom->world, doom->clip, &doom->defeat);
    while (!death_replay_prepare(doom->replay)) {
    }
    doom->trace = death_replay_trace(doom->replay);
}

static Doom *die(const char *objects, Setup setup) {
    Doom *doom = doom_create("goal = none", objects, setup);
    play_until_lost(doom);
    open_replay(doom);
    return doom;
}

static bool has_bullet_at(const World *world, Vec2 position) {
    for (int i = 0; i < world->enemy_bullets.count; i++)
        if (vec2_distance(bullet_position(&world->enemy_bullets, i), position) < TOUCHING)
            return true;
    return false;
}

// Every tick but the last is the very state that was played, and a traced bullet is a real one.
static void watch(Doom *doom) {
    const World *shown = death_replay_world(doom->replay);
    const int end = doom->world->progress.end_tick;
    ck_assert_int_eq(shown->progress.tick, max_int(end - DEATH_REPLAY_TICKS, 0));
    while (!death_replay_is_held(doom->replay)) {
        death_replay_advance(doom->replay, 1.0f / 50);
        while (death_replay_next_tick(doom->replay)) {
            const int moment = doom->trace->length - (end - shown->progress.tick);
            if (shown->progress.tick < end)
                ck_assert(world_hash(shown) == doom->hashes[shown->progress.tick]);
            if (doom->defeat.blow.harm == HARM_BULLET && moment > doom->trace->threat_from)
                ck_assert(has_bullet_at(shown, doom->trace->moments[moment].threat.shape.center));
        }
        const float between = death_replay_between_ticks(doom->replay);
        ck_assert(between > 0 && between <= 1);
    }
    ck_assert_int_eq(shown->progress.tick, end);
}

static float gap_at(const DeathTrace *trace, int moment) {
    const DeathMoment *now = &trace->moments[moment];
    const Vec2 point = threat_nearest(&now->threat, now->victim.center);
    return vec2_distance(point, shape_nearest(&now->victim, point));
}

static void assert_held_at_the_contact(const Doom *doom) {
    const DeathTrace *trace = doom->trace;
    const DeathMoment *contact = &trace->moments[trace->length];
    const Player *ship = &death_replay_world(doom->replay)->players[doom->defeat.player];
    Contact unused;
    ck_assert(gap_at(trace, trace->length) < TOUCHING ||
              shape_collide(&contact->threat.shape, &contact->victim, &unused));
    ck_assert(player_is_up(ship));
    assert_vec2(ship->body.shape.center, contact->victim.center.x, contact->victim.center.y);
    for (int moment = trace->threat_from; moment < trace->length; moment++)
        ck_assert_float_lt(vec2_distance(trace->moments[moment].threat.shape.center,
                                         trace->moments[moment + 1].threat.shape.center),
                           TILE / 2);
}

static Vec2 killer_position(const Doom *doom) {
    const World *shown = death_replay_world(doom->replay);
    if (defeat_obstacle(&doom->defeat))
        return shown->obstacles.items[doom->trace->culprit.handle.slot].body.shape.center;
    const Enemy *enemy = world_enemy(shown, doom->trace->enemy);
    ck_assert_ptr_nonnull(enemy);
    return enemy->body.shape.center;
}

// In each, another of the killer's kind is out of the way, to the right of x = 16.
#define PEN "wall x=16 y=1 w=0.5 h=7\n"
static const struct {
    Harm harm;
    const char *killer, *objects;
    ShapeType struck;
} DEATHS[] = {
    {HARM_BULLET, "gunner", PEN "start x=3 y=4\ngunner x=18 y=2\ngunner x=10 y=3", SHAPE_CIRCLE},
    {HARM_BEAM, "sniper", PEN "start x=3 y=4\nsniper x=18 y=2\nsniper x=12 y=3", SHAPE_CIRCLE},
    {HARM_SHELL, "mortar", PEN "start x=3 y=4\nmortar x=18 y=2 asleep\nmortar x=12 y=3",
     SHAPE_CIRCLE},
    {HARM_EXPLOSION, "mine", "start x=3 y=4\nmine x=17 y=2\nmine x=4 y=4", SHAPE_CIRCLE},
    {HARM_RAM, "chaser", PEN "start x=3 y=4\nchaser x=18 y=2\nchaser x=12 y=3", SHAPE_CIRCLE},
    {HARM_CONTACT, "foreman",
     "start x=3 y=4\nforeman x=4.5 y=4\nforeman x=17.5 y=2.5 asleep\nwall x=14 y=1 w=1 h=7",
     SHAPE_RECT},
    {HARM_PIN, "dozer", PEN "start x=1.5 y=4\ndozer x=17.8 y=2\ndozer x=5 y=4", SHAPE_RECT},
    {HARM_FIXTURE, "crusher",
     "start x=1.5 y=4\ncrusher x=17 y=2 w=2 h=2\ncrusher x=3.5 y=4 w=2 h=2 facing=180", SHAPE_RECT},
};

TEST(every_harm_is_traced_to_its_killer_and_held_at_the_contact) {
    ck_assert_int_eq(COUNT_OF(DEATHS), HARM_COUNT - 1);
    for (int i = 0; i < COUNT_OF(DEATHS); i++) {
        Doom *doom = doom_create("goal = none", DEATHS[i].objects, (Setup){.seed = 1});
        if (DEATHS[i].harm == HARM_CONTACT)
            session_submit(doom->session, 0, command_make(vec2(1, 0), 0, 0));
        play_until_lost(doom);
        open_replay(doom);
        watch(doom);
        const EnemyDef *enemy = defeat_enemy(&doom->defeat);
        ck_assert_int_eq(doom->defeat.blow.harm, DEATHS[i].harm);
        ck_assert_str_eq(enemy ? enemy->name : defeat_obstacle(&doom->defeat)->name,
                         DEATHS[i].killer);
        ck_assert_int_eq(doom->trace->moments[0].victim.type, DEATHS[i].struck);
        ck_assert_float_lt(killer_position(doom).x, 16 * TILE);
        ck_assert_int_le(doom->trace->threat_from, doom->trace->length - 20);
        assert_held_at_the_contact(doom);
        doom_free(doom);
    }
}

TEST(a_bullet_stops_where_it_first_touches_and_is_followed_back_to_the_muzzle) {
    Doom *doom = die("start x=3 y=4\nturret x=11 y=4.3", (Setup){.seed = 1});
    watch(doom);
    const DeathTrace *trace = doom->trace;
    const DeathMoment *contact = &trace->moments[trace->length];
    ck_assert_float_eq_tol(vec2_distance(contact->threat.shape.center, contact->victim.center),
                           HURT_RADIUS + contact->threat.shape.half.x, TOUCHING);
    ck_assert(trace->threat_from > 0 && !trace_has_threat(trace, 0));
    ck_assert_float_lt(vec2_distance(trace->moments[trace->threat_from].threat.shape.center,
                                     vec2(11 * TILE, 4.3f * TILE)),
                       TILE);
    doom_free(doom);
}

TEST(a_bullet_is_followed_back_around_its_bounce) {
    int turned = 0;
    for (int seed = 0; seed < 6; seed++) {
        Doom *doom = doom_create("goal = none",
                                 "start x=4 y=5\nsprinkler x=8 y=4\nwall x=6 y=3.5 w=0.5 h=4.5\n"
                                 "mirror x=6 y=1.5 w=10 h=1",
                                 (Setup){.seed = seed});
        doom->wanders = true;
        play_until_lost(doom);
        open_replay(doom);
        watch(doom);
        assert_held_at_the_contact(doom);
        assert_vec2(killer_position(doom), 8 * TILE, 4 * TILE);
        const DeathMoment *first = &doom->trace->moments[doom->trace->threat_from];
        turned += first[1].threat.shape.center.y < first[0].threat.shape.center.y &&
                  doom->defeat.blow.path.y > 0;
        doom_free(doom);
    }
    ck_assert_int_gt(turned, 0);
}

TEST(random_deaths_in_a_crowd_are_traced_without_a_jump) {
    static const char *const CROWDS[] = {
        "start x=3 y=4\ngunner x=12 y=2\ngunner x=13 y=6\nturret x=16 y=4\nsprinkler x=9 "
        "y=6\ndrone x=17 y=2",
        "start x=3 y=4\nhive x=16 y=4\nhive x=10 y=2\ncharger x=12 y=6\nsplitter x=14 y=6",
        "start x=3 y=4\nsniper x=16 y=2\nsniper x=16 y=6\nmortar x=12 y=2\nmortar x=13 y=2\nminer "
        "x=9 y=6",
        "start x=3 y=4\noverseer x=12 y=4.5",
        "start x=3 y=4\nglacier x=12 y=4.5\nmirror x=8 y=1.5 w=8 h=1",
    };
    for (int seed = 0; seed < 4 * COUNT_OF(CROWDS); seed++) {
        Doom *doom = doom_create("goal = none", CROWDS[seed % COUNT_OF(CROWDS)],
                                 (Setup){.seed = seed, .loadouts = {{.hp = 2}}});
        doom->wanders = true;
        play_until_lost(doom);
        open_replay(doom);
        watch(doom);
        assert_held_at_the_contact(doom);
        const Enemy *killer = world_enemy(death_replay_world(doom->replay), doom->trace->enemy);
        ck_assert_int_eq(killer ? killer->kind : NO_KIND, doom->defeat.blow.enemy);
        doom_free(doom);
    }
}

TEST(a_beam_and_its_enemy_turn_smoothly_between_ticks) {
    Doom *doom = doom_create("goal = none", "start x=3 y=2\nsniper x=12 y=4", (Setup){.seed = 1});
    session_submit(doom->session, 0, command_make(vec2(0, 0.05f), 0, 0));
    play_until_lost(doom);
    open_replay(doom);
    const World *shown = death_replay_world(doom->replay);
    int turns_within_a_tick = 0;
    while (!death_replay_is_held(doom->replay)) {
        const World before = *shown;
        const float facing = shown->enemies.items[0].facing, end = shown->hazards.items[0].to.y;
        death_replay_advance(doom->replay, 1.0f / 240);
        while (death_replay_next_tick(doom->replay)) {
        }
        turns_within_a_tick += shown->progress.tick == before.progress.tick &&
                               shown->enemies.items[0].facing != facing &&
                               shown->hazards.items[0].to.y != end;
    }
    ck_assert_int_gt(turns_within_a_tick, 20);
    doom_free(doom);
}

TEST(watching_twice_leaves_the_session_as_it_was) {
    Doom *doom = die("start x=3 y=4\ngunner x=12 y=4", (Setup){.seed = 1, .loadouts = {{.hp = 4}}});
    const int available = session_rewind_available(doom->session);
    watch(doom);
    death_replay_restart(doom->replay);
    watch(doom);
    ck_assert(world_hash(doom->world) == doom->hashes[doom->world->progress.tick]);
    ck_assert_int_eq(session_rewind_available(doom->session), available);
    doom_free(doom);
}

TEST(a_death_on_the_first_tick_has_a_replay) {
    Doom *doom = die("start x=3 y=4\nchaser x=3.1 y=4", (Setup){.seed = 1});
    ck_assert_int_eq(doom->trace->length, 1);
    watch(doom);
    assert_held_at_the_contact(doom);
    doom_free(doom);
}

TEST(the_world_running_on_does_not_lose_the_death) {
    Doom *doom = doom_create("goal = none", "start x=3 y=4\ngunner x=12 y=4", (Setup){.seed = 1});
    play_until_lost(doom);
    for (int i = 0; i < 2 * REWIND_TICKS; i++)
        session_tick(doom->session);
    open_replay(doom);
    watch(doom);
    assert_held_at_the_contact(doom);
    doom_free(doom);
}

TEST(after_a_rewind_it_shows_the_later_death) {
    Doom *doom = doom_create("goal = none", "start x=3 y=4\nchaser x=15 y=4", (Setup){.seed = 1});
    play_until_lost(doom);
    const int first_death = doom->world->progress.tick;
    session_rewind(doom->session, 50);
    ck_assert_ptr_null(session_take_last_seconds(doom->session));
    session_submit(doom->session, 0, command_make(vec2(-1, 0), 0, 0));
    play_until_lost(doom);
    ck_assert_int_gt(doom->world->progress.tick, first_death);
    open_replay(doom);
    watch(doom);
    assert_held_at_the_contact(doom);
    doom_free(doom);
}

TEST(in_co_op_it_follows_the_last_ship_to_fall) {
    for (int last = 0; last < 3; last++) {
        Setup setup = {.seed = 1, .player_count = 3};
        setup.loadouts[last].hp = 6;
        Doom *doom = doom_create(
            "goal = none",
            "start x=10 y=4\ngunner x=3 y=4\nchaser x=16 y=2\nchaser x=16 y=6\nchaser x=3 y=2",
            setup);
        for (int i = 0; i < 3; i++)
            session_submit(doom->session, i, command_make(angle_vector(120 * (float)i), 0, 0));
        play_until_lost(doom);
        open_replay(doom);
        ck_assert_int_eq(doom->defeat.player, last);
        watch(doom);
        assert_held_at_the_contact(doom);
        doom_free(doom);
    }
}

TEST(a_lost_core_is_the_victim_and_is_shown_whole) {
    Doom *doom = doom_create(
        "goal = defend",
        "start x=2 y=4\nwall x=4 y=1 w=1 h=7\ncore x=2 y=7\ncore x=12 y=4\n"
        "chaser x=15 y=2\nchaser x=15 y=4\nchaser x=15 y=6\nchaser x=17 y=3\nchaser x=17 y=5",
        (Setup){.seed = 1});
    play_until_lost(doom);
    open_replay(doom);
    watch(doom);
    ck_assert(doom->defeat.loss == LOSS_CORE && doom->defeat.player == NO_PLAYER);
    assert_vec2(doom->trace->moments[doom->trace->length].victim.center, 12 * TILE, 4 * TILE);
    ck_assert(!trace_has_threat(doom->trace, doom->trace->length));
    ck_assert(death_replay_world(doom->replay)->obstacles.items[doom->trace->core].alive);
    doom_free(doom);
}

// Each changes the round bullet, which a gunner fires.
static const struct {
    const char *keys, *killer;
} BULLET_DEATHS[] = {
    {"weave = 15\nhoming = 240\naccel = 60", "round"},
    {"curve = 900\ncurve_time = 0.1\nbounces = 6\nspeed = 300\nhoming = 120", "round"},
    {"splits = c after 0.3 count=5\n[bullet c]\nradius = 3\nhoming = 200\nlife = 2", "c"},
    {"curve = 180\ncurve_time = 0.5\nsplits = c at wall count=3\n[bullet c]\n"
     "becomes = orb after 0.2 aimed",
     "orb"},
    {"radius = 2\nsplits = c after 0.8\n[bullet c]\nradius = 48", "c"},
};

TEST(a_bullet_is_traced_through_its_curves_bounces_and_splits_to_the_muzzle) {
    for (int i = 0; i < COUNT_OF(BULLET_DEATHS); i++) {
        char defs[200];
        snprintf(defs, sizeof defs, "[bullet round]\n%s\n[enemy gunner]\nlike = gunner\nspeed = 0",
                 BULLET_DEATHS[i].keys);
        Doom *doom = doom_create_with(defs, "goal = none", "start x=3 y=4\ngunner x=9 y=4",
                                      (Setup){.seed = 1});
        play_until_lost(doom);
        open_replay(doom);
        watch(doom);
        assert_held_at_the_contact(doom);
        const DeathTrace *trace = doom->trace;
        ck_assert_str_eq(enemy_bullet_def(doom->world, &trace->culprit.bullet)->name,
                         BULLET_DEATHS[i].killer);
        const Shape first = trace->moments[trace->threat_from].threat.shape;
        assert_near(first.half.x, doom->defs->bullets[BULLET_ROUND].radius);
        ck_assert_msg(vec2_distance(first.center, killer_position(doom)) < TILE, "case %d", i);
        doom_free(doom);
    }
}
