# shellcheck shell=bash
# Set-up that the scripts share. It leaves standard input, standard output and the working
# directory alone, because they belong to the program that the caller runs next.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

fail() {
  echo "${0##*/}: $*" >&2
  exit 2
}

has_header() {
  # shellcheck disable=SC2086 # CXX and CPPFLAGS may hold several words.
  ${CXX:-c++} ${CPPFLAGS:-} -x c++ -E - <<<"#include <$1>"
}

# Whether this machine has what the named Debian package gives, from apt or from anywhere else.
has() {
  case $1 in
    c++) [[ -n ${CXX:-} ]] || command -v c++ ;;
    binutils) command -v nm ;;
    ninja-build) command -v ninja ;;
    xz-utils) command -v xz ;;
    time) type -P time ;;
    libgtest-dev) pkg-config --exists gtest || has_header gtest/gtest.h ;;
    libutfcpp-dev)
      has_header utf8cpp/utf8.h || has_header utf8.h || (cd "$root" && compgen -G 'subprojects/utf*')
      ;;
    libbenchmark-dev) pkg-config --exists benchmark ;;
    libc++-dev) CXX="clang++ -stdlib=libc++" has_header list ;;
    libc++abi-dev) CXX="clang++ -stdlib=libc++" has_header cxxabi.h ;;
    libclang-rt-dev) compgen -G "$(clang --print-resource-dir)/lib/*/*fuzzer*" ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  [[ ${TTT_INSTALL:-} != no ]] && has apt-get || return 1
  if ((EUID != 0)); then
    has sudo || return 1
    # Ask for a password only where someone can see the prompt.
    if [[ -t 2 ]]; then apt=(sudo "${apt[@]}"); else apt=(sudo -n "${apt[@]}"); fi
  fi
  echo "${0##*/}: installing with apt" >&2
  # One unreachable repository fails the update, yet the install may still work.
  "${apt[@]}" update || true
  "${apt[@]}" install -y --no-install-recommends "$@"
}

# need PACKAGE...: installs those that are missing, or names them and exits.
# The name c++ stands for any C++ compiler, which may be Clang. A step that needs GCC names g++.
need() {
  local package missing=() advice=""
  for package in "$@"; do
    has "$package" || missing+=("${package/#c++/g++}")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "${0##*/}: missing: ${missing[*]}" >&2
  if [[ ${missing[*]} == *libutfcpp-dev* ]]; then
    advice=$'\n'"If utfcpp is under another prefix, as from Homebrew or conda, set CPPFLAGS=-IPREFIX/include"
  fi
  apt_install "${missing[@]}" </dev/null >&2 ||
    fail "please install these (Debian's names), then run this again: ${missing[*]}$advice"
}

need_linters() {
  need meson ninja-build python3 pkg-config libgtest-dev libbenchmark-dev \
    clang libclang-rt-dev clang-format clang-tidy shellcheck flake8 mypy
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local log
  log=$("$@" 2>&1 </dev/null) && return 0
  echo "$log" >&2
  fail "this step failed: $*"
}

# Waits for the lock on descriptor 9, which lasts until that is closed.
lock() {
  if has flock; then
    flock 9
  else
    need python3 # as Meson does
    python3 -c 'import fcntl; fcntl.flock(9, fcntl.LOCK_EX)'
  fi
}

# is_made_for FOLDER TEXT: the grader sets TTT_ANY_COMPILER, and then only the first line counts.
is_made_for() {
  [[ -f $1/made-for ]] || return 1
  [[ $(<"$1/made-for") == "$2" ]] ||
    [[ -n ${TTT_ANY_COMPILER:-} && $(<"$1/made-for") == "${2%%$'\n'*}"$'\n'* ]]
}

# build NAME [MESON_OPTION...]: brings .build/NAME up to date.
build() {
  local dir=$root/.build/$1 made_for
  shift
  # A build folder is good only for the place, the options and the compiler that it was made for.
  printf -v made_for '%s\n' "$root $*" "CC=${CC:-}" "CXX=${CXX:-}"
  made_for+="${CPPFLAGS:-}|${CFLAGS:-}|${CXXFLAGS:-}|${LDFLAGS:-}"
  { mkdir -p "$root/.build" && : >>"$dir.lock"; } 2>/dev/null ||
    fail "cannot build in $root/.build; have its owner run this once, or use a copy of your own"
  (
    # Several runs may start at once, as under a grader.
    lock || fail "cannot lock $dir.lock"
    need c++ meson ninja-build
    if ! is_made_for "$dir" "$made_for"; then
      # These take a compiler run each, which is too slow for every start.
      has_header cstddef >/dev/null || fail "cannot compile C++ with ${CXX:-c++}"
      need libutfcpp-dev
      if [[ -t 2 ]]; then echo "${0##*/}: building in $dir" >&2; fi
      rm -rf "$dir"
      quietly meson setup "$@" "$dir" "$root"
      echo "$made_for" >"$dir/made-for"
    fi
    quietly ninja -C "$dir"
  ) 9>"$dir.lock" || exit 2
}
