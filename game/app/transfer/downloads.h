// Hands files to the player. In a browser they are downloaded, and on a desktop written to exports/
// in the user's folder. Each function says what it did, or reports an error.
#pragma once

#include "app/app.h"

void download_bytes(App *app, const char *name, const Text *bytes);
void download_file(App *app, const char *path);
void download_pack(App *app, const char *path); // a folder is zipped
void download_everything(App *app);             // see profile/transfer/user_export.h

// For a file that was written only to be handed over.
void download_and_remove(App *app, const char *path);
