(** Sums, sorting and other facts of lists. *)
From Coq Require Export List Arith Bool Lia Permutation Sorted.
From Coq Require Import Morphisms.
From Assay Require Export ListedSpec.
Export ListNotations.

(** Takes tests apart, and turns them into facts. *)
Ltac tests_hold :=
  repeat match goal with
  | H : (fun _ => _) _ = true |- _ => cbn beta zeta in H
  | H : (fun _ _ => _) _ _ = true |- _ => cbn beta zeta in H
  | H : _ && _ = true |- _ => apply andb_prop in H as [? ?]
  | H : negb _ = true |- _ => apply negb_true_iff in H
  | H : (_ =? _) = true |- _ => apply Nat.eqb_eq in H
  | H : (_ =? _) = false |- _ => apply Nat.eqb_neq in H
  | H : (_ <=? _) = true |- _ => apply Nat.leb_le in H
  | H : (_ <=? _) = false |- _ => apply Nat.leb_gt in H
  | H : (_ <? _) = true |- _ => apply Nat.ltb_lt in H
  | H : (_ <? _) = false |- _ => apply Nat.ltb_ge in H
  | H : forallb _ _ = true |- _ => rewrite forallb_forall in H
  end.

(** So that a bound can be rewritten within a sum or a product. *)
#[export] Instance add_grows : Proper (le ==> le ==> le) Nat.add.
Proof. intros ? ? ? ? ? ?. lia. Qed.
#[export] Instance mul_grows : Proper (le ==> le ==> le) Nat.mul.
Proof. intros ? ? ? ? ? ?. nia. Qed.

Definition all_below (n : nat) (test : nat -> bool) := forallb test (seq 0 n).
Lemma all_below_ok n test : all_below n test = true -> forall i, i < n -> test i = true.
Proof. intros H i ?. unfold all_below in H. tests_hold. apply H, in_seq. lia. Qed.

Definition is_nil {A} (l : list A) := match l with [] => true | _ => false end.
Definition has (l : list nat) (a : nat) := existsb (Nat.eqb a) l.
Lemma has_ok l a : has l a = true <-> In a l.
Proof.
  unfold has. rewrite existsb_exists. split; [intros (? & ? & ?); tests_hold; congruence|].
  eauto using Nat.eqb_refl.
Qed.

Fixpoint distinct (l : list nat) :=
  match l with
  | [] => []
  | a :: rest => let others := distinct rest in if has others a then others else a :: others
  end.
Lemma in_distinct l a : In a l -> In a (distinct l).
Proof.
  induction l as [|b l IH]; simpl; [easy|]. destruct (has _ b) eqn:Has.
  - apply has_ok in Has. intuition congruence.
  - simpl. tauto.
Qed.
Lemma distinct_once l : NoDup (distinct l).
Proof.
  induction l as [|b l IH]; simpl; [constructor|]. destruct (has _ b) eqn:Has; [easy|].
  constructor; [rewrite <- has_ok; congruence|easy].
Qed.

Section Sums.
Context {A B : Type}.
Implicit Types (f h : A -> nat) (l : list A).

Lemma sum_app f l l' : sum f (l ++ l') = sum f l + sum f l'.
Proof. induction l; simpl; lia. Qed.
Lemma sum_le f h l : (forall a, In a l -> f a <= h a) -> sum f l <= sum h l.
Proof. induction l; simpl; intros; [easy|]. apply Nat.add_le_mono; auto. Qed.
Lemma sum_add f h l : sum (fun a => f a + h a) l = sum f l + sum h l.
Proof. induction l; simpl; lia. Qed.
Lemma sum_mul n f l : sum (fun a => n * f a) l = n * sum f l.
Proof. induction l; simpl; lia. Qed.
Lemma sum_const n l : sum (fun _ => n) l = length l * n.
Proof. induction l; simpl; lia. Qed.
Lemma sum_member f l a : In a l -> f a <= sum f l.
Proof. induction l; simpl; [easy|]. intros [->|?%IHl]; lia. Qed.
Lemma sum_perm f l l' : Permutation l l' -> sum f l = sum f l'.
Proof. induction 1; simpl; lia. Qed.
Lemma sum_map f (m : B -> A) (l : list B) : sum f (map m l) = sum (fun b => f (m b)) l.
Proof. induction l; simpl; lia. Qed.
Lemma sum_flat_map f (m : B -> list A) (l : list B) : sum f (flat_map m l) =
  sum (fun b => sum f (m b)) l.
