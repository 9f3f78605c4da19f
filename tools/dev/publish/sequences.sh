# shellcheck shell=bash
# Writes the folder sequences: least budgets as b-files and plots.

# sequence NAME OPTION...: every value is certified, and the checker accepts each certificate.
sequence() {
  # shellcheck disable=SC2154 # scratch is set by tools/results
  local store=$scratch/store-$1
  assay table "${@:2}" --store "$store" --certificates --format bfile -o "sequences/$1.txt"
  assay table "${@:2}" --store "$store" -o "sequences/$1.svg"
  find "$store" -name '*.jsonl' -print0 | xargs -0 -n 200 -P "$(nproc)" assay-check >/dev/null
  rm -r "$store"
}

write_sequences() {
  mkdir -p sequences
  sequence one-fake --coins 3..1000
  sequence two-light --coins 2..600 --fakes 2 --kind light
  sequence all-equal --coins 1..16 --fakes 0..N-1 --kind light --goal detect
  sequence sorting --coins 1..29 --reference N --fakes 0..N --kind light
  sequence pair --coins 2..24 --fakes 2 --kind opposed --sizes unknown --goal direction
}
