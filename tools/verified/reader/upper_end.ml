(* The strategy or plan of a listed game, unfolded into nodes that know their states. *)
open Listed
open Fields

let nat = Natural.of_int
let int = Natural.to_int

(* Steps with one [id] are the same. *)
type step = { id : int; does : does }
and does = Stop | Name of int | Test of int * (int -> step)

let stop = { id = -1; does = Stop }
let no_node =
  { reached = []; tests_left = Natural.zero; own_test = Natural.zero; act = Say Natural.zero }
let none =
  { node_count = Natural.zero; node_at = (fun _ -> no_node); first_node = Natural.zero;
    planned = Fun.id }

(* With [early], a branch ends as soon as it is settled. *)
let unfold game region ~early budget plan first =
  let nodes = Hashtbl.create 64 and known = Hashtbl.create 64 in
  let rec node step left block =
    let reached =
      in_order region
        (List.sort_uniq compare (List.map (fun (state, _) -> (state, Natural.zero)) block))
    in
    let key = (Hashtbl.hash_param 200 600 reached, step.id, left, reached) in
    if not (Hashtbl.mem known key) then (
      let right =
        match reached with
          [] -> Some Natural.zero
        | ((case, _), _) :: _ -> List.find_opt (is_right game reached) (game.answers case)
      in
      let own_test, act =
        match step.does with
        | Test (test, next) when left > 0 && not (early && right <> None) ->
            let below =
              List.map
                (fun (outcome, block) -> (outcome, node (next (int outcome)) (left - 1) block))
                (branches game region reached (nat test))
            in
            (test,
             Do (fun outcome -> Option.value (List.assoc_opt outcome below) ~default:Natural.zero))
        | Name answer -> (0, Say (nat answer))
        | _ when right <> None && (early || reached = []) -> (0, Say (Option.get right))
        | _ -> invalid "some case is not settled within the budget"
      in
      Hashtbl.add known key (nat (Hashtbl.length nodes));
      Hashtbl.add nodes (Hashtbl.length nodes)
        { reached; tests_left = nat left; own_test = nat own_test; act });
    Hashtbl.find known key
  in
  let first_node = node first budget (start game) in
  let nodes = Array.init (Hashtbl.length nodes) (Hashtbl.find nodes) in
  { node_count = nat (Array.length nodes); node_at = Lower_end.at nodes no_node; first_node;
    planned = (fun left ->
      Lower_end.at (Array.of_list (List.map nat plan)) Natural.zero
        (Natural.sub (nat budget) left)) }

let by_outcome (stated : Game.t) read key json =
  let branches =
    List.map
      (fun (name, value) -> (Game.named stated.outcome_names key (`String name), read key value))
      (members json)
  in
  fun outcome -> Option.value (List.assoc_opt outcome branches) ~default:stop

(* From [line] through "strategy" or "plan". *)
let of_a_certificate (stated : Game.t) region budget line next_line =
  let test = number ~least:0 ~most:(int stated.game.tests - 1) and steps = Hashtbl.create 64 in
  let earlier key value =
    Hashtbl.find steps (number ~least:0 ~most:(Hashtbl.length steps - 1) key value) in
  let rec first line =
    if has "strategy" line then (
      allow_keys [ "strategy" ] line;
      Option.value (required (or_null earlier) "strategy" line) ~default:stop)
    else (
      allow_keys [ "test"; "next" ] line;
      let id = Hashtbl.length steps in
      Hashtbl.add steps id { id;
        does = Test (required test "test" line, required (by_outcome stated earlier) "next" line) };
      first (next_line ()))
  in
  if stated.game.fixed then (
    allow_keys [ "plan" ] line;
    let plan = required (list test) "plan" line in
    unfold stated.game region ~early:true budget plan
      (List.fold_right (fun test rest -> { id = rest.id + 1; does = Test (test, fun _ -> rest) })
         plan stop))
  else unfold stated.game region ~early:true budget [] (first line)

let of_a_result (stated : Game.t) region budget result =
  let count = ref 0 and test = Game.named stated.test_names in
  let step does = incr count; { id = !count; does } in
  let leaf json =
    if stated.can_win then stop
    else step (Name (required (Game.named stated.answer_names) "answer" json))
  in
  let rec tree _ json =
    if has "test" json then
      step (Test (required test "test" json, required (by_outcome stated tree) "outcomes" json))
    else leaf json
  in
  if stated.game.fixed then (
    let plan = required (list (fun _ -> required test "test")) "plan" result
    and leaves = Hashtbl.create 64 in
    let key outcomes = String.concat " " (List.map string_of_int outcomes) in
    List.iter
      (fun row ->
        Hashtbl.replace leaves
          (key (required (list (Game.named stated.outcome_names)) "outcomes" row)) (leaf row))
      (required (list any) "decode" result);
    let rec decode way = function
      | [] -> Lower_end.found leaves stop (key (List.rev way))
      | test :: rest -> step (Test (test, fun outcome -> decode (outcome :: way) rest))
    in
    unfold stated.game region ~early:false budget plan (decode [] plan))
  else unfold stated.game region ~early:false budget [] (required tree "strategy" result)
