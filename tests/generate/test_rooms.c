// What becomes of a room in a level, and what is said of a faulty one. The rooms are the test's
// own.
#include "base/math/angle.h"
#include "level/check/check.h"
#include "level/generate/generate.h"
#include "support/folder.h"
#include "support/shipped_defs.h"
#include "support/test.h"

#define LEGEND "[legend]\nD = area name=door\ne = chaser name=spot\n"
#define HALL_MAP                                                                                   \
    "[map]\n"                                                                                      \
    "######DDD#######\n"                                                                           \
    "#..............#\n"                                                                           \
    "#.e....e.....e.#\n"                                                                           \
    "D..............D\n"                                                                           \
    "D..............D\n"                                                                           \
    "D......P.......D\n"                                                                           \
    "#...........e..#\n"                                                                           \
    "#..............#\n"                                                                           \
    "####DDD#########\n"
#define HALL HALL_MAP LEGEND
#define LIFT "room = exit\n[map]\n#####\nD...#\nDP.X#\nD...#\n#####\n" LEGEND

static TestPath folder;
static Defs *defs;

static void start(void) {
    folder = test_folder_make();
    defs = shipped_defs_load();
    test_folder_write(&folder, "rooms/hall.lvl", "room = fight\n" HALL);
    test_folder_write(&folder, "rooms/lift.lvl", LIFT);
}

static void finish(void) {
    test_folder_remove(&folder);
    defs_free(defs);
}

// The level's text, or else the messages. It stays valid until the next call.
static const char *generated(GenerateRequest request, const char *trial) {
    static Text text;
    const TestPath path = test_folder_path(&folder, "trial.lvl");
    const TestPath pack = test_folder_path(&folder, "pack");
    if (trial)
        test_folder_write(&folder, "trial.lvl", trial);
    request.rooms = (RoomSource){folder.text, pack.text, defs};
    request.trial = trial ? path.text : NULL;
    Diagnostics diagnostics = {0};
    text_clear(&text);
    const bool made = generate_level(&request, &text, &diagnostics);
    for (int i = 0; !made && i < diagnostics.list.count; i++)
        diagnostic_format(&diagnostics.list.items[i], &text);
    diagnostics_free(&diagnostics);
    return text.data;
}

static Level *checked(const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_check("generated", text, strlen(text), defs, CHECK_STRICT, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    ck_assert_msg(diagnostics.list.count == 0, "%.200s", text);
    return level;
}

static void assert_has(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part), "no \"%s\" in %.300s", part, text);
}

static const LevelObject *named(const Level *level, const char *name) {
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->name != NO_NAME && strcmp(level->names.items[object->name], name) == 0)
            return object;
    }
    ck_abort_msg("nothing is named %s", name);
}

TEST(a_belt_points_at_the_same_pillar_however_its_room_is_turned) {
    start();
    unsigned directions = 0;
    for (uint64_t seed = 0; seed < 16; seed++) {
        Level *level = checked(generated((GenerateRequest){seed, .depth = 1},
                                         "room = fight\n" HALL
                                         "[objects]\nconveyor x=4 y=4.5 w=2 h=1 name=belt\n"
                                         "pillar x=10 y=4.5 r=0.25 name=end\n"));
        const LevelObject *belt = named(level, "room1_belt");
        const Vec2 along = angle_vector(belt->facing);
        const Vec2 end = vec2_add_scaled(belt->shape.center, along, 6 * TILE);
        ck_assert_float_lt(vec2_length(vec2_sub(named(level, "room1_end")->shape.center, end)), 1);
        ck_assert_float_eq_tol(fabsf(vec2_dot(belt->shape.half, along)), TILE, 0.1f);
        directions |= 1u << (round_int(along.x) + 3 * round_int(along.y) + 4);
        level_free(level);
    }
    ck_assert_uint_eq(directions, 1u << 1 | 1u << 3 | 1u << 5 | 1u << 7);
    finish();
}

TEST(a_room_may_have_a_spawner_and_no_triggers) {
    start();
    const char *text =
        generated((GenerateRequest){1, .depth = 1},
                  "room = fight\n" HALL "[objects]\nspawner x=4.5 y=4.5 type=chaser\n");
    assert_has(text, "[triggers]\n// Room 1: trial.lvl.\non count bout1_begun 1: start ");
    level_free(checked(text));
    finish();
}

TEST(a_rooms_start_end_and_spots_become_those_of_its_bout) {
    start();
    const char *text = generated((GenerateRequest){1, .depth = 1},
                                 "room = feature\ntitle = Well\nbriefing = It is 100%s deep.\n" HALL
                                 "[objects]\nspawner x=4.5 y=4.5 type=chaser name=hatch\n"
                                 "[triggers]\non time 2: hint \"Go\"\n"
                                 "on slam or pulse and time 1: darken\n"
                                 "on left spot 4: lighten\non dead spot: win\n"
                                 "[translations]\nfr \"Go\" = \"Allez\"\nja \"Well\" = \"井戸\"\n");
    assert_has(text, "on count bout2_begun 1 after 2: hint \"Go\"\n");
    assert_has(text, "on slam and count bout2_begun 1 or pulse and count bout2_tick60 1: darken\n");
    assert_has(text, "on count bout2_begun 1: lighten\n");
    assert_has(text, "on count bout2_beaten 2: add bout2_solved\n");
    assert_has(text, "on count bout2_begun 1: start room2_hatch\n");
    assert_has(text, "on count bout2_won 1: stop room2_hatch\n");
    Level *level = checked(text);
    ck_assert_int_eq(level->goal, GOAL_EXIT);
    assert_has(level->briefing, "It is 100%s deep.");
    assert_has(level_translate(level, "ja", level->title), "井戸");
    ck_assert_str_eq(level_translate(level, "fr", "Go"), "Allez");
    level_free(level);
    finish();
}

