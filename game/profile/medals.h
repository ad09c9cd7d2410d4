// The best attempts at challenges, and their medals.
#pragma once

#include "modes/challenge_list.h"
#include "profile/save.h"

// The key of a challenge's records. A shipped one has its name, unless its definitions were
// changed. Any other has that of its stage, which holds the level's hash.
void medal_key(int challenge, const char *path, const Level *level, char key[LEVEL_KEY_SIZE]);

// NULL when it was never won, alone or by a crew as asked.
const ChallengeRecord *save_challenge_record(const Save *save, const char *key, bool crew);

// The better of the solo and the crew's medal. `name` is one of CHALLENGE_NAMES.
Medal save_medal(const Save *save, const char *name);

// How many of the shipped challenges have that medal or a better one.
int save_count_medals(const Save *save, Medal least);

// Keeps the better of this and the record so far. Of two equal results the better is the one
// without assists, and then the faster.
ChallengeNews save_add_attempt(Save *save, Metric metric, ChallengeRecord attempt);

// Adds a won attempt at a level that has a measure.
ChallengeNews medals_record(Save *save, const Run *run, const RunStage *stage, const World *world);

// Adds the plain file name of a record's replay.
void medal_slot_name(const char *pack_id, const char *key, bool crew, Text *slot);

void medals_read(Save *save, const ConfigSection *section, Diagnostics *diagnostics);
void medals_write(const Save *save, Text *out);
