(** The least that weights times depths can add up to, under each of two limits on the depths. *)
From Assay Require Export Sums.

Fixpoint dot (weights depths : list nat) :=
  match weights, depths with w :: ws, d :: ds => w * d + dot ws ds | _, _ => 0 end.
Lemma dot_pairs {A} (w d : A -> nat) l : dot (map w l) (map d l) = sum (fun a => w a * d a) l.
Proof. induction l; simpl; lia. Qed.
Notation add_up := (sum (fun n => n)).

(** * No prefix code beats Huffman's *)

(** A node has [S (S more)] branches. *)
Section Huffman.
Variable more : nat.
Let branches := S (S more).

Fixpoint merged (fuel : nat) (ascending : list nat) :=
  match fuel, ascending with
  | S fuel, _ :: _ :: _ =>
      let parts := S (S ((length ascending - 2) mod S more)) in
      let node := add_up (firstn parts ascending) in
      node + merged fuel (insert Nat.leb node (skipn parts ascending))
  | _, _ => 0
  end.
Definition huffman (weights : list nat) := merged (length weights) (sort Nat.leb weights).

Definition share (full d : nat) := branches ^ (full - d).
Definition kraft (full : nat) (depths : list nat) :=
  Forall (fun d => d <= full) depths /\ sum (share full) depths <= branches ^ full.

Lemma kraft_perm full ds ds' : Permutation ds ds' -> kraft full ds -> kraft full ds'.
Proof. intros P [? ?]. split; [now rewrite <- P|now rewrite <- (sum_perm _ _ _ P)]. Qed.

Lemma deepest_first w ws : Forall (le w) ws -> forall d ds, length ws = length ds ->
  exists m ds', Permutation (d :: ds) (m :: ds') /\ Forall (ge m) (d :: ds) /\
                w * m + dot ws ds' <= w * d + dot ws ds.
Proof.
  induction 1 as [|v ws ? _ IH]; intros d [|e ds] Length; try easy; [|injection Length as Length].
  - exists d, []. repeat constructor.
  - destruct (le_lt_dec e d).
    + destruct (IH d ds Length) as (m & ds' & P & F & ?). inversion F; subst. exists m, (e :: ds').
      split; [rewrite perm_swap, P; apply perm_swap|].
      split; [repeat constructor; auto; lia|simpl; lia].
    + destruct (IH e ds Length) as (m & ds' & P & F & ?). inversion F; subst. exists m, (d :: ds').
      split; [rewrite P; apply perm_swap|]. split; [repeat constructor; auto; lia|simpl; nia].
Qed.

Lemma rearranged ws : StronglySorted le ws -> forall ds, length ws = length ds ->
  exists ds', Permutation ds ds' /\ StronglySorted ge ds' /\ dot ws ds' <= dot ws ds.
