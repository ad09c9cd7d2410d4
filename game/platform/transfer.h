// How files come into the game and leave it in a web page, where the player cannot reach its
// folders, and how the page ends the game. assets/web/page/transfer.js is the other side. On a
// desktop nothing calls the hooks, and the other functions do nothing.
#pragma once

#include "base/text/text.h"

// The page refuses a larger file before reading it.
typedef struct {
    const char *ending; // in small letters
    int bytes;
} SizeLimit;

typedef struct {
    const SizeLimit *by_ending; // the first that matches counts, and "" matches all
    int count;
    int bytes, files; // of all that is dropped at once
} DropLimits;

// The page calls these between frames.
typedef struct {
    void *context;
    void (*deliver)(void *context, const char *folder); // holds what was dropped or chosen
    void (*merge)(void *context, const char *folder);   // holds files that lost to another tab's
    void (*export_all)(void *context);
    bool (*keep)(void *context); // the tab may soon be gone; false when that would lose work
    void (*close)(void *context);
} TransferHooks;

void transfer_start(TransferHooks hooks, DropLimits limits);
void transfer_stop(void);

// Call these in answer to a key or a click, or a browser may refuse.
void transfer_download(const char *name, const Text *bytes);
void transfer_choose_files(void);

// False while the browser does not store what the game writes.
bool transfer_is_storing(void);

// The player has a copy of everything now, so the page need not warn of losing it.
void transfer_note_exported(void);
