(** The counting bounds: states with different labels end at different leaves. *)
From Assay Require Export Blocks.

Record reach := { ways : nat; exits : nat; set_aside : nat }.

Section Counting.
Variables (g : game) (r : region).
Hypothesis Region : region_ok g r = true.

Definition Rivals (q : list state) :=
  NoDup (map (label r) q) /\ forall x, In x q -> inside r x = true /\ label r x <> 0.

(** One state for each run of a label, with the weight of the run. *)
Fixpoint rivals (prefer : state -> state -> bool) (b : block) : block :=
  match b with
  | [] => []
  | (x, w) :: rest =>
      let others := rivals prefer rest in
      let own := label r x in
      if own =? 0 then others else
      match others with
      | [] => [(x, w)]
      | (y, v) :: more =>
          if own <? label r y then (x, w) :: others
          else if own =? label r y then (if prefer x y then x else y, w + v) :: more else others
      end
  end.

Lemma rivals_sorted prefer b :
  StronglySorted lt (0 :: map (label r) (map fst (rivals prefer b))) /\ Within (rivals prefer b) b.
Proof.
  induction b as [|[x w] b [Sorted Sub]]; [repeat constructor; easy|]. cbn [rivals].
  assert (Tail : Within (rivals prefer b) ((x, w) :: b)) by (intros y v [? ?]%Sub; simpl; eauto).
  destruct (Nat.eqb_spec (label r x) 0); [easy|]. destruct (rivals prefer b) as [|[y v] more].
  { repeat constructor; [simpl; lia|]. intros ? ? [[= <- <-]|[]]. simpl; eauto. }
  destruct (Nat.ltb_spec (label r x) (label r y));
    [|destruct (Nat.eqb_spec (label r x) (label r y)) as [E|]; [|easy]].
  - split; [|intros z u [[= <- <-]|?]; [simpl; eauto|eauto]].
    apply StronglySorted_inv in Sorted as [Rest ?]. inversion Rest; subst.
    repeat constructor; auto; [|simpl; lia|now inversion H0..].
    eapply Forall_impl; [|eassumption]. simpl. intros; lia.
  - destruct (prefer x y); (split; [simpl in *; congruence|]); intros z u [[= <- <-]|?];
      solve [simpl; eauto|eapply Tail; simpl; eauto].
Qed.

Lemma rivals_ok prefer b : Inside r b -> Rivals (map fst (rivals prefer b)).
Proof.
  intros B. destruct (rivals_sorted prefer b) as [[Sorted Positive]%StronglySorted_inv Sub]. split.
  - clear Positive. induction Sorted as [|a l _ IH Least]; constructor; [|easy].
    rewrite Forall_forall in Least. intros ?%Least. lia.
  - intros x X. split; [apply in_map_iff in X as ([] & <- & [? ?]%Sub); eauto|].
    rewrite Forall_forall in Positive. apply (in_map (label r)), Positive in X. lia.
Qed.

Lemma rivals_win prefer s k b : Wins g s k b -> forall x, In x (map fst (rivals prefer b)) ->
  wins g s k x.
Proof. intros W x ([] & <- & [? ?]%rivals_sorted)%in_map_iff. eauto. Qed.

Lemma rivals_filter p q : Rivals q -> Rivals (filter p q).
Proof.
  intros [Once All]. split; [clear All|intros x [? _]%filter_In; auto].
  induction q as [|x q IH]; simpl; [easy|]. inversion Once as [|? ? Fresh]; subst.
  destruct (p x); simpl; auto.
  constructor; [|auto]. contradict Fresh. apply in_map_iff in Fresh as (y & <- & [? _]%filter_In).
  now apply in_map.
Qed.

Lemma one_at_a_leaf q a k : Rivals q -> (forall x, In x q -> wins g (Answer a) k x) ->
  length q <= 1.
