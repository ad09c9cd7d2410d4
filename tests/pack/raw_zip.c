#include "pack/raw_zip.h"

#include <stdio.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/memory.h"
#include "support/test.h"

enum { MADE_ON_UNIX = 3 << 8 | 20, METHOD_DEFLATE = 8 };

static void add_number(Text *out, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        text_add_bytes(out, &(char){(char)(value >> 8 * i)}, 1);
}

// A zlib stream without its two bytes of header and four of checksum is plain deflate.
static void add_deflated(Text *out, const char *bytes, size_t size) {
    uLongf packed_size = compressBound(size);
    char *packed = NEW_ARRAY(char, packed_size);
    ck_assert_int_eq(compress2((Bytef *)packed, &packed_size, (const Bytef *)bytes, size, 1), Z_OK);
    text_add_bytes(out, packed + 2, packed_size - 6);
    free(packed);
}

// The fields that an entry's own header and its line in the list have in common.
static Text shared_fields(const RawEntry *entry, const char *bytes, size_t size, size_t stored) {
    Text fields = {0};
    add_number(&fields, 20, 2);
    add_number(&fields, entry->flags, 2);
    add_number(&fields, entry->method ? entry->method : entry->deflated ? METHOD_DEFLATE : 0, 2);
    add_number(&fields, 0x28216000, 4); // a time and a date
    add_number(&fields, crc32(0, (const Bytef *)bytes, size) + entry->bad_checksum, 4);
    add_number(&fields, stored, 4);
    add_number(&fields, entry->stated_size ? entry->stated_size : size, 4);
    add_number(&fields, strlen(entry->name), 2);
    add_number(&fields, 0, 2);
    return fields;
}

void raw_zip_add(RawZip *zip, RawEntry entry) {
    const char *text = entry.text ? entry.text : "";
    const size_t size = strlen(text) + entry.zeros;
    char *bytes = NEW_ARRAY(char, size + 1);
    memcpy(bytes, text, strlen(text) + 1);
    Text stored = {0};
    (entry.deflated ? add_deflated : text_add_bytes)(&stored, bytes, size);
    Text fields = shared_fields(&entry, bytes, size, stored.length);
    if (!entry.shares_last_data) {
        zip->last_offset = zip->data.length;
        text_add(&zip->data, "PK\3\4");
        text_add_bytes(&zip->data, fields.data, fields.length);
        text_add(&zip->data, entry.name);
        text_add_bytes(&zip->data, stored.data, stored.length);
    }
    text_add(&zip->list, "PK\1\2");
    add_number(&zip->list, MADE_ON_UNIX, 2);
    text_add_bytes(&zip->list, fields.data, fields.length);
    add_number(&zip->list, 0, 6);
    add_number(&zip->list, entry.unix_mode << 16, 4);
    add_number(&zip->list, zip->last_offset, 4);
    text_add(&zip->list, entry.name);
    zip->count++;
    text_free(&fields);
    text_free(&stored);
    free(bytes);
}

RawZip raw_zip_with_manifest(void) {
    RawZip zip = {0};
    raw_zip_add(&zip, (RawEntry){.name = "pack.def", "format = 1\ntitle = Yard\n"});
    return zip;
}

TestPath raw_zip_write(RawZip *zip, const TestPath *folder, const char *name, size_t cut) {
    Text *out = &zip->data;
    const size_t list_offset = out->length;
    text_add_bytes(out, zip->list.data, zip->list.length);
    text_add(out, "PK\5\6");
    add_number(out, 0, 4);
    add_number(out, zip->count, 2);
    add_number(out, zip->count, 2);
    add_number(out, zip->list.length, 4);
    add_number(out, list_offset, 4);
    add_number(out, 0, 2);
    const TestPath path = test_folder_path(folder, name);
    FILE *file = fopen(path.text, "wb");
    ck_assert_ptr_nonnull(file);
    fwrite(out->data, 1, out->length - cut, file);
    fclose(file);
    text_free(&zip->data);
    text_free(&zip->list);
    *zip = (RawZip){0};
    return path;
}
