// Writes the parts of a level as text that reads back the same. Each function appends one line,
// without its line end.
#pragma once

#include "level/format/blueprint.h"

void write_header(const Schema *schema, HeaderKey key, Setting setting, Text *out);
void write_thing(const Schema *schema, const Thing *thing, Text *out);
void write_symbol(const Schema *schema, uint32_t character, const Thing *thing, Text *out);
// The trigger's `first_action` is an index into `actions`.
void write_trigger(const TriggerSpec *trigger, const ActionSpec *actions, Text *out);
void write_translation(const Translation *translation, Text *out);

void write_quoted(const char *text, Text *out);