Proof. induction l; simpl; rewrite ?sum_app; lia. Qed.
Lemma sum_filter f p l : sum f (filter p l) = sum (fun a => if p a then f a else 0) l.
Proof. induction l; simpl; [easy|]. destruct (p a); simpl; lia. Qed.
Lemma length_sum l : length l = sum (fun _ => 1) l.
Proof. rewrite sum_const. lia. Qed.
End Sums.

Lemma sum_ext {A} (f h : A -> nat) l : (forall a, In a l -> f a = h a) -> sum f l = sum h l.
Proof. intros H. apply Nat.le_antisymm; apply sum_le; intros a ?%H; lia. Qed.

Lemma sum_swap {A B} (f : A -> B -> nat) la lb :
  sum (fun a => sum (f a) lb) la = sum (fun b => sum (fun a => f a b) la) lb.
Proof. induction la; simpl; [rewrite sum_const; lia|]. now rewrite sum_add, IHla. Qed.

Lemma sum_once n a l : NoDup l -> sum (fun b => if a =? b then n else 0) l <= n.
Proof.
  induction 1 as [|b l Fresh]; simpl; [lia|]. destruct (Nat.eqb_spec a b) as [->|]; [|easy].
  rewrite (sum_ext _ (fun _ => 0)), sum_const; [lia|]. intros c ?.
  now destruct (Nat.eqb_spec b c) as [->|].
Qed.

(** * Insertion, which is quick on a list that is nearly in order *)

Section Sort.
Context {A : Type} (before : A -> A -> bool).
Fixpoint insert a l :=
  match l with
  | b :: rest => if before a b then a :: l else b :: insert a rest
  | [] => [a]
  end.
Definition sort := fold_right insert [].

Lemma insert_perm a l : Permutation (insert a l) (a :: l).
Proof. induction l as [|b l IH]; simpl; [easy|]. destruct (before a b); [easy|]. rewrite IH.
  apply perm_swap. Qed.
Lemma sort_perm l : Permutation (sort l) l.
Proof. induction l; simpl; [easy|]. rewrite insert_perm. auto. Qed.
Lemma in_sort a l : In a (sort l) <-> In a l.
Proof. split; apply Permutation_in; [|symmetry]; apply sort_perm. Qed.

Context (order : A -> A -> Prop) (Trans : forall a b c, order a b -> order b c -> order a c)
        (Decides : forall a b, if before a b then order a b else order b a).
Lemma insert_sorted a l : StronglySorted order l -> StronglySorted order (insert a l).
Proof.
  induction 1 as [|b l Sorted IH Least]; simpl; [repeat constructor|].
  specialize (Decides a b). destruct (before a b); repeat constructor; auto.
  - eapply Forall_impl; [|eassumption]. eauto.
  - rewrite insert_perm. auto.
Qed.
Lemma sort_sorted l : StronglySorted order (sort l).
Proof. induction l; simpl; [constructor|]. now apply insert_sorted. Qed.
End Sort.

Lemma map_sort {A B} (f : A -> B) before l :
  map f (sort (fun a b => before (f a) (f b)) l) = sort before (map f l).
Proof.
  induction l as [|a l IH]; simpl; [easy|]. rewrite <- IH.
  generalize (sort (fun a b => before (f a) (f b)) l).
  intros m. induction m as [|b m]; simpl; [easy|]. destruct (before _ _); simpl; congruence.
Qed.
