(** What is proved, in the words of Spec.v and ListedSpec.v alone, and what each proof assumes: nothing. *)
From Coq Require Import Arith.
From Assay Require Import Spec.
From Assay Require Checker Dyson Parity ListedSpec ListedChecker.

Theorem accepted_claims_hold :
  forall p claim steps, Checker.check p claim steps = Checker.Accepted -> holds p claim.
Proof. exact Checker.check_sound. Qed.
Print Assumptions accepted_claims_hold.

Theorem accepted_claims_of_games_hold :
  forall game lower_end upper_end claim,
    ListedChecker.check game lower_end upper_end claim = true -> ListedSpec.holds game claim.
Proof. exact ListedChecker.check_sound. Qed.
Print Assumptions accepted_claims_of_games_hold.

Definition one_fake (coins : nat) (is_fixed : bool) : puzzle :=
  {| suspects := coins; references := 0; least_fakes := 1; most_fakes := 1; kind_of := Unknown;
     fixed := is_fixed |}.

Theorem one_fake_capacity :
  forall n w, 1 <= n -> feasible (one_fake n false) w <-> 3 <= n <= (3 ^ w - 3) / 2.
Proof. exact Dyson.dyson. Qed.
Print Assumptions one_fake_capacity.

Theorem no_plan_for_one_more :
  forall w, 1 <= w -> ~ feasible (one_fake ((3 ^ w - 1) / 2) true) w.
Proof. exact Parity.no_full_plan. Qed.
Print Assumptions no_plan_for_one_more.
