#include "content/behaviours.h"

const char *const BEHAVIOUR_NAMES[BEHAVIOUR_COUNT] = {
#define BEHAVIOUR(UPPER, name, ...) #name,
#include "content/behaviour_table.h"
#undef BEHAVIOUR
};

const BehaviourTraits BEHAVIOUR_TRAITS[BEHAVIOUR_COUNT] = {
#define BEHAVIOUR(UPPER, name, ...) {__VA_ARGS__},
#include "content/behaviour_table.h"
#undef BEHAVIOUR
};
