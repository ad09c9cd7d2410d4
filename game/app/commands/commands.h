// Each subcommand has a file of its own. Before one runs, its flags and the number of its operands
// have been checked. Results go to standard output and messages to standard error.
#pragma once

#include "app/arguments.h"

Status run_open(const Arguments *arguments);
Status run_play(const Arguments *arguments);
Status run_edit(const Arguments *arguments);
Status run_check(const Arguments *arguments);
Status run_list(const Arguments *arguments);
Status run_bot(const Arguments *arguments);
Status run_sim(const Arguments *arguments);
Status run_shot(const Arguments *arguments);
Status run_replay(const Arguments *arguments);
Status run_convert(const Arguments *arguments);
Status run_tileset(const Arguments *arguments);
Status run_generate(const Arguments *arguments);
Status run_new(const Arguments *arguments);
Status run_pack(const Arguments *arguments);
Status run_link(const Arguments *arguments);

enum { SUBCOMMAND_COUNT = 14 };

extern const Subcommand SUBCOMMANDS[SUBCOMMAND_COUNT];

// `pushout FILE`, which the help does not list among the commands.
extern const Subcommand OPEN_FILE;

const Subcommand *subcommand_find(const char *name); // or NULL
