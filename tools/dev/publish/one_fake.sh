# shellcheck shell=bash
# Writes the folder one-fake: the classic facts.

write_one_fake() (
  mkdir -p one-fake/{strategies,certificates}
  cd one-fake || exit
  assay table --coins 1..82 --weighings 1..4 --reference 0,1 --kind light -o known-direction.md
  assay table --coins 1..42 --weighings 1..4 --reference 0,1 -o unknown-direction.md
  assay table --coins 1..42 --weighings 1..4 --reference 0,1 --goal identify -o identify.md
  assay table --coins 1..14 --weighings 3 --reference 0,1 -o three-weighings.html
  assay explain --parity --weighings 1..6 -o parity.md

  for coins in {3..12}; do
    assay solve --coins "$coins" --weighings 3 --expect feasible -o "strategies/$coins.json"
  done
  assay solve --coins 13 --reference 1 --weighings 3 --expect feasible -o strategies/13-reference.json
  for coins in 1 2 13 14; do
    assay solve --coins "$coins" --weighings 3 --expect impossible \
      --certificate "certificates/$coins.jsonl" >/dev/null
  done
  assay solve --coins 14 --reference 1 --weighings 3 --expect impossible \
    --certificate certificates/14-reference.jsonl >/dev/null
  assay-check strategies/* certificates/* >/dev/null
)
