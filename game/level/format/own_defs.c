// Reads a level's own definitions into the schema that the rest of the level is read with.
#include <string.h>

#include "level/format/blueprint.h"
#include "level/format/def_lines.h"

enum { REPAIR_ROUNDS = 4 };

typedef struct {
    const Document *document;
    const Defs *base;
    bool *wanted; // by line
} OwnLines;

// The section that a message about a lower layer is most likely due to.
static Place blame(const Config *config, const Defs *base, const Diagnostic *fault) {
    for (int i = 1; i < config->sections.count; i++) {
        const ConfigSection *section = &config->sections.items[i];
        if (fault->line_text
                ? strstr(fault->message, section->name) || strstr(fault->line_text, section->name)
                : strcmp(section->name, base->weapons[0].name) == 0)
            return section->place;
    }
    return config->sections.items[config->sections.count - 1].place;
}

// A section can make a key of a lower layer wrong. The level's maker must be shown their own line.
static void report(const OwnLines *lines, const Config *config, const Diagnostics *found,
                   Diagnostics *diagnostics) {
    Diagnostics unlisted = {.errors = found->errors, .warnings = found->warnings};
    for (int i = 0; i < found->list.count; i++) {
        const Diagnostic *fault = &found->list.items[i];
        --*(fault->severity == SEVERITY_ERROR ? &unlisted.errors : &unlisted.warnings);
        if (fault->line > 0 && strcmp(fault->path, DEFS_SOURCE_PATH) != 0)
            diagnostics_add_copy(diagnostics, fault);
        else if (fault->line_text)
            diagnose_error(diagnostics, blame(config, lines->base, fault),
                           "this does not fit \"%s\" in the definitions that it lies over: %s",
                           fault->line_text, fault->message);
        else
            diagnose_error(diagnostics, blame(config, lines->base, fault), "%s", fault->message);
    }
    diagnostics->errors += unlisted.errors;
    diagnostics->warnings += unlisted.warnings;
}

// NULL after errors.
static Defs *read_wanted(const OwnLines *lines, Diagnostics *diagnostics) {
    Diagnostics found = {0};
    Config config;
    def_lines_parse(lines->document, lines->wanted, &config, &found);
    Defs *defs = defs_extend(lines->base, lines->document->path, config.sections.items + 1,
                             config.sections.count - 1, &found);
    report(lines, &config, &found, diagnostics);
    if (found.errors > 0) {
        defs_free(defs);
        defs = NULL;
    }
    diagnostics_free(&found);
    config_free(&config);
    return defs;
}

static bool is_heading(const Document *document, int line) {
    return scan_peek(document_scan(document, line)) == '[';
}

// An error at a heading first costs the section its keys, and the next time its name.
static void drop_line(OwnLines *lines, int line) {
    const Document *document = lines->document;
    bool had_keys = false;
    for (int key = line + 1;
         is_heading(document, line) && key <= document->lines.count && !is_heading(document, key);
         key++) {
        had_keys |= lines->wanted[key];
        lines->wanted[key] = false;
    }
    lines->wanted[line] = had_keys;
}

// The definitions without their faulty lines, or NULL. With them, one typo does not make an unknown
// kind of every object, and an editor goes on showing those objects.
static Defs *read_stand_ins(OwnLines *lines) {
    Defs *defs = NULL;
    for (int round = 0; round < REPAIR_ROUNDS && !defs; round++) {
        Diagnostics found = {0};
        defs = read_wanted(lines, &found);
        for (int i = 0; i < found.list.count; i++) {
            const Diagnostic *fault = &found.list.items[i];
            if (fault->severity == SEVERITY_ERROR && fault->line > 0)
                drop_line(lines, fault->line);
        }
        diagnostics_free(&found);
    }
    return defs;
}

Schema *schema_read(const Document *document, const Defs *base, Diagnostics *diagnostics) {
    OwnLines lines = {document, base, def_lines_mark(document)};
    if (!lines.wanted)
        return schema_create(base);
    Defs *own = read_wanted(&lines, diagnostics);
    const bool broken = !own;
    if (broken)
        own = read_stand_ins(&lines);
    Schema *schema = schema_create(own ? own : base);
    schema->base_defs = base;
    schema->own_defs = own;
    schema->broken = broken;
    free(lines.wanted);
    return schema;
}

void schema_free(Schema *schema) {
    if (schema)
        defs_free(schema->own_defs);
    free(schema);
}

void level_take_defs(Level *level, Schema *schema) {
    level->base_defs = schema->base_defs;
    level->own_defs = schema->own_defs;
    schema->own_defs = NULL;
}
