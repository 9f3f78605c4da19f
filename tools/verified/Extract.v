(** The checker as OCaml. The directives below are trusted: they replace unary numbers by those of
    reader/natural.ml. *)
From Coq Require Import Arith Extraction ExtrOcamlBasic.
From Assay Require Checker ListedChecker.

Extract Inductive nat => "Natural.t" ["Natural.zero" "Natural.succ"] "Natural.case".

(** Coq's library has each operation under two names. *)
Extract Inlined Constant Init.Nat.add => "Natural.add".
Extract Inlined Constant Nat.add => "Natural.add".
Extract Inlined Constant Init.Nat.sub => "Natural.sub".
Extract Inlined Constant Nat.sub => "Natural.sub".
Extract Inlined Constant Init.Nat.mul => "Natural.mul".
Extract Inlined Constant Nat.mul => "Natural.mul".
Extract Inlined Constant Init.Nat.min => "Natural.min".
Extract Inlined Constant Nat.min => "Natural.min".
Extract Inlined Constant Init.Nat.max => "Natural.max".
Extract Inlined Constant Nat.max => "Natural.max".
Extract Inlined Constant Nat.div => "Natural.div".
Extract Inlined Constant Nat.eqb => "Natural.equal".
Extract Inlined Constant Nat.leb => "Natural.at_most".
Extract Inlined Constant Nat.ltb => "Natural.below".

(** OCaml calls these two slowly, as functions of a tuple. *)
Extraction Inline fst snd.

Extraction "verified.ml" Checker.check.
Extraction "listed.ml" ListedChecker.check.
