# shellcheck shell=bash
# What the packaging scripts share: the checkout, its version and a folder to assemble in.
root=$(CDPATH='' cd -- "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

fail() {
  echo "$0: $1" >&2
  exit 2
}

version=$(sed -n 's|^  <version>\(.*\)</version>$|\1|p' "$root/pom.xml")
[[ $version =~ ^[0-9]+\.[0-9]+\.[0-9]+[-.A-Za-z0-9]*$ ]] || fail "pom.xml has no version"

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
umask 022
