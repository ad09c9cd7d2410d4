#include "app/commands/bot_stop.h"

#include "app/commands/json_lines.h"
#include "base/text/unicode.h"

static void add_tiles(json_t *object, Vec2 position) {
    json_object_set_new(object, "x", jsonl_float(roundf(position.x / TILE * 10) / 10));
    json_object_set_new(object, "y", jsonl_float(roundf(position.y / TILE * 10) / 10));
}

static void add_thing(json_t *stopped, const char *key, const StopThing *thing) {
    if (!thing->kind[0])
        return;
    json_t *object = json_pack("{s:o, s:o, s:i}", "kind", jsonl_text(thing->kind), "name",
                               jsonl_text(thing->name), "line", thing->line);
    if (thing->has_position)
        add_tiles(object, thing->position);
    json_object_set_new(stopped, key, object);
}

void bot_stop_add_json(json_t *result, const BotStop *stop) {
    if (stop->reason == STOP_NONE)
        return;
    json_t *stopped = json_pack("{s:s}", "reason", STOP_REASON_NAMES[stop->reason]);
    add_tiles(stopped, stop->position);
    json_object_set_new(stopped, "line", json_integer(bot_stop_culprit(stop)->line));
    json_object_set_new(stopped, "aim", json_string(stop->aim));
    add_thing(stopped, "target", &stop->target);
    add_thing(stopped, "cause", &stop->cause);
    json_object_set_new(stopped, "message", jsonl_text(stop->sentence));
    json_object_set_new(result, "stopped", stopped);
}

Place bot_stop_place(const BotStop *stop, const char *path) {
    const StopThing *thing = bot_stop_culprit(stop);
    return (Place){.path = path, .line = thing->line, .column = thing->column};
}

void bot_stop_print(const BotStop *stop, const char *path) {
    if (stop->reason == STOP_NONE)
        return;
    const Place place = bot_stop_place(stop, path);
    Text line = {0};
    text_add_printable(&line, path);
    if (place.line > 0)
        text_format(&line, ":%d:%d", place.line, max_int(place.column, 1));
    text_add(&line, ": note: ");
    text_add_printable(&line, stop->sentence);
    fflush(stdout);
    fprintf(stderr, "%s\n", line.data);
    text_free(&line);
}
