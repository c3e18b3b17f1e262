package program

import (
	"errors"
	"sync"

	"maximin/tables/format"
	"maximin/tables/rules"
)

// A way is a set of the ways in which depths are found.
type way uint8

const (
	fromFiles way = 1 << iota
	fromNetwork
	fromSolver
)

// An origin records where the depths of one request came from.
type origin struct {
	mu   sync.Mutex
	ways way
	// failed holds the endings whose files could not be read, and trouble the first reason.
	failed  map[rules.Ending]bool
	trouble error
}

// originKey finds the origin in the context of a read.
type originKey struct{}

func (o *origin) add(w way) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.ways |= w
}

// fail notes that an ending's files could not be read. The zero ending stands for the manifest.
func (o *origin) fail(e rules.Ending, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.failed == nil {
		o.failed, o.trouble = map[rules.Ending]bool{}, err
	}
	o.failed[e] = true
}

func (o *origin) hasFailed(e rules.Ending) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.failed[e]
}

// words says where the depths came from, and why not from files if those failed. Either may be empty.
func (o *origin) words() (from, trouble string) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch o.ways &^ fromNetwork {
	case fromSolver:
		from = "Solved on this device"
	case fromSolver | fromFiles:
		from = "Partly solved on this device, partly from prebuilt tables"
	case fromFiles:
		if from = "From prebuilt tables, on this device"; o.ways&fromNetwork != 0 {
			from = "From prebuilt tables, over the network"
		}
	}
	if cause, ok := errors.AsType[remoteError](o.trouble); ok {
		trouble = cause.Error()
	} else if _, ok := errors.AsType[*format.CorruptError](o.trouble); ok {
		trouble = "the bytes that came are damaged"
	} else if o.trouble != nil {
		trouble = o.trouble.Error()
	} else {
		return from, ""
	}
	return from, sentence("Prebuilt tables could not be read: " + trouble)
}
