package worker

import (
	"mime"
	"net/http"
	"strconv"
	"strings"
)

// quality gives the weight, from 0 to 1, with which a header such as Accept names something. A wildcard
// does not name it.
func quality(header http.Header, key, name string) float64 {
	for item := range strings.SplitSeq(strings.Join(header.Values(key), ","), ",") {
		named, parameters, err := mime.ParseMediaType(item)
		if err != nil || named != name {
			continue
		}
		if q, err := strconv.ParseFloat(parameters["q"], 64); err == nil {
			return q
		}
		return 1
	}
	return 0
}

func prefersCBOR(header http.Header) bool {
	cbor := quality(header, "Accept", cborType)
	return cbor > 0 && cbor >= quality(header, "Accept", jsonType)
}
