(** Where no case changes, the order of a plan does not matter. *)
From Assay Require Export Blocks.

Section Order.
Variables (g : game) (r : region).
Hypothesis Region : region_ok g r = true.

Definition stays c t := forallb (fun m => snd m =? c) (cell g c t).
Definition static :=
  all_cells g r (fun x t => stays (fst x) t && if truth g then stays (snd x) t else true).

(** A move then only uses up a lie, or none. *)
Definition Honest (x : state) t o := exists next, In (o, next) (cell g (fst x) t) /\
  (truth g <> None -> exists real, In (o, real) (cell g (snd x) t)).
Definition Lie c t o := truth g = None /\ In o (column g t)
  /\ exists real next, In (real, next) (cell g c t) /\ o <> real.

Lemma static_moves x t o y : static = true -> inside r x = true -> t < tests g ->
  In (o, y) (moves g x t) <-> winning g o = false /\
    (y = x /\ Honest x t o \/ y = (fst x, snd x - 1) /\ snd x <> 0 /\ Lie (fst x) t o).
Proof.
  intros Static X T. apply (all_cells_ok _ _ _ x t), andb_prop in Static as [Own Real]; [|easy..].
  assert (Stays : forall c, stays c t = true -> forall o n, In (o, n) (cell g c t) -> n = c).
  { unfold stays. intros c S o' n I. tests_hold. apply S in I. now tests_hold. }
  unfold moves, reports, Honest, Lie. rewrite filter_In, negb_true_iff, in_flat_map, and_comm.
  apply and_iff_compat_l.
  destruct x as [c k]. cbn [fst snd] in *. split.
  - intros ([o' n] & Cell & Report). pose proof (Stays c Own _ _ Cell) as ->.
    destruct (truth g) as [own|].
    + apply in_map_iff in Report as ([o'' n] & [= <- <-] & [I E]%filter_In). tests_hold. simpl in *.
      subst.
      pose proof (Stays k Real _ _ I) as ->. eauto 7.
    + destruct Report as [[= <- <-]|Report]; [left; split; [|exists c]; easy|].
      destruct (Nat.eqb_spec k 0); [easy|].
      apply in_map_iff in Report as (? & [= -> <-] & [? ?]%filter_In). tests_hold. eauto 10.
  - intros [(-> & n & Cell & True_too)|(-> & ? & -> & ? & real & n & Cell & ?)]; eexists;
      (split; [exact Cell|]);
      pose proof (Stays c Own _ _ Cell) as ->.
    + destruct (truth g) as [own|]; [|now left]. destruct True_too as [n I]; [easy|].
      pose proof (Stays k Real _ _ I) as ->.
      apply in_map_iff. exists (o, k). rewrite filter_In. simpl. auto using Nat.eqb_refl.
    + right. destruct (Nat.eqb_spec k 0); [easy|]. apply in_map_iff. exists o.
      now rewrite filter_In, negb_true_iff, Nat.eqb_neq.
Qed.

Hypothesis Static : static = true.

Lemma commute x t o y u p z : inside r x = true -> t < tests g -> u < tests g ->
  In (o, y) (moves g x t) -> In (p, z) (moves g y u) ->
  exists y', In (p, y') (moves g x u) /\ In (o, z) (moves g y' t).
Proof.
  intros X T U First Second. destruct (successor g r Region x t o y X T First) as (_ & Y & _).
  destruct (successor g r Region y u p z Y U Second) as (_ & Z & _).
  assert (Any : forall c k k' t o, truth g = None -> Honest (c, k) t o -> Honest (c, k') t o)
    by (intros ? ? ? ? ? ? (n & ? & _); now exists n).
  apply static_moves in First as [? [[-> ?]|(-> & ? & L)]], Second as [? [[-> ?]|(-> & ? & L')]];
    auto; destruct x as [c k]; cbn [fst snd] in *.
  - exists (c, k). rewrite !static_moves; auto 6.
  - exists (c, k - 1). destruct (id L'). rewrite !static_moves; eauto 10.
  - exists (c, k). destruct (id L). rewrite !static_moves; eauto 10.
  - exists (c, k - 1). rewrite !static_moves; auto 10.
Qed.

(** The strategy without its test at depth [i], which is taken to have shown [o]. *)
Fixpoint skip (s : strategy) i o :=
  match s, i with
  | Answer _, _ => s
  | Ask _ next, 0 => next o
  | Ask u next, S j => Ask u (fun p => skip (next p) j o)
  end.

Lemma skip_follows t later o s : forall earlier,
  follows s (earlier ++ t :: later) -> follows (skip s (length earlier) o) (earlier ++ later).
Proof. induction s as [|u next IH]; [easy|]. intros [|v earlier] [-> Next]; simpl; auto. Qed.

Lemma skip_wins t later o s :
  t < tests g -> forall earlier k x y, follows s (earlier ++ t :: later) ->
  length earlier < k -> inside r x = true -> wins g s k x -> In (o, y) (moves g x t) ->
  wins g (skip s (length earlier) o) (k - 1) y.
Proof.
  intros T. induction s as [a|u next IH]; intros earlier k x y Follows K X W Move.
  - now apply static_moves in Move as [_ [[-> _]|[-> _]]].
  - destruct W as (_ & U & Next), earlier as [|v earlier], Follows as [-> Follows]; simpl in *;
      [auto|].
    repeat split; [lia|easy|]. intros p z Second.
    destruct (commute x t o y v p z) as (y' & First & ?); auto.
    apply (IH p earlier (k - 1) y'); auto; [lia|]. now apply (successor g r Region) in First.
Qed.

Definition keeps_together (core : block) t :=
  existsb (fun c => within core (snd c)) (branches g r core t).

(** Some test of a winning plan divides an unsettled block. *)
Lemma some_test_divides core s : settled g core =
  false -> forall plan k, follows s plan -> Wins g s k core ->
  exists earlier t later, plan = earlier ++ t :: later /\ length earlier < k /\ t < tests g
    /\ keeps_together core t = false.
Proof.
  intros Open. induction s as [a|t next IH]; intros plan k Follows W;
    destruct (unsettled_asks g core _ k Open W) as (? & ? & [= <- <-] & ? & ?).
  destruct plan as [|u plan]; [easy|]. destruct Follows as [<- Follows].
  destruct (keeps_together core t) eqn:Keeps; [|now exists [], t, plan].
  apply existsb_exists in Keeps as ([o c] & ->%in_branches & Sub).
  destruct (IH o plan (k - 1)) as (earlier & u & later & -> & ? & ?);
    [easy| |exists (t :: earlier), u, later; simpl; intuition lia].
  now apply (wins_within _ _ _ _ _ Sub), wins_in_order, wins_branch.
Qed.
End Order.

(** * Where each test has one outcome, every strategy is a plan *)

Section OneOutcome.
Variables (g : game) (r : region).
Hypothesis Region : region_ok g r = true.

Definition only t := hd 0 (shown r t).
Definition one_outcome :=
  all_cells g r (fun x t => forallb (fun m => fst m =? only t) (moves g x t)).

Lemma as_a_plan s : one_outcome = true ->
  exists s' plan, follows s' plan /\ forall k x, inside r x = true -> wins g s k x -> wins g s' k x.
Proof.
  intros One. induction s as [a|t next IH]; [now exists (Answer a), []|].
  destruct (IH (only t)) as (s & plan & ? & W).
  exists (Ask t (fun _ => s)), (t :: plan). split; [easy|]. intros k x X (? & T & Next).
  repeat split; [easy..|].
  intros o y Move. apply (all_cells_ok _ _ _ x t) in One; [|easy..]. tests_hold.
  pose proof (One _ Move) as E. tests_hold.
  simpl in E. subst. apply W; [now apply (successor g r Region) in Move|auto].
Qed.
End OneOutcome.
