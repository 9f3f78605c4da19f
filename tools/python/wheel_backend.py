"""Builds the wheel for pip (PEP 517), with CMake and the standard library alone.

ASSAY_BUILD_DIR names a build folder to use and keep. By default it is a temporary one.
"""

import base64
import hashlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
VERSION, SUMMARY = re.findall(r'project\(assay VERSION (\S+).*?DESCRIPTION "(.*?)"',
                              (ROOT / "CMakeLists.txt").read_text(), re.DOTALL)[0]
NAME = f"assay_solver-{VERSION}"
TAG = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
METADATA = f"""Metadata-Version: 2.1
Name: assay-solver
Version: {VERSION}
Summary: {SUMMARY}
Requires-Python: >=3.10
License-File: NOTICES
"""


def _compile(folder: Path) -> None:
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(min(len(os.sched_getaffinity(0)), 8))
    try:
        if not (folder / "cmake_install.cmake").exists():
            subprocess.run(["cmake", "-S", ROOT, "-B", folder, "-DBUILD_TESTING=OFF"], check=True)
        subprocess.run(["cmake", "--build", folder, "--parallel", jobs,
                        "--target", "assay", "assay-check", "assay-python"], check=True)
    except (FileNotFoundError, subprocess.CalledProcessError):
        needed = re.findall(r"^build +([^|\s]+)", (ROOT / "tools/setup/packages.txt").read_text(),
                            re.MULTILINE)
        sys.exit(f"The build failed. It needs these packages, or their like: {' '.join(needed)}")


def _lay_out(programs: Path, wheel: Path) -> None:
    package, scripts = wheel / "assay", wheel / f"{NAME}.data/scripts"
    facts = wheel / f"{NAME}.dist-info"
    shutil.copytree(HERE / "assay", package, ignore=shutil.ignore_patterns("__pycache__"))
    scripts.mkdir(parents=True)
    facts.mkdir()
    for name, folder in [("libassay-python.so", package), ("assay-check", package),
                         ("assay-check", scripts), ("assay", scripts)]:
        subprocess.run(["strip", programs / name, "-o", folder / name], check=True)
    stub = subprocess.run([sys.executable, "-B", HERE / "write_stub.py", wheel], check=True,
                          stdout=subprocess.PIPE).stdout
    (package / "_commands.pyi").write_bytes(stub)
    shutil.copy(ROOT / "NOTICES", facts)
    (facts / "METADATA").write_text(METADATA)
    (facts / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nGenerator: assay\nRoot-Is-Purelib: false\nTag: {TAG}\n")


def _pack(folder: Path, wheel: Path) -> None:
    record = f"{NAME}.dist-info/RECORD"
    lines = []
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(file for file in folder.rglob("*") if file.is_file()):
            name, content = file.relative_to(folder), file.read_bytes()
            digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=")
            lines.append(f"{name},sha256={digest.decode()},{len(content)}\n")
            archive.write(file, name)
        archive.writestr(record, "".join(lines) + f"{record},,\n")


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    with tempfile.TemporaryDirectory() as work:
        build = Path(os.environ.get("ASSAY_BUILD_DIR") or Path(work, "build"))
        _compile(build)
        _lay_out(build / "bin", Path(work, "wheel"))
        _pack(Path(work, "wheel"), Path(wheel_directory, f"{NAME}-{TAG}.whl"))
    return f"{NAME}-{TAG}.whl"


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    with tempfile.TemporaryDirectory() as work, tarfile.open(
            Path(sdist_directory, f"{NAME}.tar.gz"), "w:gz") as archive:
        Path(work, "PKG-INFO").write_text(METADATA)
        archive.add(Path(work, "PKG-INFO"), f"{NAME}/PKG-INFO")
        for part in ("CMakeLists.txt", "pyproject.toml", "README.md", "CHANGELOG.md", "NOTICES",
                     "docs", "engine", "search", "tools"):
            archive.add(ROOT / part, f"{NAME}/{part}")
    return f"{NAME}.tar.gz"
