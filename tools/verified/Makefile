# Builds the verified checker in the current folder. See run, which calls it.
# Coq writes beside its sources, so they are copied here first.
source := $(dir $(firstword $(MAKEFILE_LIST)))
proofs := $(patsubst $(source)%,%,$(wildcard $(source)*.v $(source)*/*.v))
# In the order of their dependencies.
modules := natural.mli natural.ml verified.mli verified.ml listed.mli listed.ml fields.ml \
           claim.ml notation.ml coins.ml certificate.ml exported.ml \
           game.ml lower_end.ml upper_end.ml main.ml
reader := $(filter-out verified.% listed.%,$(modules))

.DELETE_ON_ERROR:

# Extracted code has unused names and shadows others, so the warnings about those are off.
assay-verified: $(reader) Extract.vo
	ocamlfind ocamlopt -inline 100 -w +a-4-20-27-32..42-44-45-70 \
	  -package zarith,yojson -linkpkg $(modules) -o $@

$(proofs): %: $(source)%
	install -D -m 644 $< $@

$(reader): %: $(source)reader/%
	install -m 644 $< $@

%.vo: %.v
	coqc -q -noglob -R . Assay $<

assumptions.txt: Theorems.v Checker.vo ListedChecker.vo theorems/Dyson.vo
	coqc -q -noglob -R . Assay $< >$@

dependencies.mk: $(proofs)
	coqdep -R . Assay $^ >$@

include dependencies.mk
