#include "platform/pads/mapping.h"

#include <string.h>

#include "base/math/scalar.h"
#include "base/text/scan.h"

enum { MAX_INPUT = 255, CRC_BYTE = 2, VERSION_BYTE = 12, DRIVER_BYTE = 14 };

// Fields that describe the pad, and controls that later releases of SDL have added.
static const char *const UNUSED_FIELDS[] = {"type",  "face",  "sdk>=", "sdk<=", "misc2",
                                            "misc3", "misc4", "misc5", "misc6"};

typedef struct {
    Scan scan;
    Place place; // of `field`
    Text field;
    Text hint; // goes last, since SDL stops reading controls at so long a field
    Diagnostics *diagnostics;
} LineReader;

static bool next_field(LineReader *reader) {
    scan_spaces(&reader->scan);
    reader->place = reader->scan.place;
    if (scan_peek(reader->scan) == '#' || scan_done(reader->scan))
        return false;
    scan_until(&reader->scan, ",", &reader->field);
    scan_accept(&reader->scan, ",");
    return true;
}

// Cuts "key:value" in two, and returns the value. NULL without a colon.
static char *split_field(Text *field) {
    char *colon = strchr(field->data, ':');
    if (!colon)
        return NULL;
    char *end = colon;
    while (end > field->data && end[-1] == ' ')
        end--;
    *end = '\0';
    string_lower(field->data);
    return colon + 1 + strspn(colon + 1, " ");
}

static bool is_hex(const char *text, size_t digits) {
    return strlen(text) == digits && strspn(text, "0123456789abcdefABCDEF") == digits;
}

static bool skip_number(const char **at, int max) {
    const size_t digits = strspn(*at, "0123456789");
    const bool fits = digits > 0 && digits <= 3 && SDL_atoi(*at) <= max;
    *at += digits;
    return fits;
}

static bool is_input(const char *text) {
    const char *at = text + (*text == '+' || *text == '-');
    const char kind = *at;
    if (kind != 'a' && (at != text || (kind != 'b' && kind != 'h')))
        return false;
    at++;
    if (!skip_number(&at, kind == 'h' ? 9 : MAX_INPUT))
        return false;
    if (kind == 'h' && (*at++ != '.' || !skip_number(&at, 15)))
        return false;
    return *at == '\0' || (kind == 'a' && strcmp(at, "~") == 0);
}

static bool is_control(const char *key) {
    return SDL_GameControllerGetAxisFromString(key) != SDL_CONTROLLER_AXIS_INVALID ||
           SDL_GameControllerGetButtonFromString(key) != SDL_CONTROLLER_BUTTON_INVALID;
}

static void warn_of_control(LineReader *reader, const char *key) {
    const char *names[SDL_CONTROLLER_BUTTON_MAX + SDL_CONTROLLER_AXIS_MAX + 1] = {"platform"};
    int count = 1;
    for (SDL_GameControllerButton button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        names[count++] = SDL_GameControllerGetStringForButton(button);
    for (SDL_GameControllerAxis axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++)
        names[count++] = SDL_GameControllerGetStringForAxis(axis);
    Text advice = {0};
    text_add_advice(&advice, key, names, count);
    diagnose_warning(reader->diagnostics, reader->place, "unknown control `%s`%s", key,
                     advice.data);
    text_free(&advice);
}

// As SDL reads "hint:!NAME:=1": the line counts when that hint is off, and it is on by default.
static bool hint_holds(const char *condition) {
    const bool negated = *condition == '!';
    const char *fallback = strstr(condition, ":=");
    const bool by_default = fallback && SDL_atoi(fallback + 2) != 0;
    char name[128];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(condition + negated, ":"),
             condition + negated);
    return (bool)SDL_GetHintBoolean(name, by_default) != negated;
}

static bool is_device_guid(const PadMapping *mapping) {
    return is_hex(mapping->guid, PAD_GUID_SIZE - 1);
}

// SDL keeps a checksum of the device's name either in the GUID or in this field.
static bool read_checksum(PadMapping *mapping, LineReader *reader, const char *value) {
    if (!is_hex(value, 4)) {
        diagnose_warning(reader->diagnostics, reader->place,
                         "`crc` needs four hexadecimal digits, not `%s`", value);
        return false;
    }
    const char low_first[] = {value[2], value[3], value[0], value[1]};
    if (is_device_guid(mapping))
        memcpy(&mapping->guid[2 * CRC_BYTE], low_first, sizeof low_first);
    return true;
}

static bool read_field(PadMapping *mapping, LineReader *reader, int *controls) {
    const char *key = reader->field.data;
    char *value = split_field(&reader->field);
    if (!value) {
        diagnose_warning(reader->diagnostics, reader->place,
                         "`%s` should be a control and its input, such as a:b0", key);
        return false;
    }
    if (strcmp(key, "platform") == 0 ||
        string_find(key, UNUSED_FIELDS, COUNT_OF(UNUSED_FIELDS)) >= 0)
        return true;
    if (strcmp(key, "hint") == 0) {
        text_format(&reader->hint, "hint:%s,", value);
        return hint_holds(value);
    }
    string_lower(value);
    if (strcmp(key, "crc") == 0)
        return read_checksum(mapping, reader, value);
    if (!is_control(key)) {
        warn_of_control(reader, key);
        return false;
    }
    if (*value == '\0')
        return true;
    if (!is_input(value)) {
        diagnose_warning(reader->diagnostics, reader->place,
                         "the input of `%s` is `%s`: use a button such as b0, an axis such as a1, "
                         "-a1 or a1~, or a hat such as h0.4",
                         key, value);
        return false;
    }
    text_format(&mapping->fields, "%s:%s,", key, value);
    ++*controls;
    return true;
}

