// Every event that a trigger can wait for, as in `on enter hall`. Each row is
//
//     TRIGGER_EVENT(ENUM, name, condition, traits)
//
// The condition is a TriggerCondition that a file of sim/mission/ defines, and triggers.h explains
// the traits. A file defines TRIGGER_EVENT to pick its columns, and then includes this one.

// clang-format off
TRIGGER_EVENT(START, start, time_has_passed,
              .hash_id = 0)

// The same as `start after`, so it hashes alike.
TRIGGER_EVENT(TIME, time, time_has_passed,
              .hash_id = 0, .number = NUMBER_SECONDS)

TRIGGER_EVENT(ENTER, enter, area_has_ship,
              .hash_id = 2, .subject = NAMES_AREAS, .locks_in = true)

TRIGGER_EVENT(DEAD, dead, all_are_dead,
              .hash_id = 3, .subject = NAMES_MORTALS)

TRIGGER_EVENT(PRESSED, pressed, plate_is_down,
              .hash_id = 4, .subject = NAMES_PLATES, .repeats = true)

TRIGGER_EVENT(RELEASED, released, plate_is_down,
              .hash_id = 5, .subject = NAMES_PLATES, .repeats = true, .on_end = true,
              .why_never = "it needs a plate in reach that has hold=true")

TRIGGER_EVENT(TAKEN, taken, name_was_taken,
              .hash_id = 6, .subject = NAMES_PICKUPS)

TRIGGER_EVENT(LEAVE, leave, area_has_ship,
              .hash_id = 7, .subject = NAMES_AREAS, .on_end = true)

TRIGGER_EVENT(FOUND, found, name_was_taken,
              .hash_id = 8, .subject = NAMES_FINDS)

TRIGGER_EVENT(COUNTED, count, counter_has_reached,
              .hash_id = 9, .subject = NAMES_COUNTERS, .number = NUMBER_VALUE,
              .why_never = "no trigger that fires takes the counter that far")

TRIGGER_EVENT(HEALTH, health, health_has_fallen,
              .hash_id = 10, .subject = NAMES_MORTALS, .number = NUMBER_PERCENT, .any_boss = true)

TRIGGER_EVENT(PHASE, phase, phase_has_begun,
              .hash_id = 11, .subject = NAMES_MORTALS, .number = NUMBER_PHASE, .any_boss = true)

TRIGGER_EVENT(SLAM, slam, slam_has_happened,
              .hash_id = 12, .subject = NAMES_SOLIDS, .optional_name = true, .repeats = true,
              .momentary = true)

TRIGGER_EVENT(LEFT, left, few_are_left,
              .hash_id = 13, .subject = NAMES_MORTALS, .number = NUMBER_LEFT)

TRIGGER_EVENT(PULSE, pulse, ship_has_pulsed,
              .hash_id = 14, .repeats = true, .momentary = true, .at_will = true)
// clang-format on
