// Answers what a web page asks of the game: see platform/transfer.h.
#pragma once

#include "app/app.h"
#include "platform/transfer.h"

TransferHooks page_requests(App *app);
DropLimits page_drop_limits(void);
