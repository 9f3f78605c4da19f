(* The lemmas of a listed game's certificate, with the hints that the checker wants beside them. A
   mistake here can only make it refuse, provided that each hint is a function. *)
open Listed
open Fields

let nat = Natural.of_int
let int = Natural.to_int
let whole = number ~least:0 ~most:max_int
let numbers key json = Option.value (optional (list whole) key json) ~default:[]
let at items default index =
  if Natural.below index (nat (Array.length items)) then items.(int index) else default
let state_of (game : game) code = (nat (code mod int game.cases), nat (code / int game.cases))
let all_tests (game : game) = List.init (int game.tests) nat
let found table default key = Option.value (Hashtbl.find_opt table key) ~default

(* For each state, the least over the tests of [spread] times the mean over their outcomes. *)
let next_volumes game states shown spread below =
  let volume state test =
    let moves = moves game state test and outcomes = shown.(int test) in
    let best outcome =
      List.fold_left (fun most (o, next) -> if o = outcome then max most (below next) else most)
        0 moves
    in
    let all = List.fold_left (fun sum outcome -> sum + best outcome) 0 outcomes in
    max 0 (spread * all / max 1 (List.length outcomes))
  in
  Array.map
    (fun state ->
      List.fold_left (fun least test -> min least (volume state test)) max_int (all_tests game))
    states

let read_region (game : game) line =
  allow_keys [ "states"; "labels"; "volumes" ] line;
  let codes = numbers "states" line and labels = numbers "labels" line and cases = int game.cases in
  if List.length codes <> List.length labels then invalid "each state needs a label";
  let listed = Array.of_list (List.sort compare (List.combine labels codes)) in
  let states = Array.map (fun (_, code) -> state_of game code) listed
  and size = Array.length listed in
  let ranks = Hashtbl.create 64 in
  Array.iteri (fun rank (_, code) -> Hashtbl.replace ranks code rank) listed;
  let slow_rank code = found ranks (size + code) code in
  let of_cases = Array.init cases slow_rank in
  let place (now, other) =
    if int other = 0 && int now < cases then of_cases.(int now)
    else slow_rank (int now + (cases * int other))
  in
  let by_state items default state =
    let rank = place state in
    if rank < size then items.(rank) else default
  in
  let owners = Hashtbl.create 64 in
  Array.iteri
    (fun rank (label, _) ->
      if label > 0 then
        List.iter (fun answer -> Hashtbl.replace owners answer (nat label))
          (game.answers (fst states.(rank))))
    listed;
  let successors = Array.make size [] and shown = Array.make (int game.tests) []
  and tests = all_tests game in
  let add lists index item =
    if not (List.mem item lists.(index)) then lists.(index) <- item :: lists.(index) in
  let note rank test (outcome, next) = add shown (int test) outcome; add successors rank next in
  Array.iteri
    (fun rank state ->
      List.iter (fun test -> List.iter (note rank test) (moves game state test)) tests)
    states;
  let spread = Array.fold_left (fun most outcomes -> max most (List.length outcomes)) 1 shown in
  let volumes = Array.make (required budget "volumes" line + 1) (Array.make size 1) in
  for level = 1 to Array.length volumes - 1 do
    volumes.(level) <- next_volumes game states shown spread (by_state volumes.(level - 1) 0)
  done;
  let labels = Array.map (fun (label, _) -> nat label) listed in
  { size = nat size; state_at = at states (Natural.zero, Natural.zero);
    rank = (fun state -> nat (place state));
    label = by_state labels Natural.zero; owner = found owners Natural.zero;
    successors = by_state successors [];
    shown = at shown [];
    volume = (fun level state -> nat (by_state (at volumes volumes.(0) level) 0 state));
    volumes = nat (Array.length volumes - 1); spread = nat spread }

(* The first of the values that every one of its occasions allows. *)
let narrowed table key allowed =
  Hashtbl.replace table key
    (List.filter (fun one -> List.mem one allowed) (found table allowed key))
let first table key = match found table [] key with [] -> Natural.zero | one :: _ -> one

let read_symmetry (game : game) region codes (earlier : int -> symmetry) line =
  let states = Array.init (int region.size) (fun rank -> region.state_at (nat rank)) in
  let tests = Array.of_list (all_tests game) and outcomes = Hashtbl.create 16
  and answers = Hashtbl.create 16 in
  let symmetry images tests factors =
    { image = (fun state -> at images state (region.rank state)); test_for = at tests Natural.zero;
      factors;
      outcome_for = (fun test outcome -> first outcomes (test, outcome));
      answer_for = first answers }
  in
  if has "product" line then (
    allow_keys [ "product" ] line;
    let word = List.map earlier (numbers "product" line) in
    symmetry
      (Array.map (fun state -> List.fold_left (fun state by -> by.image state) state word) states)
      (Array.map (List.fold_right (fun by -> by.test_for) word) tests)
      (Some (List.map nat (numbers "product" line))))
  else (
    allow_keys [ "symmetry"; "tests" ] line;
    let images = Array.copy states in
    if List.length codes <> List.length (numbers "symmetry" line) then
      invalid "each state needs an image";
    List.iter2
      (fun code image -> images.(int (region.rank (state_of game code))) <- state_of game image)
      codes (numbers "symmetry" line);
    let own = symmetry images (Array.of_list (List.map nat (numbers "tests" line))) None in
    let fit state test =
      let theirs = moves game (own.image state) test in
      List.iter
        (fun (outcome, next) ->
          narrowed outcomes (test, outcome)
            (List.filter_map (fun (o, y) -> if y = own.image next then Some o else None) theirs))
        (moves game state (own.test_for test))
    in
    Array.iter (fun state ->
        List.iter (fun answer -> narrowed answers answer (game.answers (fst state)))
          (game.answers (fst (own.image state)));
        Array.iter (fit state) tests)
      states;
    own)

