"""Usage: layers_test.py SOURCE_FOLDER. Includes between folders must run one way."""

import graphlib
import re
import sys
import unittest
from pathlib import Path

SOURCE = Path(sys.argv[1])

# The folders from which each part may include. The first row that fits counts.
LIBRARIES = ("engine/", "search/", "tools/formats/")
ALLOWED = {
    "engine/": LIBRARIES[:1],
    "search/": LIBRARIES[:2],
    "tools/formats/": LIBRARIES,
    "tools/check/": ("tools/check/",),
    "tools/assay/": (*LIBRARIES, "tools/assay/"),
    "tools/python/": (*LIBRARIES, "tools/assay/", "tools/python/"),
    "tools/web/": (*LIBRARIES, "tools/assay/process/", "tools/check/check.hpp", "tools/web/"),
    "": ("",),
}
PUBLIC = {f"assay/{file.name}": file.relative_to(SOURCE).as_posix()
          for library in LIBRARIES for file in (SOURCE / library / "include/assay").iterdir()}


def includes(*parts):
    for file in sorted(file for part in parts for file in (SOURCE / part).rglob("*.[ch]pp")):
        path = file.relative_to(SOURCE).as_posix()
        for header in re.findall(r'^#include ["<](.+)[">]', file.read_text(), re.MULTILINE):
            header = PUBLIC.get(header, header)
            if (SOURCE / header).is_file():
                yield path, header


class Layers(unittest.TestCase):
    def test_no_folders_include_each_other(self):
        folders = graphlib.TopologicalSorter()
        for path, header in includes("engine", "search", "tools"):
            if Path(path).parent != Path(header).parent:
                folders.add(str(Path(path).parent), str(Path(header).parent))
        self.assertIn("engine/base", list(folders.static_order()))  # which raises on a cycle

    def test_each_part_keeps_to_those_below_it(self):
        for path, header in includes("engine", "search", "tools"):
            allowed = next(below for part, below in ALLOWED.items() if path.startswith(part))
            self.assertTrue(header.startswith(allowed), f"{path} includes {header}")

    def test_the_public_headers_are_few_and_need_no_others(self):
        self.assertLessEqual(len(PUBLIC), 20)
        for path, header in includes(*LIBRARIES):
            if path in PUBLIC.values():
                self.assertIn(header, PUBLIC.values(), path)

    def test_few_files_say_impossible(self):
        """One turns a loss into a verdict, one reads a cell back, and one has no puzzle at all."""
        making = re.compile(r"(?<![=!]= )Verdict::impossible(?!:)")
        files = [file.name for part in ("engine", "search", "tools")
                 for file in (SOURCE / part).rglob("*.[ch]pp") if making.search(file.read_text())]
        self.assertEqual(sorted(files), ["capacity.cpp", "posed.cpp", "store.cpp"])


unittest.main(argv=sys.argv[:1])
