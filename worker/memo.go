package worker

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// A memo keeps the replies that were used last. One takes about a hundredth of the memory of the decoded
// blocks that it was made from. It is safe for concurrent use.
type memo struct {
	mu      sync.Mutex
	replies *simplelru.LRU[question, reply]
	// room is what is left of the budget, in bytes.
	room int64
}

// entryBytes is about what a reply takes in a memo besides its body.
const entryBytes = 512

func newMemo(bytes int64) *memo {
	replies, _ := simplelru.NewLRU[question, reply](math.MaxInt, nil) // fails only for a size below 1
	return &memo{replies: replies, room: bytes}
}

func (m *memo) get(q question) (reply, bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.replies.Get(q)
}

func (m *memo) add(q question, r reply) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.replies.Contains(q) {
		return
	}
	m.replies.Add(q, r)
	for m.room -= r.size(); m.room < 0; {
		_, oldest, _ := m.replies.RemoveOldest()
		m.room += oldest.size()
	}
}

func (r reply) size() int64 { return int64(cap(r.body)) + entryBytes }
