# shellcheck shell=bash
# What tools/web/test and the benchmark share. Source it after setup.sh.

# Installs the browsers, and builds the native programs and the page, as $ASSAY_PAGE.
prepare_browsers() {
  local geckodriver
  install_packages test web
  geckodriver=$(conda_package geckodriver=0.37)
  build_programs assay assay-check
  export PATH=$PATH:$geckodriver/bin ASSAY_BIN=${release:?}/bin ASSAY_PAGE=$release/assay.html
  "${root:?}/tools/web/build" "$ASSAY_PAGE"
}

# in_browser NAME PYTHON_ARGUMENT...: Debian's own Python is the one that sees python3-selenium.
in_browser() {
  ASSAY_BROWSER=$1 xvfb-run --auto-servernum --server-args='-screen 0 1400x1000x24' \
    /usr/bin/python3 "${@:2}"
}
