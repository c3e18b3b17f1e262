package remote

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"maximin/tables/format"
	"maximin/tables/internal/fixture"
	"maximin/tables/metric"
	"maximin/tables/store"
)

type reply func(w http.ResponseWriter, r *http.Request, data []byte)

func sound(w http.ResponseWriter, r *http.Request, data []byte) {
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
}

func status(code int) reply {
	return func(w http.ResponseWriter, _ *http.Request, _ []byte) { w.WriteHeader(code) }
}

// partly sends the head of a sound reply and half of its body.
func partly(w http.ResponseWriter, r *http.Request, data []byte) {
	whole := httptest.NewRecorder()
	sound(whole, r, data)
	for _, name := range []string{"Content-Range", "Content-Length"} {
		w.Header()[name] = whole.Header()[name]
	}
	w.WriteHeader(whole.Code)
	_, _ = w.Write(whole.Body.Bytes()[:whole.Body.Len()/2])
	_ = http.NewResponseController(w).Flush()
}

func TestAFaultyHostGivesTheRightValueOrAPlainError(t *testing.T) {
	tables, position := fixture.Build(nil, "KRvK"), fixture.Position("8/8/8/3k4/8/8/8/R3K3 w")
	manifest, _ := tables.Manifest(t.Context())
	page := strings.Repeat("<!doctype html>", 1000)
	for name, c := range map[string]struct {
		reply reply
		want  string
	}{
		"no fault":  {sound, "27 plies"},
		"no ranges": {func(w http.ResponseWriter, _ *http.Request, data []byte) { _, _ = w.Write(data) }, "27 plies"},
		"another range": {func(w http.ResponseWriter, r *http.Request, data []byte) {
			r.Header.Set("Range", "bytes=1-")
			sound(w, r, data)
		}, "other bytes than were asked for"},
		"a flipped byte": {func(w http.ResponseWriter, r *http.Request, data []byte) {
			data = bytes.Clone(data)
			data[format.HeaderBytes+100] ^= 1
			sound(w, r, data)
		}, "damaged"},
		"a cut reply":   {partly, "cut short"},
		"a short page":  {func(w http.ResponseWriter, _ *http.Request, _ []byte) { fmt.Fprint(w, page[:15]) }, "other than the table"},
		"a long page":   {func(w http.ResponseWriter, _ *http.Request, _ []byte) { fmt.Fprint(w, page) }, "damaged"},
		"a ranged page": {func(w http.ResponseWriter, r *http.Request, _ []byte) { sound(w, r, []byte(page)) }, "damaged"},
		"404":           {status(http.StatusNotFound), "does not exist"},
		"500":           {status(http.StatusInternalServerError), "500 Internal Server Error"},
		"a stall":       {func(_ http.ResponseWriter, r *http.Request, _ []byte) { <-r.Context().Done() }, "Timeout"},
		"a later stall": {func(w http.ResponseWriter, r *http.Request, data []byte) {
			partly(w, r, data)
			<-r.Context().Done()
		}, "Timeout"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var mended atomic.Bool
			host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				switch data := tables[path.Base(r.URL.Path)]; {
				case r.URL.Path == "/my tables/"+format.ManifestName:
					sound(w, r, manifest)
				case mended.Load():
					sound(w, r, data)
				default:
					c.reply(w, r, data)
				}
			}))
			defer host.Close()
			client := host.Client()
			folder, err := New(host.URL+"/my%20tables/manifest.json", client)
			if err != nil {
				t.Fatal(err)
			}
			s, err := store.Open(t.Context(), folder, store.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if c.want == "Timeout" {
				client.Timeout = 100 * time.Millisecond
			}
			d, err := s.Distance(t.Context(), position, metric.Syzygy)
			if got := fmt.Sprint(d, err); !strings.Contains(got, c.want) || err != nil && d.Depth != metric.Unknown {
				t.Errorf("got %s, want %s", got, c.want)
			}
			mended.Store(true)
			client.Timeout = 0
			if d, err := s.Distance(t.Context(), position, metric.Syzygy); d.Depth != 27 {
				t.Errorf("once mended, got %v (%v)", d, err)
			}
		})
	}
}

func TestAFaultyManifest(t *testing.T) {
	for want, reply := range map[string]reply{
		"[] <nil>":   status(http.StatusNotFound),
		"503":        status(http.StatusServiceUnavailable),
		"unreadable": sound,
		"EOF":        partly,
	} {
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { reply(w, r, []byte("<html>")) }))
		folder, _ := New(strings.Replace(host.URL, "//", "//user:secret@", 1), nil)
		if got := fmt.Sprint(store.List(t.Context(), folder)); !strings.Contains(got, want) || strings.Contains(got, "secret") {
			t.Errorf("got %s, want %s", got, want)
		}
		host.Close()
	}
}
