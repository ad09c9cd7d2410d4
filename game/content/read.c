// Reads definition files, layer by layer, into a Defs.
#include <string.h>

#include "base/os/file.h"
#include "content/changes.h"
#include "content/looks/theme_files.h"
#include "content/sections.h"

enum { DEFS_FORMAT = 1 };

// In `source`, this heading starts the next layer.
#define LAYER_HEADING "layer"

// The files that say what release 1.0 had in code, such as the attacks of each behaviour.
// The definitions in its replays lack them, so the Makefile builds them in as the lowest layer.
static const unsigned char BUILT_IN[] = {
#include "built_in_defs.inc"
};

typedef struct {
    LIST(Config) configs;
    DefSections sections;
    int layer;
    Text source;
    Diagnostics found;
} Loader;

// A file over the shipped ones may leave it out, as its pack has a format of its own.
static void read_format(Loader *loader, const ConfigSection *top, const char *path) {
    Diagnostics *diagnostics = &loader->found;
    static const char *const known[] = {"format"};
    int format = 0;
    if (!config_find(top, "format") && loader->layer == BUILT_IN_LAYER + 1)
        diagnose_error(diagnostics, (Place){path, 1, 1, NULL},
                       "a definition file starts with \"format = %d\"", DEFS_FORMAT);
    for (int i = 0; i < top->entries.count; i++) {
        const ConfigEntry *entry = &top->entries.items[i];
        if (strcmp(entry->key, "format") == 0)
            config_int(entry, 1, DEFS_FORMAT, &format, diagnostics);
        else
            config_unknown_key(entry, known, 1, diagnostics);
    }
}

static void begin_layer(Loader *loader, Place place) {
    if (loader->layer + 1 == MAX_LAYERS) {
        diagnose_error(&loader->found, place, "definitions have at most %d layers", MAX_LAYERS);
        return;
    }
    if (++loader->layer > BUILT_IN_LAYER + 1)
        text_add(&loader->source, "[" LAYER_HEADING "]\n");
}

static void add_section(Loader *loader, const ConfigSection *section) {
    sections_add(&loader->sections, section, loader->layer, &loader->found);
    if (loader->layer == BUILT_IN_LAYER)
        return;
    const bool had_room = loader->source.length <= DEFS_MAX_BYTES;
    text_format(&loader->source, "[%s %s]\n", section->type, section->name);
    for (int i = 0; i < section->entries.count; i++)
        text_format(&loader->source, "%s = %s\n", section->entries.items[i].key,
                    section->entries.items[i].value);
    if (had_room && loader->source.length > DEFS_MAX_BYTES)
        diagnose_error(&loader->found, section->place,
                       "all definitions together hold at most %d KiB, without their comments",
                       DEFS_MAX_BYTES >> 10);
}

static void add_text(Loader *loader, const char *path, const char *bytes, size_t size) {
    Config config = {0};
    if (config_parse(&config, path, bytes, size, &loader->found) && loader->layer != BUILT_IN_LAYER)
        read_format(loader, &config.sections.items[0], path);
    for (int i = 1; i < config.sections.count; i++) {
        const ConfigSection *section = &config.sections.items[i];
        if (strcmp(section->type, LAYER_HEADING) == 0 && section->entries.count == 0)
            begin_layer(loader, section->place);
        else
            add_section(loader, section);
    }
    LIST_PUSH(&loader->configs, config);
}

static void add_file(Loader *loader, const char *path) {
    Config config = {0};
    if (config_load(&config, path, &loader->found))
        read_format(loader, &config.sections.items[0], path);
    for (int i = 1; i < config.sections.count; i++)
        add_section(loader, &config.sections.items[i]);
    LIST_PUSH(&loader->configs, config);
}

static void add_themes(Loader *loader, const char *defs_folder) {
    PathList paths = theme_files_beside(defs_folder);
    for (int i = 0; i < paths.count; i++) {
        Config config = {0};
        const bool loaded = theme_file_load(&config, paths.items[i], &loader->found);
        for (int k = 1; loaded && k < config.sections.count; k++)
            add_section(loader, &config.sections.items[k]);
        LIST_PUSH(&loader->configs, config);
    }
    path_list_free(&paths);
}

// The first weapon is the fallback, so weapons.def is read before any file of the user's.
static void add_folder(Loader *loader, const char *folder) {
    PathList paths = folder_list(folder, ".def");
    begin_layer(loader, (Place){.path = folder});
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < paths.count; i++)
            if ((strcmp(path_name(paths.items[i]), "weapons.def") == 0) == (pass == 0))
                add_file(loader, paths.items[i]);
    path_list_free(&paths);
    add_themes(loader, folder);
}

static Loader loader_start(void) {
    Loader loader = {0};
    text_format(&loader.source, "format = %d\n", DEFS_FORMAT);
    add_text(&loader, "(built in)", (const char *)BUILT_IN, sizeof BUILT_IN);
    return loader;
}

