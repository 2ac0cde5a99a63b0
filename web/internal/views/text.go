package views

import (
	"context"
	"io"
	"strings"

	"github.com/a-h/templ"

	"dayone/story"
)

// text is written by hand because a template would put spaces between the pieces.
// Each name is isolated, so that its direction stays its own, and is marked not to be translated.
func text(cast story.Cast, t story.Text) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, markup(cast, t))
		return err
	})
}

func markup(cast story.Cast, t story.Text) string {
	if len(t) == 1 && t[0].Person == "" {
		return templ.EscapeString(t[0].Text)
	}
	var out strings.Builder
	for piece := range cast.Render(t) {
		writePiece(&out, piece)
	}
	return out.String()
}

func writePiece(out *strings.Builder, piece story.Piece) {
	if piece.IsName {
		out.WriteString(`<bdi translate="no">`)
	}
	out.WriteString(templ.EscapeString(piece.Text))
	if piece.IsName {
		out.WriteString("</bdi>")
	}
}

// withSpeech is text with whatever is inside quotation marks set apart as speech. Marks in a name that a player typed do not count.
func withSpeech(cast story.Cast, t story.Text) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var out strings.Builder
		speaking := false
		for piece := range cast.Render(t) {
			if piece.IsName {
				writePiece(&out, piece)
			} else {
				speaking = writeSpeech(&out, piece.Text, speaking)
			}
		}
		if speaking {
			out.WriteString("</span>")
		}
		_, err := io.WriteString(w, out.String())
		return err
	})
}

// writeSpeech writes words that may begin in the middle of a speech, and reports whether they end in one.
func writeSpeech(out *strings.Builder, words string, speaking bool) bool {
	for {
		mark, inItsPlace := "“", `<span class="said">“`
		if speaking {
			mark, inItsPlace = "”", "”</span>"
		}
		before, after, found := strings.Cut(words, mark)
		out.WriteString(templ.EscapeString(before))
		if !found {
			return speaking
		}
		out.WriteString(inItsPlace)
		words, speaking = after, !speaking
	}
}
