// Every event that a trigger can wait for, as in `on enter hall`. Each row is
//
//     TRIGGER_EVENT(ENUM, name, condition, traits)
//
// The condition is a TriggerCondition that a file of sim/mission/ defines, and triggers.h explains
// the traits. A file defines TRIGGER_EVENT to pick its columns, and then includes this one.

// clang-format off
TRIGGER_EVENT(START, start, level_has_started,
              .hash_id = 0)

// The same as `start after`, so it hashes alike.
TRIGGER_EVENT(TIME, time, level_has_started,
              .hash_id = 0, .takes_seconds = true)

TRIGGER_EVENT(ENTER, enter, area_has_ship,
              .hash_id = 2, .subject = NAMES_AREAS, .locks_in = true)

TRIGGER_EVENT(DEAD, dead, all_are_dead,
              .hash_id = 3, .subject = NAMES_MORTALS)

TRIGGER_EVENT(PRESSED, pressed, plate_is_down,
              .hash_id = 4, .subject = NAMES_PLATES, .repeats = true)

TRIGGER_EVENT(RELEASED, released, plate_is_down,
              .hash_id = 5, .subject = NAMES_PLATES, .repeats = true, .on_end = true,
              .why_never = "it needs a plate in reach that has hold=true")

TRIGGER_EVENT(TAKEN, taken, pickup_was_taken,
              .hash_id = 6, .subject = NAMES_PICKUPS)
// clang-format on
