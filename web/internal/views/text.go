package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"dayone/story"
)

// text is written by hand because a template would put spaces between the
// pieces. Each name is isolated, so that its direction stays its own.
func text(cast story.Cast, t story.Text) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		for piece := range cast.Render(t) {
			html := templ.EscapeString(piece.Text)
			if piece.IsName {
				html = "<bdi>" + html + "</bdi>"
			}
			if _, err := io.WriteString(w, html); err != nil {
				return err
			}
		}
		return nil
	})
}
