#include "base/os/folder_alarm.h"

#include "base/os/windows/wide.h"

struct FolderAlarm {
    HANDLE notification;
    char *folder;
    uint64_t number;
};

FolderAlarm *folder_alarm_set(const char *folder) {
    NativeStatus status;
    if (native_status(folder, &status) || status.type != ENTRY_FOLDER)
        return NULL;
    wchar_t *wide = wide_path(folder);
    HANDLE notification =
        FindFirstChangeNotificationW(wide, TRUE,
                                     FILE_NOTIFY_CHANGE_FILE_NAME | FILE_NOTIFY_CHANGE_DIR_NAME |
                                         FILE_NOTIFY_CHANGE_SIZE | FILE_NOTIFY_CHANGE_LAST_WRITE);
    free(wide);
    if (notification == INVALID_HANDLE_VALUE)
        return NULL;
    FolderAlarm *alarm = NEW(FolderAlarm);
    *alarm = (FolderAlarm){notification, string_copy(folder), status.number};
    return alarm;
}

// The notification follows a folder that is moved away, and says nothing of that.
bool folder_alarm_rang(const FolderAlarm *alarm) {
    NativeStatus status;
    return !alarm || WaitForSingleObject(alarm->notification, 0) != WAIT_TIMEOUT ||
           native_status(alarm->folder, &status) || status.number != alarm->number;
}

void folder_alarm_free(FolderAlarm *alarm) {
    if (!alarm)
        return;
    FindCloseChangeNotification(alarm->notification);
    free(alarm->folder);
    free(alarm);
}
