#!/bin/sh
# Prints the man page, made from the program's own help so that the two cannot differ.
# usage: man_page.sh REFUTE
set -eu
refute=$1

overview=$("$refute" --help)
{
  echo "@version $("$refute" --version)"
  echo "$overview"
  for command in $(echo "$overview" | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    echo "@command $command"
    "$refute" "$command" --help
  done
} | awk -f "$(dirname "$0")/man_page.awk"
