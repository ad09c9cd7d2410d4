#include <stdio.h>

#include "app/cli.h"
#include "app/commands/file_kinds.h"
#include "app/commands/link.h"
#include "app/start_error.h"
#include "base/os/heap.h"
#include "base/os/program.h"
#include "base/printed_errors.h"

static Status run_on_files(const Arguments *arguments) {
    return arguments_name_right_kinds(arguments) ? arguments->command->run(arguments)
                                                 : STATUS_FAILED;
}

static Status run(const Arguments *arguments) {
    if (arguments->version) {
        puts("pushout " PUSHOUT_VERSION);
        return STATUS_OK;
    }
    if (!arguments->help)
        return run_with_links(arguments, run_on_files);
    Text help = {0};
    cli_help(arguments->command, &help);
    fputs(text_string(&help), stdout);
    text_free(&help);
    return STATUS_OK;
}

static void refuse_usage(const Subcommand *command, const char *error) {
    fprintf(stderr, "pushout: error: %s\nTry `pushout %s%s--help`.\n", error,
            command ? command->name : "", command ? " " : "");
    diagnose_error(printed_errors(), (Place){0}, "%s", error);
}

int main(int argc, char **argv) {
    PathList words = program_start(argc, argv);
    const char *const *items = (const char *const *)words.items;
    heap_keep_large_blocks_untouched();
    Arguments arguments;
    Text error = {0};
    Status status = STATUS_USAGE;
    if (cli_parse(&arguments, words.count, items, &error))
        status = run(&arguments);
    else
        refuse_usage(arguments.command, text_string(&error));
    if (status != STATUS_OK)
        start_error_show(&arguments, cli_is_from_launcher(words.count, items));
    if ((fflush(stdout) != 0 || ferror(stdout)) && status == STATUS_OK) {
        fputs("pushout: error: cannot write to standard output\n", stderr);
        status = STATUS_FAILED;
    }
    text_free(&error);
    cli_free(&arguments);
    path_list_free(&words);
    return (int)status;
}
