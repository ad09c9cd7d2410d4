#include "profile/settings.h"

#include <string.h>

#include "profile/form.h"

const char *const CONTROL_NAMES[CONTROL_COUNT] = {
    "move_up",  "move_down", "move_left", "move_right", "aim_up",     "aim_down",
    "aim_left", "aim_right", "fire",      "dash",       "pulse",      "swap",
    "pause",    "retry",     "hitboxes",  "editor",     "fullscreen", "screenshot",
};

const char *const DEVICE_NAMES[BINDING_TYPE_COUNT] = {"keyboard", "mouse", "pad"};
static const char *const EFFECTS_WORDS[EFFECTS_LEVEL_COUNT] = {"low", "medium", "high"};
static const char *const PALETTE_WORDS[PALETTE_COUNT] = {"standard", "deuteranopia", "protanopia",
                                                         "tritanopia"};

static const char *const DEFAULT_BINDINGS[CONTROL_COUNT][BINDING_TYPE_COUNT] = {
    [CONTROL_MOVE_UP] = {"W", "", "-lefty"},
    [CONTROL_MOVE_DOWN] = {"S", "", "+lefty"},
    [CONTROL_MOVE_LEFT] = {"A", "", "-leftx"},
    [CONTROL_MOVE_RIGHT] = {"D", "", "+leftx"},
    [CONTROL_AIM_UP] = {"Up", "", "-righty"},
    [CONTROL_AIM_DOWN] = {"Down", "", "+righty"},
    [CONTROL_AIM_LEFT] = {"Left", "", "-rightx"},
    [CONTROL_AIM_RIGHT] = {"Right", "", "+rightx"},
    [CONTROL_FIRE] = {"", "left", "righttrigger"},
    [CONTROL_DASH] = {"Space", "right", "lefttrigger"},
    [CONTROL_PULSE] = {"E", "", "rightshoulder"},
    [CONTROL_SWAP] = {"Q", "wheel", "leftshoulder"},
    [CONTROL_PAUSE] = {"Escape", "", "start"},
    [CONTROL_RETRY] = {"R", "", ""},
    [CONTROL_HITBOXES] = {"F1", "", ""},
    [CONTROL_EDITOR] = {"F2", "", ""},
    [CONTROL_FULLSCREEN] = {"F11", "", ""},
    [CONTROL_SCREENSHOT] = {"F12", "", ""},
};

#define AT(member) offsetof(Settings, member)
static const FormField OPTIONS[] = {
    {"language", FORM_WORD, AT(language), 0, NAME_SIZE, NULL},
    {"pilot", FORM_OPTIONAL_WORD, AT(pilot), 0, NAME_SIZE, NULL},
    {"difficulty", FORM_CHOICE, AT(difficulty), 0, DIFFICULTY_COUNT, DIFFICULTY_NAMES},
    {"master_volume", FORM_PERCENT, AT(master_volume), 0, 100, NULL},
    {"music_volume", FORM_PERCENT, AT(music_volume), 0, 100, NULL},
    {"effects_volume", FORM_PERCENT, AT(effects_volume), 0, 100, NULL},
    {"vsync", FORM_BOOL, AT(vsync), 0, 0, NULL},
    {"fullscreen", FORM_BOOL, AT(fullscreen), 0, 0, NULL},
    {"effects", FORM_CHOICE, AT(look.effects), 0, EFFECTS_LEVEL_COUNT, EFFECTS_WORDS},
    {"shake", FORM_PERCENT, AT(look.shake), 0, 100, NULL},
    {"flashes", FORM_PERCENT, AT(look.flashes), 0, 100, NULL},
    {"hit_stop", FORM_PERCENT, AT(look.hit_stop), 0, 100, NULL},
    {"palette", FORM_CHOICE, AT(look.palette), 0, PALETTE_COUNT, PALETTE_WORDS},
    {"high_contrast", FORM_BOOL, AT(look.high_contrast), 0, 0, NULL},
    {"hud_size", FORM_PERCENT, AT(look.hud_size), 75, 150, NULL},
    {"shove_preview", FORM_BOOL, AT(look.shove_preview), 0, 0, NULL},
    {"show_pace", FORM_BOOL, AT(show_pace), 0, 0, NULL},
    {"show_ghost", FORM_BOOL, AT(show_ghost), 0, 0, NULL},
    {"open_everything", FORM_BOOL, AT(open_everything), 0, 0, NULL},
    {"game_speed", FORM_PERCENT, AT(game_speed), 50, 100, NULL},
    {"auto_fire", FORM_BOOL, AT(auto_fire), 0, 0, NULL},
    {"invulnerable", FORM_BOOL, AT(invulnerable), 0, 0, NULL},
    {"dead_zone", FORM_PERCENT, AT(dead_zone), 0, 60, NULL},
    {"aim_assist", FORM_PERCENT, AT(aim_assist), 0, 100, NULL},
    {"rumble", FORM_PERCENT, AT(rumble), 0, 100, NULL},
};

Settings settings_default(void) {
    Settings settings = {
        .master_volume = 0.8f,
        .music_volume = 0.7f,
        .effects_volume = 1,
        .vsync = true,
        .look = LOOK_DEFAULT,
        .show_pace = true,
        .show_ghost = true,
        .game_speed = 1,
        .dead_zone = 0.2f,
        .aim_assist = 0.5f,
        .rumble = 0.7f,
        .difficulty = DIFFICULTY_NORMAL,
    };
    for (BindingType type = 0; type < BINDING_TYPE_COUNT; type++)
        settings_reset_bindings(&settings, type);
    return settings;
}

