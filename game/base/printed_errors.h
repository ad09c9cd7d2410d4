// The errors that have gone to standard error, which nobody reads after a double click.
#pragma once

#include "base/diagnostics.h"

Diagnostics *printed_errors(void); // diagnostics_print adds to them
