// Every action that a trigger can run, as in `open north`. Each row is
//
//     TRIGGER_ACTION(ENUM, name, function, traits)
//
// The function is an ActionFunction that a file of sim/mission/ defines, and triggers.h explains
// the traits. A file defines TRIGGER_ACTION to pick its columns, and then includes this one.

// clang-format off
TRIGGER_ACTION(SPAWN, spawn, action_spawn, .hash_id = 0, .subject = NAMES_WAVES, .spawns = true)
TRIGGER_ACTION(OPEN, open, action_open, .hash_id = 1, .subject = NAMES_BARRIERS, .opens = true)
TRIGGER_ACTION(CLOSE, close, action_close, .hash_id = 2, .subject = NAMES_BARRIERS, .closes = true)
TRIGGER_ACTION(HINT, hint, action_hint, .hash_id = 3, .takes_text = true, .cosmetic = true)
TRIGGER_ACTION(STOP, stop, action_stop, .hash_id = 4, .subject = NAMES_WAVES, .stops = true)
TRIGGER_ACTION(SAY, say, action_hint, .hash_id = 6, .takes_speaker = true, .takes_text = true, .cosmetic = true)
// The next free hash_id is 7: see ACTIONS_END_HASH_ID.
// clang-format on
