# shellcheck shell=bash
# Writes the CSV files of results/. A certificate is listed only after assay-check has accepted it.
# shellcheck disable=SC2154 # root, results and scratch are set by tools/results

# Prints the processor seconds of a command, and drops its output.
cpu_seconds() {
  local TIMEFORMAT='%U %S'
  { time "$@" >/dev/null 2>&3; } 3>&2 2>"$scratch/time"
  awk '{ printf "%.2f\n", $1 + $2 }' "$scratch/time"
}

# prove VERDICT OPTION...: adds a row to proofs.csv.
prove() {
  local proof=$scratch/proof.jsonl
  cpu_seconds assay solve "${@:2}" --no-strategy --expect "$1" --certificate "$proof" >"$scratch/cost"
  cpu_seconds assay-check "$proof" >>"$scratch/cost"
  echo "assay solve ${*:2},$1,$(stat -c %s "$proof"),$(sha256sum <"$proof" | cut -c 1-64),$(
    paste -sd , "$scratch/cost"
  )" >>proofs.csv
}

# source_of FAMILY WEIGHINGS
source_of() {
  awk -F '\t' -v family="$1" -v budget="$2" '
    $1 == family && index(" " $2 " ", " " budget " ") { source = $3 }
    END { print source ? source : "no published value found" }' "$root/tools/dev/publish/sources.tsv"
}

# capacities FAMILY BUDGETS RULES...: each count above the capacity is refuted, up to the bound.
capacities() {
  local budget bound coins proved at_most count
  assay capacity "${@:3}" --weighings "$2" --format csv -o "$scratch/capacity.csv"
  while IFS=, read -r budget bound coins proved at_most; do
    if ((${coins:-0} > 0)); then prove feasible --coins "$coins" "${@:3}" --weighings "$budget"; fi
    for ((count = ${at_most:-0} + 1; count <= ${bound:-0}; count++)); do
      prove impossible --coins "$count" "${@:3}" --weighings "$budget"
    done
    echo "$1,$budget,$bound,$coins,$at_most,$proved,$(source_of "$1" "$budget")" >>capacities.csv
  done < <(tail -n +2 "$scratch/capacity.csv")
}

# For each count of coins up to $1: are two light fakes found in as few weighings as counting allows?
two_light_sweep() {
  local coins budget=0 outcomes=1 proof=$scratch/proof.jsonl
  echo "coins,counting_bound_weighings,verdict"
  for ((coins = 3; coins <= $1; coins++)); do
    while ((outcomes < coins * (coins - 1) / 2)); do ((outcomes *= 3, ++budget)); done
    assay solve --coins "$coins" --fakes 2 --kind light --weighings "$budget" --no-strategy \
      --certificate "$proof" >/dev/null
    assay-check "$proof" >/dev/null
    echo "$coins,$budget,$(sed -E '1!d; s/.*"verdict":"([a-z]+)".*/\1/' "$proof")"
  done
}

# write_records MOST_WEIGHINGS MOST_COINS_IN_THE_SWEEP
write_records() {
  local family first last rules verdict
  echo "command,verdict,certificate_bytes,certificate_sha256,solve_seconds,check_seconds" >proofs.csv
  echo "family,weighings,counting_bound,coins,at_most,proved,published" >capacities.csv
  while IFS=$'\t' read -r family first last rules; do
    read -ra rules <<<"$rules"
    capacities "$family" "$first..$((last < $1 ? last : $1))" "${rules[@]}"
  done < <(tail -n +2 "$root/tools/dev/publish/families.tsv")
  two_light_sweep "$2" >two-light-every-count.csv

  if (($1 < 16)); then return; fi
  while IFS=$'\t' read -r verdict rules; do
    read -ra rules <<<"$rules"
    prove "$verdict" "${rules[@]}"
  done < <(tail -n +2 "$root/tools/dev/publish/questions.tsv")
}

# Each new row must stand in the published file, timings aside.
expect_same_rows() {
  local file columns
  for file in *.csv; do
    columns=$([[ $file == proofs.csv ]] && echo 1-4 || echo 1-)
    comm -23 <(cut -d , -f "$columns" "$file" | sort) <(cut -d , -f "$columns" "$results/$file" | sort) \
      >"$scratch/unpublished"
    if [[ -s $scratch/unpublished ]]; then
      echo "results/$file lacks these rows; run tools/results:" >&2
      cat "$scratch/unpublished" >&2
      return 1
    fi
  done
}
