#include "support/test.h"
#include "view/sounds.h"

enum { PLAIN_KIND, NAMED_KIND, BOSS_KIND };

static const SoundListener LISTENER = {.centre = {1000, 1000}, .half_width = 500};

#define KIND(kind_name) .name = {kind_name}, .look = {.names = {kind_name}, .count = 1}

static const Defs DEFS = {
    .weapons = {{KIND("homemade")}, {KIND("rail")}},
    .enemies = {{KIND("homemade")}, {KIND("sniper")}, {KIND("foreman"), .boss = true}},
    .bullets = {{.sound = "homemade"}, {.sound = "lob"}},
    .obstacles = {{KIND("homemade")}, {KIND("glass")}, {KIND("crate")}},
};

static Audio *open_silent(void) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    return audio_open(search_path("assets", NULL));
}

static Sound hear(const Audio *audio, EventType type, int kind, float amount, Vec2 offset) {
    static const World world = {.defs = &DEFS};
    const Event event = {.type = type,
                         .kind = kind,
                         .player = NO_PLAYER,
                         .amount = amount,
                         .position = vec2_add(LISTENER.centre, offset)};
    return sounds_for_event(audio, &world, &event, LISTENER);
}

TEST(every_event_but_the_silent_ones_has_an_effect_that_exists) {
    const int first_link = 1;
    Audio *audio = open_silent();
    for (EventType type = 0; type < EVENT_TYPE_COUNT; type++) {
        for (int kind = PLAIN_KIND; kind <= BOSS_KIND; kind++) {
            for (int amount = 0; amount < 30; amount += 7) {
                const Sound sound = hear(audio, type, type == EVENT_SLAM_KILL ? first_link : kind,
                                         (float)amount, vec2(0, 0));
                // The slam that makes a hulk is heard on the same tick.
                const bool silent = type == EVENT_RAY || type == EVENT_SCORE || type == EVENT_HULK;
                ck_assert_msg(audio_has_effect(audio, sound.effect) != silent,
                              "event %d plays '%s'", type, sound.effect);
            }
        }
    }
    audio_close(audio);
}

TEST(a_kind_plays_the_effect_that_has_its_name_or_else_the_plain_one) {
    static const struct {
        EventType type;
        int kind;
        float amount;
        const char *effect;
    } cases[] = {
        {EVENT_FIRE, NAMED_KIND, 0, "fire_rail"},
        {EVENT_FIRE, PLAIN_KIND, 0, "fire"},
        {EVENT_ENEMY_WINDUP, NAMED_KIND, 0, "windup_sniper"},
        {EVENT_OBSTACLE_BROKEN, NAMED_KIND, 0, "break_glass"},
        {EVENT_PICKUP, PICKUP_SCRAP, 0, "pickup_scrap"},
        {EVENT_ENEMY_KILLED, PLAIN_KIND, 7, "kill_small"},
        {EVENT_ENEMY_KILLED, PLAIN_KIND, 22, "kill_big"},
        {EVENT_ENEMY_KILLED, BOSS_KIND, 22, "boss_death"},
        {EVENT_PLATE, 0, 0, "plate_up"},
    };
    Audio *audio = open_silent();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Sound sound = hear(audio, cases[i].type, cases[i].kind, cases[i].amount, vec2(0, 0));
        ck_assert_str_eq(sound.effect, cases[i].effect);
    }
    audio_close(audio);
}

TEST(a_sound_is_panned_by_its_place_and_fades_beyond_the_view) {
    assert_near(hear(NULL, EVENT_BEAM, 0, 0, vec2(-500, 0)).cue.pan, -0.75f);
    assert_near(hear(NULL, EVENT_BEAM, 0, 0, vec2(250, 100)).cue.pan, 0.375f);
    assert_near(hear(NULL, EVENT_BEAM, 0, 0, vec2(500, 0)).cue.gain, 1);
    assert_near(hear(NULL, EVENT_BEAM, 0, 0, vec2(0, 850)).cue.gain, 0.25f);
    ck_assert_int_eq(hear(NULL, EVENT_BEAM, 0, 0, vec2(5000, 0)).effect[0], '\0');
    assert_near(hear(NULL, EVENT_WAVE, 0, 0, vec2(5000, 0)).cue.gain, 1);
}

TEST(bounces_and_a_gates_ticks_climb_in_pitch_and_the_ticks_carry) {
    ck_assert_int_eq(hear(NULL, EVENT_BUMPED, 0, 1, vec2(0, 0)).cue.variant, 1);
    ck_assert_int_eq(hear(NULL, EVENT_BUMPED, 0, 7, vec2(0, 0)).cue.variant, 7);
    ck_assert_int_eq(hear(NULL, EVENT_GATE_TICK, 0, 0.1f, vec2(0, 0)).cue.variant, 1);
    ck_assert_int_eq(hear(NULL, EVENT_GATE_TICK, 0, 0.9f, vec2(0, 0)).cue.variant, 4);
    ck_assert_float_gt(hear(NULL, EVENT_GATE_TICK, 0, 0.5f, vec2(5000, 0)).cue.gain, 0.3f);
}

TEST(a_harder_slam_is_louder) {
    ck_assert_float_lt(hear(NULL, EVENT_SLAM, 0, 2, vec2(0, 0)).cue.gain, 0.7f);
    assert_near(hear(NULL, EVENT_SLAM, 0, 100, vec2(0, 0)).cue.gain, 1);
}

TEST(a_bullet_plays_the_effect_that_it_names_if_there_is_one) {
    Audio *audio = open_silent();
    ck_assert_str_eq(hear(audio, EVENT_BULLET_SOUND, NAMED_KIND, 0, vec2(0, 0)).effect, "lob");
    ck_assert_str_eq(hear(audio, EVENT_BULLET_SOUND, PLAIN_KIND, 0, vec2(0, 0)).effect,
                     "enemy_fire");
    audio_close(audio);
}
