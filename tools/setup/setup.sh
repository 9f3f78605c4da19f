# shellcheck shell=bash
# What the scripts in tools/ and .ci/run share. Nothing here reads standard input or
# lets anything through to standard output: both belong to the program that runs afterwards.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
release=${ASSAY_BUILD_DIR:-$root/build-release}
# shellcheck disable=SC2034 # for the scripts that test
checked=$release-checked

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]
}

# first_that TEST A|B: prints the first of those packages that passes the test.
first_that() {
  local package
  for package in ${2//|/ }; do "$1" "$package" && echo "$package" && return; done
}

is_offered() {
  [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

# install_packages JOB...: installs what packages.txt lists for those jobs, where it is missing.
install_packages() {
  local job choice package needed=0 wanted=() missing=() chosen=() as_root=()
  while read -r job choice; do
    if [[ -n $job && " $* " == *" $job "* ]]; then wanted+=("$choice"); fi
  done <"$root/tools/setup/packages.txt"

  if ! command -v apt-get >/dev/null; then
    [[ -d $release ]] || echo "This needs your system's equivalents of: ${wanted[*]}" >&2
    return
  fi
  for choice in "${wanted[@]}"; do
    first_that is_installed "$choice" >/dev/null || missing+=("$choice")
  done
  # What a job can do without is no reason to ask for new lists each time.
  for choice in "${missing[@]}"; do
    if [[ $choice != *'|' ]] || first_that is_offered "$choice" >/dev/null; then needed=1; fi
  done
  ((needed)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Ask an administrator to install: ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || echo "Trying the old package lists." >&2
  for choice in "${missing[@]}"; do
    if package=$(first_that is_offered "$choice"); then
      chosen+=("$package")
    elif [[ $choice != *'|' ]]; then
      chosen+=("${choice%%|*}") # for apt-get to refuse by name
    fi
  done
  echo "Installing ${chosen[*]}" >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${chosen[@]}" </dev/null >&2
}

# llvm_tool NAME: version 16, whose formatting and findings CI goes by, or else the system's own.
llvm_tool() {
  command -v "$1-16" || echo "$1"
}

conda_program() {
  type -P micromamba || type -P mamba || type -P conda
}

# conda_package NAME[=VERSION]...: installs them together from conda-forge where they are missing,
# and prints their prefix.
conda_package() {
  local conda prefix=${XDG_CACHE_HOME:-$HOME/.cache}/assay/${1/=/-}
  if [[ ! -f $prefix/installed ]]; then
    if ! conda=$(conda_program); then
      echo "This needs micromamba, mamba or conda, to install $* from conda-forge." >&2
      return 2
    fi
    echo "Installing $*" >&2
    "$conda" create -y -q -p "$prefix" -c conda-forge --override-channels "$@" </dev/null >&2 || return
    touch "$prefix/installed"
  fi
  echo "$prefix"
}

# configure FOLDER OPTION...
configure() {
  cmake -S "$root" -B "$1" -G Ninja --log-level=WARNING -DCMAKE_CXX_FLAGS="${CXXFLAGS:-}" \
    "${@:2}" </dev/null >&2
}

# build FOLDER [TARGET...]: silent when nothing has changed. Simultaneous builds take turns.
build() {
  flock "$1" ninja -C "$1" -j "$(nproc)" "${@:2}" </dev/null |
    sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}

# build_programs TARGET...: brings them up to date in $release/bin, from a bare machine if need be.
# A failure ends the script with status 2, as 1 would mean a wrong strategy or result.
build_programs() {
  install_packages build &&
    { [[ -f $release/build.ninja ]] || configure "$release" -DBUILD_TESTING=OFF; } &&
    build "$release" "$@" && return
  echo "The build failed." >&2
  exit 2
}
