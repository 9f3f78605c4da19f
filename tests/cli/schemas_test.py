"""Usage: schemas_test.py ASSAY SOURCE_FOLDER. The schemas and the program must agree."""

import json
import shlex
import subprocess
import sys
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

ASSAY, SOURCE = sys.argv[1], Path(sys.argv[2])


def validator(name):
    schema = json.loads((SOURCE / f"tools/packaging/schemas/{name}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


PUZZLE, RESULT = validator("puzzle"), validator("result")


def solve(options, text=""):
    command = [ASSAY, "solve", "--format", "json", *shlex.split(options)]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False)


class Schemas(unittest.TestCase):
    def test_results_are_valid(self):
        goals = ["full", "identify", "direction", "detect", "count", "genuine", "genuine:2"]
        goals += ["exactly:0", "exactly:1", "any", "equal:2"]
        for options in [f"--coins 5 --fakes 0..1 --goal {goal}" for goal in goals] + [
            "--coins 2",
            "--coins 6 --fakes 2 --kind light --goal fake:2",
            "--coins 6 --fakes 2 --kind light --goal unequal",
            "--weights 1:30,gold:2,2 --kind light --sizes unknown --uses 9 --ties arbitrary",
            "--coins 6 --truth '2 heavy'",
            "--coins 4 --uses 1",
            "--coins 13 --weighings 3",
            "--coins 12 --fixed",
            "--coins 12 --no-strategy",
            "--coins 13 --minimise average",
            "--coins 12 --weighings 3 --time-limit 1e-9",
            "--group 3:0..1:light --group 2:1:either --lies 1 --pan-limit 2 --after '1 < 2'",
            "--coins 3 --kind light --scale spring --bags 2 --after '2x1 = 0'",
            "--coins 5 --scales 2 --fixed --after '1 < 2 | 3 = 4'",
            "--coins 4 --scale detector --fakes 0,2..N --kind heavy",
            "--weights 1..3 --shuffled --goal rank:1,N",
            "--weights 1..3 --shuffled --goal any --minimise average",
            "--weights 1..4 --shuffled --truth 'as listed'",
            "--coins 3 --case '1 light = a' --case '2 heavy = b'",
        ]:
            with self.subTest(options):
                result = json.loads(solve(options).stdout)
                RESULT.validate(result)
                PUZZLE.validate(result)

    def test_results_of_listed_games_are_valid(self):
        table = "case,answer,weight,s,t\na,x,2,1,1 -> c\nb,y,1,2,1\nc,x,0,1,2\nd,z,1,2,2\n"
        for options in ["", "--fixed", "--lies 1", "--truth a", "--after 's = 2'", "--weighings 0",
                        "--minimise average"]:
            with self.subTest(options):
                text = solve(f"--game - {options}", table).stdout
                RESULT.validate(json.loads(text))
                PUZZLE.validate(json.loads(text))
                older = text.replace('"version": 2', '"version": 1')
                self.assertEqual(RESULT.is_valid(json.loads(older)), "impossible" in text)

    def test_broken_results_are_invalid(self):
        text = solve("--coins 3").stdout
        for old, new in [
            ('"feasible"', '"impossible"'),
            ('"balanced"', '"level"'),
            ('"heavy"', '"heavier"'),
            ('"left":[', '"left":[0,'),
        ]:
            with self.subTest(new):
                self.assertFalse(RESULT.is_valid(json.loads(text.replace(old, new))))

    def test_the_reader_takes_the_puzzles_that_the_schema_does(self):
        sample = json.loads((SOURCE / "tests/data/formats/v1/puzzle.json").read_text())
        for valid, document in [
            (True, sample),
            (True, {"coins": 4}),
            (True, {"puzzle": {"coins": 4, "fakes": 2, "kind": "light"}}),
            (False, {"puzzle": {"coins": 4}, "fakes": 2}),
            (False, {"puzzle": {"coins": 4, "fake": 2}}),
            (False, {"puzzle": {"coins": 0}}),
            (False, {"puzzle": {"coins": 4, "lies": None}}),
            (False, {"puzzle": {"coins": 4, "fakes": [1]}}),
            (False, {"puzzle": {"coins": 4, "goal": "genuine:0"}}),
            (True, {"puzzle": {"coins": 4, "fakes": [0, 1], "goal": "exactly:0"}}),
            (False, {"puzzle": {"coins": 4, "goal": "exactly"}}),
            (True, {"coins": 4, "reference": "N", "fakes": [0, "N-1"], "goal": "exactly:N/2"}),
            (False, {"coins": 4, "fakes": "N+1"}),
            (True, {"weights": [1, 2, "3:2", "gold", "gold"], "truth": {"light": [2]}}),
            (True, {"weights": "1..4", "truth": "2 light", "uses": 2}),
            (False, {"weights": [0, 1]}),
            (False, {"coins": 4, "truth": {"fake": [2]}}),
            (False, {"coins": 4, "uses": 0}),
            (False, {"coins": 4, "ties": "any"}),
            (True, {"coins": 4, "goal": "equal:N/2", "sizes": "unknown"}),
            (False, {"coins": 4, "goal": "unequal:0"}),
            (True, {"coins": 4, "scale": "spring", "scales": 2, "bags": 3, "fakes": "0,2"}),
            (True, {"coins": 4, "cases": [{"light": [1]}, "2 heavy"]}),
            (False, {"coins": 4, "cases": [{"fake": [1]}]}),
            (False, {"coins": 4, "scale": "steelyard"}),
            (False, {"coins": 4, "bags": 0}),
        ]:
            with self.subTest(document):
                self.assertEqual(PUZZLE.is_valid(document), valid)
                status = solve("--puzzle - --weighings 2", json.dumps(document)).returncode
                self.assertEqual(status, 0 if valid else 2)


unittest.main(argv=sys.argv[:1])
