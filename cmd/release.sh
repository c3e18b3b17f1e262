#!/usr/bin/env bash
# Usage: cmd/release.sh FOLDER [OS/ARCH...]
# Writes a release from a finished build. build.sh runs it from the repository's root.
set -euo pipefail
mkdir -p "$1"
out=$(cd "$1" && pwd)
shift
[ $# != 0 ] || set -- {linux,darwin,windows}/{amd64,arm64}
version=$(node -p 'require("./package.json").version')

# The licences of the site, and of every module that is linked into the program.
licences() {
  cat dist/site/LICENSES.txt
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/maximin | sort -u |
    while read -r module folder; do
      printf '\n\n# %s\n\n' "$module"
      cat "$folder"/LICENSE*
    done
}

archive() (
  export GOOS=${1%/*} GOARCH=${1#*/} CGO_ENABLED=0
  name=maximin-$version-${GOOS/darwin/macos}-$GOARCH
  mkdir -p "$out/$name/docs"
  go build -ldflags="-s -X main.version=$version" -o "$out/$name/" ./cmd/maximin
  cp LICENSE README.md CHANGELOG.md "$out/$name"
  cp docs/*.md docs/*.png "$out/$name/docs"
  licences >"$out/$name/LICENSES.txt"
  cd "$out"
  if [ "$GOOS" = windows ]; then zip -qr "$name.zip" "$name"; else tar -czf "$name.tar.gz" "$name"; fi
  rm -r "$name"
)

for target; do archive "$target"; done
npm pack ./dist/npm --silent --pack-destination "$out" >/dev/null
cd "$out"
shasum -a 256 maximin-* | tee SHA256SUMS
