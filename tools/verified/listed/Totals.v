(** Totals that no strategy beats. *)
From Assay Require Export Lemmas Floors.

Fixpoint equal (b c : block) :=
  match b, c with
  | [], [] => true
  | (x, w) :: b', (y, v) :: c' => same x y && (w =? v) && equal b' c'
  | _, _ => false
  end.
Lemma equal_ok b : forall c, equal b c = true -> b = c.
Proof.
  induction b as [|[x w] b IH]; intros [|[y v] c]; try easy. simpl.
  now intros [[->%same_ok ->%Nat.eqb_eq]%andb_prop ->%IH]%andb_prop.
Qed.

Section Totals.
Variables (g : game) (p : lower_end).
Let r := states p.

Definition block_of (l : lemma) := hd [] (blocks l).

Definition known_total (b : block) left_over :=
  match total_for p b left_over with
  | Some i => let l := lemma_at p i in
              if (i <? lemma_count p) && serves (budget l) left_over
                && equal (block_of l) b then bound l else 0
  | None => 0
  end.

Definition total_ok leaf whole (l : lemma) :=
  let b := block_of l in
  let left_over := one_less (budget l) in
  block_inside r b && negb (settled g b) &&
  (serves (Some 0) (budget l) ||
   forallb (fun i => (i <? symmetry_count p)
     && equal (in_order r (map (fun '(x, w) => (image (symmetry_at p i) x, w)) b)) b)
     (symmetries l) &&
   let a := reach_of g r whole b in
   let floor := floor_of g r a (capacity leaf a) in
   let out := out_within g p leaf a left_over in
   (bound l <=? floor b) ||
   orbits_ok g (symmetry_at p) (symmetries l) (way l) (fun _ => false) (fun t =>
     let cs := map snd (branches g r b t) in
     existsb out cs || (bound l <=? sum snd b + sum floor cs) ||
     (bound l <=? sum snd b + sum (fun c => Nat.max (floor c) (known_total c left_over)) cs))).

Hypotheses (Groundwork : groundwork_ok g p = true) (One : one_move g r = true).
Let Region := region_holds g p Groundwork.

Lemma total_in_order s b : total g s (in_order r b) = total g s b.
Proof. apply sum_perm, sort_perm. Qed.

Lemma total_of_branches t next b outcomes : NoDup outcomes ->
  sum snd b + sum (fun o => total g (next o) (branch g b t o)) outcomes <= total g (Ask t next) b.
Proof.
  intros Once. unfold total, branch.
  erewrite (sum_ext _ _ outcomes) by (intros; apply sum_flat_map).
  rewrite sum_swap, <- sum_add. apply sum_le. intros [x w] _. cbn [fst snd cost].
  rewrite Nat.mul_add_distr_l, Nat.mul_1_r, <- sum_mul. apply Nat.add_le_mono_l.
  erewrite (sum_ext _ _ outcomes) by (intros; rewrite sum_map; apply sum_filter). rewrite sum_swap.
  apply sum_le. intros [o y] _.
  cbn [fst snd]. etransitivity; [|apply (sum_once _ o _ Once)]. apply sum_le. intros o' _.
  now destruct (Nat.eqb_spec o o') as [->|].
Qed.

Theorem totals_sound :
  all_below (lemma_count p) (fun i => total_ok (at_a_leaf g r) (whole_reach g r) (lemma_at p i))
  = true ->
  forall k i s, i < lemma_count p -> let l := lemma_at p i in
  Fits k (budget l) -> Wins g s k (block_of l) -> bound l <= total g s (block_of l).
Proof.
  intros All k. induction k as [k IH] using lt_wf_ind. intros i s I l F W.
  pose proof (all_below_ok _ _ All i I) as Ok. clear All.
  cbn beta in Ok. fold l in Ok. clearbody l. unfold total_ok in Ok. set (b := block_of l) in *.
  clearbody b.
  apply andb_prop in Ok as [[Ins%block_inside_ok Open%negb_true_iff]%andb_prop Ok].
  destruct (unsettled_asks g b s k Open W) as (t0 & next0 & -> & K & T0).
  pose proof (reach_of_ok g r Region b Ins) as R.
  apply orb_prop in Ok as [Zero|[Syms [Floor%Nat.leb_le|Orbits]%orb_prop]%andb_prop].
  { apply (fits_serves _ _ _ F), Nat.leb_le in Zero. lia. }
  { rewrite Floor. now apply (floor_ok g r Region One _ _ _ k). }
  rewrite forallb_forall in Syms.
  set (Opens := fun t => t < tests g /\ exists next, Wins g (Ask t next) k b
    /\ total g (Ask t next) b <= total g (Ask t0 next0) b).
  eapply (orbits_refute g _ Opens) with (t := t0) in Orbits as (t & (T & next & Wt & <-) & Enough);
    [|now intros ? []| |split; eauto|easy].
  2: { intros j t [(m & a & Kept)%Nat.ltb_lt%(symmetry_holds g p Groundwork)
    Same%equal_ok]%Syms%andb_prop (T & next & Wt & Less).
       split; [now apply Kept|]. rewrite <- Same in Wt, Less at 1. rewrite wins_in_order in Wt.
       rewrite total_in_order in Less.
       assert (Images : forall x w, In (x, w) b -> wins g (Ask t next) k
         (image (symmetry_at p j) x))
         by (intros x w ?; apply (Wt _ w), in_map_iff; now exists (x, w)).
       exists (fun o => pull (test_for (symmetry_at p j)) m a (next (m t o))). split.
       - intros x w X. apply (pull_wins g r Region _ _ m a Kept (Ask t next)); eauto.
       - rewrite <- Less. unfold total. rewrite sum_map. apply sum_le. intros [x w] X.
         apply Nat.mul_le_mono_l, (pull_cost g r Region _ _ m a Kept (Ask t next) One k); eauto. }
  destruct (branches_ok g r b t) as (outcomes & E & Once & _).
  rewrite E, map_map, !sum_map in Enough. cbn [snd] in Enough.
  assert (Each : forall o, Wins g (next o) (k - 1) (in_order r (branch g b t o)))
    by (intros; now apply wins_in_order, wins_branch).
  assert (Rs := fun o => reaches_branch g r Region _ b t o T R). apply fits_less in F.
  assert (Floors := fun o => floor_ok g r Region One _ _ _ _ (Rs o) (Each o)).
  rewrite <- (total_of_branches t next b outcomes Once).
  apply orb_prop in Enough
    as [[(? & (o & <- & _)%in_map_iff & Out)%existsb_exists|Enough]%orb_prop|Enough];
    [now destruct (out_within_ok g p Groundwork _ _ _ (next o) (k - 1) (Rs o) F Out)|..];
    apply Nat.leb_le in Enough as ->; apply Nat.add_le_mono_l, sum_le; intros o _;
      rewrite <- total_in_order; [apply Floors|].
  apply Nat.max_lub; [apply Floors|]. unfold known_total.
  destruct (total_for _ _ _) as [j|]; [|lia].
  destruct (_ && _) eqn:Known; [|lia].
  apply andb_prop in Known as [[J%Nat.ltb_lt Serves]%andb_prop Same%equal_ok].
  specialize (Each o). rewrite <- Same in *. apply (IH (k - 1)); eauto using fits_serves. lia.
Qed.
End Totals.
