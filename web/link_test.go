package web_test

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"dayone/web"
)

func (p page) meta(property string) string {
	return p.Find(fmt.Sprintf("meta[property=%q]", property)).AttrOr("content", "")
}

func (p page) main() string {
	html, _ := p.Find("main").Html()
	return html
}

// scan reads the page's first QR code as a camera would.
func (p page) scan(t *testing.T) string {
	t.Helper()
	const scale = 4
	var width int
	_, err := fmt.Sscanf(p.Find(".qr").AttrOr("viewBox", ""), "0 0 %d", &width)
	must(t, err)
	picture := image.NewGray(image.Rect(0, 0, scale*width, scale*width))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for _, square := range strings.Split(p.Find(".qr path").AttrOr("d", ""), "M")[1:] {
		var x, y int
		_, err := fmt.Sscanf(square, "%d %dh1v1h-1z", &x, &y)
		must(t, err)
		draw.Draw(picture, image.Rect(scale*x, scale*y, scale*(x+1), scale*(y+1)), image.Black, image.Point{}, draw.Src)
	}
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	must(t, err)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_PURE_BARCODE: true})
	must(t, err)
	return result.GetText()
}

func TestOneClickMakesALinkWhoseOwnerSeesWhatFriendsWill(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	at := owner.answer("name", "Alex")
	link := owner.post(at.Find("form#share").AttrOr("action", ""), nil).is(t, http.StatusOK, "Alex’s Day One", "Rep 3", "Still out there")
	if !regexp.MustCompile(`^/r/[a-z2-7]{16}$`).MatchString(link.path) || owner.share(at).path != link.path {
		t.Errorf("the link is %s, or sharing again made another", link.path)
	}
	if address := s.url + link.path; link.Find("#address").AttrOr("value", "") != address || link.scan(t) != address {
		t.Error("the field or the code holds another address")
	}
	title := owner.end(at).Find("article h1").Text()
	link, seen := owner.share(at, "story", "on"), s.player().get(link.path).is(t, http.StatusOK, title, "Spoilers")
	for _, shown := range []page{seen, link} {
		shown.Find("input[name=ticket]").Remove() // Each showing of a form has its own.
	}
	if seen.main() != link.main() || seen.Find(".tools").Length() > 0 {
		t.Errorf("the owner sees\n%s\nand a friend sees\n%s", link.main(), seen.html)
	}
	if chat := link.Find("#chat").AttrOr("value", ""); !regexp.MustCompile(`^Day One · Rep 3 [🟩🟨🟥]*[🌅💀] http\S+$`).MatchString(chat) {
		t.Errorf("the line for chats is %q", chat)
	}
	if owner.get(link.path+"/run").path != at.path {
		t.Error("there is no way back to the story")
	}
}

func TestAChatsRobotGetsAPreviewAndUsesNothingUp(t *testing.T) {
	t.Parallel()
	s := newSite(t, func(c *web.Config) { c.BaseURL, _ = url.Parse("http://dayone.example") })
	owner, robot := s.player(), s.player()
	link := owner.share(owner.answer("name", "Alex"), "story", "on")
	before := s.everything()
	for _, path := range []string{link.path, link.path + "/story", link.path + "/watch"} {
		robot.send(http.MethodHead, path, "").is(t, http.StatusOK)
		got := robot.get(path).is(t, http.StatusOK)
		if got.meta("og:title") != "Alex’s Day One" || got.meta("og:url") != "http://dayone.example"+link.path || !strings.Contains(got.meta("og:description"), "Rep 3") {
			t.Errorf("%s has no preview of this run:\n%s", path, got.html)
		}
		if got.header.Get("X-Robots-Tag") != "noindex" || got.Find("meta[name=robots][content=noindex]").Length() != 1 || got.header.Get("Set-Cookie") != "" {
			t.Errorf("%s may be indexed, or sets a cookie", path)
		}
		address, absolute := strings.CutPrefix(got.meta("og:image"), "http://dayone.example")
		picture := robot.get(address).is(t, http.StatusOK)
		size, err := png.DecodeConfig(strings.NewReader(picture.html))
		if !absolute || err != nil || size.Width != 1200 || size.Height != 630 || picture.header.Get("Content-Type") != "image/png" {
			t.Errorf("%s is %dx%d: %v", address, size.Width, size.Height, err)
		}
	}
	if s.everything() != before || robot.get("/").header.Get("X-Robots-Tag") != "" {
		t.Error("the database changed, or the front page is hidden from search")
	}
}

