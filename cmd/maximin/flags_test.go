package main

import (
	"strings"
	"testing"
)

func FuzzCommandLine(f *testing.F) {
	for _, c := range commands {
		f.Add(c.example)
	}
	f.Add("generate K Q v K R, KPK --men 3–4 --memory 1.5GiB --ban w:rb --piece camel,WD --encoding latin1")
	f.Fuzz(func(t *testing.T, line string) {
		inv, err := parse(strings.Fields(line))
		if err != nil {
			return
		}
		endings, _ := inv.endings()
		for _, e := range endings {
			if e != e.Normal() {
				t.Errorf("%v is not normal", e)
			}
		}
	})
}
