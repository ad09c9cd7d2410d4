// A priority queue for searches: the cheapest entry comes first, and of equals the lowest index.
#pragma once

#include <stdint.h>

#include "base/memory.h"

typedef LIST(uint64_t) Queue; // zero is empty

typedef struct {
    int cost, index; // neither is negative
} QueueEntry;

void queue_push(Queue *queue, QueueEntry entry);

// For both, the queue must not be empty.
QueueEntry queue_peek(const Queue *queue);
QueueEntry queue_pop(Queue *queue);
