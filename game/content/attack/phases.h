// Reads how an enemy fights: its behaviour, its own keys and its [phase] sections.
#pragma once

#include "content/keys.h"

// The keys that an [enemy], a [behaviour] and a [phase] can all have.
KeyTable phase_keys(void);

// Fills in the enemy's phases. Its other keys must have been read.
void phases_read(const DefReader *reader, const DefSection *section, const DefSection *behaviour);

// Reads each phase of a behaviour, only to report its faults.
void phases_check_behaviour(const DefReader *reader, const DefSection *behaviour);

// True for a numbered section that belongs to `owner`, rather than to a namesake in another layer.
bool phase_belongs_to(const DefSection *phase, const DefSection *owner);
