package web_test

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
)

// A clicker is a player with one connection, who does as little as it can of its own, since it shares the server's cores.
type clicker struct {
	conn     *bufio.ReadWriter
	encoding string
	unzip    gzip.Reader
	unzstd   *zstd.Decoder
	body     bytes.Buffer
	times    []time.Duration
	rand     *rand.Rand
	cookie   string
	mode     string
	run      string
	number   int
	choices  []string
	shown    string // the page's hidden list of its parts, which a browser sends back with the form
	idle     string // a run that is partway through, for the empty turn
	idleLink string
}

func newClicker(b *testing.B, address string, number int) *clicker {
	conn, err := new(net.Dialer).DialContext(b.Context(), "tcp", address)
	must(b, err)
	b.Cleanup(func() { must(b, conn.Close()) })
	c := &clicker{
		mode: "dayone", encoding: "gzip",
		conn: bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn)), rand: rand.New(rand.NewPCG(1, uint64(number))),
	}
	c.unzstd, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1))
	must(b, err)
	must(b, c.setARunAside())
	return c
}

// setARunAside plays ten turns of the clicker's mode, and leaves that run for the empty turn and for visits.
func (c *clicker) setARunAside() (err error) {
	c.number, c.choices = 0, nil
	for c.number < 10 || len(c.choices) == 0 {
		if err := c.turn(); err != nil {
			return err
		}
	}
	c.idle, c.choices = strings.Replace(c.run, "play", "empty", 1), nil
	c.idleLink, err = c.send(http.MethodPost, c.run+"/share", "")
	return err
}

func (c *clicker) send(method, path, form string) (location string, err error) {
	defer func(began time.Time) { c.times = append(c.times, time.Since(began)) }(time.Now())
	_, _ = fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: loopback\r\nAccept-Encoding: %s\r\nHX-Request: %t\r\nCookie: %s\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", method, path, c.encoding, method == http.MethodPost, c.cookie, len(form), form) // Flush reports it
	if err := c.conn.Flush(); err != nil {
		return "", err
	}
	response, err := http.ReadResponse(c.conn.Reader, nil)
	if err != nil {
		return "", err
	}
	var body io.Reader = response.Body
	switch response.Header.Get("Content-Encoding") {
	case "gzip":
		body, err = &c.unzip, c.unzip.Reset(response.Body)
	case "zstd":
		body, err = c.unzstd, c.unzstd.Reset(response.Body)
	}
	if c.body.Reset(); err == nil {
		_, err = c.body.ReadFrom(body)
	}
	if cookie, _, _ := strings.Cut(response.Header.Get("Set-Cookie"), ";"); cookie != "" {
		c.cookie = cookie
	}
	if response.StatusCode >= http.StatusBadRequest {
		err = fmt.Errorf("%s answered %s", path, response.Status)
	}
	return response.Header.Get("Location"), cmp.Or(err, response.Body.Close())
}

func (c *clicker) fixed() error {
	_, err := c.send(http.MethodPost, "/fixed", "turn=1&choice=go")
	return err
}

func (c *clicker) empty() error {
	_, err := c.send(http.MethodPost, c.idle, "turn=1&choice=go")
	return err
}

// visit is a stranger opening a link.
func (c *clicker) visit() error {
	defer func(cookie string) { c.cookie = cookie }(c.cookie)
	c.cookie = ""
	_, err := c.send(http.MethodGet, c.idleLink, "")
	return err
}

// turn is one choice at random. Starting the next game is part of its first turn, and counts for nothing by itself.
func (c *clicker) turn() (err error) {
	if len(c.choices) == 0 {
		if c.run, err = c.send(http.MethodPost, "/runs", "mode="+c.mode); err == nil {
			_, err = c.send(http.MethodGet, c.run, "")
		}
		if c.number = 0; err != nil {
			return err
		}
		c.read()
	}
	choice := c.choices[c.rand.IntN(len(c.choices))]
	_, err = c.send(http.MethodPost, c.run, fmt.Sprintf("turn=%d&shown=%s&choice=%s", c.number, url.QueryEscape(c.shown), url.QueryEscape(choice)))
	c.number++
	c.read()
	return err
}

func (c *clicker) read() {
	_, rest, _ := bytes.Cut(c.body.Bytes(), []byte(`name="shown" value="`))
	shown, _, _ := bytes.Cut(rest, []byte(`"`))
	c.shown, c.choices = string(shown), c.choices[:0]
	for _, rest := range bytes.Split(c.body.Bytes(), []byte(`name="choice" value="`))[1:] {
		choice, _, _ := bytes.Cut(rest, []byte(`"`))
		c.choices = append(c.choices, string(choice))
	}
}
