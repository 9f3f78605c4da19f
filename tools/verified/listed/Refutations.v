(** Positions that are lost. *)
From Assay Require Export Lemmas Order.

Section Refutations.
Variables (g : game) (p : lower_end).
Let r := states p.

Definition covers (outer inner : list block) :=
  forallb (fun part => existsb (within part) outer) inner.

Section Test.
(** What is worked out once. [ordered] says that all blocks follow one plan. *)
Variables (leaf : nat) (whole : reach) (ordered commutes : bool).

Definition refuted (l : lemma) (outs : list (block * (block -> bool))) t :=
  let each := map (fun '(b, out) => (map snd (branches g r b t), out)) outs in
  existsb (fun '(cs, out) => existsb out cs) each ||
  let after := filter (fun c => negb (settled g c)) (flat_map fst each) in
  covers after (blocks l) || existsb (fun i => covers after (blocks (lemma_at p i))) (by_lemmas l).

Definition lost_ok (l : lemma) :=
  let left_over := one_less (budget l) in
  forallb (fun b => block_inside r b && negb (settled g b)) (blocks l) &&
  match blocks l with [] => false | [_] => true | _ => ordered end &&
  (serves (Some 0) (budget l) ||
   forallb (fun i => (i <? lemma_count p)
     && serves (budget (lemma_at p i)) left_over) (by_lemmas l) &&
   forallb (fun i => (i <? symmetry_count p) &&
      covers (blocks l) (map
        (fun b => in_order r (map (fun '(x, w) => (image (symmetry_at p i) x, w)) b)) (blocks l)))
     (symmetries l) &&
   (is_nil (core l) || ordered && commutes && negb (settled g (core l))
     && covers (blocks l) [core l]) &&
   let outs := map (fun b => (b, out_within g p leaf (if serves (Some 0) left_over then whole
     else reach_of g r whole b) left_over)) (blocks l) in
   orbits_ok g (symmetry_at p) (symmetries l) (way l) (keeps_together g r (core l))
     (refuted l outs)).
End Test.

Variable ordered : bool.
Hypothesis Groundwork : groundwork_ok g p = true.
Let Region := region_holds g p Groundwork.

Definition Won (f : list block) k :=
  exists plan, forall b, In b f -> exists s, (ordered = true -> follows s plan) /\ Wins g s k b.
Definition Opens (f : list block) k t := k > 0 /\ t < tests g /\
  exists plan, forall b, In b f -> exists next, (ordered = true -> forall o, follows (next o) plan)
    /\ Wins g (Ask t next) k b.

Lemma won_covered outer inner k : covers outer inner = true -> Won outer k -> Won inner k.
Proof.
  unfold covers. intros C [plan W]. tests_hold. exists plan.
  intros b (c & (s & ? & ?)%W & ?)%C%existsb_exists.
  eauto using wins_within.
Qed.

Lemma won_opens f k : (forall b, In b f -> settled g b = false) ->
  match f with [] => false | [_] => true | _ => ordered end = true -> Won f k ->
    exists t, Opens f k t.
Proof.
  intros Open Shape [plan W]. destruct f as [|b f]; [easy|].
  destruct (W b (or_introl eq_refl)) as (s & Follows & Wb).
  destruct (unsettled_asks g b s k) as (t & next & -> & ? & ?); [apply Open; now left|easy|].
  exists t. repeat split; [easy..|]. exists (tl plan). intros c C. destruct ordered.
  - destruct (W c C) as (s & Follows' & Wc), (unsettled_asks g c s k) as (u & next' & -> & _); auto.
    destruct plan as [|v plan]; [destruct (Follows eq_refl)|].
    destruct (Follows eq_refl) as [-> _], (Follows' eq_refl) as [-> ?]. eauto.
  - destruct f; [|easy]. destruct C as [<-|[]]. now exists next.
Qed.

Lemma won_opens_with_core f k c : ordered = true -> static g r = true -> settled g c = false ->
  (forall b, In b f -> Inside r b) -> covers f [c] = true -> Won f k ->
  exists t, Opens f k t /\ keeps_together g r c t = false.
Proof.
  intros Ordered Static Open Ins [(b & B & Sub)%existsb_exists _]%andb_prop [plan W].
  destruct (W b B) as (s & ? & ?).
  destruct (some_test_divides g r c s Open plan k) as (earlier & t & later & -> & ? & ? & ?);
    eauto using wins_within.
  exists t. repeat split; try easy; [lia|]. exists (earlier ++ later). intros b' B'.
  destruct (W b' B') as (s' & ? & W').
  exists (skip s' (length earlier)). split; [eauto using skip_follows|]. intros x w X.
  repeat split; [lia|easy|].
  intros o y. eapply (skip_wins g r); eauto. eapply Ins; eauto.
Qed.

Lemma opens_symmetric f k t image h : Symmetric g r image h -> (forall b, In b f -> Inside r b) ->
  covers f (map (fun b => in_order r (map (fun '(x, w) => (image x, w)) b)) f) = true ->
    Opens f k t -> Opens f k (h t).
Proof.
  intros (m & a & Kept) Ins C (? & T & plan & W). repeat split; [easy|now apply Kept|].
  exists (map h plan). intros b B.
  unfold covers in C. tests_hold.
  apply (in_map (fun b => in_order r (map (fun '(x, w) => (image x, w)) b))) in B as B'.
  apply C, existsb_exists in B' as (c & (next & ? & Wc)%W & Sub).
  apply (wins_within _ _ _ _ _ Sub), wins_in_order in Wc.
  exists (fun o => pull h m a (next (m t o))). split; [auto using pull_follows|]. intros x w X.
  apply (pull_wins g r Region image h m a Kept (Ask t next)); [eapply Ins; eauto|].
  apply (Wc _ w), in_map_iff. now exists (x, w).
Qed.

Theorem lost_sound :
  all_below (lemma_count p) (fun i => lost_ok (at_a_leaf g r) (whole_reach g r) ordered (static g r)
  (lemma_at p i)) = true ->
  forall k i, i < lemma_count p -> Fits k (budget (lemma_at p i)) ->
    ~ Won (blocks (lemma_at p i)) k.
Proof.
  intros All k. induction k as [k IH] using lt_wf_ind. intros i I F W.
  pose proof (all_below_ok _ _ All i I) as Ok. clear All.
  cbn beta in Ok. pose proof (fun K => IH (k - 1) K i I) as Self. set (l := lemma_at p i) in *.
  clearbody l.
  apply andb_prop in Ok as [[Blocks Shape]%andb_prop Ok]. rewrite forallb_forall in Blocks.
  assert (Ins : forall b, In b (blocks l) -> Inside r b)
    by now intros b [?%block_inside_ok _]%Blocks%andb_prop.
  destruct (won_opens (blocks l) k) as [t0 Opens0]; [intros b ?%Blocks; now tests_hold|easy..|].
  destruct (id Opens0) as [K _].
  apply orb_prop in Ok as [Zero|[[[Cited Syms]%andb_prop Core]%andb_prop Orbits]%andb_prop].
  { apply (fits_serves _ _ _ F), Nat.leb_le in Zero. lia. }
  assert (exists t, Opens (blocks l) k t /\ keeps_together g r (core l) t = false)
    as (t1 & Opens1 & Divides).
  { apply orb_prop in Core as [Nil|Core]; [exists t0; now destruct (core l)|]. tests_hold.
    now apply won_opens_with_core. }
  rewrite forallb_forall in Syms, Cited.
  eapply (orbits_refute g _ (Opens (blocks l) k)) in Orbits
    as (t & (_ & T & plan & Each) & Refuted); eauto; [|now intros ? (_ & ? & _)|].
  2: { intros j u [J%Nat.ltb_lt C]%Syms%andb_prop. eapply opens_symmetric; eauto.
  now apply symmetry_holds. }
  unfold refuted in Refuted. rewrite map_map in Refuted. apply orb_prop in Refuted as [Out|Covered].
  - apply existsb_exists in Out
      as (? & (b & <- & B)%in_map_iff &
      (? & ([o c] & <- & ->%in_branches)%in_map_iff & Out)%existsb_exists).
    destruct (Each b B) as (next & _ & Wb).
    apply (wins_branch _ _ _ _ _ o), (wins_in_order _ r) in Wb. revert Wb.
    pose proof (fits_less _ _ F) as F'. eapply (out_within_ok g p Groundwork);
      [apply (reaches_branch g r Region), (reach_of_ok g r Region); auto|exact F'|].
    destruct (one_less (budget l)) as [[|]|]; exact Out.
  - set (after := filter _ _) in Covered. assert (After : Won after (k - 1)).
    { exists plan.
      intros c [(? & (b & <- & B)%in_map_iff &
        ([o c'] & <- & ->%in_branches)%in_map_iff)%in_flat_map _]%filter_In.
      destruct (Each b B) as (next & ? & ?). exists (next o). split; [auto|].
      now apply wins_in_order, wins_branch. }
    apply orb_prop in Covered as [C|(j & [J%Nat.ltb_lt Serves]%Cited%andb_prop & C)%existsb_exists];
      apply (won_covered _ _ _ C) in After; revert After.
    + apply Self; [lia|]. apply (fits_serves _ (Some k)); [apply Nat.leb_le; lia|easy].
    + apply IH; [lia|easy|]. eauto using fits_serves, fits_less.
Qed.
End Refutations.
