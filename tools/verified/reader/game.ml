(* From the head of a file to a listed game and its claim, and from those to their sentence. This
   part of the reader is trusted, as claim.ml is for coins. *)
open Listed
open Fields

let nat = Natural.of_int
let int = Natural.to_int

(* Names, numbered from 0 as they come. *)
type names = (string, int) Hashtbl.t

let number_for (names : names) name =
  if not (Hashtbl.mem names name) then Hashtbl.add names name (Hashtbl.length names);
  Hashtbl.find names name

let all_new list : names =
  let names = Hashtbl.create 64 in
  List.iteri
    (fun at name -> if number_for names name <> at then invalid "%S comes twice" name) list;
  names

let named (names : names) key value =
  let name = text key value in
  match Hashtbl.find_opt names name with Some at -> at | None -> invalid "the game has no %S" name

type t =
  { game : game; test_names : names; outcome_names : names; answer_names : names; can_win : bool }

let is_stated head =
  match optional any "puzzle" head with Some (`Assoc _ as puzzle) -> has "game" puzzle | _ -> false

let cells_in cell_count tests key value =
  let number word =
    match int_of_string_opt word with
      Some n when 0 <= n && n < cell_count -> n
    | _ -> invalid "a row must be numbers of cells"
  in
  let row = Array.map number (Array.of_list (String.split_on_char ' ' (text key value))) in
  if Array.length row <> tests then invalid "a row needs a cell for each test";
  row

let read_puzzle _ puzzle =
  allow_keys [ "game"; "fixed"; "lies"; "truth"; "after" ] puzzle;
  let table = required any "game" puzzle in
  allow_keys [ "tests"; "cells"; "cases" ] table;
  let rows = required (list any) "cases" table in
  List.iter (allow_keys [ "name"; "answers"; "weight"; "row" ]) rows;
  let test_names = all_new (required (list text) "tests" table) in
  let case_names = all_new (List.map (required text "name") rows) in
  let tests = Hashtbl.length test_names and outcome_names = Hashtbl.create 64
  and answer_names = Hashtbl.create 64 in
  let move _ json =
    allow_keys [ "shows"; "becomes" ] json;
    (nat (number_for outcome_names (required text "shows" json)),
      Option.map nat (optional (named case_names) "becomes" json))
  in
  let cells = Array.of_list (required (list (list move)) "cells" table) in
  if Array.mem [] cells then invalid "a cell must have a move";
  let rows = Array.of_list rows in
  let grid = Array.map (required (cells_in (Array.length cells) tests) "row") rows in
  let wins = Array.make (Hashtbl.length outcome_names) false in
  Hashtbl.iter (fun name at -> wins.(at) <- String.ends_with ~suffix:"!" name) outcome_names;
  let columns =
    Array.init tests (fun test ->
        List.sort_uniq compare
          (List.concat_map (fun row -> List.map fst cells.(row.(test))) (Array.to_list grid)))
  in
  let can_win = Array.exists (List.exists (fun outcome -> wins.(int outcome))) columns in
  let answer key value = nat (number_for answer_names (text key value)) in
  let answers =
    Array.map
      (fun row -> let own = required (list answer) "answers" row in if can_win then [] else own)
      rows
  in
  let weights =
    Array.map (fun row -> nat (required (limited ~least:0 ~limit:1_000_000_000) "weight" row)) rows
  in
  let record _ json =
    allow_keys [ "test"; "outcome" ] json;
    (nat (required (named test_names) "test" json),
      nat (required (named outcome_names) "outcome" json))
  in
  (* The checker may ask of a case or a test that is not there. *)
  let item items default index =
    if Natural.below index (nat (Array.length items)) then items.(int index) else default in
  let cell case test =
    List.map (fun (shows, becomes) -> (shows, Option.value becomes ~default:case))
      (match item (item grid [||] case) (-1) test with -1 -> [] | at -> cells.(at))
  in
  let game =
    { cases = nat (Array.length rows); tests = nat tests; cell; column = item columns [];
      winning = item wins false;
      answers = item answers []; weight = item weights Natural.zero;
      lies = nat (Option.value (optional (limited ~least:0 ~limit:20) "lies" puzzle) ~default:0);
      truth = Option.map nat (optional (named case_names) "truth" puzzle);
      after = Option.value (optional (list record) "after" puzzle) ~default:[];
      fixed = is_set "fixed" puzzle }
  in
  { game; test_names; outcome_names; answer_names; can_win }

(* Such rules would make a claim true for want of a case, or mean what its sentence does not say. *)
let refuse_nonsense game ~average =
  let first = start { game with after = [] } and lies = int game.lies in
  if first = [] then invalid "the game starts in no case";
  if Option.fold game.truth ~none:false ~some:(fun real -> lies > 0 || int (game.weight real) = 0)
  then invalid "a truth must be a case in which the game starts, without lies";
  let indices count = List.init (int count) nat in
  let several case =
    List.exists (fun test -> List.length (game.cell case test) > 1) (indices game.tests) in
  if average
     && (lies > 0 || game.truth <> None || game.fixed || List.exists several (indices game.cases))
  then invalid "these rules have no average";
  let after_record block (test, outcome) =
    if not (List.exists (fun (state, _) -> List.mem_assoc outcome (reports game state test)) block)
    then invalid "no case gives the outcome of some record";
    branch game block test outcome
  in
  ignore (List.fold_left after_record first game.after)

let read head ~is_a_result =
  if optional any "version" head <> Some (`Int 2) then refuse "a listed game needs \"version\": 2";
  let stated = required read_puzzle "puzzle" head in
  refuse_nonsense stated.game ~average:(has "average" head);
  let weighings = Option.map nat (required (or_null budget) "weighings" head) in
  match
    (required text "verdict" head, weighings, is_set "least" head, optional any "average" head)
  with
  | "feasible", Some most, false, None -> (stated, Feasible most)
  | "feasible", Some most, true, None -> (stated, Least most)
  | "impossible", Some most, false, None -> (stated, Impossible most)
  | "impossible", None, false, None -> (stated, Never)
  | "feasible", Some most, false, Some average ->
      allow_keys [ "total"; "cases"; "least_within" ] average;
      let whole key = nat (required (number ~least:0 ~most:max_int) key average) in
      let within =
        if is_a_result then None
        else
          Some (nat (required (limited ~least:(int most) ~limit:max_budget) "least_within" average))
      in
      (stated, Average (most, whole "total", whole "cases", within))
  | _ -> invalid "the verdict, \"weighings\", \"least\" and \"average\" make no claim together"

