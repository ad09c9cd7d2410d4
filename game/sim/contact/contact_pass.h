// Runs one row of a table of ContactRules: finds its pairs, and calls its handler for each.
#pragma once

#include "sim/contact/rule_passes.h"
#include "sim/rules.h"

typedef struct {
    Pairs pairs;
    int32_t *found;
    int found_capacity;
} ContactBuffers;

ContactBuffers contact_buffers_create(const World *world);
void contact_buffers_free(ContactBuffers *buffers);

typedef PassStats RulePass(World *world, const ContactRule *rule, ContactBuffers *buffers);

// For many shapes against many, where they now are.
RulePass overlap_pass;

// The same, for pairs whose reaches overlap: see groups_reach. A gap is a negative depth.
RulePass near_pass;

// Sweeps each hitbox of the first group along its path, if it has one. Each meets its targets in
// the order of their slots and parts. Bullets are many, and go to overlap_pass instead.
RulePass sweep_pass;

// The hitbox at this index of the group's members, looked up again since an earlier handler may
// have moved its entity. False when it is gone.
bool collider_find(const World *world, Group group, int index, Collider *collider);

// NULL when the group is not one of bullets.
Bullets *group_bullets(World *world, Group group);