func TestALinkForgivesWhatAChatSticksOnIt(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner := s.player()
	link := owner.share(owner.answer("name", "Alex"), "story", "on").path
	key := strings.TrimPrefix(owner.get("/me/devices").Find("#key-0").AttrOr("value", ""), s.url)
	for path, says := range map[string]string{
		link: "Alex", "/r/" + strings.ToUpper(link[3:]): "Alex", link + "/story": "Part 1", link + "/story?page=1": "Part 1", key: "1 run", "/": "The phones",
	} {
		for _, stuck := range []string{".", ").", "!", ",", "/", "%E2%80%A6", "%20"} {
			if !strings.Contains(path, "?") || !strings.Contains(stuck, "%") {
				s.player().get(path+stuck).is(t, http.StatusOK, says)
			}
		}
		joiner := map[bool]string{false: "?", true: "&"}[strings.Contains(path, "?")]
		s.player().get(path+joiner+"utm_source=chat&fbclid=x%2Fy.").is(t, http.StatusOK, says)
	}
}

func TestARevokedLinkIsGoneAndSharingAgainMakesAnother(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, friend := s.player(), s.player()
	at := owner.start()
	link := owner.share(at, "story", "on").path
	theirs, halfway := friend.post(link+"/challenge", nil).is(t, http.StatusOK), s.player()
	form := halfway.submit(halfway.get("/new?outbreak="+link[3:]), "name", "Kim")
	owner.post(link+"/revoke", nil).is(t, http.StatusOK, "withdrawn")
	for _, page := range []string{"", "/story", "/watch", "/events", "/card.png"} {
		friend.get(link+page).is(t, http.StatusNotFound, "withdrawn")
	}
	friend.post(link+"/challenge", nil).is(t, http.StatusNotFound)
	friend.end(theirs).is(t, http.StatusOK, "The end of Day One")
	halfway.submit(form).is(t, http.StatusNotFound, "no longer on offer")
	if halfway.get("/new").form().Get("name") != "Kim" {
		t.Error("the answers were lost with the link")
	}
	if again := owner.share(at); again.path == link || again.Find(".spoiler").Length() > 0 {
		t.Error("the old link, or its tick, came back")
	}
}

func TestAnyNameIsShownWholeOnItsCardAndInItsFiles(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, name := range awkwardNames {
		owner := s.player()
		at := owner.post("/runs", url.Values{"mode": {"dayone"}, "name": {name}})
		unisolated := strings.NewReplacer("\u2068", "", "\u2069", "")
		for _, link := range []page{owner.share(at), owner.share(owner.start(), "nickname", name)} {
			card := s.player().get(link.path).is(t, http.StatusOK)
			if card.Find("h1 bdi").Text() != name || unisolated.Replace(card.meta("og:title")) != name+"’s Day One" {
				t.Errorf("%q is %q on its card, and %q in its tags", name, card.Find("h1").Text(), card.meta("og:title"))
			}
		}
		if kept := owner.get(at.path + "/download"); kept.Find("h1 bdi").Text() != name {
			t.Errorf("%q is %q in its story", name, kept.Find("h1").Text())
		}
		if back := s.player().upload(owner.get(at.path + "/export").html); back.Find(".sheet h2 bdi").Text() != name {
			t.Errorf("%q came back as %q", name, back.Find(".sheet h2").Text())
		}
	}
	p := s.player()
	p.post(p.start().path+"/share", url.Values{"nickname": {strings.Repeat("x", 41)}}).is(t, http.StatusUnprocessableEntity, "41 characters")
}
