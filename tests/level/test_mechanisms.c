// Reading, writing and hashing paths, machinery and triggers with several conditions.
#include "level/checked.h"
#include "level/format/write.h"
#include "level/objects.h"
#include "level/paths.h"

#define MAP "[map]\n..........\nP........X\n..........\n"
#define OBJECTS MAP "[objects]\n"
#define LANE "path name=p points=\"2,0.5 8,0.5\"\n"
#define TRIGGERS                                                                                   \
    OBJECTS                                                                                        \
    "plate x=2.5 y=1.5 name=a hold\nplate x=3.5 y=1.5 name=b\ngate x=5 y=0.5 name=g open\n"        \
    "chaser x=7 y=2.5 name=e\n[triggers]\n"

static Hash hash_of(const char *before, const char *part) {
    Text text = {0};
    text_format(&text, "%s%s\n", before, part);
    const Checked result = checked(text.data);
    ck_assert_msg(result.level, "%s: %s", part, result.report);
    text_free(&text);
    return result.level->hash;
}

static void assert_all_differ(const char *before, const char *const *parts, int count) {
    Hash hashes[32];
    for (int i = 0; i < count; i++) {
        hashes[i] = hash_of(before, parts[i]);
        for (int j = 0; j < i; j++)
            ck_assert_msg(hashes[i] != hashes[j], "%s hashes as %s", parts[i], parts[j]);
    }
}

static const char *const LINES[] = {
    "on pressed a: open g",
    "on pressed a once: open g",
    "on not pressed a: open g",
    "on pressed a and pressed b: open g",
    "on pressed a or pressed b: open g",
    "on pressed a or time 3 after 1: open g",
    "on pressed a or time 4 after 1: open g",
    "on dead e repeat: toggle g",
    "on dead e: toggle g",
    "on dead e: wait 2, toggle g",
    "on dead e: wait 2.5, toggle g",
    "on health e 50: add n, set m -3",
    "on health e 25: add n, set m -3",
    "on health e 25: add n 2, set m -3",
    "on slam after 1: lose",
    "on pulse after 1: lose",
    "on slam e after 1: lose \"Gently, I said\"",
    "on time 2 every 3: music \"my piece\", say \"Hello\", win",
};

TEST(triggers_are_written_as_they_are_read) {
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Text source = {0}, written = {0};
        text_format(&source, TRIGGERS "%s\n", LINES[i]);
        Diagnostics diagnostics = {0};
        Document document;
        Blueprint blueprint;
        ck_assert(document_parse(&document, "a", source.data, source.length, &diagnostics));
        ck_assert(blueprint_read(&blueprint, &document, test_schema(), &diagnostics));
        write_trigger(blueprint.triggers.items, blueprint.actions.items, &written);
        ck_assert_str_eq(written.data, LINES[i]);
        blueprint_free(&blueprint);
        document_free(&document);
        diagnostics_free(&diagnostics);
        text_free(&source);
        text_free(&written);
    }
}

TEST(all_that_changes_play_changes_the_hash) {
    static const char *const THINGS[] = {
        "chaser x=5 y=1",
        "chaser x=5 y=1 hp=9",
        "chaser x=5 y=1 drops=key",
        "chaser x=5 y=1 drops=red_key",
        "chaser x=5 y=1 drops=rail",
        "chaser x=5 y=1 drops=nothing",
        (LANE "chaser x=5 y=1 path=p"),
        (LANE "chaser x=5 y=1 path=p speed=1"),
        "path name=p points=\"2,0.5 8,0.5\" loop\nchaser x=5 y=1 path=p",
        "path name=p points=\"2,0.5 8,0.5\" pause=1\nchaser x=5 y=1 path=p",
        "path name=p points=\"2,0.5 7,0.5\"\nchaser x=5 y=1 path=p",
        "spawner x=5 y=1 type=chaser",
        "spawner x=5 y=1 type=gunner",
        "spawner x=5 y=1 type=chaser every=3",
        "spawner x=5 y=1 type=chaser max=3",
        "spawner x=5 y=1 type=chaser total=3",
        "spawner x=5 y=1 type=chaser stopped",
        "gate x=5 y=1",
        "gate x=5 y=1 time=2",
        "checkpoint x=5 y=1",
        "checkpoint x=5 y=1 lives=2",
        "teleporter x=5 y=1 name=a\nteleporter x=7 y=1 name=b to=a",
        "teleporter x=5 y=1 name=a to=b\nteleporter x=7 y=1 name=b",
    };
    assert_all_differ(OBJECTS, THINGS, COUNT_OF(THINGS));
    assert_all_differ(TRIGGERS, LINES, COUNT_OF(LINES));
    assert_all_differ("", (const char *const[]){MAP, "hp = 2\n" MAP, "upgrades = twin_dash\n" MAP},
                      3);
}

