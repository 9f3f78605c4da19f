(* The command. A claim is printed only when [Verified.check] or [Listed.check] has accepted it. *)
open Fields

let help =
  {|Usage: tools/verified/run FILE...

Checks certificates and exported JSON results of assay with a checker that is proved in Coq, and
prints each claim that holds. A FILE of - is standard input. See docs/verified.md.

Exit status: 0 when every claim holds; 1 when a proof is wrong or incomplete; 2 when a file cannot
be read, is outside the scope of this checker, or is past a limit.
|}

let common_keys = [ "format"; "version"; "puzzle"; "weighings"; "verdict" ]
let result_keys = [ "budget"; "reason"; "stopped_by"; "names"; "strategy"; "plan"; "decode" ]

let foreign () = refuse "this is neither an assay certificate nor an assay result"
let wrong () = invalid "this step does not hold (assay-check can say why)"

(* Returns the claim and the steps, each with its line. [line] is that of the last value read. *)
let read head next_value line =
  match optional any "format" head with
  | Some (`String "assay-result") ->
      allow_keys (common_keys @ result_keys) head;
      let puzzle, claim = Claim.read head in
      let steps = Exported.steps puzzle claim head in
      if next_value () <> None then invalid "the file goes on after the result";
      (puzzle, claim, List.map (fun step -> (1, step)) steps)
  | Some (`String "assay-certificate") ->
      allow_keys ("least" :: common_keys) head;
      let puzzle, claim = Claim.read head in
      let steps_of =
        Certificate.reader puzzle (fun () ->
            match next_value () with Some value -> value | None -> invalid "the file breaks off")
      in
      let rec more steps =
        match next_value () with
        | None -> List.rev steps
        | Some value ->
            let first_line = !line in
            more (List.rev_map (fun step -> (first_line, step)) (steps_of value) @ steps)
      in
      (puzzle, claim, more [])
  | _ -> foreign ()

let claim_of_coins head next_value line =
  let puzzle, claim, steps = read head next_value line in
  match Verified.check puzzle claim (List.map snd steps) with
  | Accepted -> Claim.sentence puzzle claim
  | Incomplete -> invalid "the file ends before its claim is proved"
  | Wrong earlier ->
      line := fst (List.nth steps (Natural.to_int earlier));
      wrong ()

let claim_of_a_game head next_value =
  let is_a_result =
    match optional any "format" head with
    | Some (`String "assay-result") -> true
    | Some (`String "assay-certificate") -> false
    | _ -> foreign ()
  in
  let own_keys = if is_a_result then "so_far" :: result_keys else [ "least" ] in
  allow_keys (("average" :: common_keys) @ own_keys) head;
  let stated, claim = Game.read head ~is_a_result in
  let next_line () =
    match next_value () with Some line -> line | None -> invalid "the file breaks off"
  in
  let first = if is_a_result then head else next_line () in
  let lower, upper_line =
    if has "states" first then (Lower_end.read stated.game first next_line, next_line)
    else (Lower_end.none stated.game, fun () -> first)
  in
  let upper =
    match claim with
    | Impossible _ | Never -> Upper_end.none
    | Feasible most | Least most | Average (most, _, _, _) ->
        let most = Natural.to_int most in
        if is_a_result then Upper_end.of_a_result stated lower.states most head
        else Upper_end.of_a_certificate stated lower.states most (upper_line ()) next_line
  in
  if next_value () <> None then invalid "the file goes on after its claim is proved";
  if Listed.check stated.game lower upper claim then Game.sentence stated claim else wrong ()

let proved_claim channel line =
  let lexer = Yojson.init_lexer () and letters = Lexing.from_channel channel in
  let next_value () =
    match Yojson.Basic.from_lexbuf lexer ~stream:true letters with
    | value -> line := lexer.lnum; Some value
    | exception Yojson.End_of_input -> None
    | exception Yojson.Json_error _ -> line := lexer.lnum; invalid "this is not JSON"
  in
  match next_value () with
  | Some (`Assoc _ as head) when Game.is_stated head -> claim_of_a_game head next_value
  | Some (`Assoc _ as head) -> claim_of_coins head next_value line
  | _ | (exception Invalid _) -> foreign ()

(* A file's name must not pass for a line of the report. *)
let printable = String.map (fun letter -> if letter < ' ' || letter = '\x7f' then '?' else letter)

let check_file path =
  let name = if path = "-" then "standard input" else printable path and line = ref 1 in
  let fail status cause =
    Printf.eprintf "assay-verified: %s: %s\n%!" name cause;
    status
  in
  let at_line cause = Printf.sprintf "line %d: %s" !line cause in
  match
    let channel = if path = "-" then stdin else open_in_bin path in
    Fun.protect ~finally:(fun () -> close_in_noerr channel) (fun () -> proved_claim channel line)
  with
  | sentence -> Printf.printf "%s: verified: %s\n%!" name sentence; 0
  | exception Invalid cause -> fail 1 (at_line cause)
  | exception Refused cause -> fail 2 (at_line cause)
  | exception Sys_error cause -> fail 2 ("cannot read it: " ^ printable cause)
  | exception (Out_of_memory | Stack_overflow) -> fail 2 "out of memory"

let bad_usage cause =
  Printf.eprintf "assay-verified: %s (see tools/verified/run --help)\n" cause;
  exit 2

let rec paths = function
  | [] -> []
  | "--" :: rest -> rest
  | ("--help" | "-h") :: _ -> print_string help; exit 0
  | word :: _ when word <> "-" && String.starts_with ~prefix:"-" word ->
      bad_usage ("unknown option " ^ printable word)
  | path :: rest -> path :: paths rest

let () =
  match paths (List.tl (Array.to_list Sys.argv)) with
  | [] -> bad_usage "no file to check"
  | paths -> (
      try exit (List.fold_left (fun worst path -> max worst (check_file path)) 0 paths)
      with Sys_error _ ->
        prerr_endline "assay-verified: cannot write to standard output";
        exit 2)
