package main

import (
	"strings"
	"testing"
)

func TestCommandLine(t *testing.T) {
	for _, c := range []struct {
		args string
		exit int
		want string
	}{
		{"k-kr --metrics DTC --slow none", 0, "checked    KRvK 1-0 dtc: 4 figures"},
		{"--men 3 --pawnless --metrics none --slow dtz7,dtr", 0, "KQvK against the slow solver"},
		{"KRvK --metrics none --slow none", 0, "KRvK index: 2 figures"},
		{"KRvK --metrics none --slow none --index=false", 1, "nothing to check"},
		{"kbk --parts Starchess --slow none", 0, "starchess KBvK 1-0 dtm: 7 figures"},
		{"kmk --slow dtc", 0, "commoner KMvK against the slow solver"},
		{"--parts atomic", 2, "choose from chess, starchess"},
		{"KRvK --metrics dtx", 2, `unknown metric "dtx"`},
		{"KRvKX", 2, "invalid ending"},
		{"KRRvKRR", 2, "nothing is published about KRRvKRR"},
		{"--help", 0, "Usage"},
	} {
		var out strings.Builder
		if exit := run(strings.Fields(c.args), &out, &out); exit != c.exit || !strings.Contains(out.String(), c.want) {
			t.Errorf("proof %s: exit %d, want %d and %q:\n%s", c.args, exit, c.exit, c.want, &out)
		}
	}
}
