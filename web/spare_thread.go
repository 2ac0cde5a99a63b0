package web

import (
	"os"
	"runtime"
	"sync"
)

// SpareAThread lets the process run one more thread than it has cores, unless GOMAXPROCS says otherwise. A server calls it before it starts.
// Without one, a call into SQLite comes back to find every thread busy with a turn, and waits for one while it holds a connection.
// A second spare is no faster, and takes more memory.
func SpareAThread() { spareAThread() }

var spareAThread = sync.OnceFunc(func() {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}
})