// Names come first, so that a kind can refer to one that is defined later or in another file.
static void define_all(Loader *loader, Defs *defs, const char *origin) {
    const DefReader reader = {defs, &loader->sections, &loader->found};
    const DefSection *sections = loader->sections.list.items;
    const int count = loader->sections.list.count;
    sections_declare(&loader->sections, defs, &loader->found);
    sections_inherit(&loader->sections, &loader->found);
    for (int i = 0; i < count; i++)
        if (section_is_in_force(&sections[i]))
            SORTS[sections[i].sort].read(&reader, &sections[i]);
    // Sort by sort from the last, so that an enemy's check can rely on those of what it uses.
    for (int sort = SORT_COUNT - 1; sort >= 0 && loader->found.errors == 0; sort--)
        for (int i = 0; SORTS[sort].check && i < count; i++)
            if (sections[i].sort == (Sort)sort && section_is_in_force(&sections[i]))
                SORTS[sort].check(&reader, &sections[i]);
    if (defs->weapon_count == 0 || defs->weapons[0].ammo != 0)
        diagnose_error(&loader->found, (Place){.path = origin},
                       "the definitions (weapons.def) need a first [weapon] with ammo = 0, for "
                       "ships to fall back on");
}

// A fault in an inherited key is found once for each heir, and an earlier source's warnings have
// been given already.
static void report(const Diagnostics *found, Diagnostics *diagnostics) {
    Diagnostics left = {.errors = found->errors, .warnings = found->warnings};
    for (int i = 0; i < found->list.count; i++) {
        const Diagnostic *diagnostic = &found->list.items[i];
        const bool is_error = diagnostic->severity == SEVERITY_ERROR;
        --*(is_error ? &left.errors : &left.warnings);
        if (!diagnostic_is_repeat(found, i) &&
            (is_error || strcmp(diagnostic->path, DEFS_SOURCE_PATH) != 0))
            diagnostics_add_copy(diagnostics, diagnostic);
    }
    diagnostics->errors += left.errors;
    diagnostics->warnings += left.warnings;
}

static Defs *loader_finish(Loader *loader, const char *origin, Diagnostics *diagnostics) {
    Defs *defs = NEW(Defs);
    defs->source = loader->source;
    if (defs->source.length <= DEFS_MAX_BYTES) // or else it is refused already, and slow to read
        define_all(loader, defs, origin);
    const bool valid = loader->found.errors == 0;
    if (valid)
        defs->changes = changes_survey(defs, &loader->sections);
    report(&loader->found, diagnostics);
    diagnostics_free(&loader->found);
    sections_free(&loader->sections);
    for (int i = 0; i < loader->configs.count; i++)
        config_free(&loader->configs.items[i]);
    free(loader->configs.items);
    if (valid)
        return defs;
    defs_free(defs);
    return NULL;
}

Defs *defs_load_pack(const char *folder, const char *pack_folder, Diagnostics *diagnostics) {
    Loader loader = loader_start();
    add_folder(&loader, folder);
    if (pack_folder)
        add_folder(&loader, pack_folder);
    return loader_finish(&loader, pack_folder ? pack_folder : folder, diagnostics);
}

Defs *defs_load(const char *folder, Diagnostics *diagnostics) {
    return defs_load_pack(folder, NULL, diagnostics);
}

static Loader loader_with_text(const char *path, const char *bytes, size_t size) {
    Loader loader = loader_start();
    begin_layer(&loader, (Place){.path = path});
    add_text(&loader, path, bytes, size);
    return loader;
}

Defs *defs_parse(const char *path, const char *bytes, size_t size, Diagnostics *diagnostics) {
    Loader loader = loader_with_text(path, bytes, size);
    return loader_finish(&loader, path, diagnostics);
}

Defs *defs_extend(const Defs *base, const char *path, const ConfigSection *sections, int count,
                  Diagnostics *diagnostics) {
    Loader loader =
        loader_with_text(DEFS_SOURCE_PATH, text_string(&base->source), base->source.length);
    begin_layer(&loader, (Place){.path = path});
    for (int i = 0; i < count; i++)
        add_section(&loader, &sections[i]);
    Defs *defs = loader_finish(&loader, path, diagnostics);
    if (defs)
        defs->pack = base->pack;
    return defs;
}

Defs *defs_extend_with_file(const Defs *base, const char *path, Diagnostics *diagnostics) {
    Loader loader =
        loader_with_text(DEFS_SOURCE_PATH, text_string(&base->source), base->source.length);
    begin_layer(&loader, (Place){.path = path});
    add_file(&loader, path);
    return loader_finish(&loader, path, diagnostics);
}

void defs_free(Defs *defs) {
    if (!defs)
        return;
    text_free(&defs->source);
    changes_free(defs->changes);
    free(defs);
}
