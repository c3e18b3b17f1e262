package main

import (
	"bytes"
	"encoding/json"
	"io"
)

// clearing writes an invocation's output, and first takes its progress off the screen.
type clearing struct{ inv *invocation }

func (c clearing) Write(text []byte) (int, error) {
	c.inv.progress.clear()
	return c.inv.out.Write(text)
}

// render gives a value as JSON or, for people, what a function prints.
func (inv *invocation) render(value any, forPeople func(io.Writer)) (text []byte, err error) {
	var buffer bytes.Buffer
	if inv.json {
		err = json.NewEncoder(&buffer).Encode(value)
	} else {
		forPeople(&buffer)
	}
	return buffer.Bytes(), err
}

// report writes what render gives.
func (inv *invocation) report(value any, forPeople func(io.Writer)) error {
	text, err := inv.render(value, forPeople)
	if err == nil {
		_, err = clearing{inv}.Write(text)
	}
	return err
}

// remark tells a person at a terminal something that is no part of the output.
func (inv *invocation) remark(text string) {
	if inv.terminal {
		inv.progress.say(text)
	}
}
