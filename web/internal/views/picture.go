package views

import (
	"github.com/a-h/templ"

	"dayone/story"
	"dayone/web/internal/picture"
)

func scenePicture(scene story.Scene, caption string) templ.Component {
	return numberedPicture(0, scene, caption)
}

// numberedPicture is for a page that has several, each with a number of its own.
func numberedPicture(number int, scene story.Scene, caption string) templ.Component {
	return templ.Raw(picture.Draw(scene).SVG(number, caption))
}
