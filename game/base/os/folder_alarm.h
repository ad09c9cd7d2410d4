// Asks the system to say when something under a folder changes, where looking at each file is slow.
#pragma once

#include <stdbool.h>

typedef struct FolderAlarm FolderAlarm;

// NULL when there is no folder at the path, or the caller has to look for itself.
FolderAlarm *folder_alarm_set(const char *folder);

// True once the folder, or something under it, may have changed, and always for NULL.
bool folder_alarm_rang(const FolderAlarm *alarm);

void folder_alarm_free(FolderAlarm *alarm); // NULL is allowed
