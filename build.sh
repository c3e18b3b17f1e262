#!/usr/bin/env bash
# Builds, serves, tests and measures maximin. It needs Go and Node; Go fetches the toolchain named here.
set -euo pipefail
cd "$(dirname "$0")"

# With -trimpath everywhere, the build, the linter and the tests share what they compile.
export GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd GOFLAGS="${GOFLAGS:+$GOFLAGS }-trimpath"
lint_version=v2.15.0
lint=.tools/$lint_version/golangci-lint

usage() {
  cat <<'END'
Usage: ./build.sh VERB [ARGUMENT...]

  serve    build the site and the tables of up to four men, then serve them on 127.0.0.1:8080 (or --addr HOST:PORT)
  build    write dist/maximin (one binary, site embedded), dist/site/ (static files), dist/npm/ and dist/worker/
  site     write only dist/site/, uncompressed, which is quick and enough for most browser tests
  release  write the archives and the npm tarball to dist/release/ (or only for some targets, such as linux/amd64)
  test     lint, check types, and run the Go, browser and docs tests
  slow     run the tests that take long or need more programs (or only some parts: go, arm64, browser)
  bench    run the benchmarks
  proof    check the solver against the published tables
END
}

need() {
  command -v "$1" >/dev/null || { echo "build.sh: $1 is not installed. Get it from $2" >&2; exit 1; }
}

install_packages() {
  need go https://go.dev/dl/
  need node https://nodejs.org/
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2
  fi
}

build() {
  install_packages
  rm -rf dist/node site/embedded/files/*
  site/build/wasm.sh
  node site/build/bundle.js
  node site/build/package.js
  cp -R dist/site/. site/embedded/files/
  go build -o dist/maximin ./cmd/maximin
  GOOS=js GOARCH=wasm go build -ldflags=-s -o dist/worker/edge.wasm ./worker/edge
  node worker/build.js
}

# The modules are built again only if a Go file has changed since the last time.
site() {
  install_packages
  if [ ! -e dist/wasm/built ] || [ -n "$(find go.mod site/build/wasm.sh tables wasm -type f -newer dist/wasm/built ! -name '*_test.go' | head -1)" ]; then
    mkdir -p dist/wasm
    touch dist/wasm/building
    site/build/wasm.sh
    mv dist/wasm/building dist/wasm/built
  fi
  node site/build/bundle.js --plain
}

# Serves the tables in the user's cache folder, or in the one that --tables names.
serve() {
  local tables=() previous='' argument
  for argument; do
    case $previous in -tables | --tables) tables=(--tables "$argument") ;; esac
    case $argument in -tables=* | --tables=*) tables=("$argument") ;; esac
    previous=$argument
  done
  case ${tables[*]-} in
    *://*) ;; # another host's tables are only read
    *) dist/maximin generate --men 3-4 ${tables[@]+"${tables[@]}"} >&2 ;;
  esac
  exec dist/maximin serve "$@"
}

# Installs Debian's packages if we have the right to.
install_debian() {
  if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
  fi
}

# need_debian PROGRAM PACKAGE
need_debian() {
  command -v "$1" >/dev/null || install_debian "$2"
  need "$1" "Debian's package $2"
}

install_chromium() {
  node site/build/chromium.js >/dev/null 2>&1 || install_debian chromium fonts-liberation
  node site/build/chromium.js
}

install_programs() {
  install_chromium
  need_debian curl curl
}

install_linter() {
  [ -x "$lint" ] ||
    GOEXPERIMENT='' GOBIN=$PWD/$(dirname "$lint") go install -ldflags=-s "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$lint_version"
}

build_with_tables() {
  build
  rm -rf dist/tables
  dist/maximin generate --men 3-4 --tables dist/tables >/dev/null
}

lint_all() {
  npx biome ci --error-on-warnings
  npx tsc
  npx tsc -p worker
  npx tsc -p worker/edge
  "$lint" run ./...
  GOEXPERIMENT='' "$lint" run ./tables/solve/...
  GOOS=js GOARCH=wasm "$lint" run ./wasm/... ./worker/edge/... ./tables/solve/...
}

# The linter has done what vet would.
go_tests() {
  go test -vet=off -timeout 20m ./...
  GOEXPERIMENT='' go test -vet=off ./tables/solve/...
}

node_tests() {
  node --test --test-concurrency=1 --test-reporter=spec "$@"
}

browser_tests() {
  node_tests site/test/*.test.js worker/test/*.test.js docs/test/*.test.js
}

# Runs some of the functions above at once, each to its end, and fails if one does.
together() {
  printf '%s\n' "$@" | xargs -n 1 -P $# "$BASH" build.sh step
}

# Runs one function, with its name before each line that it prints.
step() {
  trap 'echo "== $name failed after $SECONDS s"' EXIT
  name=$1
  "$name" 2>&1 | while IFS= read -r line || [ -n "$line" ]; do printf '%s | %s\n' "$name" "$line"; done
  trap - EXIT
  echo "== $name passed in $SECONDS s"
}

check() {
  install_packages
  together install_programs install_linter build_with_tables
  together lint_all go_tests browser_tests
}

slow_go() {
  need_debian snakemake snakemake
  go test -tags slow -timeout 3h ./...
}

# The vector code differs by processor, and the files must not.
slow_arm64() {
  need_debian qemu-aarch64 qemu-user
  export GOOS=linux GOARCH=arm64 CGO_ENABLED=0
  go test -vet=off -exec qemu-aarch64 -run 'RowOperations' ./tables/solve
  go test -vet=off -exec qemu-aarch64 -run 'ThreeMen' ./tables/proof
  go test -vet=off -exec qemu-aarch64 -run 'FilesKeepTheirBytes' ./tables/build
}

slow_browser() {
  install_packages
  install_chromium
  need_debian firefox-esr firefox-esr
  build_with_tables
  node_tests site/test/slow/*.test.js
}

slow() {
  need go https://go.dev/dl/
  [ $# != 0 ] || set -- go arm64 browser
  local part failed=0
  for part; do
    declare -F "slow_$part" >/dev/null || { usage >&2; exit 2; }
  done
  for part; do together "slow_$part" || failed=1; done
  return $failed
}

verb=${1:-}
[ $# = 0 ] || shift
case $verb in
  serve) build; serve "$@" ;;
  build) build ;;
  site) site ;;
  release) build; rm -rf dist/release; exec cmd/release.sh dist/release "$@" ;;
  test) check ;;
  slow) slow "$@" ;;
  step) step "$1" ;;
  bench) build; exec go run ./bench "$@" ;;
  proof) need go https://go.dev/dl/; exec go run ./cmd/proof "$@" ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
