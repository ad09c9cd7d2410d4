#include "content/pack/storage.h"

#include "base/os/disk.h"
#include "base/os/mount.h"
#include "base/os/zip_reader.h"
#include "content/pack/contents.h"

struct PackStorage {
    FileEntries files;
    ZipReader *zip; // NULL for a folder
    Mount *mount;
};

static bool read_zipped(void *zip, const FileEntry *file, Text *bytes, Diagnostics *diagnostics) {
    return zip_reader_read(zip, file, bytes, diagnostics);
}

static bool open_zip(PackStorage *storage, const char *root, StorageCare care,
                     Diagnostics *diagnostics) {
    FileEntries entries;
    storage->zip =
        zip_reader_open(root, (ZipLimits){PACK_MAX_BYTES, PACK_MAX_FILES}, &entries, diagnostics);
    bool whole = storage->zip && contents_of_zip(root, &entries, &storage->files, diagnostics);
    file_entries_free(&entries);
    for (int i = 0; whole && care == STORAGE_CHECKED && i < storage->files.count; i++)
        whole = zip_reader_read(storage->zip, &storage->files.items[i], NULL, diagnostics);
    if (whole)
        storage->mount = mount_add(root, (MountedZip){&storage->files, read_zipped, storage->zip});
    return whole;
}

static bool open_folder(PackStorage *storage, const char *root, StorageCare care,
                        Diagnostics *diagnostics) {
    if (care == STORAGE_CHECKED && !contents_of_folder(root, &storage->files, diagnostics))
        return false;
    storage->mount = mount_add(root, (MountedZip){0});
    return true;
}

PackStorage *storage_open(const char *root, StorageCare care, Diagnostics *diagnostics) {
    PackStorage *storage = NEW(PackStorage);
    if (disk_info(root).is_folder ? open_folder(storage, root, care, diagnostics)
                                  : open_zip(storage, root, care, diagnostics))
        return storage;
    storage_close(storage);
    return NULL;
}

void storage_close(PackStorage *storage) {
    if (!storage)
        return;
    mount_remove(storage->mount);
    zip_reader_close(storage->zip);
    file_entries_free(&storage->files);
    free(storage);
}

const FileEntries *storage_files(const PackStorage *storage) {
    return &storage->files;
}
