package card

import (
	"bytes"
	"image/png"
	"strings"
	"testing"
)

func drawn(t *testing.T, c Card) []byte {
	t.Helper()
	var picture bytes.Buffer
	if err := c.WritePNG(&picture); err != nil {
		t.Fatal(err)
	}
	return picture.Bytes()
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
	picture, err := png.Decode(bytes.NewReader(drawn(t, Card{Name: strings.Repeat("Ж", 40), Rep: 5, Title: "Released on Your Own Recognizance, Twice"})))
	if err != nil {
		t.Fatal(err)
	}
	for y := ground + 2; y < Height; y++ {
		for x := Width - margin + 4; x < Width; x++ {
			if picture.At(x, y) != picture.At(1, Height-1) {
				t.Fatalf("there is ink at %d, %d", x, y)
			}
		}
	}
}
