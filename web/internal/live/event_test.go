package live

import (
	"bytes"
	"compress/gzip"
	"io"
	"strings"
	"testing"
)

func TestEventsInAnyOrderMakeOneGzipMember(t *testing.T) {
	short, long := Word("over"), NewEvent(strings.Repeat("data: the dead\n", 10_000))
	for _, events := range [][]Event{nil, {short}, {long, short, long, long}} {
		var wire bytes.Buffer
		var want strings.Builder
		encoder := Gzip(&wire)
		for _, event := range events {
			want.WriteString(event.String())
			if err := encoder.Encode(event); err != nil {
				t.Fatal(err)
			}
		}
		if err := encoder.Close(); err != nil {
			t.Fatal(err)
		}
		reader, err := gzip.NewReader(&wire)
		if err != nil {
			t.Fatal(err)
		}
		reader.Multistream(false)
		if got, err := io.ReadAll(reader); err != nil || string(got) != want.String() || wire.Len() > 0 {
			t.Errorf("%d events: read %d of %d bytes, with %d left over: %v", len(events), len(got), want.Len(), wire.Len(), err)
		}
	}
}
