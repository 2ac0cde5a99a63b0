package views

import (
	"context"
	"io"
	"strings"

	"github.com/a-h/templ"

	"dayone/story"
)

// text is written by hand because a template would put spaces between the
// pieces. Each name is isolated, so that its direction stays its own.
func text(cast story.Cast, t story.Text) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var html strings.Builder
		for _, piece := range cast.Render(t) {
			if piece.IsName {
				html.WriteString("<bdi>" + templ.EscapeString(piece.Text) + "</bdi>")
			} else {
				html.WriteString(templ.EscapeString(piece.Text))
			}
		}
		_, err := io.WriteString(w, html.String())
		return err
	})
}
