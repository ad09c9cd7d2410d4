#include "replay/keyframe_writer.h"

#define ZLIB_CONST
#include <zlib.h>

#include "base/memory.h"
#include "replay/bytes.h"
#include "replay/keyframe.h"
#include "sim/state/snapshot.h"

enum { PACKED_CHUNK = 16 << 10 };

struct KeyframeWriter {
    Snapshot state;
    StateTables tables; // their rows are in `state`
    size_t size;
    int table, field, row; // the next value to write
    z_stream stream;
    bool done;
};

static size_t column_size(const StateTable *table, const StateField *field) {
    return (size_t)table->count * (size_t)keyframe_value_size(field->type);
}

static void put_column_head(Text *out, const StateTable *table, const StateField *field) {
    bytes_put_string(out, field->name);
    bytes_put_number(out, field->type);
    bytes_put_number(out, column_size(table, field));
}

// Returns the length of the columns that are to follow it.
static size_t put_table_head(Text *out, const StateTable *table) {
    Text heads = {0};
    size_t size = 0;
    for (int i = 0; i < table->field_count; i++) {
        put_column_head(&heads, table, &table->fields[i]);
        size += column_size(table, &table->fields[i]);
    }
    size += heads.length;
    text_free(&heads);
    bytes_put_string(out, table->name);
    bytes_put_number(out, (uint64_t)table->count);
    bytes_put_number(out, size);
    return size;
}

static void *zlib_allocate(void *unused, unsigned count, unsigned size) {
    (void)unused;
    return memory_zeroed(count, size);
}

static void zlib_release(void *unused, void *block) {
    (void)unused;
    free(block);
}

KeyframeWriter *keyframe_writer_create(const World *world) {
    KeyframeWriter *writer = NEW(KeyframeWriter);
    snapshot_take(&writer->state, world);
    const StateTables all = snapshot_tables(&writer->state, world);
    Text heads = {0};
    for (int i = 0; i < all.count; i++) {
        if (all.items[i].count == 0)
            continue;
        writer->tables.items[writer->tables.count++] = all.items[i];
        writer->size += put_table_head(&heads, &all.items[i]);
    }
    writer->size += heads.length;
    text_free(&heads);
    // Keyframes are packed during play, so speed comes first. With this allocator it cannot fail.
    writer->stream = (z_stream){.zalloc = zlib_allocate, .zfree = zlib_release};
    deflateInit(&writer->stream, Z_BEST_SPEED);
    return writer;
}

void keyframe_writer_free(KeyframeWriter *writer) {
    if (!writer)
        return;
    deflateEnd(&writer->stream);
    snapshot_free(&writer->state);
    free(writer);
}

size_t keyframe_writer_size(const KeyframeWriter *writer) {
    return writer->size;
}

static void put_next_value(KeyframeWriter *writer, Text *plain) {
    const StateTable *table = &writer->tables.items[writer->table];
    const StateField *field = &table->fields[writer->field];
    if (writer->row == 0 && writer->field == 0)
        put_table_head(plain, table);
    if (writer->row == 0)
        put_column_head(plain, table, field);
    bytes_put_fixed(plain, table_get(table, writer->row, field), keyframe_value_size(field->type));
    if (++writer->row < table->count)
        return;
    writer->row = 0;
    if (++writer->field < table->field_count)
        return;
    writer->field = 0;
    writer->table++;
}

static void pack(z_stream *stream, const Text *plain, bool last, Text *packed) {
    stream->next_in = (const Bytef *)text_string(plain);
    stream->avail_in = (uInt)plain->length;
    do {
        char chunk[PACKED_CHUNK];
        stream->next_out = (Bytef *)chunk;
        stream->avail_out = sizeof chunk;
        deflate(stream, last ? Z_FINISH : Z_NO_FLUSH);
        text_add_bytes(packed, chunk, sizeof chunk - stream->avail_out);
    } while (stream->avail_out == 0);
}

bool keyframe_writer_work(KeyframeWriter *writer, size_t bytes, Text *packed) {
    if (writer->done)
        return true;
    Text plain = {0};
    while (writer->table < writer->tables.count && plain.length < bytes)
        put_next_value(writer, &plain);
    writer->done = writer->table == writer->tables.count;
    pack(&writer->stream, &plain, writer->done, packed);
    text_free(&plain);
    return writer->done;
}
