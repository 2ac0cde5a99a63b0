package card

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/fogleman/gg"

	"dayone/story"
	"dayone/web/internal/picture"
)

func drawn(t *testing.T, c Card) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := c.WritePNG(&file); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestANameThatTheFontCannotDrawIsLeftOutWhole(t *testing.T) {
	nameless := drawn(t, Card{Rep: 3})
	for name, drawable := range map[string]bool{
		"O'Neil": true, "D’Arcy": true, "Zoë Ångström": true, "Наталья": true, "Nguyễn": true, "<b>Al</b>": true, "100%s": true,
		"李明": false, "שרה": false, "محمد": false, "Sam 👨‍👩‍👧‍👦": false, "Q\u0301": false,
	} {
		if leftOut := bytes.Equal(drawn(t, Card{Name: name, Rep: 3}), nameless); leftOut == drawable {
			t.Errorf("%q: left out is %v", name, leftOut)
		}
	}
}

func TestTheWidestNameAndTitleStayInsideTheMargin(t *testing.T) {
	image, err := png.Decode(bytes.NewReader(drawn(t, Card{Name: strings.Repeat("Ж", 40), Rep: 5, Title: "Released on Your Own Recognizance, Twice"})))
	if err != nil {
		t.Fatal(err)
	}
	for y := ground + 2; y < Height; y++ {
		for x := Width - margin + 4; x < Width; x++ {
			if image.At(x, y) != image.At(1, Height-1) {
				t.Fatalf("there is ink at %d, %d", x, y)
			}
		}
	}
}

func TestEverySampleSceneCanBeACardsPicture(t *testing.T) {
	dc := gg.NewContext(1, 1)
	for _, scene := range picture.Samples() {
		if err := paint(dc, picture.Draw(scene)); err != nil {
			t.Errorf("%s %s: %v", scene.Place, scene.Prop, err)
		}
	}
}

func TestACardWithAChoiceHasItsWordsAndItsPicture(t *testing.T) {
	moment := Card{Name: "Alex", Question: "Would you?", Stakes: strings.Repeat("It is a long way down. ", 20), Picture: story.Scene{Place: "school"}}
	otherWords, otherPicture := moment, moment
	otherWords.Stakes, otherPicture.Picture.Prop = "It is not far.", "bus"
	for _, other := range []Card{otherWords, otherPicture} {
		if bytes.Equal(drawn(t, moment), drawn(t, other)) || moment.Version() == other.Version() {
			t.Errorf("%+v is drawn or addressed like another", other)
		}
	}
}
