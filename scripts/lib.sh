# shellcheck shell=bash
# What the scripts share. Sourcing it moves to the root of the checkout, and makes
# $work, a folder that is removed on exit.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

die() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# need PROGRAM... stops unless each is installed.
need() {
  local program
  for program; do
    command -v "$program" >/dev/null || die "needs $program, which is not installed"
  done
}

# tool NAME prints the path of a Go tool, and builds it into the user's cache the
# first time. Tools are pinned here so that their dependencies stay out of go.mod.
tool() {
  local package
  case $1 in
    golangci-lint) package=github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0 ;;
    nfpm) package=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0 ;;
    *) die "no tool is called $1" ;;
  esac
  local folder=${XDG_CACHE_HOME:-$HOME/.cache}/runecade-tools/$1-${package##*@}
  [[ -x $folder/$1 ]] || GOBIN=$folder go install "$package" >&2 || die "could not build $package"
  echo "$folder/$1"
}

# games_of PROGRAM prints the names of a built runecade's games, one to a line.
games_of() {
  "$1" --lang en --help | sed -n '/^Games:$/,/^$/s/^  \([^ ]*\).*/\1/p'
}
