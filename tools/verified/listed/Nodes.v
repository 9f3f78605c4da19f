(** A strategy as a graph, whose nodes know the states that may reach them. *)
From Assay Require Export Blocks.

Inductive action := Say (a : answer) | Do (next : outcome -> nat).
Record node := { reached : block; tests_left : nat; own_test : test; act : action }.
Record upper_end :=
  { node_count : nat; node_at : nat -> node; first_node : nat;
    planned : nat -> test }.  (* by the tests that are left *)

Section Nodes.
Variables (g : game) (r : region) (u : upper_end).

Definition test_at k (n : node) := if fixed g then planned u k else own_test n.
Definition leads_to k (b : block) i :=
  (i <? node_count u) && (tests_left (node_at u i) =? k)
    && within (in_order r b) (reached (node_at u i)).
Definition node_ok (n : node) :=
  match act n with
  | Say a => is_right g (reached n) a
  | Do next => let k := tests_left n in let t := test_at k n in
      (0 <? k) && (t <? tests g)
        && forallb (fun c => leads_to (k - 1) (snd c) (next (fst c))) (branches g r (reached n) t)
  end.
Definition upper_end_ok k :=
  all_below (node_count u) (fun i => node_ok (node_at u i)) && leads_to k (start g) (first_node u).

Fixpoint strategy_from k i :=
  match k, act (node_at u i) with
  | _, Say a => Answer a
  | 0, Do _ => Answer 0
  | S fewer, Do next => Ask (test_at k (node_at u i)) (fun o => strategy_from fewer (next o))
  end.

Lemma from_wins : all_below (node_count u) (fun i => node_ok (node_at u i)) = true ->
  forall k b i, leads_to k b i = true -> Wins g (strategy_from k i) k b.
Proof.
  intros All. induction k as [k IH] using lt_wf_ind.
  intros b i [[I%Nat.ltb_lt K%Nat.eqb_eq]%andb_prop Sub]%andb_prop.
  apply (wins_in_order _ r), (wins_within _ _ _ _ _ Sub).
  pose proof (all_below_ok _ _ All i I) as Ok. clear All Sub.
  unfold node_ok, is_right in Ok. rewrite K in Ok. intros x w X.
  destruct k as [|k]; simpl strategy_from; destruct (act _) as [a|next]; tests_hold; try lia;
    try apply has_ok, (Ok _ X).
  repeat split; [lia|easy|]. intros o y Move. replace (S k - 1) with k in * by lia.
  destruct (branches_ok g r (reached (node_at u i)) (test_at (S k) (node_at u i)))
    as (outcomes & E & _ & Shown). rewrite E in *.
  eapply (IH k (Nat.lt_succ_diag_r k) (in_order r (branch g _ _ o)));
    [|apply in_sort, in_branch; eauto].
  apply (H0 (o, _)), in_map_iff. eauto.
Qed.

Theorem upper_end_sound k : upper_end_ok k = true -> solves g k (strategy_from k (first_node u)).
Proof.
  intros [All Start]%andb_prop. split; [now apply from_wins|]. intros Fixed. clear All Start.
  enough (exists plan, forall i, follows (strategy_from k i) plan) as [] by eauto.
  induction k as [|k [plan IH]]; [exists []|exists (planned u (S k) :: plan)]; intros i; simpl;
    destruct (act _); try easy.
  unfold test_at. now rewrite Fixed.
Qed.
End Nodes.
