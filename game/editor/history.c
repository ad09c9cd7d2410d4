#include "editor/history.h"

static void drop_from(History *history, int first) {
    for (int i = first; i < history->changes.count; i++) {
        text_free(&history->changes.items[i].before);
        text_free(&history->changes.items[i].after);
    }
    history->changes.count = first;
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
    HistoryChange change = {.offset = head, .joined = joined};
    text_add_bytes(&change.before, text_string(before) + head, before->length - head - tail);
    text_add_bytes(&change.after, text_string(after) + head, after->length - head - tail);
    drop_from(history, history->done++);
    LIST_PUSH(&history->changes, change);
}

static void splice(Text *bytes, size_t offset, const Text *removed, const Text *added) {
    const size_t rest = offset + removed->length;
    Text result = {0};
    text_add_bytes(&result, text_string(bytes), offset);
    text_add_bytes(&result, added->data, added->length);
    text_add_bytes(&result, text_string(bytes) + rest, bytes->length - rest);
    text_free(bytes);
    *bytes = result;
}

bool history_undo(History *history, Text *bytes) {
    const int done = history->done;
    for (bool more = true; more && history->done > 0;) {
        const HistoryChange *change = &history->changes.items[--history->done];
        splice(bytes, change->offset, &change->after, &change->before);
        more = change->joined;
    }
    return history->done != done;
}

bool history_redo(History *history, Text *bytes) {
    const int done = history->done;
    while (history->done < history->changes.count &&
           (history->done == done || history->changes.items[history->done].joined)) {
        const HistoryChange *change = &history->changes.items[history->done++];
        splice(bytes, change->offset, &change->before, &change->after);
    }
    return history->done != done;
}

void history_free(History *history) {
    drop_from(history, 0);
    free(history->changes.items);
    *history = (History){0};
}
