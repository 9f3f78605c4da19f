# shellcheck shell=bash
# What the scripts in tools/ and .ci/run share. Nothing here reads standard input or
# lets anything through to standard output: both belong to the program that runs afterwards.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
release=${ASSAY_BUILD_DIR:-$root/build-release}
# shellcheck disable=SC2034 # for the scripts that test
checked=$release-checked

# install_packages JOB...: installs what packages.txt lists for those jobs, where it is missing.
install_packages() {
  local job package wanted=() missing=() as_root=()
  while read -r job package; do
    if [[ -n $job && " $* " == *" $job "* ]]; then wanted+=("$package"); fi
  done <"$root/tools/setup/packages.txt"

  if ! command -v apt-get >/dev/null; then
    [[ -d $release ]] || echo "This needs your system's equivalents of: ${wanted[*]}" >&2
    return
  fi
  for package in "${wanted[@]}"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Ask an administrator to run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq </dev/null >&2 || echo "Trying the old package lists." >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}

# conda_package NAME=VERSION: installs it from conda-forge where it is missing, and prints its prefix.
conda_package() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/assay/${1/=/-}
  if [[ ! -f $prefix/installed ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs micromamba, to install $1 from conda-forge." >&2
      return 2
    fi
    echo "Installing $1" >&2
    micromamba create -y -q -p "$prefix" -c conda-forge --override-channels "$1" </dev/null >&2 || return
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
build_programs() {
  install_packages build
  [[ -f $release/build.ninja ]] || configure "$release" -DBUILD_TESTING=OFF
  build "$release" "$@"
}
