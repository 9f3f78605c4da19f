(** The lemmas of a certificate. Each may cite any other, as each citation is for one test fewer. *)
From Assay Require Export Counting Symmetries.

Record lemma :=
  { blocks : list block;           (* one, but for plans *)
    budget : option nat;           (* none stands for every budget *)
    bound : nat;                   (* on the total, in a proof of one *)
    by_lemmas : list nat; core : block; symmetries : list nat; way : test -> list nat }.

Record lower_end :=
  { states : region;
    symmetry_count : nat; symmetry_at : nat -> symmetry;
    lemma_count : nat; lemma_at : nat -> lemma; of_the_start : nat;
    total_for : block -> option nat -> option nat }.  (* the best lemma for a block and a budget *)

Definition one_less := option_map (fun k => k - 1).
Definition serves (proved wanted : option nat) :=
  match proved, wanted with None, _ => true | Some p, Some w => w <=? p | Some _, None => false end.
Definition Fits k budget := serves budget (Some k) = true.

Lemma fits_serves k wanted proved : Fits k wanted -> serves proved wanted = true -> Fits k proved.
Proof. unfold Fits. destruct proved, wanted; simpl; try easy. rewrite !Nat.leb_le. lia. Qed.
Lemma fits_less k budget : Fits k budget -> Fits (k - 1) (one_less budget).
Proof. unfold Fits. destruct budget; simpl; [|easy]. rewrite !Nat.leb_le. lia. Qed.

Section Shared.
Variables (g : game) (p : lower_end).
Let r := states p.

Definition groundwork_ok :=
  region_ok g r && volumes_ok g r && all_below (symmetry_count p) (symmetry_ok g r (symmetry_at p)).

(** A test for the branches of a block with that reach. *)
Definition out_within leaf (a : reach) (left_over : option nat) : block -> bool :=
  match left_over with
  | None => fun _ => false
  | Some k => let most := capacity leaf a k in counted_out g r most k
  end.

Hypothesis Groundwork : groundwork_ok = true.

Lemma region_holds : region_ok g r = true.
Proof. unfold groundwork_ok in Groundwork. now tests_hold. Qed.

Lemma symmetry_holds i : i < symmetry_count p ->
  Symmetric g r (image (symmetry_at p i)) (test_for (symmetry_at p i)).
Proof. apply symmetries_ok; [apply region_holds|]. unfold groundwork_ok in Groundwork.
  now tests_hold. Qed.

Lemma out_within_ok a left_over b s k :
  Reaches g r a b -> Fits k left_over -> out_within (at_a_leaf g r) a left_over b = true ->
    ~ Wins g s k b.
Proof.
  destruct left_over as [most|]; [|easy]. intros R F%Nat.leb_le.
  apply counted_out_ok; auto using region_holds.
  unfold groundwork_ok in Groundwork. now tests_hold.
Qed.
End Shared.
