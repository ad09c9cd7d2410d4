#include "content/fixtures.h"

const char *const ROLE_NAMES[ROLE_COUNT] = {
#define FIXTURE(UPPER, name, ...) #name,
#include "content/fixture_table.h"
#undef FIXTURE
};

const FixtureTraits FIXTURE_TRAITS[ROLE_COUNT] = {
#define FIXTURE(UPPER, name, hooks, properties, ...) {__VA_ARGS__},
#include "content/fixture_table.h"
#undef FIXTURE
};
