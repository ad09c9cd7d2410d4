#include "base/os/zip_reader.h"

#include <errno.h>
#include <string.h>
#include <zip.h>

#include "base/os/charset.h"
#include "base/os/disk.h"
#include "base/os/zip_mode.h"
#include "base/text/unicode.h"

enum {
    LITTER_FACTOR = 10,
    LIST_BYTES_PER_ENTRY = 256,
    HEADER_BYTES = 30 + 46, // of an entry before its data and in the list, each without its name
};

struct ZipReader {
    char *path;
    FILE *file;
    uint64_t size;
    // How much more libzip may read. It bounds the time and memory that a huge list can take.
    uint64_t budget;
    bool over_budget;
    zip_error_t error;
    zip_t *zip;
};

static zip_int64_t read_source(ZipReader *reader, void *data, zip_uint64_t length) {
    reader->over_budget |= length > reader->budget;
    const size_t count = reader->over_budget ? 0 : fread(data, 1, (size_t)length, reader->file);
    reader->budget -= count;
    if (!reader->over_budget && !ferror(reader->file))
        return (zip_int64_t)count;
    zip_error_set(&reader->error, ZIP_ER_READ, EIO);
    return -1;
}

static zip_int64_t serve_libzip(void *state, void *data, zip_uint64_t length,
                                zip_source_cmd_t command) {
    ZipReader *reader = state;
    switch (command) {
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    case ZIP_SOURCE_READ:
        return read_source(reader, data, length);
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t to = zip_source_seek_compute_offset(
            (zip_uint64_t)ftell(reader->file), reader->size, data, length, &reader->error);
        return to < 0 ? -1 : fseek(reader->file, (long)to, SEEK_SET);
    }
    case ZIP_SOURCE_TELL:
        return ftell(reader->file);
    case ZIP_SOURCE_STAT:
        *(zip_stat_t *)data = (zip_stat_t){.valid = ZIP_STAT_SIZE, .size = reader->size};
        return sizeof(zip_stat_t);
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&reader->error, data, length);
    default:
        return 0;
    }
}

static bool refuse_long_list(const ZipReader *reader, ZipLimits limits, Diagnostics *diagnostics) {
    diagnose_error(diagnostics, (Place){.path = reader->path},
                   "the zip lists too many entries: the limit is %d files", limits.files);
    return false;
}

static bool open_file(ZipReader *reader, ZipLimits limits, Diagnostics *diagnostics) {
    reader->file = disk_open(reader->path, &reader->size, diagnostics);
    if (!reader->file)
        return false;
    char start[2];
    if (fread(start, sizeof start, 1, reader->file) != 1 || memcmp(start, "PK", 2) != 0 ||
        fseek(reader->file, 0, SEEK_SET) != 0) {
        diagnose_error(diagnostics, (Place){.path = reader->path},
                       "this is not a zip file, which a pack in one file is");
        return false;
    }
    return reader->size <= limits.file_bytes ||
           disk_refuse_size(reader->path, limits.file_bytes, diagnostics);
}

static bool open_zip(ZipReader *reader, ZipLimits limits, Diagnostics *diagnostics) {
    const int most_entries = limits.files * LITTER_FACTOR;
    reader->budget = (uint64_t)most_entries * LIST_BYTES_PER_ENTRY;
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t *source = zip_source_function_create(serve_libzip, reader, &error);
    reader->zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : NULL;
    reader->budget = UINT64_MAX;
    if (!reader->zip)
        zip_source_free(source);
    const bool too_long = reader->over_budget || zip_get_num_entries(reader->zip, 0) > most_entries;
    if (!reader->zip && !too_long)
        diagnose_error(diagnostics, (Place){.path = reader->path},
                       "the zip file is cut short or damaged: get it again");
    zip_error_fini(&error);
    return too_long ? refuse_long_list(reader, limits, diagnostics) : reader->zip != NULL;
}

static bool has_kana_or_kanji_pair(const char *name) {
    for (uint32_t previous = 0, letter; (letter = utf8_next(&name)); previous = letter)
        if ((letter >= 0x3040 && letter <= 0x30FF) ||
            (char_width(letter) == 2 && char_width(previous) == 2))
            return true;
    return false;
}

