package web_test

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/klauspost/compress/gzip"

	"dayone/data/datatest"
	"dayone/web"
)

const loadDatabase = "DAYONE_LOAD_DATABASE"

// TestLoadServer is the other process of BenchmarkLoad, whose memory can then be told from the players'.
func TestLoadServer(t *testing.T) {
	if os.Getenv(loadDatabase) == "" {
		t.Skip("only BenchmarkLoad runs this")
	}
	must(t, web.ServeLoad(t, os.Getenv(loadDatabase)))
}

const (
	loadPlayers = 64
	loadRound   = 2 * time.Second
)

// BenchmarkLoad has 64 players click as fast as they are answered. The baselines take turns with the game, so that a change in the machine's mood falls on all alike.
func BenchmarkLoad(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": datatest.SQLite, "postgres": datatest.Postgres} {
		b.Run(name, func(b *testing.B) { load(b, database(b)) })
	}
}

func load(b *testing.B, database string) {
	address, pid := startLoadServer(b, database)
	players := make([]*clicker, loadPlayers)
	for i := range players {
		players[i] = newClicker(b, address, i)
	}
	kinds := []struct {
		name  string
		click func(*clicker) error
		times []time.Duration
	}{{name: "fixed", click: (*clicker).fixed}, {name: "empty", click: (*clicker).empty}, {name: "turns", click: (*clicker).turn}, {name: "visits", click: (*clicker).visit}}
	for b.Loop() {
		for i, kind := range kinds {
			kinds[i].times = append(kind.times, crowd(b, players, kind.click)...)
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, kind := range kinds {
		b.ReportMetric(float64(len(kind.times))/(float64(b.N)*loadRound.Seconds()), kind.name+"/s")
	}
	turns := kinds[2].times
	b.ReportMetric(100*float64(len(turns))/float64(len(kinds[0].times)), "%-of-fixed")
	b.ReportMetric(100*float64(len(turns))/float64(len(kinds[1].times)), "%-of-empty")
	b.ReportMetric(p99(turns), "p99-ms")
	if status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid)); err == nil {
		peak, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
		b.ReportMetric(peak/1024, "peak-MB")
	}
}

func p99(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[(99*len(times)+99)/100-1].Seconds() * 1000
}

func startLoadServer(b *testing.B, database string) (address string, pid int) {
	server := exec.CommandContext(context.WithoutCancel(b.Context()), os.Args[0], "-test.run", "^TestLoadServer$")
	server.Env, server.Stderr = append(os.Environ(), loadDatabase+"="+database), os.Stderr
	stdin, err := server.StdinPipe()
	must(b, err)
	stdout, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { must(b, cmp.Or(stdin.Close(), server.Wait())) })
	address, err = bufio.NewReader(stdout).ReadString('\n')
	must(b, err)
	return strings.TrimSpace(address), server.Process.Pid
}

// crowd is one round. It times every click that was answered within it.
func crowd(b *testing.B, players []*clicker, click func(*clicker) error) []time.Duration {
	times, end := make([][]time.Duration, len(players)), time.Now().Add(loadRound)
	var group sync.WaitGroup
	for i, p := range players {
		group.Go(func() {
			for began := time.Now(); ; began = time.Now() {
				if err := click(p); err != nil {
					b.Error(err)
					return
				}
				if time.Now().After(end) {
					return
				}
				times[i] = append(times[i], time.Since(began))
			}
		})
	}
	group.Wait()
	return slices.Concat(times...)
}

// A clicker is a player with one connection, who does as little as it can of its own, since it shares the server's cores.
type clicker struct {
	conn     *bufio.ReadWriter
	unzip    gzip.Reader
	body     bytes.Buffer
	rand     *rand.Rand
	cookie   string
	run      string
	number   int
	choices  []string
	idle     string // a run that is partway through, for the empty turn
	idleLink string
}

func newClicker(b *testing.B, address string, number int) *clicker {
	conn, err := new(net.Dialer).DialContext(b.Context(), "tcp", address)
	must(b, err)
	b.Cleanup(func() { must(b, conn.Close()) })
	c := &clicker{conn: bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn)), rand: rand.New(rand.NewPCG(1, uint64(number)))}
	for c.number < 10 || len(c.choices) == 0 {
		must(b, c.turn())
	}
	c.idle, c.choices = strings.Replace(c.run, "play", "empty", 1), nil
	c.idleLink, err = c.send(http.MethodPost, c.run+"/share", "")
	must(b, err)
	return c
}

func (c *clicker) send(method, path, form string) (location string, err error) {
	_, _ = fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: loopback\r\nAccept-Encoding: gzip\r\nHX-Request: %t\r\nCookie: %s\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", method, path, method == http.MethodPost, c.cookie, len(form), form) // Flush reports it
	if err := c.conn.Flush(); err != nil {
		return "", err
	}
	response, err := http.ReadResponse(c.conn.Reader, nil)
	if err != nil {
		return "", err
	}
	var body io.Reader = response.Body
	if response.Header.Get("Content-Encoding") == "gzip" {
		body, err = &c.unzip, c.unzip.Reset(response.Body)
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
		if c.run, err = c.send(http.MethodPost, "/runs", "mode=dayone"); err == nil {
			_, err = c.send(http.MethodGet, c.run, "")
		}
		if c.number = 0; err != nil {
			return err
		}
		c.read()
	}
	_, err = c.send(http.MethodPost, c.run, fmt.Sprintf("turn=%d&choice=%s", c.number, url.QueryEscape(c.choices[c.rand.IntN(len(c.choices))])))
	c.number++
	c.read()
	return err
}

func (c *clicker) read() {
	c.choices = c.choices[:0]
	for _, rest := range bytes.Split(c.body.Bytes(), []byte(`name="choice" value="`))[1:] {
		choice, _, _ := bytes.Cut(rest, []byte(`"`))
		c.choices = append(c.choices, string(choice))
	}
}
