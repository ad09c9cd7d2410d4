// Looking at each file is cheap here, and follows links too.
#include "base/os/folder_alarm.h"

#include <stddef.h>

FolderAlarm *folder_alarm_set(const char *folder) {
    (void)folder;
    return NULL;
}

bool folder_alarm_rang(const FolderAlarm *alarm) {
    (void)alarm;
    return true;
}

void folder_alarm_free(FolderAlarm *alarm) {
    (void)alarm;
}
