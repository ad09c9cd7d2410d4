#!/bin/sh
# Fails when more than ten files of game/ name one kind, such as ROLE_CRUSHER. The rest of the code
# should ask the kind's row for a trait or a hook.
crowded=$(
    grep -roE '\b(ROLE|BEHAVIOUR|WHEN|DO|MODE|GROUP)_[A-Z_]+\b' game | sort -u | cut -d: -f2 |
        grep -vE '_(COUNT|NAMES|TRAITS)$' | sort | uniq -c | awk '$1 > 10'
)
if [ -n "$crowded" ]; then
    printf 'Too many files name these kinds:\n%s\n' "$crowded" >&2
    exit 1
fi
echo "Kinds: each is named in ten files or fewer"
