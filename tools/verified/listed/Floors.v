(** What the labels of a block and their weights say of its total. *)
From Assay Require Export Counting Symmetries Codes.

Section Floors.
Variables (g : game) (r : region).
Hypotheses (Region : region_ok g r = true) (One : one_move g r = true).

Definition deepest := 200.
Definition floor_of (a : reach) (room : nat -> nat) (b : block) :=
  if settled g b then 0 else
  let weights := map snd (rivals r (fun _ _ => true) b) in
  let labelled := add_up weights in
  sum snd b - labelled +
  Nat.max labelled (if exits a =? 0 then huffman (ways a - 2) weights
    else by_levels room deepest weights).

Lemma rivals_alike p p' b :
  map (fun i => (label r (fst i), snd i)) (rivals r p b)
    = map (fun i => (label r (fst i), snd i)) (rivals r p' b).
Proof.
  induction b as [|[x w] b IH]; simpl; [easy|]. destruct (_ =? 0); [easy|].
  destruct (rivals r p b) as [|[y v] l], (rivals r p' b) as [|[y' v'] l']; try easy.
  injection IH as Label -> Rest. simpl in *. rewrite <- Label.
  destruct (_ <? _); [simpl; congruence|]. destruct (Nat.eqb_spec (label r x) (label r y));
    [destruct (p x y), (p' x y')|]; simpl; congruence.
Qed.

(** Each label is followed by its case with the fewest tests. *)
Lemma cheapest_rivals (c : state -> nat) b : (forall x w, In (x, w) b -> 1 <= c x) ->
  let q := rivals r (fun x y => c x <=? c y) b in
  sum snd q <= sum snd b /\ sum (fun i => snd i * c (fst i)) q + sum snd b
    <= sum (fun i => snd i * c (fst i)) b + sum snd q.
Proof.
  induction b as [|[x w] b IH]; intros Positive; [easy|].
  pose proof (Positive x w (or_introl eq_refl)).
  specialize (IH (fun y v Y => Positive y v (or_intror Y))). simpl in *. destruct (_ =? 0); [nia|].
  destruct (rivals r _ b) as [|[y v] l]; [simpl in *; nia|]. destruct (_ <? _); [simpl in *; nia|].
  destruct (_ =? _); [destruct (Nat.leb_spec (c x) (c y))|]; simpl in *; nia.
Qed.

Lemma wins_by_its_cost s : forall k x, wins g s k x -> wins g s (cost g s x) x.
Proof.
  induction s as [|t next IH]; [easy|]. intros k x (_ & ? & Next). repeat split; [simpl; lia|easy|].
  intros o y Move.
  eapply wins_more; [eapply IH; eauto|].
  apply (sum_member (fun m => cost g (next (fst m)) (snd m))) in Move. simpl in *. lia.
Qed.

Lemma the_move x t : inside r x = true -> t < tests g -> moves g x t = []
  \/ exists o y, moves g x t = [(o, y)].
Proof. intros X T. pose proof (all_cells_ok _ _ _ x t One X T) as Few%Nat.leb_le.
  destruct (moves g x t) as [|[] [|]]; simpl in *; eauto; lia. Qed.

Lemma cost_within s : forall k x, inside r x = true -> wins g s k x -> cost g s x <= k.
Proof.
  induction s as [|t next IH]; simpl; [lia|]. intros k x X (? & T & Next).
  pose proof (successor g r Region x t) as Stays.
  destruct (the_move x t X T) as [E|(o & y & E)]; rewrite E in *; simpl in *; [lia|].
  enough (cost g (next o) y <= k - 1) by lia. apply IH; [eapply Stays|]; eauto.
Qed.

(** Kraft's inequality. *)
Lemma prefix_code set s : Closed g r set -> exits (reach_over g r set) =
  0 -> let more := ways (reach_over g r set) - 2 in
  forall k q, Rivals r q -> incl q set -> (forall x, In x q -> wins g s k x) ->
  sum (fun x => share more k (cost g s x)) q <= S (S more) ^ k.
Proof.
  intros C No more. destruct (reach_over_ok g r set) as [_ Widest].
  induction s as [a|t next IH]; intros k q Q Sub W.
  - pose proof (one_at_a_leaf g r Region q a k Q W). unfold share. cbn [cost].
    rewrite sum_const, Nat.sub_0_r. nia.
  - destruct q as [|x0 q0] eqn:E; [simpl; lia|]. destruct (W x0 (or_introl eq_refl)) as (? & T & _).
    rewrite <- E in *. clear E.
    destruct k as [|k]; [lia|]. destruct (Widest t T) as (Ways & Exits & _).
    cbn [reach_at ways] in Ways.
    set (outcomes := outcomes_of _) in Ways.
    transitivity (sum (fun o => sum (fun y => share more k (cost g (next o) y))
      (follow g (fun _ => 0) t o q)) outcomes).
    + unfold follow. erewrite (sum_ext _ _ outcomes) by (intros; apply sum_flat_map).
      rewrite sum_swap. apply sum_le. intros x X.
      destruct (the_move x t) as [E|(o & y & E)]; [now apply Q|easy| |].
      * pose proof (few_exit g r set t q Q Sub) as Few. rewrite length_sum, sum_filter,
          <- (sum_member _ _ x X), E in Few. simpl is_nil in Few. cbv iota in Few. lia.
      * rewrite <- (sum_member _ _ o) by (eapply shown_in; eauto). cbn [cost]. rewrite E.
        simpl pick. rewrite Nat.eqb_refl. unfold share. simpl. now rewrite !Nat.add_0_r.
    + rewrite (sum_le _ (fun _ => S (S more) ^ k)), sum_const, Nat.pow_succ_r';
        [apply Nat.mul_le_mono_r; lia|].
      intros o _. apply IH;
        [now apply follow_rivals|now apply (follow_stays g r)|now apply follow_wins].
Qed.

Theorem floor_ok a b s k : Reaches g r a b -> Wins g s k b ->
  floor_of a (capacity (at_a_leaf g r) a) b <= total g s b.
Proof.
  intros R W. unfold floor_of. destruct (settled g b) eqn:Open; [lia|].
  assert (Positive : forall x, 1 <= cost g s x)
    by (destruct (unsettled_asks g b s k Open W) as (? & ? & -> & _); simpl; lia).
  destruct (cheapest_rivals (cost g s) b (fun x _ _ => Positive x)) as [Lighter Cheaper].
  set (prefer := fun x y => _ <=? _) in *.
  pose proof (f_equal (map snd) (rivals_alike (fun _ _ => true) prefer b)) as Same.
  rewrite !map_map in Same. cbn [snd] in Same.
  change (map snd (rivals r (fun _ _ => true) b) = map snd (rivals r prefer b)) in Same.
  rewrite Same, sum_map.
  destruct (rivals_reached g r a b prefer R) as (set & -> & C & Q & Sub).
  pose proof (rivals_win g r prefer s k b W) as Wq.
  set (q := rivals r prefer b) in *. change (sum (fun i => snd i) q) with (sum snd q).
  enough (Nat.max (sum snd q) (if exits (reach_over g r set) =? 0
    then huffman (ways (reach_over g r set) - 2) (map snd q)
            else by_levels (capacity (at_a_leaf g r) (reach_over g r set)) deepest (map snd q))
              <= sum (fun i => snd i * cost g s (fst i)) q)
    by (unfold total; lia).
  apply Nat.max_lub; [apply sum_le; intros i _; specialize (Positive (fst i)); nia|].
  destruct (Nat.eqb_spec (exits (reach_over g r set)) 0).
  - apply (huffman_least _ snd (fun i => cost g s (fst i)) k). rewrite <- (map_map fst). split.
    + apply Forall_map, Forall_forall. intros x X. apply cost_within; [now apply Q|auto].
    + rewrite sum_map. now apply prefix_code.
  - apply (by_levels_least snd (fun i => cost g s (fst i))). intros depth.
    rewrite length_sum, sum_filter,
      <- (sum_map (fun x => if cost g s x <=? depth then 1 else 0) fst),
      <- (sum_filter (fun _ => 1)), <- length_sum.
    apply (counting g r Region set s C); [now apply rivals_filter|intros x [? _]%filter_In; auto|].
    intros x [? ?%Nat.leb_le]%filter_In. eauto using wins_more, wins_by_its_cost.
Qed.
End Floors.