// Windows writes names in its own code page without saying which. libzip assumes the American one.
static char *name_of(const ZipReader *reader, zip_uint64_t number, const char *raw) {
    if (utf8_valid(raw, strlen(raw)))
        return string_copy(raw);
    Text name = {0};
    if (!charset_convert("CP932", "UTF-8", raw, strlen(raw), &name) ||
        !has_kana_or_kanji_pair(name.data)) {
        const char *guess = zip_get_name(reader->zip, number, ZIP_FL_ENC_GUESS);
        text_clear(&name);
        text_add_valid_utf8(&name, guess ? guess : raw);
    }
    return name.data;
}

static EntryType type_of(const ZipReader *reader, zip_uint64_t number, const char *name) {
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(reader->zip, number, 0, NULL, &attributes);
    const uint32_t type = attributes >> 16 & ZIP_MODE_TYPE;
    if (type == ZIP_MODE_LINK)
        return ENTRY_LINK;
    // A pipe's mode marks an ordinary entry that was zipped from standard input.
    if (type == ZIP_MODE_CHARACTER_DEVICE || type == ZIP_MODE_BLOCK_DEVICE ||
        type == ZIP_MODE_SOCKET)
        return ENTRY_SPECIAL;
    return path_has_suffix(name, "/") || path_has_suffix(name, "\\") ? ENTRY_FOLDER : ENTRY_FILE;
}

static const char *fault_of(const zip_stat_t *status, uint64_t *room) {
    if (status->encryption_method != ZIP_EM_NONE)
        return "is encrypted: zip it again without a password";
    if (status->comp_method != ZIP_CM_STORE && status->comp_method != ZIP_CM_DEFLATE)
        return "is compressed by another method than deflate: zip it again with the usual one";
    const uint64_t headers = HEADER_BYTES + 2 * strlen(status->name);
    if (status->comp_size > *room || headers > *room - status->comp_size)
        return "overlaps another entry or is cut short, so the zip file is damaged";
    *room -= status->comp_size + headers;
    return NULL;
}

static bool list_entries(const ZipReader *reader, FileEntries *entries, Diagnostics *diagnostics) {
    uint64_t room = reader->size;
    for (zip_uint64_t i = 0; i < (zip_uint64_t)zip_get_num_entries(reader->zip, 0); i++) {
        zip_stat_t status;
        if (zip_stat_index(reader->zip, i, ZIP_FL_ENC_RAW, &status) != 0 || !status.name) {
            diagnose_error(diagnostics, (Place){.path = reader->path}, "the zip file is damaged");
            return false;
        }
        char *name = name_of(reader, i, status.name);
        LIST_PUSH(entries, (FileEntry){name, type_of(reader, i, name), status.size, (int)i});
        const char *fault = fault_of(&status, &room);
        if (fault) {
            diagnose_error(diagnostics, (Place){.path = reader->path}, "%s %s", name, fault);
            return false;
        }
    }
    return true;
}

ZipReader *zip_reader_open(const char *path, ZipLimits limits, FileEntries *entries,
                           Diagnostics *diagnostics) {
    *entries = (FileEntries){0};
    ZipReader *reader = NEW(ZipReader);
    reader->path = string_copy(path);
    zip_error_init(&reader->error);
    if (open_file(reader, limits, diagnostics) && open_zip(reader, limits, diagnostics) &&
        list_entries(reader, entries, diagnostics))
        return reader;
    zip_reader_close(reader);
    return NULL;
}

void zip_reader_close(ZipReader *reader) {
    if (!reader)
        return;
    if (reader->zip)
        zip_discard(reader->zip);
    if (reader->file)
        fclose(reader->file);
    zip_error_fini(&reader->error);
    free(reader->path);
    free(reader);
}

bool zip_reader_read(ZipReader *reader, const FileEntry *entry, Text *bytes,
                     Diagnostics *diagnostics) {
    zip_file_t *file = zip_fopen_index(reader->zip, (zip_uint64_t)entry->number, 0);
    char block[1 << 14];
    uint64_t total = 0;
    zip_int64_t count = file ? 1 : -1;
    while (count > 0 && total <= entry->size) {
        count = zip_fread(file, block, sizeof block);
        total += count > 0 ? (uint64_t)count : 0;
        if (bytes && count >= 0)
            text_add_bytes(bytes, block, (size_t)count);
    }
    if (file)
        zip_fclose(file);
    if (count == 0 && total == entry->size)
        return true;
    diagnose_error(diagnostics, (Place){.path = reader->path},
                   total > entry->size
                       ? "%s unpacks to more than the size that the zip states, which is its limit"
                       : "%s is damaged or cut short: get the file again",
                   entry->name);
    if (bytes)
        text_free(bytes);
    return false;
}
