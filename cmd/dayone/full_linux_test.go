package main

import (
	"testing"

	"golang.org/x/sys/unix"
)

func TestAFullDiskStopsPlayOnlyWhileItLasts(t *testing.T) {
	server, p := start(t, t.TempDir()), newPlayer(t)
	must(t, p.click(t, server, "dayone"))
	// A limit on the size of its files is a full disk that troubles nothing else.
	allow := func(size uint64) {
		must(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	allow(4096)
	p.refused(t, server, "database is full", func() { allow(unix.RLIM_INFINITY) })
	holds(t, server.database, nil)
}
