#include "editor/history.h"

#include <string.h>
#include <zlib.h>

enum { WORTH_DEFLATING = 4096 }; // bytes

static void drop_from(History *history, int first) {
    for (int i = first; i < history->changes.count; i++)
        free(history->changes.items[i].other);
    history->changes.count = first;
}

// Nudging all of a large level rewrites megabytes, which deflate to a small part of that.
static void keep_other(HistoryChange *change, const char *bytes, size_t length) {
    uLongf size = (uLongf)length;
    change->other = memory_resized(change->other, length);
    if (length < WORTH_DEFLATING ||
        compress2(change->other, &size, (const Bytef *)bytes, size, Z_BEST_SPEED) != Z_OK ||
        size == length) {
        memcpy(change->other, bytes, length);
        size = (uLongf)length;
    }
    change->other = memory_resized(change->other, size);
    change->other_size = size;
    change->other_length = length;
}

static void add_other(const HistoryChange *change, Text *out) {
    if (change->other_size == change->other_length) {
        text_add_bytes(out, (const char *)change->other, change->other_size);
        return;
    }
    uLongf length = (uLongf)change->other_length;
    Bytef *inflated = memory_resized(NULL, length);
    if (uncompress(inflated, &length, change->other, (uLong)change->other_size) != Z_OK)
        abort(); // these are our own bytes, so only a lack of memory can fail
    text_add_bytes(out, (const char *)inflated, length);
    free(inflated);
}

void history_drop_undone(History *history) {
    drop_from(history, history->done);
}

void history_record(History *history, const Text *before, const Text *after, bool joined) {
    const size_t shorter = before->length < after->length ? before->length : after->length;
    size_t head = 0, tail = 0;
    while (head < shorter && before->data[head] == after->data[head])
        head++;
    while (head + tail < shorter &&
           before->data[before->length - 1 - tail] == after->data[after->length - 1 - tail])
        tail++;
    HistoryChange change = {
        .offset = head, .length = after->length - head - tail, .joined = joined};
    keep_other(&change, text_string(before) + head, before->length - head - tail);
    drop_from(history, history->done++);
    LIST_PUSH(&history->changes, change);
}

// Puts the other version of the stretch into the file, and keeps the one that was there.
static void exchange(HistoryChange *change, Text *bytes) {
    const size_t length = change->length, rest = change->offset + length;
    Text result = {0};
    text_add_bytes(&result, text_string(bytes), change->offset);
    add_other(change, &result);
    text_add_bytes(&result, text_string(bytes) + rest, bytes->length - rest);
    change->length = change->other_length;
    keep_other(change, text_string(bytes) + change->offset, length);
    text_free(bytes);
    *bytes = result;
}

bool history_undo(History *history, Text *bytes) {
    const int done = history->done;
    for (bool more = true; more && history->done > 0;) {
        HistoryChange *change = &history->changes.items[--history->done];
        exchange(change, bytes);
        more = change->joined;
    }
    return history->done != done;
}

bool history_redo(History *history, Text *bytes) {
    const int done = history->done;
    while (history->done < history->changes.count &&
           (history->done == done || history->changes.items[history->done].joined))
        exchange(&history->changes.items[history->done++], bytes);
    return history->done != done;
}

void history_free(History *history) {
    drop_from(history, 0);
    free(history->changes.items);
    *history = (History){0};
}
