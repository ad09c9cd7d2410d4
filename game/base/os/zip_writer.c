#include "base/os/zip_writer.h"

#include <zip.h>

#include "base/os/file.h"
#include "base/os/zip_mode.h"

// Noon on 1 January 2000, in the form of DOS.
enum { FIXED_TIME = 12 << 11, FIXED_DATE = (2000 - 1980) << 9 | 1 << 5 | 1 };

// Takes over the bytes.
static bool add_file(zip_t *zip, const char *name, Text *bytes) {
    zip_source_t *source = zip_source_buffer(zip, bytes->data, bytes->length, true);
    if (!source)
        return false;
    *bytes = (Text){0};
    const zip_int64_t added = zip_file_add(zip, name, source, ZIP_FL_ENC_UTF_8);
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    const zip_uint64_t number = (zip_uint64_t)added;
    return zip_file_set_dostime(zip, number, FIXED_TIME, FIXED_DATE, 0) == 0 &&
           zip_file_set_external_attributes(zip, number, 0, ZIP_OPSYS_UNIX,
                                            (zip_uint32_t)(ZIP_MODE_FILE | 0644) << 16) == 0;
}

static bool add_files(zip_t *zip, const char *folder, const FileEntries *files,
                      Diagnostics *diagnostics) {
    bool added = true;
    for (int i = 0; added && i < files->count; i++) {
        const FileEntry *file = &files->items[i];
        char *path = path_join(folder, file->name);
        Text bytes = {0};
        added = file_read(path, (size_t)file->size, &bytes, diagnostics) &&
                add_file(zip, file->name, &bytes);
        text_free(&bytes);
        free(path);
    }
    return added;
}

static bool copy_out(zip_source_t *source, Text *out) {
    if (zip_source_open(source) != 0)
        return false;
    char block[1 << 14];
    zip_int64_t count = 0;
    while ((count = zip_source_read(source, block, sizeof block)) > 0)
        text_add_bytes(out, block, (size_t)count);
    return zip_source_close(source) == 0 && count == 0;
}

bool zip_write(const char *folder, const FileEntries *files, Text *zip, Diagnostics *diagnostics) {
    const int errors_before = diagnostics->errors;
    zip_source_t *memory = zip_source_buffer_create(NULL, 0, false, NULL);
    zip_t *archive = memory ? zip_open_from_source(memory, ZIP_TRUNCATE, NULL) : NULL;
    if (archive)
        zip_source_keep(memory); // closing the archive would free it
    const bool closed =
        archive && add_files(archive, folder, files, diagnostics) && zip_close(archive) == 0;
    if (archive && !closed)
        zip_discard(archive);
    const bool written = closed && copy_out(memory, zip);
    zip_source_free(memory);
    if (!written && diagnostics->errors == errors_before)
        diagnose_error(diagnostics, (Place){.path = folder}, "cannot make a zip file of this");
    return written;
}
