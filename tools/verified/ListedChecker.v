(** The checker for listed games, and the theorem that it accepts only true claims. The theorem is
    about any two ends, so the program that reads them from a file need not be trusted. *)
From Assay Require Export Refutations Totals Nodes.

Section Checker.
Variables (g : game) (p : lower_end) (u : upper_end).
Let r := states p.

Definition concludes (wanted : option nat) :=
  (of_the_start p <? lemma_count p) && serves (budget (lemma_at p (of_the_start p))) wanted
    && groundwork_ok g p.

Definition refutes wanted :=
  concludes wanted && covers [in_order r (start g)] (blocks (lemma_at p (of_the_start p))) &&
  let leaf := at_a_leaf g r in let whole := whole_reach g r in
  let ordered := fixed g || one_outcome g r in let commutes := static g r in
  all_below (lemma_count p) (fun i => lost_ok g p leaf whole ordered commutes (lemma_at p i)).

Definition has_no_less wanted least :=
  let l := lemma_at p (of_the_start p) in
  concludes wanted && (least <=? bound l) && equal (block_of l) (in_order r (start g))
    && one_move g r &&
  let leaf := at_a_leaf g r in let whole := whole_reach g r in
  all_below (lemma_count p) (fun i => total_ok g p leaf whole (lemma_at p i)).

Definition check (c : claim) :=
  match c with
  | Feasible k => upper_end_ok g r u k
  | Least k => upper_end_ok g r u k && ((k =? 0) || refutes (Some (k - 1)))
  | Impossible k => refutes (Some k)
  | Never => refutes None
  | Average k all_tests all_weights least_within =>
      upper_end_ok g r u k
        && (total g (strategy_from g u k (first_node u)) (start g) =? all_tests) &&
      (sum snd (start g) =? all_weights) &&
      if least_within then (all_tests =? 0) || has_no_less least_within all_tests else true
  end.

Lemma refutes_sound wanted k s : refutes wanted = true -> Fits k wanted -> ~ solves g k s.
Proof.
  intros [[[[I%Nat.ltb_lt Serves]%andb_prop Groundwork]%andb_prop C]%andb_prop All]%andb_prop F
    [W Plan].
  apply (lost_sound g p _ Groundwork All k _ I (fits_serves _ _ _ F Serves)).
  apply all_below_ok with (2 := I), andb_prop in All as [[Blocks _]%andb_prop _].
  unfold covers in C. rewrite forallb_forall in Blocks, C.
  assert (Each : forall b, In b (blocks (lemma_at p (of_the_start p))) -> Wins g s k b).
  { intros b (? & [<-|[]] & Sub)%C%existsb_exists.
    now apply (wins_within _ _ _ _ _ Sub), wins_in_order. }
  destruct (fixed g); [destruct Plan as [plan ?]; [easy|]; exists plan; eauto|].
  destruct (one_outcome g r) eqn:One; [|exists []; intros; exists s; split; [easy|auto]].
  destruct (as_a_plan g r (region_holds g p Groundwork) s One) as (s' & plan & ? & W'). exists plan.
  intros b B. exists s'.
  split; [easy|]. intros x w X. apply W'; [|eapply Each; eauto].
  apply Blocks, andb_prop in B as [?%block_inside_ok _]. eauto.
Qed.

Lemma has_no_less_sound most least s : has_no_less (Some most) least =
  true -> solves g most s -> least <= total g s (start g).
Proof.
  intros [[[[[[I%Nat.ltb_lt Serves]%andb_prop Groundwork]%andb_prop ->%Nat.leb_le]%andb_prop
    Same%equal_ok]%andb_prop One]%andb_prop All]%andb_prop [W _].
  rewrite <- (total_in_order g p). fold r. rewrite <- Same.
  apply (totals_sound g p Groundwork One All most); [easy..|].
  rewrite Same. now apply wins_in_order.
Qed.

Theorem check_sound c : check c = true -> holds g c.
Proof.
  destruct c as [k|k|k| |k all_tests all_weights least_within]; cbn [check holds].
  - eauto using upper_end_sound.
  - intros [? [?%Nat.eqb_eq|R]%orb_prop]%andb_prop; (split; [eauto using upper_end_sound|]); intros;
      [lia|].
    apply (refutes_sound _ _ _ R), Nat.leb_le. lia.
  - intros R s. apply (refutes_sound _ _ _ R), Nat.leb_refl.
  - intros R k s. now apply (refutes_sound _ _ _ R).
  - intros [[[? ?%Nat.eqb_eq]%andb_prop ?%Nat.eqb_eq]%andb_prop Least]%andb_prop.
    repeat split; eauto using upper_end_sound.
    intros most s ->.
    apply orb_prop in Least as [?%Nat.eqb_eq|?]; [lia|now apply has_no_less_sound].
Qed.
End Checker.
