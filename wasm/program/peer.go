package program

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"maximin/tables/board"
	"maximin/tables/rules"
)

// A Port takes one packet: its JSON text, and the bytes of a table file if it carries any.
type Port = func(text string, data []byte)

// A packet is a call, its cancellation, or a reply to it. Each end numbers its own calls.
type packet struct {
	ID       int             `json:"id"`
	Method   string          `json:"method,omitempty"`
	Params   json.RawMessage `json:"params,omitempty"`
	Cancel   bool            `json:"cancel,omitempty"`
	Progress json.RawMessage `json:"progress,omitempty"`
	Result   json.RawMessage `json:"result,omitempty"`
	Error    string          `json:"error,omitempty"`
	data     []byte
}

// A request is a call being served. It is done once the caller cancels.
type request struct {
	context.Context
	// report sends progress to the caller.
	report func(progress any)
	// board is the one that the call's parameter "variant" names, or else that of chess.
	board *board.Board
}

// position reads a legal position of the request's board.
func (r request) position(text string) (rules.Position, error) {
	return rules.ParsePositionOn(r.board, text)
}

// ending reads an ending of the request's board.
func (r request) ending(name string) (rules.Ending, error) { return rules.ParseEndingOn(r.board, name) }

// A remoteError is the other end's reason for failing a call.
type remoteError string

func (e remoteError) Error() string { return string(e) }

type handler func(r request, params json.RawMessage) (any, error)

// methods holds handlers by name.
type methods map[string]handler

// method adapts a typed function to the protocol.
func method[Params, Result any](serve func(request, Params) (Result, error)) handler {
	return func(r request, raw json.RawMessage) (any, error) {
		var params Params
		var common struct{ Variant string }
		err := cmp.Or(json.Unmarshal(raw, &params), json.Unmarshal(raw, &common))
		if err != nil {
			return nil, fmt.Errorf("bad parameters: %w", err)
		}
		if r.board, err = board.Parse(cmp.Or(strings.TrimSpace(common.Variant), board.Chess.Name)); err != nil {
			return nil, err
		}
		return serve(r, params)
	}
}

// A peer is one end of the protocol. Either end may call the other; site/engine/peer.ts is its twin.
type peer struct {
	send     Port
	handlers methods

	mu      sync.Mutex
	lastID  int
	cancels map[int]context.CancelFunc
	waiting map[int]func(packet)
}

func newPeer(send Port) *peer {
	return &peer{send: send, cancels: map[int]context.CancelFunc{}, waiting: map[int]func(packet){}}
}

// serving sets the methods that the other end may call, and gives [peer.receive].
func (p *peer) serving(handlers methods) Port {
	p.handlers = handlers
	return p.receive
}

// receive takes a packet from the other end. It never blocks.
func (p *peer) receive(text string, data []byte) {
	in := packet{data: data}
	if err := json.Unmarshal([]byte(text), &in); err != nil {
		p.post(packet{ID: in.ID, Error: "bad packet: " + err.Error()})
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case in.Method != "":
		ctx, cancel := context.WithCancel(context.Background())
		p.cancels[in.ID] = cancel
		go p.serve(ctx, cancel, in)
	case in.Cancel:
		if cancel := p.cancels[in.ID]; cancel != nil {
			cancel()
		}
	default:
		if deliver := p.waiting[in.ID]; deliver != nil {
			deliver(in)
		}
	}
}

func (p *peer) serve(ctx context.Context, cancel context.CancelFunc, in packet) {
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		cancel()
		delete(p.cancels, in.ID)
	}()
	handle := p.handlers[in.Method]
	if handle == nil {
		p.post(packet{ID: in.ID, Error: "no such method: " + in.Method})
		return
	}
	report := func(progress any) { p.post(packet{ID: in.ID, Progress: encode(progress)}) }
	if result, err := handle(request{Context: ctx, report: report}, in.Params); err != nil {
		p.post(packet{ID: in.ID, Error: err.Error()})
	} else {
		p.post(packet{ID: in.ID, Result: encode(result)})
	}
}

// call asks the other end and waits. Progress arrives on the calling goroutine, the latest only.
func call[Result, Progress any](ctx context.Context, p *peer, name string, params any, onProgress func(Progress)) (Result, error) {
	replies := make(chan packet, 1)
	p.mu.Lock()
	p.lastID++
	id := p.lastID
	p.waiting[id] = func(reply packet) {
		select {
		case <-replies:
		default:
		}
		replies <- reply
	}
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.waiting, id)
	}()

	var result Result
	p.post(packet{ID: id, Method: name, Params: encode(params)})
	for {
		select {
		case <-ctx.Done():
			p.post(packet{ID: id, Cancel: true})
			return result, ctx.Err()
		case reply := <-replies:
			if reply.Error != "" {
				return result, remoteError(reply.Error)
			}
			if reply.Progress == nil {
				err := json.Unmarshal(reply.Result, &result)
				if read, ok := any(&result).(*piece); ok {
					read.data = reply.data
				}
				return result, err
			}
			var progress Progress
			if json.Unmarshal(reply.Progress, &progress) == nil {
				onProgress(progress)
			}
		}
	}
}

// ask is [call] for a method that reports no progress.
func ask[Result any](ctx context.Context, p *peer, name string, params any) (Result, error) {
	return call[Result](ctx, p, name, params, func(struct{}) {})
}

// tell calls the other end with some bytes, and ignores the reply.
func (p *peer) tell(name string, params any, data []byte) {
	p.post(packet{Method: name, Params: encode(params), data: data})
}

func (p *peer) post(out packet) { p.send(string(encode(out)), out.data) }

// encode panics for a type that JSON cannot hold, which no input can cause.
func encode(value any) json.RawMessage {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return text
}
