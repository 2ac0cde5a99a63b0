package web_test

import (
	"os"
	"os/exec"
	"slices"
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
		b.Run(name, func(b *testing.B) { load(b, database(b), "dayone", "gzip") })
	}
	b.Run("zstd", func(b *testing.B) { load(b, datatest.SQLite(b), "dayone", "zstd") })
	b.Run("campaign", func(b *testing.B) { load(b, datatest.SQLite(b), "story", "gzip") })
	b.Run("board", func(b *testing.B) { load(b, datatest.SQLite(b), "mall", "gzip") })
}

// BenchmarkMemory is the same players against the real binary, since the one with the baselines has all the tests in it too.
func BenchmarkMemory(b *testing.B) {
	binary := buildBinary(b)
	for name, modes := range map[string][]string{
		"first-days": {"dayone"},
		"every-mode": {"dayone", "story", "classic", "dayone", "story", "race", "mall", "gunshop", "clinic", "marina"},
	} {
		b.Run(name, func(b *testing.B) {
			server := serveBinary(b, binary, datatest.SQLite(b))
			players, turns := sitDown(b, server.address, loadPlayers), 0
			for i, p := range players {
				p.mode = modes[i%len(modes)]
			}
			for b.Loop() {
				count, _ := crowd(b, players, (*clicker).turn)
				turns += count
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(turns)/(float64(b.N)*loadRound.Seconds()), "turns/s")
			b.ReportMetric(server.peakMegabytes(b), "peak-MB")
		})
	}
}

func load(b *testing.B, database, mode, encoding string) {
	server := exec.CommandContext(b.Context(), os.Args[0], "-test.run", "^TestLoadServer$")
	server.Env = append(os.Environ(), loadDatabase+"="+database)
	players := sitDown(b, launch(b, server).address, loadPlayers)
	for _, p := range players {
		p.mode, p.encoding = mode, encoding
		must(b, p.setARunAside())
	}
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

func sitDown(b *testing.B, address string, count int) (players []*clicker) {
	for i := range count {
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
