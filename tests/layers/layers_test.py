"""Usage: layers_test.py SOURCE_FOLDER. Includes between folders must run one way."""

import graphlib
import re
import sys
import unittest
from pathlib import Path

SOURCE = Path(sys.argv[1])

# The folders from which each part may include. The first row that fits counts.
ALLOWED = {
    "engine/": ("engine/",),
    "search/": ("engine/", "search/"),
    "tools/check/": ("tools/check/",),
    "tools/assay/": ("engine/", "search/", "tools/assay/"),
    "tools/web/": ("engine/", "search/", "tools/assay/", "tools/check/check.hpp", "tools/web/"),
    "": ("",),
}
OUTSIDERS = ("tools/packaging/example/", "tools/packaging/users/")


def forwards(path):
    """Whether it only keeps a released path alive, for programs outside the tree."""
    return re.fullmatch(r"engine/\w+\.hpp|search/(solver|stop|win)\.hpp", path)


def includes(*parts):
    for file in sorted(file for part in parts for file in (SOURCE / part).rglob("*.[ch]pp")):
        path = file.relative_to(SOURCE).as_posix()
        if forwards(path) or path.startswith(OUTSIDERS):
            continue
        for header in re.findall(r'^#include ["<](.+)[">]', file.read_text(), re.MULTILINE):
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

    def test_nothing_includes_a_forwarding_header(self):
        for path, header in includes("engine", "search", "tools", "tests"):
            self.assertFalse(forwards(header), f"{path} includes {header}")


unittest.main(argv=sys.argv[:1])
