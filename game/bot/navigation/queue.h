// A priority queue for searches: the cheapest entry comes first, and of equals the lowest index.
#pragma once

#include <stdint.h>

#include "base/memory.h"

typedef LIST(uint64_t) PriorityQueue; // zero is empty

typedef struct {
    int cost, index; // neither is negative
} QueueEntry;

void queue_push(PriorityQueue *queue, QueueEntry entry);

// Both need a queue that is not empty.
QueueEntry queue_peek(const PriorityQueue *queue);
QueueEntry queue_pop(PriorityQueue *queue);
