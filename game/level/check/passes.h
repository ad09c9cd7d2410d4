// The passes of a level check, in the order in which they run. Each has a file of its own,
// and reports the problems that it finds through the checker.
#pragma once

#include "level/check/checker.h"

void check_placement(Checker *checker);  // fills in `misplaced`
void check_mechanisms(Checker *checker); // only when every line was read
void check_routes(Checker *checker);
void check_references(Checker *checker);
void check_marks(Checker *checker);
void check_room(Checker *checker); // only when every line was read
void check_reachability(Checker *checker);
void check_limits(Checker *checker);
