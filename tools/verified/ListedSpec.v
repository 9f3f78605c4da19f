(** What a claim about a listed game means. This page is trusted, as Spec.v is for coins. *)
From Coq Require Import List Arith.
Import ListNotations.

Notation case := nat (only parsing).
Notation test := nat (only parsing).
Notation outcome := nat (only parsing).
Notation answer := nat (only parsing).

Record game :=
  { cases : nat; tests : nat;
    cell : case -> test -> list (outcome * case);  (* what it may show, and the case that follows *)
    column : test -> list outcome;                 (* all that its cells show *)
    winning : outcome -> bool;
    answers : case -> list answer;                 (* none if some outcome wins *)
    weight : case -> nat;
    lies : nat; truth : option case; after : list (test * outcome); fixed : bool }.

(** The case, and beside it the lies that are left, or else what has become of the true case. *)
Notation state := (nat * nat)%type (only parsing).
Definition sum {A} (value : A -> nat) (items : list A) :=
  fold_right (fun a n => value a + n) 0 items.

Definition reports (g : game) (x : state) (t : test) : list (outcome * state) :=
  flat_map (fun '(o, next) =>
    if truth g
    then map (fun real => (o, (next, snd real)))
             (filter (fun real => fst real =? o) (cell g (snd x) t))
    else (o, (next, snd x)) ::
         if snd x =? 0 then []
         else map (fun lie => (lie, (next, snd x - 1)))
                  (filter (fun lie => negb (lie =? o)) (column g t)))
    (cell g (fst x) t).

(** The reports after which the game goes on. *)
Definition moves g x t := filter (fun m => negb (winning g (fst m))) (reports g x t).

(** The states that are possible, each with the weight of the case in which it began. *)
Notation block := (list (nat * nat * nat)) (only parsing).
Definition branch (g : game) (b : block) (t : test) (o : outcome) : block :=
  flat_map (fun '(x, w) => map (fun m => (snd m, w))
                               (filter (fun m => fst m =? o) (moves g x t))) b.
Definition start (g : game) : block :=
  fold_left (fun b '(t, o) => branch g b t o) (after g)
    (flat_map (fun c => if weight g c =? 0 then [] else
       map (fun other => (c, other, weight g c))
           (match truth g with Some real => [real] | None => seq 0 (S (lies g)) end))
     (seq 0 (cases g))).

Inductive strategy := Answer (a : answer) | Ask (t : test) (next : outcome -> strategy).
Fixpoint wins (g : game) (s : strategy) (budget : nat) (x : state) : Prop :=
  match s with
  | Answer a => In a (answers g (fst x))
  | Ask t next => budget > 0 /\ t < tests g /\
                  forall o y, In (o, y) (moves g x t) -> wins g (next o) (budget - 1) y
  end.
Fixpoint follows (s : strategy) (plan : list test) : Prop :=
  match s, plan with
  | Answer _, _ => True
  | Ask t next, u :: rest => t = u /\ forall o, follows (next o) rest
  | Ask _ _, [] => False
  end.
Definition solves (g : game) (budget : nat) (s : strategy) : Prop :=
  (forall x w, In (x, w) (start g) -> wins g s budget x) /\
  (fixed g = true -> exists plan, follows s plan).

(** The tests that a state takes, where it has at most one move at each. *)
Fixpoint cost (g : game) (s : strategy) (x : state) : nat :=
  match s with
  | Answer _ => 0
  | Ask t next => 1 + sum (fun m => cost g (next (fst m)) (snd m)) (moves g x t)
  end.
Definition total (g : game) (s : strategy) (b : block) := sum (fun i => snd i * cost g s (fst i)) b.

Inductive claim :=
| Feasible (budget : nat) | Least (budget : nat) | Impossible (budget : nat) | Never
| Average (budget all_tests all_weights : nat) (least_within : option nat).
Definition holds (g : game) (c : claim) : Prop :=
  match c with
  | Feasible budget => exists s, solves g budget s
  | Least budget => (exists s, solves g budget s) /\
                    forall fewer s, fewer < budget -> ~ solves g fewer s
  | Impossible budget => forall s, ~ solves g budget s
  | Never => forall budget s, ~ solves g budget s
  | Average budget all_tests all_weights least_within =>
      (exists s, solves g budget s /\ total g s (start g) = all_tests) /\
      sum snd (start g) = all_weights /\
      forall most s, least_within = Some most -> solves g most s -> all_tests <= total g s (start g)
  end.
