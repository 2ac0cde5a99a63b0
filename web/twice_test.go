package web_test

import (
	"errors"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// A tap is a form that a player is about to send.
type tap struct {
	path, body string
	headers    []string
}

// formOn reads a form as a browser would send it, with some more fields given as pairs.
func (p *player) formOn(from page, action string, more ...string) tap {
	p.t.Helper()
	found := from.Find(`form[action="` + action + `"]`).First()
	if found.Length() == 0 {
		p.t.Fatalf("%s has no form for %s", from.path, action)
	}
	fields := page{Document: goquery.NewDocumentFromNode(found.Get(0))}.form()
	for i := 0; i < len(more); i += 2 {
		fields.Set(more[i], more[i+1])
	}
	return tap{path: action, body: fields.Encode()}
}

func (p *player) tap(on tap) page { return p.send(http.MethodPost, on.path, on.body, on.headers...) }

func (p *player) race() page {
	return p.post("/runs", url.Values{"mode": {"race"}}).is(p.t, http.StatusOK)
}

// taps gets a player to the point of sending each POST route. The player has a run already.
var taps = map[string]func(p *player, run page) tap{
	"/display": func(p *player, _ page) tap { return p.formOn(p.get("/display"), "/display", "theme", "dark") },
	"/new": func(p *player, _ page) tap {
		at := p.get("/new")
		for at.form().Get("step") != "5" {
			at = p.submit(at)
		}
		return p.formOn(at, "/new")
	},
	"/runs":              func(p *player, _ page) tap { return p.formOn(p.get("/"), "/runs") },
	"/play/:id":          func(p *player, run page) tap { return p.formOn(run, run.path, "choice", run.choices()[0]) },
	"/play/:id/continue": func(p *player, run page) tap { return p.formOn(p.end(run), run.path+"/continue", "mode", "story") },
	"/play/:id/share":    func(p *player, run page) tap { return p.formOn(run, run.path+"/share") },
	"/play/:id/delete":   func(p *player, run page) tap { return p.formOn(p.get(run.path+"/delete"), run.path+"/delete") },
	"/play/:id/invite":   func(p *player, _ page) tap { return tap{path: p.race().path + "/invite"} },
	"/play/:id/invite/revoke": func(p *player, _ page) tap {
		invite := p.race().path + "/invite"
		return p.formOn(p.post(invite, nil), invite+"/revoke")
	},
	"/join/:invitation": func(p *player, _ page) tap {
		host := p.player()
		host.post(host.race().path+"/invite", nil)
		join := "/join/" + p.sql(`SELECT secret FROM invitations`)
		return p.formOn(p.get(join), join, "name", "Guest")
	},
	"/r/:slug/challenge": func(p *player, _ page) tap {
		friend := p.player()
		link := friend.share(friend.start()).path
		return p.formOn(p.get(link), link+"/challenge")
	},
	"/r/:slug/settings": func(p *player, run page) tap {
		link := p.share(run)
		return p.formOn(link, link.path+"/settings", "story", "on")
	},
	"/r/:slug/revoke": func(p *player, run page) tap {
		link := p.share(run)
		return p.formOn(link, link.path+"/revoke")
	},
	"/import": func(p *player, run page) tap {
		var body strings.Builder
		form := multipart.NewWriter(&body)
		must(p.t, form.WriteField("ticket", p.get("/me").Find("form[action='/import'] [name=ticket]").AttrOr("value", "")))
		file, err := form.CreateFormFile("file", "day-one.json")
		must(p.t, err)
		_, err = io.WriteString(file, p.get(run.path+"/export").html)
		must(p.t, errors.Join(err, form.Close()))
		return tap{path: "/import", body: body.String(), headers: []string{"Content-Type", form.FormDataContentType()}}
	},
	"/me/devices": func(p *player, _ page) tap { return p.formOn(p.get("/me/devices"), "/me/devices") },
	"/me/delete":  func(p *player, _ page) tap { return p.formOn(p.get("/me/delete"), "/me/delete") },
	"/k/:key": func(p *player, _ page) tap {
		phone := p.player()
		phone.start()
		key := phone.privateLink()
		return p.formOn(p.get(key), key)
	},
}

// repeats are the ways in which a form comes to be sent again. Each returns the pages that the browser could end up on.
var repeats = map[string]func(p *player, on tap) []page{
	"twice at once": func(p *player, on tap) []page {
		pages := make([]page, 2)
		var both sync.WaitGroup
		for i := range pages {
			both.Go(func() { pages[i] = p.tap(on) })
		}
		both.Wait()
		return pages
	},
	"again after a restart": func(p *player, on tap) []page {
		first := p.tap(on)
		p.restart()
		return []page{first, p.tap(on)}
	},
	"with its reply lost": func(p *player, on tap) []page {
		return []page{p.withCopyOfCookies().tap(on), p.tap(on)}
	},
}

// withCopyOfCookies returns a browser whose replies never reach this one.
func (p *player) withCopyOfCookies() *player {
	address, err := url.Parse(p.url)
	must(p.t, err)
	jar, err := cookiejar.New(nil)
	must(p.t, err)
	jar.SetCookies(address, p.client.Jar.Cookies(address))
	return &player{p.site, &http.Client{Transport: p.transport, Jar: jar}}
}

// belongings counts what a tap can make or destroy, and the runs that the player can still open.
func (p *player) belongings() string {
	counts := p.sql(`SELECT (SELECT COUNT(*) FROM runs) || ' runs, ' || (SELECT COUNT(*) FROM pages WHERE turn = 1) || ' played, ' ||
		(SELECT COUNT(*) FROM links) || ' links, ' || (SELECT COUNT(*) FROM seats) || ' seats, ' || (SELECT COUNT(*) FROM invitations) || ' invitations'`)
	return counts + ", and on the shelf " + strings.Repeat("|", p.get("/me").Find(`a[href$="/delete"][href^="/play/"]`).Length())
}

func TestEveryPostIsSafeTwiceLateOrWithItsReplyLost(t *testing.T) {
	t.Parallel()
	for _, route := range newSite(t).innards.Routes() {
		method, pattern := route[0], route[1]
		if method != http.MethodPost {
			continue
		}
		t.Run(pattern, func(t *testing.T) {
			t.Parallel()
			prepare := taps[pattern]
			if prepare == nil {
				t.Fatal("add this route to taps")
			}
			once := newSite(t).player()
			once.tap(prepare(once, once.start())).is(t, http.StatusOK)

			for how, repeat := range repeats {
				p := newSite(t).player()
				pages := repeat(p, prepare(p, p.start()))
				if pages[0].status != http.StatusOK || pages[1].status != http.StatusOK || pages[0].path != pages[1].path {
					t.Errorf("%s: it led to %s (%d), and to %s (%d)", how, pages[0].path, pages[0].status, pages[1].path, pages[1].status)
				}
				if got, want := p.belongings(), once.belongings(); got != want {
					t.Errorf("%s: there are %s, where one tap leaves %s", how, got, want)
				}
			}
		})
	}
}
