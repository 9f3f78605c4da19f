# shellcheck shell=bash
# What tools/web/test and the benchmark share. Source it after setup.sh.

# Fails unless docs/assay.html was built from the sources as they are now.
require_current_page() {
  build_programs assay assay-check
  grep -qF "content=\"assay build $("${release:?}/bin/assay" --build)\"" "${root:?}/docs/assay.html" && return
  echo "docs/assay.html is out of date: run tools/web/build docs/assay.html" >&2
  return 1
}

# Installs the browsers, and builds the native programs. The page is $ASSAY_PAGE.
prepare_browsers() {
  local geckodriver
  require_current_page
  install_packages test web
  if ! command -v geckodriver >/dev/null && conda_program >/dev/null; then
    geckodriver=$(conda_package geckodriver=0.37)
    PATH=$PATH:$geckodriver/bin
  fi
  export ASSAY_BIN=$release/bin ASSAY_PAGE=$root/docs/assay.html
}

# in_browser NAME PYTHON_ARGUMENT...: Debian's own Python is the one that sees python3-selenium.
in_browser() {
  ASSAY_BROWSER=$1 xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' \
    /usr/bin/python3 "${@:2}"
}
