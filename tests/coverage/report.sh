#!/bin/sh
# Usage: report.sh BUILD CORE_LAYERS SDL_LAYERS
# A line of a header counts once, and as run when any file that includes it ran it.
set -eu
find game -name '*.c' | sed "s|\(.*\)\.c$|$1/sanitized/\1.o|" |
    xargs gcov --stdout 2>/dev/null | awk -F: -v core="$2" -v sdl="$3" -v missed="$1/missed.txt" '
    $3 == "Source" && $2 == 0 { file = $4 }
    file ~ /^game\// && $2 > 0 && $1 !~ /-/ { runs[file ":" ($2 + 0)] += $1 }
    END {
        sort = "sort -t: -k1,1 -k2n >" missed
        for (line in runs) {
            split(line, parts, "/")
            lines[parts[2]]++
            if (runs[line] > 0) covered[parts[2]]++; else print line | sort
        }
        close(sort)
        core_count = split(core, folders, " ")
        count = split(core " " sdl, folders, " ")
        for (i = 1; i <= count; i++) {
            name = folders[i]
            percent = lines[name] ? 100 * covered[name] / lines[name] : 0
            short = i <= core_count && percent < 90
            printf "%-10s %5.1f%% of %5d lines%s\n", name, percent, lines[name], short ? "  BELOW 90%" : ""
            failed += short
        }
        print "The lines that never ran are listed in " missed
        exit (failed > 0)
    }'