TEST(a_faulty_room_is_reported_with_its_line_and_cause) {
    static const char *const CASES[][2] = {
        {HALL, "trial.lvl:1:1: error: a room needs a role"},
        {"room = fihgt\n" HALL, "trial.lvl:1:8: error: "},
        {"room = passage\n" HALL, "trial.lvl:1:8: error: a passage needs a doorway named in"},
        {"room = exit\n" HALL, "trial.lvl:1:8: error: a secret or an exit has no fight"},
        {"room = fight\n" HALL_MAP "[legend]\nD = wall\ne = chaser name=spot\n",
         "trial.lvl:1:8: error: this room has 0 of the 2 doorways"},
        {"room = feature\n" HALL_MAP "[legend]\nD = area name=door\ne = floor\n",
         "trial.lvl:1:8: error: nothing ends this room"},
        {"room = fight\n" HALL "[objects]\narea x=4 y=4.5 w=2 h=1 name=door\n",
         "trial.lvl:16:1: error: a doorway must be 3 whole tiles"},
        {"room = fight\n" HALL "[objects]\narea x=4.5 y=4.5 w=1 h=3 name=door\n",
         "trial.lvl:16:1: error: this doorway does not lead out"},
        {"room = fight\n" HALL "[objects]\npillar x=3.5 y=2.5\n",
         "trial.lvl:5:3: error: a spot or a post needs a free tile"},
        {"room = fight\n" HALL "[objects]\nexit x=4.5 y=4.5\n",
         "trial.lvl:16:1: error: only a room of the role exit has one"},
        {"room = fight\n" HALL
         "[objects]\npath name=p points=\"10.5,4.5 10.5,40\"\nwall x=10 y=4 path=p\n",
         "trial.lvl:17:1: error: this wall reaches beyond the map"},
        {"room = fight\n" HALL "[triggers]\non enter door: win\n",
         "trial.lvl:16:10: error: the generator replaces what is named door"},
        {"room = fight\n" HALL "[triggers]\non dead nobody: win\n",
         "trial.lvl:16:9: error: no wave"},
        {"room = fight\n" HALL "[enemy wasp]\nlike = gunner\n", "a room cannot hold definitions"},
    };
    start();
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_has(generated((GenerateRequest){1, .depth = 1}, CASES[i][0]), CASES[i][1]);
    finish();
}

TEST(a_packs_rooms_join_or_replace_the_shipped_ones_where_their_keys_allow) {
    start();
    const GenerateRequest shallow = {1, .depth = 1}, deep = {1, .depth = 2};
    test_folder_write(&folder, "pack/rooms/deep.lvl", "room = fight\ndepth = 2\n" HALL);
    test_folder_write(&folder, "pack/rooms/space.lvl", "room = fight\nthemes = slipway\n" HALL);
    ck_assert_ptr_null(strstr(generated(shallow, NULL), "deep.lvl"));
    assert_has(generated(deep, NULL), "deep.lvl");
    assert_has(generated(deep, NULL), "hall.lvl");
    ck_assert_ptr_null(strstr(generated(deep, NULL), "space.lvl"));
    test_folder_write(&folder, "pack/rooms/hall.lvl", "room = fight\nweight = 0\n" HALL);
    ck_assert_ptr_null(strstr(generated(deep, NULL), "hall.lvl"));
    assert_has(generated(shallow, NULL), "rooms/ needs a room of the role fight");
    finish();
}

TEST(a_room_that_cannot_be_read_is_an_error) {
    start();
    Diagnostics diagnostics = {0};
    const GenerateRequest request = {1, 1, .rooms = {folder.text, NULL, defs}, .trial = "none.lvl"};
    ck_assert(!generate_level(&request, &(Text){0}, &diagnostics));
    ck_assert_str_eq(diagnostics.list.items[0].path, "none.lvl");
    diagnostics_free(&diagnostics);
    test_folder_write(&folder, "pack/rooms/folder.lvl/file", "");
    assert_has(generated((GenerateRequest){1, .depth = 1}, NULL), "folder.lvl: error: ");
    finish();
}

// Everyone's Daily depends on this. It changes only with the generator itself.
TEST(a_seed_gives_the_same_text_everywhere) {
    start();
    Hash hash = HASH_START;
    for (int depth = 1; depth < 20; depth += 2)
        hash = hash_string(
            hash,
            generated((GenerateRequest){20310425, depth,
                                        .kind = (GeneratedKind)(depth % GENERATED_KIND_COUNT)},
                      NULL));
    ck_assert_uint_eq(hash, 5395381870718179285u);
    finish();
}
