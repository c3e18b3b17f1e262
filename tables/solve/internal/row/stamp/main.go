// Command stamp copies the row operations from package plain into the package of each
// instruction set, with every loop over a row unrolled.
package main

import (
	"fmt"
	"go/format"
	"log"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

var targets = []struct {
	name, machines string
	width          int
	files          []string
}{
	{"avx512", "amd64", 8, []string{"ops"}},
	{"avx2", "amd64", 4, []string{"ops", "pack"}},
	{"simd128", "(wasm || arm64)", 2, []string{"ops", "pack"}},
}

var (
	loop    = regexp.MustCompile(`(?ms)^\tfor i := 0; i < 64; i(\+\+| \+= 8| \+= width) \{\n(.*?)^\t\}\n`)
	comment = regexp.MustCompile(`(?m)^//.*\n`)
)

func main() {
	files, err := stampAll(".")
	if err != nil {
		log.Fatal(err)
	}
	for path, text := range files {
		if err := os.WriteFile(path, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// stampAll gives the text of each generated file under root, by its path.
func stampAll(root string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, target := range targets {
		for _, file := range target.files {
			source, err := os.ReadFile(filepath.Join(root, "plain", file+".go"))
			if err != nil {
				return nil, err
			}
			text := comment.ReplaceAllString(string(source), "")
			text = strings.Replace(text, "package plain", "package "+target.name, 1)
			text = fmt.Sprintf("// Code generated from plain/%s.go by stamp. DO NOT EDIT.\n\n//go:build goexperiment.simd && %s\n\n%s",
				file, target.machines, unroll(text, target.width))
			if files[filepath.Join(root, target.name, file+"_gen.go")], err = format.Source([]byte(text)); err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// unroll repeats the body of each loop over a row, with i a constant.
func unroll(text string, width int) string {
	steps := map[string]int{"++": 1, " += 8": 8, " += width": width}
	return loop.ReplaceAllStringFunc(text, func(whole string) string {
		parts := loop.FindStringSubmatch(whole)
		var out strings.Builder
		for i := 0; i < 64; i += steps[parts[1]] {
			fmt.Fprintf(&out, "{\nconst i = %d\n%s}\n", i, parts[2])
		}
		return out.String()
	})
}
