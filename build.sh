#!/usr/bin/env bash
# Builds, serves, tests and measures maximin. It needs Go and Node; Go fetches the toolchain named here.
set -euo pipefail
cd "$(dirname "$0")"

export GOTOOLCHAIN=go1.27.3 GOEXPERIMENT=simd
lint_version=v2.15.0
lint=.tools/$lint_version/golangci-lint

usage() {
  cat <<'END'
Usage: ./build.sh VERB [ARGUMENT...]

  serve   build the site and the tables of up to four men, then serve them on 127.0.0.1:8080 (or --addr HOST:PORT)
  build   write dist/maximin (one binary, site embedded), dist/site/ (static files) and dist/worker/
  site    write only dist/site/, uncompressed, which is quick and enough for most browser tests
  test    lint, check types, and run the Go and browser tests
  bench   run the benchmarks
  proof   check the solver against the published tables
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
  cp -R dist/site/. site/embedded/files/
  go build -trimpath -o dist/maximin ./cmd/maximin
  GOOS=js GOARCH=wasm go build -trimpath -ldflags=-s -o dist/worker/edge.wasm ./worker/edge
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

# Installs Debian's Chromium when none is found and we have the right to.
install_chromium() {
  if ! node site/build/chromium.js 2>/dev/null && [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium fonts-liberation
  fi
  node site/build/chromium.js
}

check() {
  install_packages
  install_chromium
  [ -x "$lint" ] ||
    GOEXPERIMENT='' GOBIN=$PWD/$(dirname "$lint") go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$lint_version"

  echo "== Lint and types"
  "$lint" run ./...
  GOEXPERIMENT='' "$lint" run ./tables/solve/...
  GOOS=js GOARCH=wasm "$lint" run ./wasm/... ./worker/edge/... ./tables/solve/...
  npx biome ci --error-on-warnings
  npx tsc
  npx tsc -p worker
  npx tsc -p worker/edge

  echo "== Go tests"
  build
  go test -timeout 20m ./...
  GOEXPERIMENT='' go test -short ./tables/solve/...

  echo "== Browser and API tests"
  rm -rf dist/tables
  dist/maximin generate --men 3-4 --tables dist/tables
  node --test --test-concurrency=1 --test-reporter=spec site/test/*.test.js worker/test/*.test.js
}

verb=${1:-}
[ $# = 0 ] || shift
case $verb in
  serve) build; serve "$@" ;;
  build) build ;;
  site) site ;;
  test) check ;;
  bench) build; exec go run ./bench "$@" ;;
  proof) need go https://go.dev/dl/; exec go run ./cmd/proof "$@" ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
