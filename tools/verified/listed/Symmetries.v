(** A strategy for the image of a block becomes one for the block. *)
From Assay Require Export Blocks.

Record symmetry :=
  { image : state -> state; test_for : test -> test;
    outcome_for : test -> outcome -> outcome; answer_for : answer -> answer;
    factors : option (list nat) }.  (* earlier symmetries of which it is the product *)

Section Symmetries.
Variables (g : game) (r : region) (symmetry_at : nat -> symmetry).

Definition Keeps (f : state -> state) (h : test -> test) (m : test -> outcome -> outcome)
  (a : answer -> answer) :=
  (forall x, inside r x = true -> inside r (f x) = true /\
     forall z, In z (answers g (fst (f x))) -> In (a z) (answers g (fst x))) /\
  forall t, t < tests g -> h t < tests g /\
    forall x o y, inside r x = true -> In (o, y) (moves g x (h t)) ->
      In (m t o, f y) (moves g (f x) t).
Definition Symmetric f h := exists m a, Keeps f h m a.

Definition image_under (word : list nat) x := fold_left (fun x i => image (symmetry_at i) x) word x.
Definition test_under (word : list nat) t := fold_right (fun i => test_for (symmetry_at i)) t word.

Definition symmetry_ok i :=
  let s := symmetry_at i in
  match factors s with
  | Some word =>
      forallb (fun j => j <? i) word
        && all_states r (fun x => same (image s x) (image_under word x)) &&
      all_below (tests g) (fun t => test_for s t =? test_under word t)
  | None =>
      all_states r (fun x => inside r (image s x) &&
        forallb (fun z => has (answers g (fst x)) (answer_for s z))
          (answers g (fst (image s x)))) &&
      all_below (tests g) (fun t => test_for s t <? tests g) &&
      all_cells g r (fun x t => let theirs := moves g (image s x) t in
        forallb (fun m => existsb (fun n => (fst n =? outcome_for s t (fst m))
          && same (snd n) (image s (snd m))) theirs)
                (moves g x (test_for s t)))
  end.

Hypothesis Region : region_ok g r = true.

Lemma product_symmetric word :
  (forall i, In i word -> Symmetric (image (symmetry_at i)) (test_for (symmetry_at i))) ->
  Symmetric (image_under word) (test_under word).
