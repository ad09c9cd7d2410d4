// The places of labels, and the record of a flight.
#include "base/math/rng.h"
#include "editor/flight.h"
#include "editor/label_layout.h"
#include "session.h"

static const Aabb VIEW = {{0, 0}, {600, 400}};

TEST(no_label_covers_another_or_leaves_the_view) {
    Rng rng = rng_seeded(5);
    LabelPlace labels[120];
    for (int i = 0; i < COUNT_OF(labels); i++) {
        const float x = (float)rng_int(&rng, 0, 300), y = (float)rng_int(&rng, 0, 200);
        labels[i] = (LabelPlace){{x, y}, {(float)rng_int(&rng, 10, 60), 8}, .reach = 5};
    }
    labels_lay_out(labels, COUNT_OF(labels), &(BoxList){0}, VIEW);
    int shown = 0, faults = 0;
    for (int i = 0; i < COUNT_OF(labels); i++) {
        if (!labels[i].shown)
            continue;
        const Aabb box = label_box(&labels[i]);
        shown++;
        faults += box.min.x < 0 || box.min.y < 0;
        for (int j = 0; j < i; j++)
            faults += labels[j].shown && aabb_overlap(box, label_box(&labels[j]));
    }
    ck_assert_int_eq(faults, 0);
    ck_assert(shown > 40 && shown < COUNT_OF(labels));
}

TEST(a_label_stays_at_its_anchor_unless_a_thing_is_there) {
    Aabb boss = {{270, 170}, {330, 230}};
    LabelPlace labels[] = {{{100, 100}, {20, 8}, .reach = 5}, {{300, 200}, {20, 8}, .reach = 5}};
    labels_lay_out(labels, COUNT_OF(labels), &(BoxList){&boss, 1, 1}, VIEW);
    ck_assert(labels[0].center.x == 100 && labels[0].center.y == 100);
    ck_assert(labels[1].shown && !aabb_overlap(label_box(&labels[1]), boss));
}

static World *start_world(const Editor *editor) {
    return world_create(editor->parsed->level, &(Setup){.seed = 1, .player_count = 1});
}

TEST(a_flight_has_its_hurts_and_its_end_and_starts_over_with_the_world) {
    EditorTest session =
        open_session("hp = 2\n[map]\n#########\n#P......#\n#......g#\n#########\n");
    Flight flight = {0};
    World *world = start_world(session.editor);
    const FlightLine *line = &flight.lines[0];
    while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < 3000) {
        world_step(world, &(Command){0});
        flight_follow(&flight, world);
    }
    const Vec2 end = world->players[0].body.shape.center;
    world_step(world, &(Command){0});
    flight_follow(&flight, world);
    ck_assert(flight.outcome == OUTCOME_LOST && flight.ticks == world->progress.tick - 1);
    ck_assert(flight.hurts.count == 2 && flight.stop.reason == STOP_DESTROYED);
    assert_contains(flight.stop.sentence, "gunner");
    ck_assert_int_eq(flight.hurts.items[0].blow.harm, HARM_BULLET);
    ck_assert(vec2_distance(line->items[line->count - 1].position, end) == 0 && line->count < 20);
    flight_end(&flight, world);
    world_free(world);

    world = start_world(session.editor);
    for (int i = 0; i < 2; i++) {
        world_step(world, &(Command){0});
        flight_follow(&flight, world);
        ck_assert(world_place_player(world, 0, vec2(5 * TILE, 1.5f * TILE)));
    }
    ck_assert(flight.outcome == OUTCOME_UNFINISHED && flight.hurts.count == 0);
    ck_assert(line->count == 2 && line->items[1].jump);
    flight_end(&flight, world);
    world_free(world);
    flight_free(&flight);
    close_session(&session);
}