(* The words are those of assay-check. *)
let sentence { game; can_win; _ } claim =
  let amount number noun = Printf.sprintf "%d %s%s" number noun (if number = 1 then "" else "s") in
  let unless_zero number words = if number = 0 then "" else words in
  let tests most = amount (int most) "test" in
  let some, within, more =
    match claim with
    | Feasible most -> ("a", tests most, "")
    | Least most -> ("a", tests most, ", and none does in fewer")
    | Impossible most -> ("no", tests most, "")
    | Never -> ("no", "any number of tests", "")
    | Average (most, total, weight, least_within) ->
        ( "a", tests most,
          Printf.sprintf ", with %d/%d on average%s" (int total) (int weight)
            (Option.fold least_within ~none:" (not checked to be the least)" ~some:(fun most ->
              ", and none within " ^ tests most ^ " has less")) )
  in
  Printf.sprintf "In the listed game of %s and %s%s%s%s, %s %s %s in %s%s."
    (amount (int game.cases) "case") (tests game.tests)
    (unless_zero (int game.lies) (", with up to " ^ amount (int game.lies) "false outcome"))
    (Option.fold game.truth ~none:"" ~some:(fun real ->
       Printf.sprintf ", when the tester knows that it is case %d" (int real + 1)))
    (unless_zero (List.length game.after) (", after " ^ amount (List.length game.after) "record"))
    some (if game.fixed then "fixed plan" else "strategy")
    (if can_win then "wins" else "finds a right answer") within more
