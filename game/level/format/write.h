// Writes the parts of a level as text that reads back the same. Each adds one line, without its
// end.
#pragma once

#include "level/format/blueprint.h"

void write_header(const Schema *schema, HeaderKey key, Setting setting, Text *out);
void write_thing(const Schema *schema, const Thing *thing, Text *out);
void write_symbol(const Schema *schema, uint32_t character, const Thing *thing, Text *out);
void write_trigger(const TriggerSpec *rule, const ActionSpec *steps,
                   Text *out); // `first_action` indexes `steps`
void write_translation(const Translation *translation, Text *out);

void write_quoted(const char *text, Text *out);
