#!/bin/sh
# Fails when more than ten files of game/ name one kind, such as ROLE_CRUSHER. The rest of the code
# should ask the kind's row for a trait or a hook. Also fails when a file searches a group by itself.
crowded=$(
    grep -roE '\b(ROLE|STEP|MOVE|FACE|WHEN|DO|MODE|GROUP)_[A-Z_]+\b' game | sort -u | cut -d: -f2 |
        grep -vE '_(COUNT|NAMES|TRAITS)$' | sort | uniq -c | awk '$1 > 10'
)
if [ -n "$crowded" ]; then
    printf 'Too many files name these kinds:\n%s\n' "$crowded" >&2
    exit 1
fi
echo "Kinds: each is named in ten files or fewer"

# A private loop over a group would be a contact that rules.c does not list and F1 does not draw.
# The line of fire only asks whether a crusher is in the way.
loops=$(grep -rlw group_find game | grep -vE 'sim/contact/(contact_pass|group_index)\.|line_of_fire' || true)
if [ -n "$loops" ]; then
    printf 'These search a group by themselves, and should be rows of sim/rules.c:\n%s\n' "$loops" >&2
    exit 1
fi
