# shellcheck shell=bash
# Writes scales.csv: the least budgets behind published values on other scales.

# least SOURCE WEIGHINGS OPTIONS: the checker must accept that this is the least budget.
least() {
  # shellcheck disable=SC2154 # scratch is set by tools/results
  local proof=$scratch/scales.jsonl
  eval "assay solve $3 --no-strategy --certificate \"\$proof\"" >/dev/null
  assay-check "$proof" | grep -Eq " in $2 (weighing|round)s?, and none does in fewer" ||
    { echo "$3 does not take $2" >&2 && return 1; }
  echo "\"$3\",$2,$1"
}

# most SOURCE WEIGHINGS OPTIONS COINS...: the most coins for that budget, for the next, and so on.
# Under these rules a strategy also serves fewer coins, so one more is all that must be refuted.
most() {
  local budget=$2 coins
  for coins in "${@:4}"; do
    least "$1" "$budget" "--coins $coins $3"
    least "$1" $((++budget)) "--coins $((coins + 1)) $3"
  done
}

# shuffled SOURCE COINS OPTIONS WEIGHINGS...: for so many coins, for one more, and so on.
shuffled() {
  local coins=$2 budget
  for budget in "${@:4}"; do least "$1" "$budget" "--weights 1..$((coins++)) --shuffled $3"; done
}

quick_rows_of_scales() {
  local two='--fakes 2 --kind light' bags='--coins 6 --scale spring --fakes 0..N --kind heavy'
  echo options,weighings,source
  most fedork/radio 2 "--scale spring $two" 3 5 8 13 22 38
  most "Kvant M28" 7 "--scale detector $two" 15 22
  most "OEIS A054961" 5 "--scale detector $two --fixed" 6 8 10 13
  least "OEIS A276661" 1 "$bags --bags 24"
  least "OEIS A276661" 2 "$bags --bags 23"
  most Khovanova 5 "--scales 2 --kind light" 3125
  shuffled "OEIS A036604" 2 "--pan-limit 1" 1 3 5 7 10 13 16
  shuffled "OEIS A186313" 2 "--truth 'as listed'" 1 2 2 2 2
}

slow_rows_of_scales() {
  most fedork/radio 8 "--scale spring --fakes 2 --kind light" 65
  shuffled "OEIS A360495" 7 "--pan-limit 1 --goal rank:4" 10
  shuffled "OEIS A186313" 7 "--truth 'as listed'" 3 3
}