Proof.
  induction 1 as [|w ws _ IH Least]; intros [|d ds] Length; try easy;
    [exists []; repeat constructor|injection Length as Length].
  destruct (deepest_first w ws Least d ds Length) as (m & rest & P & F & ?).
  destruct (IH rest) as (ds' & P' & ? & ?); [apply Permutation_length in P; simpl in P; lia|].
  exists (m :: ds'). rewrite P, P' in F. inversion F.
  repeat constructor; auto; [now rewrite P, P'|simpl; lia].
Qed.

Lemma power_mod n : exists q, branches ^ n = 1 + q * S more.
Proof. induction n as [|n [q IH]]; [now exists 0|]. exists (1 + q * branches).
  rewrite Nat.pow_succ_r', IH. unfold branches. lia. Qed.

Lemma shares_mod full ds : exists q, sum (share full) ds = length ds + q * S more.
Proof.
  induction ds as [|d ds [q IH]]; [now exists 0|]. destruct (power_mod (full - d)) as [p Power].
  exists (p + q). cbn [sum fold_right length]. fold (sum (share full) ds). unfold share at 1. lia.
Qed.

Lemma shares_above full ds : Forall (fun d => d <= full) ds ->
  sum (share (S full)) ds = branches * sum (share full) ds.
Proof.
  rewrite Forall_forall, <- sum_mul. intros F. apply sum_ext. intros d ?%F. unfold share.
  now rewrite Nat.sub_succ_l, Nat.pow_succ_r'.
Qed.

Lemma deepest_run full ds : StronglySorted ge ds -> Forall (fun d => d <= S full) ds ->
  exists n rest, ds = repeat (S full) n ++ rest /\ Forall (fun d => d <= full) rest.
Proof.
  induction 1 as [|d ds _ IH Below]; intros F; [now exists 0, []|]. inversion F; subst.
  destruct (Nat.eq_dec d (S full)) as [->|].
  - destruct IH as (n & rest & -> & ?); [easy|]. now exists (S n), rest.
  - exists 0, (d :: ds). repeat constructor; [lia|]. eapply Forall_impl; [|apply Below].
    intros; lia.
Qed.

Lemma sum_repeat f (d n : nat) : sum f (repeat d n) = n * f d.
Proof. induction n; simpl; lia. Qed.

Lemma dot_run n : forall ws d ds, dot ws (repeat d n ++ ds) =
  add_up (firstn n ws) * d + dot (skipn n ws) ds.
Proof. induction n; intros [|w ws] d ds; simpl; rewrite ?IHn; lia. Qed.

Lemma dot_insert w d ws : forall ds, length ws = length ds ->
  exists ds', Permutation (d :: ds) ds' /\ dot (insert Nat.leb w ws) ds' = w * d + dot ws ds.
Proof.
  induction ws as [|v ws IH]; intros [|e ds] Length; try easy;
    [now exists [d]|injection Length as Length]. simpl.
  destruct (w <=? v); [now exists (d :: e :: ds)|]. destruct (IH ds Length) as (ds' & P & ?).
  exists (e :: ds'). split; [now rewrite perm_swap, P|simpl; lia].
Qed.

Lemma skipn_sorted n : forall ws, StronglySorted le ws -> StronglySorted le (skipn n ws).
Proof. induction n; simpl; [easy|]. destruct 1; auto. constructor. Qed.

Lemma leb_decides a b : if a <=? b then a <= b else b <= a.
Proof. destruct (Nat.leb_spec a b); lia. Qed.

(** The deepest leaves have the lightest weights. If there is room, one of them moves up. Otherwise,
    by counting modulo [S more], there are enough of them for the first merge, and room for it. *)
Lemma merged_least bound : forall fuel full ws ds, full + add_up ds < bound ->
  StronglySorted le ws -> length ws = length ds -> kraft full ds -> merged fuel ws <= dot ws ds.
Proof.
  induction bound as [|bound IH]; intros fuel full ws given Small Sorted Length Kraft; [lia|].
  destruct (rearranged ws Sorted given Length) as (ds & P & Descends & <-).
  rewrite (sum_perm _ _ _ P) in Small. rewrite (Permutation_length P) in Length.
  apply (kraft_perm _ _ _ P) in Kraft as [Within Room]. clear given P.
  destruct (le_lt_dec (length ws) 1) as [|Many]; [destruct fuel, ws as [|? [|]]; simpl in *; lia|].
  destruct (shares_mod full ds) as [q Shares]. destruct full as [|full]; [simpl in Room; lia|].
  destruct (power_mod (S full)) as [p Power].
  destruct (deepest_run full ds Descends Within) as (n & rest & -> & Above).
  assert (Shallow : Forall (fun d => d <= S full) rest)
    by (eapply Forall_impl; [|apply Above]; auto).
  assert (Run : forall m, Forall (fun d => d <= S full) (full :: repeat (S full) m ++ rest) /\
      sum (share (S full)) (repeat (S full) m ++ rest) = m + branches * sum (share full) rest).
  { intros m. rewrite sum_app, sum_repeat, shares_above by easy. unfold share at 1.
    rewrite Nat.sub_diag.
    split; [|simpl; lia]. constructor; [lia|]. apply Forall_app. split; [|easy].
    apply Forall_forall. now intros ? ->%repeat_spec. }
  assert (Raised : forall l, sum (share (S full)) (full :: l) = branches + sum (share (S full)) l).
  { intros l. cbn [sum fold_right]. unfold share at 1.
    now rewrite Nat.sub_succ_l, Nat.sub_diag, Nat.pow_1_r. }
  rewrite (proj2 (Run n)) in Room, Shares. rewrite Nat.pow_succ_r' in Room, Power.
  rewrite sum_app, sum_repeat in Small. rewrite <- Length in Shares.
  rewrite app_length, repeat_length in Length.
  destruct n as [|n];
    [apply (IH fuel full); simpl in *; try split; auto; unfold branches in *; nia|].
  destruct (le_lt_dec (S n + branches * sum (share full) rest + S more)
    (branches * branches ^ full)) as [Slack|Tight].
  { transitivity (dot ws (full :: repeat (S full) n ++ rest)); [|destruct ws; simpl; nia].
    apply (IH fuel (S full)); auto.
    - cbn [sum fold_right]. fold (add_up (repeat (S full) n ++ rest)). rewrite sum_app, sum_repeat.
      lia.
    - simpl. rewrite app_length, repeat_length. lia.
    - split; [apply Run|]. rewrite Raised, (proj2 (Run n)), Nat.pow_succ_r'. unfold branches in *.
      lia. }
  destruct fuel as [|fuel]; [simpl; lia|].
  set (parts := S (S ((length ws - 2) mod S more))).
  assert (Parts : parts <= S n
    /\ S n + branches * sum (share full) rest + branches = branches * branches ^ full + parts).
  { pose proof (Nat.div_mod (length ws - 2) (S more) ltac:(lia)) as Div.
    pose proof (Nat.mod_upper_bound (length ws - 2) (S more) ltac:(lia)). subst parts.
    set (r := _ mod _) in *. set (k := _ / _) in *. set (u := sum (share full) rest) in *.
    set (v := branches ^ full) in *.
    clear - Div H Tight Room Shares Power Many. clearbody r k u v.
    assert (p = q + k + 1) by (assert (p < q + k + 2) by nia; assert (q + k < p) by nia; lia).
    subst p.
    assert (Sum : S n + branches * u + branches = branches * v + S (S r))
      by (unfold branches in *; lia).
    split; [|easy]. assert (u < v) by nia. nia. }
  destruct Parts as [Enough Fits].
  replace (merged (S fuel) ws) with (add_up (firstn parts ws)
    + merged fuel (insert Nat.leb (add_up (firstn parts ws)) (skipn parts ws)))
    by (destruct ws as [|? [|]]; [simpl in Many; lia..|reflexivity]).
  assert (2 <= parts) by (subst parts; lia). clearbody parts.
  replace (S n) with (parts + (S n - parts)) at 1 by lia. rewrite repeat_app, <- app_assoc, dot_run.
  set (node := add_up (firstn parts ws)). set (others := repeat (S full) (S n - parts) ++ rest).
  assert (Same : length (skipn parts ws) = length others)
    by (subst others; rewrite skipn_length, app_length, repeat_length; lia).
  destruct (dot_insert node full _ _ Same) as (ds' & P & Dot).
  enough (merged fuel (insert Nat.leb node (skipn parts ws))
    <= dot (insert Nat.leb node (skipn parts ws)) ds') by lia.
  apply (IH fuel (S full)).
  - rewrite <- (sum_perm _ _ _ P). cbn [sum fold_right]. fold (add_up others). subst others.
    rewrite sum_app, sum_repeat. nia.
  - apply insert_sorted; [intros; lia|apply leb_decides|now apply skipn_sorted].
  - rewrite (Permutation_length (insert_perm _ _ _)), <- (Permutation_length P). simpl. lia.
  - apply (kraft_perm _ _ _ P). split; [apply Run|]. subst others.
    rewrite Raised, (proj2 (Run _)), Nat.pow_succ_r'. lia.
Qed.

Theorem huffman_least {A} (w d : A -> nat) full l :
  kraft full (map d l) -> huffman (map w l) <= sum (fun a => w a * d a) l.
Proof.
  intros Kraft. unfold huffman. pose proof (sort_perm (fun a b => w a <=? w b) l) as P.
  rewrite <- (sum_perm _ _ _ P), <- dot_pairs, map_sort. eapply merged_least; [constructor| | |].
  - apply sort_sorted; [intros; lia|apply leb_decides].
  - now rewrite <- map_sort, !map_length.
  - eapply kraft_perm; [|eassumption]. now rewrite P.
Qed.
End Huffman.

(** * Where only so many are done at each depth, all the others go deeper *)

Fixpoint levels (room : nat -> nat) (fuel depth : nat) (descending : list nat) :=
  match fuel, skipn (room depth) descending with
  | S fuel, (_ :: _) as rest => add_up rest + levels room fuel (S depth) descending
  | _, _ => 0
  end.
Definition by_levels room fuel weights := levels room fuel 0 (sort (fun a b => b <=? a) weights).

Lemma skipn_one_more w :
  forall n ws, Forall (ge w) ws -> add_up (skipn n ws) <= w + add_up (skipn (S n) ws).
Proof. induction n; destruct 1; simpl; try lia. now apply IHn. Qed.

Lemma all_but_the_heaviest {A} (w : A -> nat) done l : StronglySorted ge (map w l) ->
  forall n, length (filter done l) <= n ->
    add_up (skipn n (map w l)) <= sum (fun a => if done a then 0 else w a) l.
Proof.
  induction l as [|a l IH]; intros Sorted n; [destruct n; simpl; lia|].
  inversion Sorted as [|? ? S Top]; subst.
  specialize (IH S). cbn [filter map sum fold_right].
  destruct (done a), n as [|n]; cbn [length skipn]; intros Few; try lia.
  - apply IH. lia.
  - apply Nat.add_le_mono_l, (IH 0), Few.
  - rewrite (skipn_one_more (w a)) by easy. apply Nat.add_le_mono_l, IH, Few.
Qed.

Theorem by_levels_least {A} (w d : A -> nat) room fuel l :
  (forall depth, length (filter (fun a => d a <=? depth) l) <= room depth) ->
  by_levels room fuel (map w l) <= sum (fun a => w a * d a) l.
Proof.
  intros Room. unfold by_levels. pose proof (sort_perm (fun a b => w b <=? w a) l) as P.
  assert (Sorted : StronglySorted ge (sort (fun a b => b <=? a) (map w l))).
  { apply sort_sorted; [intros; lia|]. intros a b. destruct (Nat.leb_spec b a); lia. }
  rewrite <- (sum_perm _ _ _ P). rewrite <- (map_sort w (fun a b => b <=? a)) in *.
  set (m := sort _ l) in *.
  rewrite (sum_ext _ (fun a => w a * (d a - 0))) by (intros; lia). generalize 0 as depth.
  induction fuel as [|fuel IH]; intros depth; cbn [levels]; [lia|].
  pose proof (all_but_the_heaviest w (fun a => d a <=? depth) m Sorted (room depth)) as Rest.
  destruct (skipn _ _); [lia|]. rewrite (IH (S depth)), Rest; [rewrite <- sum_add|].
  - apply sum_le. intros a _. destruct (Nat.leb_spec (d a) depth); nia.
  - rewrite <- Room, !length_sum, !sum_filter. now rewrite (sum_perm _ _ _ P).
Qed.