void settings_reset_bindings(Settings *settings, BindingType type) {
    memset(settings->bindings[type], 0, sizeof settings->bindings[type]);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        string_set(settings->bindings[type][control][0], NAME_SIZE,
                   DEFAULT_BINDINGS[control][type]);
}

void settings_bind(Settings *settings, BindingType type, Control control, int slot,
                   const char *name) {
    char wanted[NAME_SIZE] = "";
    string_set(wanted, sizeof wanted, name);
    char *target = settings->bindings[type][control][slot];
    for (Control other = 0; other < CONTROL_COUNT && wanted[0] != '\0'; other++) {
        for (int other_slot = 0; other_slot < BINDINGS_PER_CONTROL; other_slot++) {
            char *held = settings->bindings[type][other][other_slot];
            if (held != target && string_equal_fold(held, wanted))
                memcpy(held, target, NAME_SIZE);
        }
    }
    memcpy(target, wanted, NAME_SIZE);
}

void settings_copy_changes(Settings *settings, const Settings *before, const Settings *after) {
    form_copy_changes(FORM(OPTIONS), settings, before, after);
    for (BindingType type = 0; type < BINDING_TYPE_COUNT; type++)
        for (Control control = 0; control < CONTROL_COUNT; control++)
            for (int slot = 0; slot < BINDINGS_PER_CONTROL; slot++) {
                const char *name = after->bindings[type][control][slot];
                if (strcmp(name, before->bindings[type][control][slot]) != 0)
                    settings_bind(settings, type, control, slot, name);
            }
}

bool settings_are_assisted(const Settings *settings) {
    return settings->invulnerable || round_int(settings->game_speed * 100) < 100;
}

// The form of one device's section: "dash" is a control's first binding and "dash_2" its second.
typedef struct {
    char keys[CONTROL_COUNT * BINDINGS_PER_CONTROL][NAME_SIZE];
    FormField fields[CONTROL_COUNT * BINDINGS_PER_CONTROL];
} BindingForm;

static Form binding_form(BindingForm *form) {
    for (int i = 0; i < COUNT_OF(form->fields); i++) {
        snprintf(form->keys[i], NAME_SIZE, "%s%s", CONTROL_NAMES[i / BINDINGS_PER_CONTROL],
                 i % BINDINGS_PER_CONTROL ? "_2" : "");
        form->fields[i] =
            (FormField){form->keys[i], FORM_WORD, (size_t)i * NAME_SIZE, 0, NAME_SIZE, NULL};
    }
    return FORM(form->fields);
}

static void read_section(Settings *settings, const ConfigSection *section,
                         Diagnostics *diagnostics) {
    const int device = string_find(section->type, DEVICE_NAMES, BINDING_TYPE_COUNT);
    if (device < 0 && section->type[0] != '\0') {
        diagnose_error(diagnostics, section->place,
                       "[%s] is not a section: they are [keyboard], [mouse] and [pad]",
                       section->type);
        return;
    }
    BindingForm storage;
    const Form bindings = binding_form(&storage);
    for (int i = 0; i < section->entries.count; i++) {
        const ConfigEntry *entry = &section->entries.items[i];
        int format = 0;
        // People add lines at the end of the file, so options are accepted under a device too.
        const bool is_option =
            form_has(FORM(OPTIONS), entry->key) && !form_has(bindings, entry->key);
        if (strcmp(entry->key, "format") == 0)
            config_int(entry, 1, SETTINGS_FORMAT, &format, diagnostics);
        else if (device < 0 || is_option)
            form_read_entry(FORM(OPTIONS), entry, settings, diagnostics);
        else
            form_read_entry(bindings, entry, settings->bindings[device], diagnostics);
    }
}

bool settings_parse(Settings *settings, const char *path, const char *bytes, size_t size,
                    Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    *settings = settings_default();
    Config config = {0};
    config_parse(&config, path, bytes, size, diagnostics);
    for (int i = 0; i < config.sections.count; i++)
        read_section(settings, &config.sections.items[i], diagnostics);
    config_free(&config);
    return diagnostics->errors == errors;
}

// Leaves out slots that are empty and have no default.
static void write_bindings(const Settings *settings, BindingType type, Text *out) {
    BindingForm storage;
    const Form form = binding_form(&storage);
    text_format(out, "\n[%s]\n", DEVICE_NAMES[type]);
    for (int i = 0; i < form.count; i++) {
        const int control = i / BINDINGS_PER_CONTROL, slot = i % BINDINGS_PER_CONTROL;
        const bool has_default = slot == 0 && DEFAULT_BINDINGS[control][type][0] != '\0';
        if (has_default || settings->bindings[type][control][slot][0] != '\0')
            form_write((Form){&form.fields[i], 1}, settings->bindings[type], out);
    }
}

void settings_write(const Settings *settings, Text *out) {
    text_format(out,
                "// Pushout's settings. Edit them while the game is closed.\n"
                "// A line that is left out takes its default.\n"
                "format = %d\n\n",
                SETTINGS_FORMAT);
    form_write(FORM(OPTIONS), settings, out);
    for (BindingType type = 0; type < BINDING_TYPE_COUNT; type++)
        write_bindings(settings, type, out);
}
