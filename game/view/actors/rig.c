#include "view/actors/rig.h"
#include "view/art_config.h"

#include <string.h>

enum { RIGS_FORMAT = 1, MAX_LAYERS = 32, MAX_RIGS = 1000 };

enum { REPLACED = NO_SPRITE - 1 }; // the sprite of a rig that is no longer found

static const char BLANKS[] = " \t";

typedef enum { OPTION_NUMBER, OPTION_FLAG, OPTION_TINT, OPTION_CONDITION } LayerOptionType;

typedef struct {
    const char *name;
    LayerOptionType type;
    size_t offset; // in a Layer
    float min, max;
} LayerOption;

#define NUMBER(field, min, max)                                                                    \
    { #field, OPTION_NUMBER, offsetof(RigLayer, field), min, max }
#define FLAG(field)                                                                                \
    { #field, OPTION_FLAG, offsetof(RigLayer, field), 0, 0 }

static const LayerOption OPTIONS[] = {
    {"x", OPTION_NUMBER, offsetof(RigLayer, offset.x), -512, 512},
    {"y", OPTION_NUMBER, offsetof(RigLayer, offset.y), -512, 512},
    {"tint", OPTION_TINT, offsetof(RigLayer, tint), 0, 0},
    {"when", OPTION_CONDITION, offsetof(RigLayer, when), 0, 0},
    NUMBER(angle, -360, 360),
    NUMBER(scale, 0.01f, 16),
    NUMBER(opacity, 0, 1),
    FLAG(mirror),
    FLAG(fixed),
    FLAG(aim),
    FLAG(add),
    FLAG(gait),
    NUMBER(rate, 0, 30),
    NUMBER(swing, -180, 180),
    NUMBER(bob, -64, 64),
    NUMBER(pulse, -0.9f, 0.9f),
    NUMBER(blink, 0, 1),
    NUMBER(spin, -3600, 3600),
    NUMBER(tread, 0, 64),
    NUMBER(recoil, -64, 64),
    NUMBER(windup_x, -128, 128),
    NUMBER(windup_turn, -3600, 3600),
    NUMBER(windup_scale, -0.9f, 8),
    NUMBER(above, 0, 1),
    NUMBER(below, 0, 1),
    NUMBER(phase, 1, 9),
};

static const char *const SHOW_NAMES[SHOW_COUNT] = {"always",    "moving", "windup",
                                                   "attacking", "active", "inactive"};

RigLayer layer_plain(SpriteId sprite) {
    return (RigLayer){.sprite = sprite,
                      .tint = WHITE,
                      .scale = 1,
                      .opacity = 1,
                      .rate = 1,
                      .above = -1,
                      .below = 1,
                      .phase = 1};
}

static SpriteId read_sprite(const Canvas *canvas, const char *name, Place place,
                            Diagnostics *diagnostics) {
    const SpriteId sprite = canvas_sprite(canvas, name);
    if (sprite == NO_SPRITE)
        diagnose_error(diagnostics, place,
                       "there is no sprite \"%s\": give its path under sprites/ without the "
                       "extension, such as enemies/chaser",
                       name);
    return sprite;
}

static void read_value(RigLayer *layer, const LayerOption *option, const ConfigEntry *entry,
                       Diagnostics *diagnostics) {
    void *field = (char *)layer + option->offset;
    int choice = 0;
    switch (option->type) {
    case OPTION_NUMBER:
        config_number(entry, option->min, option->max, field, diagnostics);
        break;
    case OPTION_FLAG:
        if (entry->value[0] == '\0')
            *(bool *)field = true;
        else
            config_bool(entry, field, diagnostics);
        break;
    case OPTION_TINT:
        art_config_color(entry, field, diagnostics);
        break;
    case OPTION_CONDITION:
        if (config_choice(entry, SHOW_NAMES, SHOW_COUNT, &choice, diagnostics))
            layer->when = (LayerCondition)choice;
        break;
    }
}

// `word` is "name" or "name=value". `seen` has a bit for each option that the line has given.
static void read_option(RigLayer *layer, char *word, Place place, uint32_t *seen,
                        Diagnostics *diagnostics) {
    ConfigEntry entry = {.key = word, .value = "", .key_place = place, .value_place = place};
    char *equals = strchr(word, '=');
    if (equals) {
        *equals = '\0';
        entry.value = equals + 1;
        entry.value_place.column += (int)(entry.value - word);
    }
    entry.text = entry.value;

    const char *names[COUNT_OF(OPTIONS)];
    for (int i = 0; i < COUNT_OF(OPTIONS); i++)
        names[i] = OPTIONS[i].name;
    const int index = string_find(word, names, COUNT_OF(OPTIONS));
    if (index < 0) {
        config_unknown_key(&entry, names, COUNT_OF(OPTIONS), diagnostics);
    } else if (*seen & 1u << index) {
        diagnose_error(diagnostics, place, "this layer has \"%s\" twice: keep one", word);
    } else {
        *seen |= 1u << index;
        read_value(layer, &OPTIONS[index], &entry, diagnostics);
    }
}

static RigLayer read_layer(const ConfigEntry *entry, const Canvas *canvas,
                           Diagnostics *diagnostics) {
    char *line = string_copy(entry->value);
    char *cursor = line;
    RigLayer layer = layer_plain(read_sprite(canvas, art_config_take_word(&cursor, BLANKS),
                                             entry->value_place, diagnostics));
    uint32_t seen = 0;
    for (char *word = art_config_take_word(&cursor, BLANKS); *word;
         word = art_config_take_word(&cursor, BLANKS)) {
        Place place = entry->value_place;
        place.column += (int)(word - line);
        read_option(&layer, word, place, &seen, diagnostics);
    }
    free(line);
    return layer;
}

// A later file's rig replaces one that an earlier file gave, and those are before `first_own`.
static void add_rig(SpriteRigs *rigs, int first_own, SpriteRig rig, const ConfigSection *section,
                    Diagnostics *diagnostics) {
    const SpriteRig *found = rig.sprite != NO_SPRITE ? rigs_find(rigs, rig.sprite) : NULL;
    const ptrdiff_t earlier = found ? found - rigs->items : -1;
    if (earlier >= first_own)
        diagnose_error(diagnostics, section->place, "%s has a rig already: keep one",
                       section->name);
    else if (found)
        rigs->items[earlier].sprite = REPLACED;
    LIST_PUSH(rigs, rig);
}

static void read_rig(SpriteRigs *rigs, int first_own, const ConfigSection *section,
                     const Canvas *canvas, Diagnostics *diagnostics) {
    if (strcmp(section->type, "rig") != 0) {
        diagnose_error(diagnostics, section->place, "a heading here reads [rig SPRITE], not [%s]",
                       section->type);
        return;
    }
    SpriteRig rig = {.sprite = read_sprite(canvas, section->name, section->place, diagnostics)};
    if (section->entries.count == 0 || section->entries.count > MAX_LAYERS)
        diagnose_error(diagnostics, section->place, "a rig has 1 to %d layers, not %d", MAX_LAYERS,
                       section->entries.count);
    for (int i = 0; i < min_int(section->entries.count, MAX_LAYERS); i++)
        LIST_PUSH(&rig.layers, read_layer(&section->entries.items[i], canvas, diagnostics));
    add_rig(rigs, first_own, rig, section, diagnostics);
}

bool rigs_read(SpriteRigs *rigs, const Config *config, const Canvas *canvas,
               Diagnostics *diagnostics) {
    const int errors = diagnostics->errors;
    const int first_own = rigs->count;
    for (int i = 0; i < min_int(config->sections.count, MAX_RIGS + 2); i++) {
        if (i > MAX_RIGS)
            diagnose_error(diagnostics, config->sections.items[i].place,
                           "a file has at most %d rigs", MAX_RIGS);
        else if (i == 0)
            art_config_preamble(&config->sections.items[i], RIGS_FORMAT, diagnostics);
        else
            read_rig(rigs, first_own, &config->sections.items[i], canvas, diagnostics);
    }
    return diagnostics->errors == errors;
}

void rigs_free(SpriteRigs *rigs) {
    for (int i = 0; i < rigs->count; i++)
        free(rigs->items[i].layers.items);
    free(rigs->items);
    *rigs = (SpriteRigs){0};
}

const SpriteRig *rigs_find(const SpriteRigs *rigs, SpriteId sprite) {
    for (int i = 0; i < rigs->count; i++)
        if (rigs->items[i].sprite == sprite)
            return &rigs->items[i];
    return NULL;
}
