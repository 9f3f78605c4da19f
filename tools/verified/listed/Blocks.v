(** Blocks, their branches, and the region of states that a proof speaks of. *)
From Assay Require Export Sums.

Notation item := (nat * nat * nat)%type (only parsing).

Definition same (x y : state) := (fst x =? fst y) && (snd x =? snd y).
Lemma same_ok x y : same x y = true -> x = y.
Proof. destruct x, y. unfold same. simpl. intros. tests_hold. congruence. Qed.

(** What a certificate says of its states. Nothing here is trusted. *)
Record region :=
  { size : nat; state_at : nat -> state; rank : state -> nat;
    label : state -> nat;                (* 0 is none *)
    owner : answer -> nat;               (* the label that may have this answer *)
    successors : state -> list state;
    shown : test -> list outcome;
    volume : nat -> state -> nat; volumes : nat; spread : nat }.

Section Blocks.
Variables (g : game) (r : region).

Definition Wins s k (b : block) := forall x w, In (x, w) b -> wins g s k x.

Lemma wins_more s : forall k k' x, wins g s k x -> k <= k' -> wins g s k' x.
Proof.
  induction s as [|t next IH]; simpl; [easy|]. intros k k' x (? & ? & Next) ?.
  repeat split; [lia..|].
  intros o y ?%Next. eapply IH; [eassumption|lia].
Qed.

Lemma in_branch b t o y w : In (y, w) (branch g b t o) <-> exists x, In (x, w) b
  /\ In (o, y) (moves g x t).
Proof.
  unfold branch. rewrite in_flat_map. split.
  - intros ([x v] & ? & ([] & [= <- <-] & [? ?]%filter_In)%in_map_iff). tests_hold. simpl in *.
    subst. eauto.
  - intros (x & ? & ?). exists (x, w). split; [easy|]. apply in_map_iff. exists (o, y).
    rewrite filter_In. simpl. auto using Nat.eqb_refl.
Qed.

Lemma wins_branch t next k b o : Wins (Ask t next) k b -> Wins (next o) (k - 1) (branch g b t o).
Proof. intros W y w (x & (_ & _ & ?)%W & ?)%in_branch. auto. Qed.

Definition is_right (b : block) a := forallb (fun i => has (answers g (fst (fst i))) a) b.
Definition settled (b : block) :=
  match b with [] => true | (x, _) :: _ => existsb (is_right b) (answers g (fst x)) end.

Lemma unsettled_asks b s k : settled b = false -> Wins s k b ->
  exists t next, s = Ask t next /\ k > 0 /\ t < tests g.
Proof.
  destruct b as [|[x w] b]; [easy|]. intros Open W. pose proof (W x w (or_introl eq_refl)) as First.
  destruct s as [a|t next]; [|destruct First as (? & ? & _); eauto].
  apply not_true_iff_false in Open. elim Open. apply existsb_exists. exists a. split; [easy|].
  apply forallb_forall. intros [y v] ?%W. now apply has_ok.
Qed.

(** * Blocks go by rank, and so by label. That only makes the tests complete. *)

Definition in_order : block -> block :=
  sort (fun i j => let a := rank r (fst i) in let b := rank r (fst j) in
  (a <? b) || (a =? b) && (snd i <=? snd j)).

Fixpoint from (x : state) (b : block) :=
  match b with [] => [] | (y, _) :: rest => if same x y then b else from x rest end.
Fixpoint within (part whole : block) :=
  match part with
  | [] => true
  | (x, _) :: rest => match from x whole with [] => false | later => within rest later end
  end.
Definition Within (part whole : block) := forall x w, In (x, w) part -> exists v, In (x, v) whole.

Lemma from_ok x b : incl (from x b) b /\ (from x b <> [] -> exists w, In (x, w) b).
Proof.
  induction b as [|[y w] b [? IH]]; simpl; [easy|]. destruct (same x y) eqn:Same.
  - apply same_ok in Same as ->. eauto using incl_refl.
  - split; [now apply incl_tl|]. intros [? ?]%IH. eauto.
Qed.
Lemma within_ok part : forall whole, within part whole = true -> Within part whole.
Proof.
  induction part as [|[x w] part IH]; [easy|]. intros whole. simpl.
  destruct (from_ok x whole) as [Sub Found].
  destruct (from x whole); [easy|].
  intros Rest%IH y v [[= <- <-]|[? ?]%Rest]; [now apply Found|eauto].
