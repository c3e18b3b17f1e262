#!/usr/bin/env bash
# Writes the three modules to dist/wasm. build.sh runs it from the repository's root.
set -euo pipefail
out=dist/wasm
rm -rf $out/_brotli
mkdir -p $out

# This build uses a lighter copy of brotli, in a folder whose underscore hides it from ./... It lacks the one file that
# imports net/http, and the dictionary of words, which no block uses: the decoder refuses a stream that asks for it.
brotli=github.com/andybalholm/brotli
go mod download $brotli
source=$(go list -m -f '{{.Dir}}' $brotli)
cp -R "$source" $out/_brotli
chmod -R u+w $out/_brotli
rm $out/_brotli/http.go
sed '/^var kBrotliDictionaryData = /,/^}/c\
var kBrotliDictionaryData []byte' "$source/dictionary.go" >$out/_brotli/dictionary.go
cp go.mod $out/wasm.mod
cp go.sum $out/wasm.sum
go mod edit -replace $brotli=./$out/_brotli $out/wasm.mod

export GOOS=js GOARCH=wasm
build=(go build -modfile $out/wasm.mod -trimpath -buildvcs=false -ldflags=-s)
# The first JSON package is 200 KB smaller on the wire than the second.
# Inlining adds 80 KB more, so the engines have it only where blocks are decoded.
inlining=(-gcflags=all=-l -gcflags={maximin/tables/format,maximin/tables/board,math/bits,encoding/binary,$brotli}=)
# A package that is merely imported still links all that its variables' initialisers reach, so the lean engine and the
# solver are built without the files that they do not need.
overlay() {
  local hidden
  hidden=$(printf '"%s":"",' "$@")
  echo "{\"Replace\":{${hidden%,}}}"
}
overlay wasm/program/{extras,study,report,practice,lesson}*.go >$out/lean.json
overlay wasm/program/{extras,practice,lesson}.go >$out/solver.json
GOEXPERIMENT=nojsonv2 "${build[@]}" "${inlining[@]}" -overlay $out/lean.json -o $out/engine.wasm ./wasm/engine
GOEXPERIMENT=nojsonv2 "${build[@]}" "${inlining[@]}" -o $out/extras.wasm ./wasm/extras
GOEXPERIMENT=nojsonv2,simd "${build[@]}" -overlay $out/solver.json -o $out/solver.wasm ./wasm/solver
