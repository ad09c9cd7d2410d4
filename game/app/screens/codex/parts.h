// The pieces that the codex's pages share.
#pragma once

#include "app/app.h"
#include "app/screens/codex/catalogue.h"

Color entry_color(const Defs *defs, const CodexEntry *entry);

// It is a silhouette until it has been met. An enemy moves when `seconds` is above 0.
void entry_draw(App *app, const CodexEntry *entry, Vec2 center, float size, float seconds);

// A small heading, and a line from it to the right of `row`.
void codex_rule_draw(App *app, const char *key, Aabb row, Color color);

typedef struct {
    const char *key; // of its label
    Phrase value;
} Reading;

// Side by side, each with its value over its label.
void readings_draw(App *app, const Reading *readings, int count, Aabb area, Color color);

// One under another, with the value on the right.
void readings_draw_rows(App *app, const Reading *readings, int count, Aabb area);

Phrase phrase_decimal(float value); // to two places at most
Phrase phrase_percent(const Language *language, int part, int whole);
