#include "platform/pads/joysticks.h"

#include <string.h>

#include "base/list_drop.h"
#include "base/os/path.h"
#include "base/text/unicode.h"
#include "platform/pads/device.h"

Joysticks *joysticks_create(const char *user_folder, Diagnostics *diagnostics) {
    Joysticks *joysticks = NEW(Joysticks);
    if (user_folder) {
        joysticks->path = path_join(user_folder, MAPPING_FILE_NAME);
        joysticks->mappings = mapping_file_read(joysticks->path, diagnostics);
    }
    return joysticks;
}

void joysticks_free(Joysticks *joysticks) {
    if (!joysticks)
        return;
    for (int i = 0; i < joysticks->plugged.count; i++)
        SDL_JoystickClose(joysticks->plugged.items[i].handle);
    for (int i = 0; i < joysticks->own.count; i++)
        SDL_free(joysticks->own.items[i].line);
    free(joysticks->plugged.items);
    free(joysticks->own.items);
    mapping_list_free(&joysticks->mappings);
    free(joysticks->path);
    free(joysticks);
}

Joystick *joysticks_find(const Joysticks *joysticks, SDL_JoystickID id) {
    for (int i = 0; i < joysticks->plugged.count; i++)
        if (joysticks->plugged.items[i].id == id)
            return &joysticks->plugged.items[i];
    return NULL;
}

// SDL 2.26 keeps one mapping for all GUIDs that differ only in the checksum of the name.
static SDL_JoystickGUID model_of(const Joystick *joystick) {
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(joystick->handle);
    guid.data[2] = guid.data[3] = 0;
    return guid;
}

static bool is_same_model(SDL_JoystickGUID a, SDL_JoystickGUID b) {
    return memcmp(a.data, b.data, sizeof a.data) == 0;
}

static const char *own_mapping(Joysticks *joysticks, const Joystick *joystick) {
    for (int i = 0; i < joysticks->own.count; i++)
        if (is_same_model(joysticks->own.items[i].model, model_of(joystick)))
            return joysticks->own.items[i].line;
    char *line = SDL_GameControllerMappingForDeviceIndex(pad_device_index(joystick->id));
    LIST_PUSH(&joysticks->own, (OwnMapping){model_of(joystick), line});
    return line;
}

// The last of the lines that fit best, or NULL.
static const PadMapping *users_mapping(Joysticks *joysticks, const Joystick *joystick) {
    const PadMapping *best = NULL;
    MappingFit needed = own_mapping(joysticks, joystick) ? FIT_XINPUT : FIT_DEFAULT;
    for (int i = 0; i < joysticks->mappings.count; i++) {
        const PadMapping *mapping = &joysticks->mappings.items[i];
        const MappingFit fit = mapping_fit(mapping, SDL_JoystickGetGUID(joystick->handle));
        if (fit >= needed) {
            best = mapping;
            needed = fit;
        }
    }
    return best;
}

// False when SDL keeps a mapping of higher rank.
static bool give_to_sdl(const Joystick *joystick, const PadMapping *from) {
    PadMapping mapping = mapping_for_joystick(joystick->handle, from ? from->fields.data : "");
    Text line = {0};
    if (from)
        string_set(mapping.name, sizeof mapping.name, from->name);
    mapping_format(&mapping, &line);
    SDL_GameControllerAddMapping(line.data);
    char *in_use = SDL_GameControllerMappingForDeviceIndex(pad_device_index(joystick->id));
    const bool taken = in_use && strstr(in_use, text_string(&mapping.fields));
    SDL_free(in_use);
    text_free(&line);
    mapping_free(&mapping);
    return taken;
}

