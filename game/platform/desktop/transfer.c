#include "platform/transfer.h"

void transfer_start(TransferHooks hooks, DropLimits limits) {
    (void)hooks;
    (void)limits;
}

void transfer_stop(void) {
}

void transfer_download(const char *name, const Text *bytes) {
    (void)name;
    (void)bytes;
}

void transfer_choose_files(void) {
}

bool transfer_is_storing(void) {
    return true;
}

void transfer_note_exported(void) {
}