(* For each test that is not exempt, the symmetries that take it to the first such test. *)
let ways game exempt (cited : (int * symmetry) list) =
  let count = int game.tests in
  let sources = Array.make count [] and ways = Array.make count None
  and waiting = Queue.create () in
  List.iter (fun (id, symmetry) ->
      for test = 0 to count - 1 do
        let image = min (int (symmetry.test_for (nat test))) (count - 1) in
        sources.(image) <- (test, nat id) :: sources.(image)
      done)
    cited;
  let reach test word =
    if ways.(test) = None then (ways.(test) <- Some word; Queue.add (test, word) waiting) in
  for test = 0 to count - 1 do
    if ways.(test) = None && not (exempt (nat test)) then reach test [];
    while not (Queue.is_empty waiting) do
      let last, word = Queue.pop waiting in
      List.iter (fun (source, id) -> reach source (word @ [ id ])) sources.(last)
    done
  done;
  Array.map (Option.value ~default:[]) ways

let read_lemma (game : game) region (symmetry : int -> symmetry) line =
  allow_keys [ "lost"; "by"; "core"; "total"; "of"; "weights"; "within"; "symmetries" ] line;
  let block weights codes =
    in_order region (List.map2 (fun code weight -> (state_of game code, weight)) codes weights) in
  let plain codes = block (List.map (fun _ -> Natural.zero) codes) codes in
  let weighted codes =
    let weights =
      if has "weights" line then List.map nat (numbers "weights" line)
      else List.map (fun code -> game.weight (nat code)) codes
    in
    if List.length weights <> List.length codes then invalid "each state needs a weight";
    block weights codes
  in
  let core = plain (numbers "core" line)
  and cited = List.map (fun id -> (id, symmetry id)) (numbers "symmetries" line) in
  let ways =
    lazy (if cited == [] then [||] else ways game (keeps_together game region core) cited) in
  { blocks =
      (if has "of" line then [ weighted (numbers "of" line) ]
       else List.map plain (required (list (list whole)) "lost" line));
    budget = Option.map nat (optional Fields.budget "within" line);
    bound = nat (Option.value (optional whole "total" line) ~default:0);
    by_lemmas = List.map nat (numbers "by" line); core;
    symmetries = List.map (fun (id, _) -> nat id) cited;
    way = (fun test -> at (Lazy.force ways) [] test) }

let no_lemma =
  { blocks = []; budget = None; bound = Natural.zero; by_lemmas = []; core = []; symmetries = [];
    way = (fun _ -> []) }
let no_symmetry =
  { image = Fun.id; test_for = Fun.id; outcome_for = (fun _ -> Fun.id); answer_for = Fun.id;
    factors = None }

module By_block = Hashtbl.Make (struct
  type t = ((Natural.t * Natural.t) * Natural.t) list
  let equal = Listed.equal
  let hash = List.fold_left
    (fun hash ((now, _), _) -> ((hash * 1_000_003) + int now) land max_int) 0
end)

let lower_end states symmetries lemmas of_the_start =
  let totals = By_block.create 1024 in
  Array.iteri (fun id lemma -> By_block.add totals (block_of lemma) id) lemmas;
  let total_for block wanted =
    let beats id best = Natural.below lemmas.(best).bound lemmas.(id).bound in
    let better best id =
      if serves lemmas.(id).budget wanted && Option.fold best ~none:true ~some:(beats id)
      then Some id else best
    in
    Option.map nat (List.fold_left better None (By_block.find_all totals block))
  in
  { states; symmetry_count = nat (Array.length symmetries); symmetry_at = at symmetries no_symmetry;
    lemma_count = nat (Array.length lemmas); lemma_at = at lemmas no_lemma;
    of_the_start = nat of_the_start; total_for }

let none game = lower_end (read_region game (`Assoc [ ("volumes", `Int 0) ])) [||] [||] 0

(* From the line "states" through "start". *)
let read game first_line next_line =
  let region = read_region game first_line and symmetries = Hashtbl.create 16 in
  let symmetry id =
    match Hashtbl.find_opt symmetries id with
      Some one -> one
    | None -> invalid "there is no symmetry %d yet" id
  in
  let rec more lemmas =
    let line = next_line () in
    if has "start" line then (
      allow_keys [ "start" ] line;
      lower_end region (Array.init (Hashtbl.length symmetries) symmetry)
        (Array.of_list (List.rev lemmas)) (required whole "start" line))
    else if has "symmetry" line || has "product" line then (
      Hashtbl.add symmetries (Hashtbl.length symmetries)
        (read_symmetry game region (numbers "states" first_line) symmetry line);
      more lemmas)
    else more (read_lemma game region symmetry line :: lemmas)
  in
  more []
