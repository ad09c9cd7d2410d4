// The summary of one past run, from which its replay can be opened while that is kept.
#pragma once

#include "app/app.h"
#include "profile/career/past_runs.h"

void past_run_open(App *app, const PastRun *past); // it takes a copy