Proof.
  induction word as [|i word IH]; intros All;
    [exists (fun _ o => o), (fun z => z); now repeat split|].
  destruct (All i (or_introl eq_refl)) as (m & a & States & Tests),
    IH as (m' & a' & States' & Tests'); [intros; apply All; now right|].
  exists (fun t o => m' t (m (test_under word t) o)), (fun z => a (a' z)). split.
  - intros x [[? ?]%States' ?]%States. auto.
  - intros t [[? Moves]%Tests Moves']%Tests'. split; [easy|]. intros x o y X ?.
    apply Moves'; [now apply States|auto].
Qed.

Lemma symmetries_ok count : all_below count symmetry_ok = true ->
  forall i, i < count -> Symmetric (image (symmetry_at i)) (test_for (symmetry_at i)).
Proof.
  intros All i. induction i as [i IH] using lt_wf_ind. intros I.
  pose proof (all_below_ok _ _ All i I) as Ok.
  unfold symmetry_ok in Ok.
  destruct (factors _) as [word|]; apply andb_prop in Ok as [[A B]%andb_prop C].
  - destruct (product_symmetric word) as (m & a & States & Tests).
    { clear All. intros j J. tests_hold. apply A in J. tests_hold. apply IH; lia. }
    assert (Same : forall x, inside r x = true -> image (symmetry_at i) x = image_under word x)
      by (intros x X; apply same_ok, (all_states_ok _ _ _ B X)).
    exists m, a. split; [intros x X; rewrite Same; auto|]. intros t T.
    pose proof (all_below_ok _ _ C t T) as ->%Nat.eqb_eq. destruct (Tests t T) as [T' Moves].
    split; [easy|].
    intros x o y X Move. rewrite !Same; auto. now apply (successor g r Region) in Move.
  - exists (outcome_for (symmetry_at i)), (answer_for (symmetry_at i)). clear All. split.
    + intros x [? Answers]%(all_states_ok _ _ _ A)%andb_prop. split; [easy|]. tests_hold.
      now intros z ?%Answers%has_ok.
    + intros t T. split; [apply Nat.ltb_lt, (all_below_ok _ _ B t T)|]. intros x o y X Move.
      apply (all_cells_ok _ _ _ x t) in C; [|easy..]. tests_hold.
      apply C, existsb_exists in Move as ([] & ? & [? E%same_ok]%andb_prop). tests_hold. simpl in *.
      congruence.
Qed.

Section Pull.
Variables (f : state -> state) (h : test -> test) (m : test -> outcome -> outcome)
  (a : answer -> answer).
Hypothesis Kept : Keeps f h m a.

Fixpoint pull s :=
  match s with
  | Answer z => Answer (a z)
  | Ask t next => Ask (h t) (fun o => pull (next (m t o)))
  end.

Lemma pull_wins s : forall k x, inside r x = true -> wins g s k (f x) -> wins g (pull s) k x.
Proof.
  destruct Kept as [States Tests].
  induction s as [z|t next IH]; intros k x X; simpl; [now apply States|].
  intros (? & [? Moves]%Tests & Next). repeat split; [easy..|]. intros o y Move.
  apply IH; [now apply (successor g r Region) in Move|auto].
Qed.

Lemma pull_follows s : forall plan, follows s plan -> follows (pull s) (map h plan).
Proof. induction s as [|t next IH]; intros [|u plan]; simpl; try easy. intros [-> ?]. auto. Qed.

Definition one_move := all_cells g r (fun x t => length (moves g x t) <=? 1).

Lemma pull_cost s : one_move = true ->
  forall k x, inside r x = true -> wins g s k (f x) -> cost g (pull s) x <= cost g s (f x).
Proof.
  intros One. destruct Kept as [_ Tests]. induction s as [|t next IH]; intros k x X; simpl; [easy|].
  intros (_ & [T Moves]%Tests & Next). apply le_n_S.
  pose proof (all_cells_ok _ _ _ x _ One X T) as Few%Nat.leb_le. specialize (Moves x).
  pose proof (successor g r Region x (h t)) as Stays.
  destruct (moves g x (h t)) as [|[o y] [|]]; simpl in *; [lia| |lia].
  rewrite <- (sum_member _ _ (m t o, f y)), Nat.add_0_r by auto.
  eapply IH; [eapply Stays|apply Next]; eauto.
Qed.
End Pull.

(** * Trying one test of each orbit *)

(** [way] gives for each test the symmetries that take it to one that is [refuted]. *)
Definition orbits_ok (cited : list nat) (way : test -> list nat) (exempt refuted : test -> bool) :=
  all_below (tests g) (fun t => exempt t ||
    match way t with
    | [] => refuted t
    | word => let u := test_under word t in forallb (has cited) word && is_nil (way u)
        && negb (exempt u)
    end).

Lemma orbits_refute (Opens : test -> Prop) cited way exempt refuted :
  orbits_ok cited way exempt refuted = true -> (forall t, Opens t -> t < tests g) ->
  (forall i t, In i cited -> Opens t -> Opens (test_for (symmetry_at i) t)) ->
  forall t, Opens t -> exempt t = false -> exists u, Opens u /\ refuted u = true.
Proof.
  intros Ok Real Moves t T E. pose proof (all_below_ok _ _ Ok t (Real t T)) as Own. cbn beta in Own.
  rewrite E in Own.
  destruct (way t) as [|i rest]; [eauto|]. set (word := i :: rest) in *. clearbody word.
  cbn [orb] in Own.
  apply andb_prop in Own as [[Cited Nil]%andb_prop E'%negb_true_iff].
  assert (U : Opens (test_under word t)).
  { clear - T Cited Moves. induction word; simpl in *; [easy|].
    apply andb_prop in Cited as [?%has_ok ?]. auto. }
  eexists. split; [exact U|]. pose proof (all_below_ok _ _ Ok _ (Real _ U)) as Other.
  cbn beta in Other.
  rewrite E' in Other. now destruct (way (test_under word t)).
Qed.
End Symmetries.
