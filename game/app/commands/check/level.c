#include <inttypes.h>

#include "app/commands/check/checks.h"
#include "app/commands/check/evidence.h"
#include "app/commands/json_lines.h"
#include "app/level_file.h"
#include "app/level_pack.h"
#include "content/pack/campaign/check.h"
#include "level/format/schema.h"
#include "level/tiled/open.h"
#include "view/check/art_check.h"
#include "view/check/script_check.h"

static json_t *counts_json(const Level *level) {
    Schema *schema = schema_create(level->defs);
    int counts[SCHEMA_MAX_KINDS] = {0};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class != OBJECT_START && object->class != OBJECT_WALL)
            counts[schema_kind_of(schema, object) - schema->kinds] += object->count;
    }
    json_t *by_kind = json_object();
    for (int i = 0; i < schema->kind_count; i++)
        if (counts[i] != 0)
            json_object_set_new(by_kind, schema->kinds[i].name, json_integer(counts[i]));
    free(schema);
    return by_kind;
}

static void describe(Report *report, const Level *level) {
    json_object_set_new(report->facts, "title", jsonl_text(level->title));
    json_object_set_new(report->facts, "width", json_integer(level->width));
    json_object_set_new(report->facts, "height", json_integer(level->height));
    json_object_set_new(report->facts, "goal", json_string(GOAL_NAMES[level->goal]));
    json_object_set_new(report->facts, "hash", jsonl_hash(level->hash));
    json_object_set_new(report->facts, "changed_definitions", json_boolean(level->changed_defs));
    json_object_set_new(report->facts, "counts", counts_json(level));
    text_format(&report->summary, "%s%s%d x %d, goal %s, hash %016" PRIx64, level->title,
                *level->title ? ", " : "", level->width, level->height, GOAL_NAMES[level->goal],
                level->hash);
    text_add(&report->summary, level->changed_defs ? ", changed definitions" : "");
}

// Outside a pack there are no speakers to know, and `say` shows the name as it is written.
static void check_speakers(const char *path, const Level *level, const Pack *pack,
                           Diagnostics *diagnostics) {
    for (int t = 0; !pack->shipped && t < level->triggers.count; t++) {
        const Trigger *trigger = &level->triggers.items[t];
        for (int i = 0; i < trigger->action_count; i++) {
            const Action *action = &level->actions.items[trigger->first_action + i];
            if (action->speaker && *action->speaker)
                campaign_check_speaker(&pack->campaign, action->speaker,
                                       (Place){path, trigger->line, action->column, NULL},
                                       diagnostics);
        }
    }
}

// The text of a Tiled map is not that of its file, so there a message only quotes its line.
static void check_art(const char *path, const LevelFile *file, const GameData *data,
                      Diagnostics *diagnostics) {
    const int first = diagnostics->list.count;
    art_check_level(data_search_path(data), file->level, path, &file->source, diagnostics);
    script_check_level(file->level, path, &file->source, diagnostics);
    for (int i = first; level_path_is_tiled(path) && i < diagnostics->list.count; i++)
        diagnostics->list.items[i].line = diagnostics->list.items[i].column = 0;
}

void check_level(Report *report, const GameData *data) {
    Diagnostics diagnostics = {0};
    LevelFile file;
    level_pack_check_name(report->path, data->pack, &diagnostics);
    if (level_file_check(&file, report->path, data->defs, report->arguments->players,
                         &diagnostics)) {
        describe(report, file.level);
        check_art(report->path, &file, data, &diagnostics);
        check_speakers(report->path, file.level, data->pack, &diagnostics);
        evidence_weigh(report, file.level, data->pack, &diagnostics);
    } else {
        level_pack_suggest(report->path, data, &diagnostics);
    }
    report_take(report, &diagnostics);
    level_file_free(&file);
}