Proof.
  intros [Once All] W. rewrite <- (map_length (label r)).
  apply (NoDup_incl_length (l' := [owner r a]) Once).
  intros ? (x & <- & X)%in_map_iff. left. destruct (All x X). now apply (owned g r Region), (W x).
Qed.

(** * Following rivals through a test *)

(** Of the states to which [x] may go under an outcome, one with the greatest value. *)
Fixpoint pick (value : state -> nat) o (ms : list (outcome * state)) : list state :=
  match ms with
  | [] => []
  | (shows, y) :: rest =>
      let other := pick value o rest in
      if (shows =? o) && (sum value other <=? value y) then [y] else other
  end.
Definition follow value t o q := flat_map (fun x => pick value o (moves g x t)) q.
Definition may_show o (ms : list (outcome * state)) := existsb (fun m => fst m =? o) ms.

Lemma pick_ok value o ms :
  pick value o ms = [] /\ may_show o ms = false \/ exists y, pick value o ms = [y] /\ In (o, y) ms.
Proof.
  induction ms as [|[shows y] ms IH]; simpl; [auto|].
  destruct (Nat.eqb_spec shows o) as [->|], IH as [[-> ?]|(z & -> & ?)]; simpl; eauto.
  destruct (_ <=? _); eauto.
Qed.

Lemma in_follow value t o q y : In y (follow value t o q) -> exists x, In x q
  /\ In (o, y) (moves g x t).
Proof.
  intros (x & ? & Y)%in_flat_map.
  destruct (pick_ok value o (moves g x t)) as [[E _]|(z & E & ?)]; rewrite E in Y; [easy|].
  destruct Y as [<-|[]]. eauto.
Qed.

Lemma follow_rivals value t o q : t < tests g -> Rivals q -> Rivals (follow value t o q).
Proof.
  intros T [Once All]. split.
  - induction q as [|x q IH]; simpl; [easy|]. inversion Once as [|? ? Fresh Rest]; subst.
    specialize (IH Rest (fun y Y => All y (or_intror Y))).
    destruct (pick_ok value o (moves g x t)) as [[-> _]|(y & -> & Move)]; [easy|].
    constructor; [|easy].
    contradict Fresh. apply in_map_iff in Fresh as (z & Label & (x' & X' & Move')%in_follow).
    apply (successor g r Region) in Move as (_ & _ & <-), Move' as (_ & _ & Label'); try apply All;
      simpl; auto.
    rewrite <- Label, Label'. now apply in_map.
  - intros y (x & [? ?]%All & (_ & ? & ->)%(successor g r Region))%in_follow; auto.
Qed.

Lemma follow_wins value t next k o q : (forall x, In x q -> wins g (Ask t next) (S k) x) ->
  forall y, In y (follow value t o q) -> wins g (next o) k y.
Proof. intros W y (x & (_ & _ & ?)%W & ?)%in_follow. replace k with (S k - 1) by lia. auto. Qed.

Lemma follow_length value t o q :
  sum (fun x => if may_show o (moves g x t) then 1 else 0) q <= length (follow value t o q).
Proof.
  induction q as [|x q]; simpl; [easy|]. rewrite app_length.
  destruct (pick_ok value o (moves g x t)) as [[-> ->]|(y & -> & _)]; [|destruct (may_show _ _)];
    simpl; lia.
Qed.

(** * The reach of a set that no move leaves *)

Definition outcomes_of (ms : list (list (outcome * state))) := distinct (flat_map (map fst) ms).
Definition not_showing o (ms : list (list (outcome * state))) :=
  length (filter (fun m => negb (may_show o m)) ms).
Definition reach_at (set : list state) t :=
  let ms := map (fun x => moves g x t) set in
  let outcomes := outcomes_of ms in
  {| ways := length outcomes;
     exits := length (distinct
       (map (fun p => label r (fst p)) (filter (fun p => is_nil (snd p)) (combine set ms))));
     set_aside := fold_right (fun o => Nat.min (not_showing o ms)) (length set) outcomes |}.
Definition wider a b :=
  {| ways := Nat.max (ways a) (ways b); exits := Nat.max (exits a) (exits b);
     set_aside := Nat.max (set_aside a) (set_aside b) |}.
Definition reach_over set :=
  fold_right (fun t => wider (reach_at set t)) (Build_reach 1 0 0) (seq 0 (tests g)).

Definition Closed (set : list state) :=
  forall x t o y, In x set -> inside r x = true -> label r x <> 0 ->
  t < tests g -> In (o, y) (moves g x t) -> In y set.

Lemma reach_over_ok set : 1 <= ways (reach_over set) /\ forall t, t < tests g ->
  ways (reach_at set t) <= ways (reach_over set)
    /\ exits (reach_at set t) <= exits (reach_over set) /\
  set_aside (reach_at set t) <= set_aside (reach_over set).
Proof.
  unfold reach_over.
  enough (H : forall l, let a := fold_right (fun t => wider (reach_at set t))
    (Build_reach 1 0 0) l in
    1 <= ways a /\ forall t, In t l -> ways (reach_at set t) <= ways a
      /\ exits (reach_at set t) <= exits a /\ set_aside (reach_at set t) <= set_aside a).
  { split; [apply H|]. intros. apply H, in_seq. lia. }
  induction l as [|u l [? IH]]; [now simpl|]. cbn [fold_right wider ways exits set_aside].
  split; [lia|]. intros t [->|?%IH]; lia.
Qed.

Lemma few_exit set t q : Rivals q -> incl q set ->
  length (filter (fun x => is_nil (moves g x t)) q) <= exits (reach_at set t).
Proof.
  intros Q Sub. rewrite <- (map_length (label r)).
  apply NoDup_incl_length; [now apply rivals_filter|].
  intros ? (x & <- & [X%Sub ?]%filter_In)%in_map_iff. apply in_distinct, in_map_iff.
  exists (x, moves g x t).
  rewrite filter_In. repeat split; [|easy]. clear - X.
  induction set; simpl in *; intuition congruence.
Qed.

Lemma shown_in set t x o y ms : In x set -> moves g x t = (o, y) :: ms ->
  In o (outcomes_of (map (fun x => moves g x t) set)).
Proof. intros X E. apply in_distinct, in_flat_map. exists (moves g x t).
  split; [apply in_map_iff; eauto|rewrite E; now left]. Qed.

Lemma few_set_aside set t q : Rivals q -> incl q set ->
  exists o, length (filter (fun x => negb (may_show o (moves g x t))) q)
    <= set_aside (reach_at set t).
Proof.
  intros Q Sub.
  assert (Once : forall p, NoDup (filter p q)) by (intros; eapply NoDup_filter, NoDup_map_inv, Q).
  cbn [reach_at set_aside]. induction (outcomes_of _) as [|o l [o' IH]]; cbn [fold_right].
  - exists 0. apply NoDup_incl_length; [easy|]. intros x [? _]%filter_In. auto.
  - apply Nat.min_case; [exists o|eauto]. unfold not_showing.
    rewrite (length_sum (filter _ (map _ _))), sum_filter, sum_map, <- (sum_filter (fun _ => 1)),
      <- length_sum.
    apply NoDup_incl_length; [easy|]. intros x [? ?]%filter_In. apply filter_In. auto.
Qed.

Lemma follow_stays set value t o q : Closed set -> t < tests g -> Rivals q -> incl q set ->
  incl (follow value t o q) set.
Proof. intros C T [_ All] Sub y (x & X & ?)%in_follow. destruct (All x X). eauto. Qed.

Definition no_answers := all_states r (fun x => is_nil (answers g (fst x))).
Fixpoint capacity (leaf : nat) (a : reach) (budget : nat) :=
  match budget with
  | 0 => leaf
  | S fewer => let most := capacity leaf a fewer in
  Nat.min (ways a * most + exits a) (most + set_aside a)
  end.
Definition at_a_leaf := if no_answers then 0 else 1.

(** Each rival goes on in some branch or exits, and all but those set aside go on in one branch. *)
Theorem counting set s : Closed set -> forall k q, Rivals q -> incl q set ->
  (forall x, In x q -> wins g s k x) -> length q <= capacity at_a_leaf (reach_over set) k.
Proof.
  intros C. destruct (reach_over_ok set) as [One Widest].
  induction s as [a|t next IH]; intros k q Q Sub W.
  - transitivity at_a_leaf; [|clear W; induction k; simpl; nia]. unfold at_a_leaf.
    destruct no_answers eqn:None; [|eapply one_at_a_leaf; eauto]. destruct q as [|x q]; [easy|].
    apply (all_states_ok _ _ x) in None; [|apply Q; now left]. specialize (W x (or_introl eq_refl)).
    simpl in W, None. now destruct (answers g _).
  - destruct q as [|x0 q0] eqn:E; [simpl; lia|]. destruct (W x0 (or_introl eq_refl)) as (? & T & _).
    rewrite <- E in *. clear E.
    destruct k as [|k]; [lia|]. cbn [capacity]. set (most := capacity _ _ k).
    destruct (Widest t T) as (Ways & Exits & Aside).
    assert (Each : forall o, sum (fun x => if may_show o (moves g x t) then 1 else 0) q <= most).
    { intros o. rewrite (follow_length (fun _ => 0)).
      apply (IH o); [now apply follow_rivals|now apply follow_stays|now apply follow_wins]. }
    apply Nat.min_glb.
    + rewrite <- Ways, <- Exits, <- (few_exit set t q Q Sub). cbn [reach_at ways].
      rewrite <- sum_const, <- (sum_le _ _ _ (fun o _ => Each o)), sum_swap, !length_sum,
        sum_filter, <- sum_add.
      apply sum_le. intros x X%Sub.
      destruct (moves g x t) as [|[o y] ms] eqn:E; cbn [is_nil]; [lia|].
      rewrite <- (sum_member _ _ o) by (eapply shown_in; eauto). simpl. now rewrite Nat.eqb_refl.
    + destruct (few_set_aside set t q Q Sub) as [o Few].
      rewrite <- Aside, <- Few, <- (Each o), !length_sum, sum_filter, <- sum_add. apply sum_le.
      intros. now destruct (may_show _ _).
Qed.

(** * Volumes, with outcomes drawn at random *)

Definition volumes_ok :=
  all_below (S (volumes r)) (fun k => let room := spread r ^ k in
  all_states r (fun x => volume r k x <=? room)) &&
  all_below (volumes r) (fun k => all_cells g r (fun x t =>
    let ms := moves g x t in
    Nat.max 1 (length (shown r t)) * volume r (S k) x <=?
    spread r * sum (fun o => sum (volume r k) (pick (volume r k) o ms)) (shown r t))).

Theorem volumes_fit s : volumes_ok = true -> forall k q, k <= volumes r -> Rivals q ->
  (forall x, In x q -> wins g s k x) -> sum (volume r k) q <= spread r ^ k.
Proof.
  intros [Small Steps]%andb_prop. induction s as [a|t next IH]; intros k q K Q W.
  - pose proof (one_at_a_leaf q a k Q W). destruct q as [|x [|]]; simpl in H |- *; [lia| |lia].
    rewrite Nat.add_0_r. apply Nat.leb_le,
      (all_states_ok _ _ x (all_below_ok _ _ Small k (le_n_S _ _ K))), Q. now left.
  - destruct q as [|x0 q0] eqn:E; [simpl; lia|]. destruct (W x0 (or_introl eq_refl)) as (? & T & _).
    rewrite <- E in *. clear E.
    destruct k as [|k]; [lia|]. apply all_below_ok with (i := k) in Steps; [|lia].
    enough (Nat.max 1 (length (shown r t)) * sum (volume r (S k)) q
      <= spread r * (length (shown r t) * spread r ^ k)) by (rewrite Nat.pow_succ_r'; nia).
    rewrite <- sum_const, <- sum_mul.
    transitivity (spread r * sum (fun o => sum (volume r k) (follow (volume r k) t o q))
      (shown r t)).
    + unfold follow. erewrite (sum_ext _ _ (shown r t)) by (intros; apply sum_flat_map).
      rewrite sum_swap, <- sum_mul.
      apply sum_le. intros x X.
      apply Nat.leb_le, (all_cells_ok _ _ _ x t Steps); [now apply Q|easy].
    + apply Nat.mul_le_mono_l, sum_le. intros o _. apply (IH o); [lia|now apply follow_rivals|].
      now apply follow_wins.
Qed.

(** * The tests *)

Definition labelled := filter (fun x => negb (label r x =? 0)).
Definition whole_reach := reach_over (labelled (map (state_at r) (seq 0 (size r)))).
Definition reach_of (whole : reach) (b : block) :=
  let set := labelled (map fst b) in
  if forallb (fun x => forallb (fun y => same y x || existsb (same y) set) (successors r x)) set
  then reach_over set else whole.

(** All that matters of the reach of a block: it is that of a closed set with its labelled
   states. *)
Definition Reaches (a : reach) (b : block) := exists set, a = reach_over set /\ Closed set
  /\ Inside r b /\
  forall x w, In (x, w) b -> label r x <> 0 -> In x set.

Lemma in_labelled x l : In x (labelled l) <-> In x l /\ label r x <> 0.
Proof. unfold labelled. now rewrite filter_In, negb_true_iff, Nat.eqb_neq. Qed.

Lemma reach_of_ok b : Inside r b -> Reaches (reach_of whole_reach b) b.
Proof.
  intros B. assert (All : forall x, inside r x = true -> In x (map (state_at r) (seq 0 (size r)))).
  { intros x [? <-%same_ok]%andb_prop. tests_hold. apply in_map, in_seq. lia. }
  unfold reach_of. destruct (forallb _ _) eqn:Stays; eexists; repeat split; try easy.
  - intros x t o y X ? ? ? (Y & _)%(successor g r Region); [|easy..]. tests_hold.
    pose proof (Stays x X) as Next. tests_hold.
    now apply Next, orb_prop in Y as [->%same_ok|(z & ? & ->%same_ok)%existsb_exists].
  - intros x w X ?. apply in_labelled. split; [apply (in_map fst _ _ X)|easy].
  - intros x t o y _ ? ? ? (_ & ? & ?)%(successor g r Region); [|easy..]. apply in_labelled.
    split; [auto|congruence].
  - intros. apply in_labelled. eauto.
Qed.

Lemma reaches_branch a b t o :
  t < tests g -> Reaches a b -> Reaches a (in_order r (branch g b t o)).
Proof.
  intros T (set & -> & C & B & Sub). exists set. repeat split; [easy|..];
    intros y w (x & X & Move)%in_sort%in_branch; destruct (successor g r Region x t o y)
      as (_ & ? & Label); eauto.
  rewrite Label. eauto 6.
Qed.

Lemma rivals_reached a b prefer : Reaches a b -> exists set, a = reach_over set /\ Closed set /\
  Rivals (map fst (rivals prefer b)) /\ incl (map fst (rivals prefer b)) set.
Proof.
  intros (set & -> & C & Q%(rivals_ok prefer) & Sub). exists set. do 3 (split; [easy|]).
  intros x X. destruct (proj2 Q x X). apply in_map_iff in X as ([] & <- & [? ?]%rivals_sorted).
  eauto.
Qed.

(** [most] is the capacity of the budget. *)
Definition counted_out (most budget : nat) (b : block) :=
  if budget =? 0 then negb (settled g b)
  else (most <? length b) && (most <? length (rivals (fun _ _ => true) b)) ||
       (budget <=? volumes r) &&
       (spread r ^ budget <? sum (volume r budget)
         (map fst (rivals (fun x y => volume r budget y <=? volume r budget x) b))).

Theorem counted_out_ok a b s k budget : volumes_ok = true -> Reaches a b -> k <= budget ->
  counted_out (capacity at_a_leaf a budget) budget b = true -> ~ Wins g s k b.
Proof.
  intros Volumes R K Out Fewer.
  assert (W : Wins g s budget b) by (intros x w ?%Fewer; eapply wins_more; eauto).
  unfold counted_out in Out. destruct (Nat.eqb_spec budget 0) as [->|].
  - tests_hold. destruct (unsettled_asks g b s 0) as (? & ? & ? & ? & ?); auto. lia.
  - apply orb_prop in Out as [[_ Out]%andb_prop|[? Out]%andb_prop]; tests_hold;
      apply Nat.lt_nge in Out; elim Out.
    + destruct (rivals_reached a b (fun _ _ => true) R) as (set & -> & ? & ? & ?).
      rewrite <- (map_length fst).
      apply (counting set s); auto. now apply rivals_win.
    + destruct R as (_ & _ & _ & ? & _). apply (volumes_fit s); auto using rivals_ok.
      now apply rivals_win.
Qed.
End Counting.
