#include "platform/transfer.h"

#include <stdio.h>

#include "base/os/file_changes.h"
#include "platform/web/page.h"

// The page has these names too.
#define DROPS_FOLDER "/drops"
#define CLASHES_FOLDER "/user/.clashes"

static TransferHooks listener;

EM_JS(void, page_add_limit, (const char *ending, int bytes),
      { Module.page.addSizeLimit(UTF8ToString(ending), bytes); })

EM_JS(void, page_start_transfers, (int bytes, int files),
      { Module.page.startTransfers(bytes, files); })

EM_JS(void, page_download, (const char *name, const char *bytes, size_t size),
      { Module.page.download(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size)); })

EM_JS(void, page_choose_files, (void), { Module.page.chooseFiles(); })

EM_JS(bool, page_is_storing, (void), { return Module.page.isStoring(); })

EM_JS(void, page_note_change, (const char *path), { Module.page.noteChange(UTF8ToString(path)); })

EM_JS(void, page_note_exported, (void), { Module.page.noteExported(); })

static void note_change(FileChange change, const char *path) {
    if (change != FOLDER_MADE)
        page_note_change(path);
}

// Before main, since opening a damaged save already writes.
__attribute__((constructor)) static void listen_to_files(void) {
    file_set_listener(note_change);
}

void transfer_start(TransferHooks hooks, DropLimits limits) {
    listener = hooks;
    for (int i = 0; i < limits.count; i++)
        page_add_limit(limits.by_ending[i].ending, limits.by_ending[i].bytes);
    page_start_transfers(limits.bytes, limits.files);
}

void transfer_stop(void) {
    listener = (TransferHooks){0};
}

void transfer_download(const char *name, const Text *bytes) {
    page_download(name, text_string(bytes), bytes->length);
}

void transfer_choose_files(void) {
    page_choose_files();
}

bool transfer_is_storing(void) {
    return page_is_storing();
}

void transfer_note_exported(void) {
    page_note_exported();
}

PAGE_EXPORT(void, transfer_deliver, (int number)) {
    char folder[32];
    snprintf(folder, sizeof folder, DROPS_FOLDER "/%d", number);
    if (listener.context)
        listener.deliver(listener.context, folder);
}

PAGE_EXPORT(void, transfer_merge, (void)) {
    if (listener.context)
        listener.merge(listener.context, CLASHES_FOLDER);
}

PAGE_EXPORT(void, transfer_export_all, (void)) {
    if (listener.context)
        listener.export_all(listener.context);
}

PAGE_EXPORT(bool, transfer_keep, (void)) {
    return !listener.context || listener.keep(listener.context);
}

PAGE_EXPORT(void, transfer_close, (void)) {
    if (listener.context)
        listener.close(listener.context);
}