// A line that names no platform is for all of them.
static bool is_for_this_system(LineReader *reader) {
    const char *here = SDL_GetPlatform();
    while (next_field(reader)) {
        const char *value = split_field(&reader->field);
        if (!value || strcmp(reader->field.data, "platform") != 0)
            continue;
        if (string_equal_fold(value, here))
            return true;
        if (*value == '\0' || string_suggest(value, &here, 1))
            diagnose_warning(reader->diagnostics, reader->place,
                             "unknown platform `%s`: did you mean %s?", value, here);
        return false;
    }
    return true;
}

// SDL looks for its own fields in the whole line, so a name must not look like one.
static void set_name(PadMapping *mapping, const char *name) {
    Text valid = {0}, printable = {0};
    text_add_valid_utf8(&valid, name);
    text_add_printable(&printable, text_string(&valid));
    string_set(mapping->name, sizeof mapping->name, printable.length > 0 ? printable.data : "*");
    for (char *mark; (mark = strpbrk(mapping->name, ",:"));)
        *mark = ' ';
    text_free(&valid);
    text_free(&printable);
}

// Before SDL 2.0.5, a GUID on Windows had the vendor and the product first and ended in "PIDVID".
static void modernise_guid(char *guid) {
    char old[PAD_GUID_SIZE];
    string_set(old, sizeof old, guid);
    if (strlen(old) == PAD_GUID_SIZE - 1 && strcmp(old + 20, "504944564944") == 0)
        snprintf(guid, PAD_GUID_SIZE, "03000000%.4s0000%.4s000000000000", old, old + 4);
}

static bool read_device(PadMapping *mapping, LineReader *reader) {
    next_field(reader);
    char *guid = reader->field.data;
    string_lower(guid);
    if (!is_hex(guid, PAD_GUID_SIZE - 1) && strcmp(guid, "xinput") != 0 &&
        strcmp(guid, "default") != 0) {
        diagnose_warning(reader->diagnostics, reader->place,
                         "a line starts with the controller's GUID of 32 hexadecimal digits and "
                         "a comma, not with `%.40s`",
                         guid);
        return false;
    }
    string_set(mapping->guid, sizeof mapping->guid, guid);
    modernise_guid(mapping->guid);
    reader->place = reader->scan.place;
    text_clear(&reader->field);
    for (uint32_t letter; (letter = scan_next(&reader->scan)) && letter != ',';)
        utf8_add(&reader->field, letter);
    set_name(mapping, text_string(&reader->field));
    const char *input = reader->field.length > 0 ? split_field(&reader->field) : NULL;
    if (!input || !is_control(reader->field.data) || !is_input(input))
        return true;
    diagnose_warning(reader->diagnostics, reader->place,
                     "the controller's name is missing: put it between the GUID and the controls");
    return false;
}

bool mapping_parse(PadMapping *mapping, Place line, Diagnostics *diagnostics) {
    const Scan start = scan_line(line.path, line.line, line.line_text);
    LineReader reader = {.scan = start, .diagnostics = diagnostics};
    *mapping = (PadMapping){.line = line.line};
    bool usable = !scan_is_comment(start) && is_for_this_system(&reader);
    reader.scan = start;
    usable = usable && read_device(mapping, &reader);
    int controls = 0;
    while (usable && next_field(&reader))
        usable = reader.field.length == 0 || read_field(mapping, &reader, &controls);
    if (usable && controls == 0) {
        diagnose_warning(diagnostics, reader.place,
                         "the line has no controls: they follow the name, as in a:b0,leftx:a0");
        usable = false;
    }
    text_add(&mapping->fields, text_string(&reader.hint));
    text_free(&reader.hint);
    text_free(&reader.field);
    if (!usable)
        mapping_free(mapping);
    return usable;
}

PadMapping mapping_for_joystick(SDL_Joystick *joystick, const char *fields) {
    PadMapping mapping = {0};
    const char *name = SDL_JoystickName(joystick);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), mapping.guid, sizeof mapping.guid);
    set_name(&mapping, name ? name : "");
    text_add(&mapping.fields, fields);
    return mapping;
}

void mapping_free(PadMapping *mapping) {
    text_free(&mapping->fields);
}

void mapping_format(const PadMapping *mapping, Text *line) {
    text_format(line, "%s,%s,%splatform:%s,", mapping->guid, mapping->name,
                text_string(&mapping->fields), SDL_GetPlatform());
}

MappingFit mapping_fit(const PadMapping *mapping, SDL_JoystickGUID device) {
    if (!is_device_guid(mapping)) {
        if (strcmp(mapping->guid, "default") == 0)
            return FIT_DEFAULT;
        return device.data[DRIVER_BYTE] == 'x' ? FIT_XINPUT : FIT_NONE;
    }
    SDL_JoystickGUID guid = SDL_JoystickGetGUIDFromString(mapping->guid);
    Uint16 vendor = 0, product = 0;
    SDL_GetJoystickGUIDInfo(device, &vendor, &product, NULL, NULL);
    const bool has_checksum = guid.data[CRC_BYTE] || guid.data[CRC_BYTE + 1];
    if (!has_checksum)
        memcpy(&guid.data[CRC_BYTE], &device.data[CRC_BYTE], 2);
    if (memcmp(guid.data, device.data, sizeof guid.data) == 0)
        return has_checksum ? FIT_EXACT : FIT_VERSION;
    if (vendor && product)
        memcpy(&guid.data[VERSION_BYTE], &device.data[VERSION_BYTE], 2);
    return memcmp(guid.data, device.data, sizeof guid.data) == 0 ? FIT_MODEL : FIT_NONE;
}