TEST(words_music_and_spelling_leave_the_hash_alone) {
    ck_assert(hash_of(TRIGGERS, "on slam: hint \"a\", wait 2, music boss") ==
              hash_of(TRIGGERS, ""));
    ck_assert(hash_of("objective = Go\ndebriefing = Gone\n", MAP) == hash_of("", MAP));
    ck_assert(hash_of(OBJECTS LANE, "wall x=1 y=0 w=2 path=p") ==
              hash_of(OBJECTS, "moving_wall x=2 y=0.5 w=2 speed=2 patrol=Q\n"
                               "path name=q points=\"(2, 0.5); (8.0, .5)\""));
}

TEST(a_wall_becomes_an_obstacle_when_it_moves_or_breaks) {
    const Level *level = checked("[map]\n.WW..%%..\nP.......X\n[legend]\nW = wall path=p\n"
                                 "% = wall hp=7\n[objects]\n" LANE)
                             .level;
    int moving = 0, breakable = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        moving += object_traits(level->defs, object)->follows_path && object->shape.half.x == TILE;
        breakable += object_traits(level->defs, object)->masonry && object->hp == 7;
    }
    ck_assert(moving == 1 && breakable == 2);
    ck_assert_int_eq(level->walls.count, 4); // those around the map
}

TEST(a_follower_joins_its_path_and_rests_at_the_ends) {
    const Level *level = checked(OBJECTS "path name=p points=\"1,1 3,1 3,2\" pause=1").level;
    const LevelPath *path = level->paths.items;
    static const struct {
        int tick;
        Vec2 at;
    } PLACES[] = {{16, {64, 16}},  {32, {64, 32}},  {80, {96, 48}}, {150, {96, 64}},
                  {188, {96, 32}}, {300, {32, 32}}, {322, {42, 32}}};
    for (int i = 0; i < COUNT_OF(PLACES); i++)
        ck_assert_float_lt(
            vec2_distance(path_follow(level, path, vec2(64, 0), 1, PLACES[i].tick), PLACES[i].at),
            0.001f);
}

TEST(mistakes_name_their_cause) {
    assert_reports(OBJECTS "path name=p points=\"1,5,2,5 3,5,2,5\"", "point 1 is not x,y");
    assert_reports(OBJECTS "path name=p points=\"1,1 2\"", "point 2 is not x,y");
    assert_reports(OBJECTS "path name=p points=\"1,1 1,1\"", "two different points");
    assert_reports(OBJECTS "path name=p points=\"1,1 1,9999\"", "point 2 must lie");
    assert_reports(MAP "[legend]\np = " LANE, "belongs under [objects]");
    assert_reports(OBJECTS LANE, "nothing follows this path");
    assert_reports(OBJECTS LANE LANE, "several paths are named p");
    assert_reports(OBJECTS LANE "chaser x=5 y=1 path=q", "no path is named q");
    assert_reports(OBJECTS "wall x=5 y=0 speed=3", "speed= does nothing without path=");
    assert_reports(OBJECTS "wall x=5 y=0 name=w", "name= does nothing without hp=");
    assert_reports(OBJECTS "spawner x=5 y=1", "spawner needs type=");
    assert_reports(OBJECTS "teleporter x=5 y=1", "leads nowhere");
    assert_reports(OBJECTS "teleporter x=5 y=1 name=t to=t", "leads to itself");
    assert_reports(OBJECTS "conveyor x=5 y=0.5 stopped", "nothing starts this conveyor");
    assert_reports(OBJECTS "chaser x=5 y=1 wave=w\n[triggers]\non start: start w", "mean spawn w?");
    assert_reports(TRIGGERS "on count n 3: win", "no counter is named n");
    assert_reports(TRIGGERS "on health boss 50: win", "the level has no boss");
    assert_reports(TRIGGERS "on phase e 2: win", "it has no phase 2");
    assert_reports(TRIGGERS "on health e: win", "needs a name and a percentage");
    assert_reports(TRIGGERS "on start: open g, wait 3", "nothing comes after this wait");
    assert_reports(TRIGGERS "on start: win now", "takes nothing more");
    assert_reports(TRIGGERS "on dead e after 1 and start: win", "the conditions come first");
    assert_reports(TRIGGERS "on dead e or pressed a every 2: win", "fires each time anyway");
    assert_reports(TRIGGERS "on dead e once repeat: win", "not both");
    assert_reports(TRIGGERS "on start or start or start or start or start or start or start or "
                            "start or start: win",
                   "at most 8 conditions");
    assert_reports("objective = Fly to the far end of the hall, turn left at the pumps, and then "
                   "ask again\n" MAP,
                   "the objective has 74 characters");
}
