#include "support/test.h"
#include "view/inspector/hitbox_owner.h"

static Inspector *shown_inspector(void) {
    Inspector *inspector = inspector_create();
    inspector_toggle(inspector);
    return inspector;
}

TEST(a_hidden_inspector_takes_no_keys_and_a_shown_one_leaves_the_controls_alone) {
    static const SDL_Scancode CONTROLS[] = {SDL_SCANCODE_W,  SDL_SCANCODE_A,  SDL_SCANCODE_S,
                                            SDL_SCANCODE_D,  SDL_SCANCODE_UP, SDL_SCANCODE_SPACE,
                                            SDL_SCANCODE_E,  SDL_SCANCODE_Q,  SDL_SCANCODE_R,
                                            SDL_SCANCODE_F1, SDL_SCANCODE_F2, SDL_SCANCODE_ESCAPE};
    Inspector *inspector = inspector_create();
    ck_assert(!inspector_key(inspector, KEY_FREEZE) && inspector_speed(inspector) == 1);
    inspector_toggle(inspector);
    for (int i = 0; i < COUNT_OF(CONTROLS); i++)
        ck_assert(!inspector_key(inspector, CONTROLS[i]));
    inspector_free(inspector);
}

TEST(showing_layers_keeps_the_record_and_altering_time_does_not) {
    static const SDL_Scancode TIME_KEYS[] = {KEY_REWIND, KEY_STEP_BACK, KEY_FREEZE, KEY_STEP,
                                             KEY_SLOW};
    Inspector *inspector = shown_inspector();
    for (int i = 0; i < COUNT_OF(TIME_KEYS); i++) {
        ck_assert(inspector_key(inspector, SDL_SCANCODE_1 + i) &&
                  inspector_key(inspector, KEY_HIDE_GROUP));
        ck_assert(!inspector_altered_time(inspector));
        inspector_key(inspector, TIME_KEYS[i]);
        ck_assert_float_lt(inspector_speed(inspector), 1);
        inspector_toggle(inspector);
        ck_assert(inspector_speed(inspector) == 1 && inspector_altered_time(inspector));
        inspector_toggle(inspector);
        inspector_new_run(inspector);
    }
    inspector_free(inspector);
}

TEST(steps_add_up_freeze_time_and_are_taken_once) {
    Inspector *inspector = shown_inspector();
    inspector_key(inspector, KEY_STEP);
    inspector_key(inspector, KEY_STEP);
    inspector_key(inspector, KEY_STEP_BACK);
    ck_assert_int_eq(inspector_take_steps(inspector), 1);
    ck_assert_int_eq(inspector_take_steps(inspector), 0);
    inspector_key(inspector, KEY_REWIND);
    ck_assert_int_lt(inspector_take_steps(inspector), -1);
    ck_assert_float_eq(inspector_speed(inspector), 0);
    inspector_key(inspector, KEY_FREEZE);
    inspector_key(inspector, KEY_SLOW);
    ck_assert_float_eq(inspector_speed(inspector), 0.25f);
    inspector_free(inspector);
}

TEST(a_held_key_keeps_stepping_but_toggles_once) {
    Inspector *inspector = shown_inspector();
    for (Uint8 repeat = 0; repeat < 2; repeat++)
        inspector_key_event(inspector,
                            &(SDL_KeyboardEvent){.repeat = repeat, .keysym.scancode = KEY_FREEZE});
    ck_assert_float_eq(inspector_speed(inspector), 0);
    inspector_key_event(inspector, &(SDL_KeyboardEvent){.repeat = 1, .keysym.scancode = KEY_STEP});
    ck_assert_int_eq(inspector_take_steps(inspector), 1);
    inspector_free(inspector);
}

TEST(every_group_has_a_colour_of_its_own_and_a_name) {
    Diagnostics diagnostics = {0};
    Language *language = language_load(search_path("assets", NULL), "en", &diagnostics);
    const InspectorContext context = {.frame = &(Frame){.language = language}};
    for (Group group = 0; group < GROUP_COUNT; group++) {
        const Color color = group_color(group);
        ck_assert_msg(color.r + color.g + color.b > 0, "%s has no row in group_style.c",
                      GROUP_NAMES[group]);
        ck_assert_str_ne(group_label(&context, group), GROUP_NAMES[group]);
        for (Group other = 0; other < group; other++) {
            const Color others = group_color(other);
            ck_assert_mem_ne(&color, &others, sizeof color);
        }
    }
    language_free(language);
}

static HitboxOwner first_of(const World *world, Group group) {
    HitboxCursor at = {0};
    ck_assert(group_next(world, group, &at));
    return hitbox_owner(world, group, at.hitbox);
}

TEST(a_hitbox_leads_to_its_kind_health_and_line) {
    static const char LEVEL[] =
        "[map]\n#####\n#P..#\n#..B#\n#####\n[objects]\ngunner x=2.5 y=2.5\n";
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Level *level = level_parse("small.lvl", LEVEL, sizeof LEVEL - 1, defs, &diagnostics);
    World *world = world_create(level, &(Setup){.player_count = 1});
    ck_assert_str_eq(first_of(world, GROUP_ENEMY).kind, "gunner");
    ck_assert_float_eq(first_of(world, GROUP_ENEMY).hp, world->enemies.items[0].hp);
    ck_assert_int_eq(first_of(world, GROUP_ENEMY).line, 7);
    ck_assert_str_eq(first_of(world, GROUP_OBSTACLE).kind, "crate");
    ck_assert_int_eq(first_of(world, GROUP_OBSTACLE).line, 4);
    ck_assert_int_eq(first_of(world, GROUP_HURT).line, 3);
    ck_assert_int_eq(first_of(world, GROUP_WALL).line, 2);
    world_free(world);
    level_free(level);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}