Qed.
Lemma wins_within s k part whole : within part whole = true -> Wins s k whole -> Wins s k part.
Proof. intros Sub%within_ok W x w [? ?]%Sub. eauto. Qed.
Lemma wins_in_order s k b : Wins s k (in_order b) <-> Wins s k b.
Proof. unfold Wins, in_order. now setoid_rewrite in_sort. Qed.

(** * All branches at once *)

Definition branches (b : block) t : list (outcome * block) :=
  let all := flat_map (fun '(x, w) => map (fun m => (fst m, (snd m, w))) (moves g x t)) b in
  map (fun o => (o, in_order (map snd (filter (fun m => fst m =? o) all))))
    (distinct (map fst all)).

Lemma branches_ok b t : exists outcomes,
  branches b t = map (fun o => (o, in_order (branch g b t o))) outcomes /\ NoDup outcomes /\
  forall x w o y, In (x, w) b -> In (o, y) (moves g x t) -> In o outcomes.
Proof.
  unfold branches. eexists. split; [apply map_ext|split; [apply distinct_once|]].
  - intros o. do 2 f_equal. induction b as [|[x w] b IH]; simpl; [easy|].
    rewrite filter_app, map_app, IH. f_equal.
    induction (moves g x t) as [|m ms]; simpl; [easy|]. destruct (_ =? o); simpl; congruence.
  - intros x w o y ? ?. apply in_distinct, in_map_iff. exists (o, (y, w)). split; [easy|].
    apply in_flat_map. exists (x, w). split; [easy|]. apply in_map_iff. now exists (o, y).
Qed.

Lemma in_branches b t o c : In (o, c) (branches b t) -> c = in_order (branch g b t o).
Proof. destruct (branches_ok b t) as (? & -> & _). now intros (? & [= -> <-] & _)%in_map_iff. Qed.

(** * The region *)

Definition inside x := let i := rank r x in (i <? size r) && same (state_at r i) x.
Definition all_states (test : state -> bool) := all_below (size r) (fun i => test (state_at r i)).
Definition all_cells (test : state -> nat -> bool) :=
  all_states (fun x => all_below (tests g) (test x)).
Definition Inside (b : block) := forall x w, In (x, w) b -> inside x = true.
Definition block_inside (b : block) := forallb (fun i => inside (fst i)) b.

Lemma block_inside_ok b : block_inside b = true -> Inside b.
Proof. unfold block_inside. intros H x w. tests_hold. apply (H (x, w)). Qed.
Lemma all_states_ok test x : all_states test = true -> inside x = true -> test x = true.
Proof. unfold inside. intros All [? <-%same_ok]%andb_prop. tests_hold.
  now apply (all_below_ok _ _ All). Qed.
Lemma all_cells_ok test x t : all_cells test =
  true -> inside x = true -> t < tests g -> test x t = true.
Proof. intros All X. apply all_below_ok, (all_states_ok _ _ All X). Qed.

Definition region_ok :=
  all_states (fun x =>
    forallb (fun y => inside y && (label r y =? label r x)) (successors r x) &&
    ((label r x =? 0) || forallb (fun a => owner r a =? label r x) (answers g (fst x)))) &&
  all_cells (fun x t => forallb (fun m => existsb (same (snd m)) (successors r x)) (moves g x t)).

Hypothesis Region : region_ok = true.

Lemma successor x t o y : inside x = true -> t < tests g -> In (o, y) (moves g x t) ->
  In y (successors r x) /\ inside y = true /\ label r y = label r x.
Proof.
  intros X T Move. apply andb_prop in Region as [States Cells].
  apply (all_states_ok _ x) in States; [|easy]. apply (all_cells_ok _ x t) in Cells; [|easy..].
  apply andb_prop in States as [Next _]. tests_hold.
  apply Cells, existsb_exists in Move as (z & Z & <-%same_ok). pose proof (Next _ Z).
  now tests_hold.
Qed.

Lemma owned x a : inside x = true -> label r x <> 0 -> In a (answers g (fst x)) ->
  owner r a = label r x.
Proof.
  intros X ? A. apply andb_prop in Region as [States _].
  apply (all_states_ok _ x) in States; [|easy].
  apply andb_prop in States as [_ [?|Own]%orb_prop]; tests_hold; [easy|]. apply Own in A.
  now tests_hold.
Qed.
End Blocks.
