// Lets a link stand for a LEVEL on the command line.
#pragma once

#include "app/arguments.h"

// Calls `run` with each link among its operands replaced by a file that holds the link's
// level. Nothing is fetched: the level is in the link itself.
Status run_with_links(const Arguments *arguments, Status (*run)(const Arguments *arguments));
