package web_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"dayone/data/datatest"
	"dayone/web"
)

const loadDatabase = "DAYONE_LOAD_DATABASE"

// TestLoadServer is the other process of BenchmarkLoad, so that the players' garbage is not the server's.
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

// BenchmarkMemory is the same players against the real binary, since the one with the baselines has all the tests in it too.
func BenchmarkMemory(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "dayone")
	must(b, exec.CommandContext(b.Context(), "go", "build", "-o", binary, "../cmd/dayone").Run())
	server := exec.CommandContext(b.Context(), binary, "--addr", "127.0.0.1:0", "--database", datatest.SQLite(b), "--rate-limit=false")
	players, turns := sitDown(b, server), 0
	for b.Loop() {
		count, _ := crowd(b, players, (*clicker).turn)
		turns += count
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", server.Process.Pid))
	if err != nil {
		b.Skip("this reads Linux's /proc")
	}
	peak, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(b, err)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(turns)/(float64(b.N)*loadRound.Seconds()), "turns/s")
	b.ReportMetric(peak/1024, "peak-MB")
}

func load(b *testing.B, database string) {
	server := exec.CommandContext(b.Context(), os.Args[0], "-test.run", "^TestLoadServer$")
	server.Env = append(os.Environ(), loadDatabase+"="+database)
	players := sitDown(b, server)
	kinds := []struct {
		name  string
		click func(*clicker) error
		count int
		times []time.Duration
	}{{name: "fixed", click: (*clicker).fixed}, {name: "empty", click: (*clicker).empty}, {name: "turns", click: (*clicker).turn}, {name: "visits", click: (*clicker).visit}}
	for b.Loop() {
		for i, kind := range kinds {
			count, times := crowd(b, players, kind.click)
			kinds[i].count, kinds[i].times = kind.count+count, append(kinds[i].times, times...)
		}
	}
	b.ReportMetric(0, "ns/op")
	for _, kind := range kinds {
		b.ReportMetric(float64(kind.count)/(float64(b.N)*loadRound.Seconds()), kind.name+"/s")
	}
	turns := kinds[2]
	b.ReportMetric(100*float64(turns.count)/float64(kinds[0].count), "%-of-fixed")
	b.ReportMetric(100*float64(turns.count)/float64(kinds[1].count), "%-of-empty")
	b.ReportMetric(p99(turns.times), "p99-ms")
}

func p99(times []time.Duration) (milliseconds float64) {
	slices.Sort(times)
	return times[(99*len(times)+99)/100-1].Seconds() * 1000
}

// sitDown starts a server that lasts as long as the benchmark, and connects the players to the address that it prints.
func sitDown(b *testing.B, server *exec.Cmd) (players []*clicker) {
	server.Stderr, server.Cancel = os.Stderr, func() error { return server.Process.Signal(os.Interrupt) }
	stdout, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { _ = server.Wait() }) // it says only that it was interrupted
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(b, err)
	_, address, _ := strings.Cut(strings.TrimSpace(line), "http://")
	for i := range loadPlayers {
		players = append(players, newClicker(b, address, i))
	}
	return players
}

// crowd is one round. It counts the clicks that were answered within it, and times every request.
func crowd(b *testing.B, players []*clicker, click func(*clicker) error) (count int, times []time.Duration) {
	var answered atomic.Int64
	var group sync.WaitGroup
	end := time.Now().Add(loadRound)
	for _, p := range players {
		p.times = nil
		group.Go(func() {
			err := click(p)
			for ; err == nil && time.Now().Before(end); err = click(p) {
				answered.Add(1)
			}
			if err != nil {
				b.Error(err)
			}
		})
	}
	group.Wait()
	for _, p := range players {
		times = append(times, p.times...)
	}
	return int(answered.Load()), times
}
