// The page of an upgrade or a combination. One that has not been met keeps its card face down, and
// says how to come by it.
#pragma once

#include "app/app.h"
#include "app/screens/codex/catalogue.h"

void build_page_draw(App *app, const Catalogue *catalogue, const CodexEntry *entry, Aabb area);

// Its name and how to meet it, under its silhouette. This serves every sort of entry.
void unmet_card_draw(App *app, const CodexEntry *entry, Aabb area);
