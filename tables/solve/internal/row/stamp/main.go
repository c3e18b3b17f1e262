// Command stamp copies the row operations from package plain into a package for each instruction set.
//
// Generics would not do, nor would small functions around the vector instructions:
//   - Go unrolls no loop, and in WebAssembly a turn of a loop costs more than the work inside it.
//     So stamp unrolls every loop over a row.
//   - A store waits for the marks that inlined calls leave, and Go schedules those last: it would work
//     out all of a row's addresses first, and spill them. So stamp writes the intrinsics out in place.
//   - In WebAssembly Go reloads an argument from memory at each use. So stamp adds a zero that the
//     compiler cannot see through to each pointer, which then stays in a register.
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

const argument = `([^(),]*(?:\([^()]*\)[^(),]*)?)`

var (
	comment  = regexp.MustCompile(`(?m)^//.*\n`)
	loop     = regexp.MustCompile(`for i := (?:range (?:words|row\.Small)|0; i < (?:64|words); i \+= (8|width)) \{\n((?:[^{}]|\{[^{}]*\})*)\}\n`)
	function = regexp.MustCompile(`(?m)^func .*\n`)
	pointers = regexp.MustCompile(`(?:\(|, )((?:\w+, )*\w+) (\*row\.\w+)`)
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
	for _, t := range targets {
		for _, file := range t.files {
			source, err := os.ReadFile(filepath.Join(root, "plain", file+".go"))
			if err != nil {
				return nil, err
			}
			text, err := format.Source([]byte(t.stamp(file, string(source))))
			if err != nil {
				return nil, fmt.Errorf("%s of %s: %w", file, t.name, err)
			}
			files[filepath.Join(root, t.name, file+"_gen.go")] = text
		}
	}
	return files, nil
}

func (t target) stamp(file, text string) string {
	text = comment.ReplaceAllString(text, "")
	header := "package " + t.name + "\n"
	switch file {
	case "ops":
		text += fmt.Sprintf("\nconst name, width, words = %q, %d, %d\n", t.name, t.width, t.words)
	case "square":
		text += fmt.Sprintf("\nvar wordOrder = row.%s\n", t.wordOrder)
	}
	if t.pin {
		header += "\nimport \"unsafe\"\n"
		text = function.ReplaceAllStringFunc(text, pin)
		if file == "ops" {
			text += "\nvar zero uintptr\n"
		}
	}
	for name, body := range t.macros {
		text = regexp.MustCompile(`\b`+name+`\(`+argument+`(?:, `+argument+`)?\)`).ReplaceAllString(text, body)
	}
	if strings.Contains(text, "archsimd.") {
		header += "\nimport \"simd/archsimd\"\n"
	}
	return fmt.Sprintf("// Code generated from plain/%s.go by stamp. DO NOT EDIT.\n\n//go:build goexperiment.simd && %s\n\n%s",
		file, t.machines, strings.Replace(t.unroll(text), "package plain\n", header, 1))
}

// pin follows a function's first line with a statement for each argument that points at rows.
func pin(line string) string {
	var out strings.Builder
	for _, parts := range pointers.FindAllStringSubmatch(line, -1) {
		for name := range strings.SplitSeq(parts[1], ", ") {
			fmt.Fprintf(&out, "%s = (%s)(unsafe.Add(unsafe.Pointer(%[1]s), zero))\n", name, parts[2])
		}
	}
	return line + out.String()
}

// unroll repeats the body of each loop over a row, with i a constant.
func (t target) unroll(text string) string {
	steps := map[string]int{"": 1, "8": 8, "width": t.width}
	return loop.ReplaceAllStringFunc(text, func(whole string) string {
		parts := loop.FindStringSubmatch(whole)
		var out strings.Builder
		for i := 0; i < t.words; i += steps[parts[1]] {
			fmt.Fprintf(&out, "{\nconst i = %d\n%s}\n", i, parts[2])
		}
		return out.String()
	})
}
