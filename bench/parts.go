package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"maximin/tables/rules"
)

// named gives the endings of up to five men that have some names.
func named(names ...string) []rules.Ending {
	return slices.DeleteFunc(rules.Endings(3, 5), func(e rules.Ending) bool { return !slices.Contains(names, e.String()) })
}

// sixty gives the five-man endings without pawns.
func sixty() []rules.Ending {
	return slices.DeleteFunc(rules.Endings(5, 5), func(e rules.Ending) bool { return e.Pawns() > 0 })
}

// draw picks some endings at random.
func (b *bench) draw(n int, from []rules.Ending) []rules.Ending {
	rand.New(rand.NewPCG(b.seed, 0)).Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return from[:n]
}

// ten gives four deep endings and six others drawn at random.
func (b *bench) ten() []rules.Ending {
	deep := named("KRBvKR", "KBBvKN", "KQRvKQ", "KBNvKN")
	others := slices.DeleteFunc(sixty(), func(e rules.Ending) bool { return slices.Contains(deep, e) })
	return b.choose(append(deep, b.draw(6, others)...))
}

func (b *bench) pawnless() error {
	version, err := browser("version")
	if err != nil {
		return err
	}
	b.table("Five men without pawns", "Ending", "Native, s", "Peak, MB", "Chromium, s", "Chromium ÷ native", "Syzygy, s", "Syzygy ÷ native")
	var c [6]column
	for _, e := range b.choose(sixty()) {
		ours, err := b.native(e, 1)
		if err != nil {
			return err
		}
		page, err := browser("solve", e.String())
		if err != nil {
			return err
		}
		var theirs result
		if slices.Contains(b.ten(), e) {
			if theirs, err = b.theirs(e); err != nil {
				return err
			}
		}
		b.row(e.String(), c[0].add(ours.Seconds), c[1].add(ours.megabytes()), c[2].add(page.Seconds),
			c[3].add(page.Seconds/ours.Seconds), c[4].add(theirs.Seconds), c[5].add(theirs.Seconds/ours.Seconds))
	}
	b.summaries(c[:]...)
	b.printf("\nSeed %d, %s.", b.seed, version.Browser)
	return nil
}

func (b *bench) theirs(e rules.Ending) (result, error) {
	return b.quickest(func() (result, error) { return b.peer.solve(e) })
}

func (b *bench) tenBesidePeer() error {
	return b.besidePeer("Ten endings without pawns", b.ten(), func(e rules.Ending) (result, error) { return b.native(e, 1) })
}

func (b *bench) pawns() error {
	return b.besidePeer("Five men with a pawn", b.choose(named("KRPvKR", "KQPvKQ", "KNNvKP")), func(e rules.Ending) (result, error) {
		return b.quickest(func() (result, error) { return child(jobAlone, e) })
	})
}

func (b *bench) besidePeer(title string, endings []rules.Ending, solve func(rules.Ending) (result, error)) error {
	b.table(title, "Ending", "Native, s", "Syzygy, s", "Syzygy ÷ native")
	var c [3]column
	for _, e := range endings {
		ours, err := solve(e)
		if err != nil {
			return err
		}
		theirs, err := b.theirs(e)
		if err != nil {
			return err
		}
		b.row(e.String(), c[0].add(ours.Seconds), c[1].add(theirs.Seconds), c[2].add(theirs.Seconds/ours.Seconds))
	}
	b.summaries(c[:]...)
	return nil
}

func (b *bench) threads() error {
	b.table("Two threads", "Ending", "One thread, s", "Two, s", "Gain", "Peak with two, MB")
	var c [4]column
	for _, e := range b.ten() {
		one, err := b.native(e, 1)
		if err != nil {
			return err
		}
		two, err := b.native(e, 2)
		if err != nil {
			return err
		}
		b.row(e.String(), c[0].add(one.Seconds), c[1].add(two.Seconds), c[2].add(one.Seconds/two.Seconds), c[3].add(two.megabytes()))
	}
	b.summaries(c[:]...)
	return nil
}

// positions are opened on the page. The pawns stand at home where that leaves the most slices to solve.
var positions = []struct{ name, fen string }{
	{"KPvK", "8/8/8/8/8/k7/6P1/7K w"},
	{"KQvKR, the longest phase", "8/8/2k5/1r6/8/8/8/2KQ4 b"},
	{"KBNvK, the longest mate", "8/8/8/6B1/8/8/4k3/1K5N b"},
	{"KRvKP", "7K/p7/8/8/k7/7R/8/8 w"},
	{"KPvKP", "4k3/3p4/8/8/8/8/4P3/4K3 w"},
	{"KRBvKR, the longest phase", "8/3B4/8/1R6/5r2/8/3K4/5k2 w"},
	{"KRPvKR, Lucena", "1K1k4/1P6/8/8/8/8/r7/2R5 w"},
	{"KPPvKP", "8/5k2/8/1P6/3p4/8/2P1K3/8 w"},
}

func (b *bench) page() error {
	b.table("On the page", "Position", "Verdict", "Verdict shown, s", "All moves valued, s")
	for _, p := range positions {
		r, err := browser("page", p.fen)
		if err != nil {
			return err
		}
		b.row(p.name+": `"+p.fen+"`", r.Verdict, number(r.VerdictSeconds), number(r.Seconds))
	}
	visit := namesOf(b.choose(b.draw(20, sixty())))
	r, err := browser(append([]string{"memory"}, visit...)...)
	if err != nil {
		return err
	}
	b.printf("\nA tab that visits %s in turn peaks at %s MB.", strings.Join(visit, ", "), number(r.megabytes()))
	return nil
}

func (b *bench) all() error {
	endings := b.choose(rules.Endings(3, 5))
	r, err := child(jobTogether, endings...)
	if err != nil {
		return err
	}
	b.printf("\n## All endings\n\nDTM for %d endings takes %s s from nothing on two threads, and peaks at %s MB.",
		len(endings), number(r.Seconds), number(r.megabytes()))
	return nil
}