static void apply_mapping(Joysticks *joysticks, Joystick *joystick) {
    const char *own = own_mapping(joysticks, joystick);
    const PadMapping *users = users_mapping(joysticks, joystick);
    if (users && give_to_sdl(joystick, users)) {
        joystick->mapped_by = MAPPED_BY_USER;
        return;
    }
    if (joystick->mapped_by == MAPPED_BY_USER && own)
        SDL_GameControllerAddMapping(own);
    else if (joystick->mapped_by == MAPPED_BY_USER)
        give_to_sdl(joystick, NULL);
    SDL_GameController *pad = pad_open(pad_device_index(joystick->id));
    joystick->mapped_by = pad ? MAPPED_BY_SDL : MAPPED_BY_NONE;
    if (pad)
        SDL_GameControllerClose(pad);
}

static void add_joystick(Joysticks *joysticks, int index) {
    Joystick joystick = {.handle = SDL_JoystickOpen(index), .button = -1};
    if (!joystick.handle)
        return;
    if (SDL_JoystickNumButtons(joystick.handle) == 0) { // such as a laptop's accelerometer
        SDL_JoystickClose(joystick.handle);
        return;
    }
    const char *name = SDL_JoystickName(joystick.handle);
    Text valid = {0}, printable = {0};
    text_add_valid_utf8(&valid, name ? name : "");
    text_add_printable(&printable, text_string(&valid));
    string_set(joystick.name, sizeof joystick.name, text_string(&printable));
    text_free(&valid);
    text_free(&printable);
    joystick.id = SDL_JoystickInstanceID(joystick.handle);
    apply_mapping(joysticks, &joystick);
    LIST_PUSH(&joysticks->plugged, joystick);
}

int joysticks_scan(Joysticks *joysticks) {
    for (int i = joysticks->plugged.count - 1; i >= 0; i--)
        if (pad_device_index(joysticks->plugged.items[i].id) < 0) {
            SDL_JoystickClose(joysticks->plugged.items[i].handle);
            LIST_DROP(&joysticks->plugged, i);
        }
    const int known = joysticks->plugged.count;
    for (int index = 0; index < SDL_NumJoysticks(); index++)
        if (!joysticks_find(joysticks, SDL_JoystickGetDeviceInstanceID(index)))
            add_joystick(joysticks, index);
    return joysticks->plugged.count - known;
}

// Changes the list in memory as the file is changed, and takes over `added`.
static RemapResult replace_mapping(Joysticks *joysticks, const char *guid, const PadMapping *added,
                                   Diagnostics *diagnostics) {
    const bool saved =
        joysticks->path && mapping_file_replace(joysticks->path, guid, added, diagnostics);
    for (int i = joysticks->mappings.count - 1; i >= 0; i--)
        if (strcmp(joysticks->mappings.items[i].guid, guid) == 0) {
            mapping_free(&joysticks->mappings.items[i]);
            LIST_DROP(&joysticks->mappings, i);
        }
    if (added)
        LIST_PUSH(&joysticks->mappings, *added);
    for (int i = 0; i < joysticks->plugged.count; i++)
        if (pad_device_index(joysticks->plugged.items[i].id) >= 0)
            apply_mapping(joysticks, &joysticks->plugged.items[i]);
    return saved ? REMAP_SAVED : REMAP_UNSAVED;
}

RemapResult joysticks_remap(Joysticks *joysticks, const Joystick *joystick, const char *fields,
                            Diagnostics *diagnostics) {
    const PadMapping mapping = mapping_for_joystick(joystick->handle, fields);
    const RemapResult result = replace_mapping(joysticks, mapping.guid, &mapping, diagnostics);
    return joystick->mapped_by == MAPPED_BY_USER ? result : REMAP_OUTRANKED;
}

RemapResult joysticks_reset(Joysticks *joysticks, const Joystick *joystick,
                            Diagnostics *diagnostics) {
    const PadMapping *in_use = users_mapping(joysticks, joystick);
    char guid[PAD_GUID_SIZE];
    string_set(guid, sizeof guid, in_use ? in_use->guid : "");
    return replace_mapping(joysticks, guid, NULL, diagnostics);
}
