#include "level/triggers.h"
#include "support/test.h"

// Two that shared one would give different levels one hash, and so one record.
TEST(each_event_and_action_has_a_hash_id_of_its_own) {
    for (TriggerEvent a = 0; a < WHEN_COUNT; a++)
        for (TriggerEvent b = 0; b < a; b++)
            if (TRIGGER_EVENT_TRAITS[a].hash_id == TRIGGER_EVENT_TRAITS[b].hash_id)
                ck_assert(a == WHEN_TIME && b == WHEN_START);
    for (ActionType a = 0; a < DO_COUNT; a++) {
        ck_assert_int_ne(ACTION_TRAITS[a].hash_id, ACTIONS_END_HASH_ID);
        for (ActionType b = 0; b < a; b++)
            ck_assert_int_ne(ACTION_TRAITS[a].hash_id, ACTION_TRAITS[b].hash_id);
    }
}
