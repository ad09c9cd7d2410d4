// A run that waits for a pick, for tests of offers.
#pragma once

#include "modes/offer.h"

typedef struct {
    Defs *defs;
    Run *run;
} Picking;

// With these sections as its only definitions, or with the shipped ones for NULL.
Picking picking_start(Mode mode, const char *sections);
void picking_end(Picking *picking);

int picking_kind(const Picking *picking, const char *upgrade);
bool picking_suits(const Picking *picking, const char *upgrade);
bool offer_holds(const Offer *offer, int upgrade);
