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
TRIGGER_ACTION(STOP, stop, action_stop, .hash_id = 4, .subject = NAMES_RUNNERS, .stops = true)
TRIGGER_ACTION(SAY, say, action_hint, .hash_id = 6, .takes_speaker = true, .takes_text = true, .cosmetic = true)
TRIGGER_ACTION(START, start, action_start, .hash_id = 7, .subject = NAMES_RUNNERS, .starts = true)
TRIGGER_ACTION(TOGGLE, toggle, action_toggle, .hash_id = 8, .subject = NAMES_SWITCHES,
               .opens = true, .closes = true, .starts = true, .stops = true)
TRIGGER_ACTION(WAIT, wait, action_wait, .hash_id = 9, .number = NUMBER_SECONDS, .waits = true)
TRIGGER_ACTION(ADD, add, action_add, .hash_id = 10, .subject = NAMES_COUNTERS, .number = NUMBER_STEP, .adds = true)
TRIGGER_ACTION(SET, set, action_set, .hash_id = 11, .subject = NAMES_COUNTERS, .number = NUMBER_VALUE, .sets = true)
TRIGGER_ACTION(WIN, win, action_win, .hash_id = 12, .wins = true)
TRIGGER_ACTION(LOSE, lose, action_lose, .hash_id = 13, .takes_text = true, .optional_text = true, .loses = true)
TRIGGER_ACTION(MUSIC, music, action_music, .hash_id = 14, .takes_piece = true, .cosmetic = true)
TRIGGER_ACTION(TELEPORT, teleport, action_teleport, .hash_id = 15, .subject = NAMES_PLACES, .teleports = true)
TRIGGER_ACTION(TEACH, teach, action_teach, .hash_id = 16, .takes_text = true, .optional_text = true, .cosmetic = true)
TRIGGER_ACTION(DARKEN, darken, action_switch_lights, .hash_id = 17, .cosmetic = true)
TRIGGER_ACTION(LIGHTEN, lighten, action_switch_lights, .hash_id = 18, .cosmetic = true)
// The next free hash_id is 19: see ACTIONS_END_HASH_ID.
// clang-format on
