#include "sim/contact/rule_passes.h"

#include "sim/contact/contact_pass.h"
#include "sim/contact/shot_pass.h"
#include "sim/contact/touches.h"

typedef enum {
    TABLE_FLOOR,
    TABLE_WALL_PUSH,
    TABLE_BODY,
    TABLE_WALL_STOP,
    TABLE_CONTACT,
    TABLE_PATH,
    TABLE_RANGE,
    TABLE_BLAST,
    TABLE_COUNT
} TableId;

static const struct {
    const ContactRule *rules;
    const int *count;
    RulePass *pass;
} TABLES[TABLE_COUNT] = {
    [TABLE_FLOOR] = {FLOOR_RULES, &FLOOR_RULE_COUNT, overlap_pass},
    [TABLE_WALL_PUSH] = {WALL_PUSH_RULES, &WALL_PUSH_RULE_COUNT, sweep_pass},
    [TABLE_BODY] = {BODY_RULES, &BODY_RULE_COUNT, near_pass},
    [TABLE_WALL_STOP] = {WALL_STOP_RULES, &WALL_STOP_RULE_COUNT, sweep_pass},
    [TABLE_CONTACT] = {CONTACT_RULES, &CONTACT_RULE_COUNT, overlap_pass},
    [TABLE_PATH] = {PATH_RULES, &PATH_RULE_COUNT, sweep_pass},
    [TABLE_RANGE] = {RANGE_RULES, &RANGE_RULE_COUNT, sweep_pass},
    [TABLE_BLAST] = {BLAST_RULES, &BLAST_RULE_COUNT, sweep_pass},
};

typedef struct RuleBuffers {
    ContactBuffers contacts;
    ShotBuffers shots;
    PassStats *stats; // for the rows of TABLES, and then for the shot rules
} RuleBuffers;

static int rows_before(TableId table) {
    int rows = 0;
    for (TableId earlier = 0; earlier < table; earlier++)
        rows += *TABLES[earlier].count;
    return rows;
}

int rule_count(void) {
    return rows_before(TABLE_COUNT) + SHOT_RULE_COUNT;
}

void rules_create(World *world) {
    world->scratch.rules = NEW(RuleBuffers);
    *world->scratch.rules = (RuleBuffers){contact_buffers_create(world), shot_buffers_create(world),
                                          NEW_ARRAY(PassStats, rule_count())};
}

void rules_free(World *world) {
    RuleBuffers *buffers = world->scratch.rules;
    contact_buffers_free(&buffers->contacts);
    shot_buffers_free(&buffers->shots);
    free(buffers->stats);
    free(buffers);
}

// NULL for a shot rule.
static const ContactRule *contact_rule(int row) {
    for (TableId table = 0; table < TABLE_COUNT; row -= *TABLES[table++].count)
        if (row < *TABLES[table].count)
            return &TABLES[table].rules[row];
    return NULL;
}

RuleReport rule_report(const World *world, int rule) {
    const PassStats stats = world->scratch.rules->stats[rule];
    const ContactRule *contact = contact_rule(rule);
    if (contact)
        return (RuleReport){contact->a, contact->b, stats};
    const ShotRule *shot = &SHOT_RULES[rule - rows_before(TABLE_COUNT)];
    return (RuleReport){shot->shots, shot->targets, stats};
}

// Calls the handler for each of a tracked rule's pairs that was not found again.
static void end_touches(World *world, const ContactRule *rule) {
    int from = 0;
    for (Touch touch; touches_next_ended(world, rule->touch, &from, &touch);)
        rule->handler(world, &(Collision){.a = {.group = rule->a, .slot = touch.a.slot},
                                          .b = {.group = rule->b, .slot = touch.b.slot},
                                          .phase = PHASE_END});
}

static void run_table(World *world, TableId table) {
    RuleBuffers *buffers = world->scratch.rules;
    const ContactRule *rules = TABLES[table].rules;
    PassStats *stats = buffers->stats + rows_before(table);
    for (int i = 0; i < *TABLES[table].count; i++)
        stats[i] = TABLES[table].pass(world, &rules[i], &buffers->contacts);
    // After all rows, so that a plate stays down when one body leaves it as another arrives.
    for (int i = 0; i < *TABLES[table].count; i++)
        if (rules[i].touch != UNTRACKED)
            end_touches(world, &rules[i]);
}

void rules_run_floors(World *world) {
    touches_begin_tick(world);
    run_table(world, TABLE_FLOOR);
}

void rules_run_wall_pushes(World *world) {
    run_table(world, TABLE_WALL_PUSH);
}

void rules_run_bodies(World *world) {
    run_table(world, TABLE_BODY);
}

void rules_run_wall_stops(World *world) {
    run_table(world, TABLE_WALL_STOP);
}

void rules_run_contacts(World *world) {
    run_table(world, TABLE_CONTACT);
}

void rules_run_paths(World *world) {
    run_table(world, TABLE_PATH);
}

void rules_run_ranges(World *world) {
    run_table(world, TABLE_RANGE);
}

void rules_run_shots(World *world) {
    RuleBuffers *buffers = world->scratch.rules;
    PassStats *stats = buffers->stats + rows_before(TABLE_COUNT);
    for (int first = 0, end = 0; first < SHOT_RULE_COUNT; first = end) {
        while (end < SHOT_RULE_COUNT && SHOT_RULES[end].shots == SHOT_RULES[first].shots)
            end++;
        shot_pass(world, (ShotRows){SHOT_RULES + first, stats + first, end - first},
                  &buffers->shots);
    }
}

void rules_run_blasts(World *world) {
    run_table(world, TABLE_BLAST);
    touches_end_tick(world);
}
