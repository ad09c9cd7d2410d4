#include "level/generate/catalog.h"

#include <string.h>

#include "base/os/file.h"
#include "level/check/check.h"

// Each room is favoured at one depth in four, so that a run seldom meets it twice in a row.
enum { TURNS = 4, FAVOUR = 10 };

static bool suits_theme(const Blueprint *header, const char *theme) {
    const LevelField *field = &header->schema->header[HEADER_THEMES];
    int themes[ROOM_MAX_THEMES];
    const int count = field_choices(field, header->header[HEADER_THEMES].setting, themes);
    for (int i = 0; i < count; i++)
        if (strcmp(field->choices[themes[i]], theme) == 0)
            return true;
    return count == 0;
}

static int weight_of(const Blueprint *header, const char *name, const GenerateRequest *request) {
    const StockTheme theme = generate_theme(request->seed, request->depth);
    if (request->depth < (int)header->header[HEADER_DEPTH].setting.number ||
        !suits_theme(header, STOCK_THEME_NAMES[theme]))
        return 0;
    const HeaderValue *weight = &header->header[HEADER_WEIGHT];
    Rng rng = rng_seeded(hash_string(hash_u64(HASH_START, request->seed), name));
    return (weight->given ? (int)weight->setting.number : ROOM_USUAL_WEIGHT) *
           (rng_int(&rng, 0, TURNS - 1) == request->depth % TURNS ? FAVOUR : 1);
}

// Returns the entry, which stays valid until the next is added.
static CatalogEntry *add_room(Catalog *catalog, const Schema *schema, const char *path,
                              const GenerateRequest *request) {
    CatalogEntry entry = {0};
    Blueprint header = {0};
    if (!document_load(&entry.document, path, catalog->diagnostics) ||
        !blueprint_read_header(&header, &entry.document, schema, catalog->diagnostics)) {
        catalog->failed = true;
    } else if (blueprint_room_role(&header) == ROOM_NONE) {
        diagnose_error(catalog->diagnostics, document_place(&entry.document, 1, 1),
                       "a room needs a role: add a line such as `room = fight` above its map");
        catalog->failed = true;
    } else {
        entry.role = blueprint_room_role(&header);
        entry.weight = weight_of(&header, path_name(path), request);
    }
    blueprint_free(&header);
    LIST_PUSH(&catalog->entries, entry);
    return &catalog->entries.items[catalog->entries.count - 1];
}

// A pack's room takes the place of a shipped one of the same name.
static void add_folder(Catalog *catalog, const Schema *schema, const char *parent, bool shipped,
                       const GenerateRequest *request) {
    char *folder = path_join(parent, "rooms");
    PathList paths = folder_list(folder, ".lvl");
    const int earlier = catalog->entries.count;
    for (int i = 0; i < paths.count; i++) {
        bool replaced = file_is_same(paths.items[i], request->trial);
        for (int j = 0; j < earlier && !replaced; j++)
            replaced = strcmp(path_name(catalog->entries.items[j].document.path),
                              path_name(paths.items[i])) == 0;
        if (!replaced)
            add_room(catalog, schema, paths.items[i], request)->shipped = shipped;
    }
    path_list_free(&paths);
    free(folder);
}

bool catalog_open(Catalog *catalog, const GenerateRequest *request, Diagnostics *diagnostics) {
    *catalog = (Catalog){.defs = request->rooms.defs, .diagnostics = diagnostics};
    Schema *schema = schema_create(catalog->defs);
    if (request->trial) {
        CatalogEntry *entry = add_room(catalog, schema, request->trial, request);
        entry->trial = true;
        entry->weight = 1;
    }
    if (request->rooms.pack && !catalog->failed)
        add_folder(catalog, schema, request->rooms.pack, false, request);
    if (!catalog->failed) // a file that could not be read has left an entry without a path
        add_folder(catalog, schema, request->rooms.levels, true, request);
    schema_free(schema);
    return !catalog->failed;
}

void catalog_free(Catalog *catalog) {
    for (int i = 0; i < catalog->entries.count; i++) {
        CatalogEntry *entry = &catalog->entries.items[i];
        if (entry->schema) {
            room_free(&entry->room);
            blueprint_free(&entry->blueprint);
            schema_free(entry->schema);
        }
        document_free(&entry->document);
    }
    free(catalog->entries.items);
    *catalog = (Catalog){0};
}

bool catalog_has(const Catalog *catalog, RoomRole role) {
    for (int i = 0; i < catalog->entries.count; i++)
        if (catalog->entries.items[i].role == role && catalog->entries.items[i].weight > 0)
            return true;
    return false;
}

const CatalogEntry *catalog_trial(const Catalog *catalog) {
    return catalog->entries.count > 0 && catalog->entries.items[0].trial ? catalog->entries.items
                                                                         : NULL;
}

static bool passes_check(const CatalogEntry *entry, Diagnostics *diagnostics) {
    Level *level = level_compile(&entry->blueprint);
    const bool passes =
        level_check_compiled(level, &entry->blueprint, &entry->document, CHECK_STRICT, diagnostics);
    level_free(level);
    return passes;
}

// The tests check the shipped rooms, so only the others are checked here.
static bool read_whole(const Catalog *catalog, CatalogEntry *entry) {
    Diagnostics *diagnostics = catalog->diagnostics;
    entry->schema = schema_read(&entry->document, catalog->defs, diagnostics);
    return blueprint_read(&entry->blueprint, &entry->document, entry->schema, diagnostics) &&
           (entry->shipped || passes_check(entry, diagnostics)) &&
           room_survey(&entry->room, &entry->blueprint, &entry->document, diagnostics);
}

static CatalogEntry *draw(Catalog *catalog, Rng *rng, RoomRole role, bool taken) {
    CatalogEntry *drawn = NULL;
    int total = 0;
    for (int i = 0; i < catalog->entries.count; i++) {
        CatalogEntry *entry = &catalog->entries.items[i];
        if (entry->role != role || entry->weight == 0 || entry->taken != taken)
            continue;
        if (entry->trial && !taken)
            return entry;
        total += entry->weight;
        if (rng_int(rng, 1, total) <= entry->weight)
            drawn = entry;
    }
    return drawn;
}

CatalogEntry *catalog_pick(Catalog *catalog, Rng *rng, RoomRole role) {
    CatalogEntry *entry = draw(catalog, rng, role, false);
    if (!entry)
        entry = draw(catalog, rng, role, true);
    if (entry && !entry->schema && !read_whole(catalog, entry))
        catalog->failed = true;
    return catalog->failed ? NULL : entry;
}

void catalog_return_all(Catalog *catalog) {
    for (int i = 0; i < catalog->entries.count; i++)
        catalog->entries.items[i].taken = false;
}
