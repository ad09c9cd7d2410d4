// A binary heap of entries, each packed into one number so that it compares in one step.
#include "bot/navigation/queue.h"

void queue_push(PriorityQueue *queue, QueueEntry entry) {
    const uint64_t packed = (uint64_t)entry.cost << 32 | (uint64_t)entry.index;
    int at = queue->count;
    LIST_PUSH(queue, packed);
    for (; at > 0 && queue->items[(at - 1) / 2] > packed; at = (at - 1) / 2)
        queue->items[at] = queue->items[(at - 1) / 2];
    queue->items[at] = packed;
}

QueueEntry queue_peek(const PriorityQueue *queue) {
    return (QueueEntry){(int)(queue->items[0] >> 32), (int)(queue->items[0] & UINT32_MAX)};
}

QueueEntry queue_pop(PriorityQueue *queue) {
    const QueueEntry first = queue_peek(queue);
    const uint64_t last = queue->items[--queue->count];
    int at = 0;
    for (int child = 1; child < queue->count; child = 2 * at + 1) {
        child += child + 1 < queue->count && queue->items[child + 1] < queue->items[child];
        if (queue->items[child] >= last)
            break;
        queue->items[at] = queue->items[child];
        at = child;
    }
    queue->items[at] = last;
    return first;
}
