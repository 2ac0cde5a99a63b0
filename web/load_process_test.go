package web_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A process is a server of its own on loopback, which lasts as long as the benchmark that started it.
type process struct {
	*exec.Cmd
	address string
}

func buildBinary(b *testing.B) string {
	binary := filepath.Join(b.TempDir(), "dayone")
	must(b, exec.CommandContext(b.Context(), "go", "build", "-o", binary, "../cmd/dayone").Run())
	return binary
}

// serveBinary turns the limits on an address off, since every player has the same one.
func serveBinary(b *testing.B, binary, database string) process {
	return launch(b, exec.CommandContext(b.Context(), binary, "--addr", "127.0.0.1:0", "--database", database, "--rate-limit=false"))
}

// launch returns once the server has printed its address.
func launch(b *testing.B, server *exec.Cmd) process {
	server.Stderr = os.Stderr
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	stdout, err := server.StdoutPipe()
	must(b, err)
	must(b, server.Start())
	b.Cleanup(func() { _ = server.Wait() }) // It says only that it was interrupted.
	line, err := bufio.NewReader(stdout).ReadString('\n')
	must(b, err)
	_, address, _ := strings.Cut(strings.TrimSpace(line), "http://")
	return process{server, address}
}

func (p process) player(b *testing.B) *player {
	return (&site{t: b, url: "http://" + p.address}).player()
}

// peakMegabytes is the most that the process has had resident.
func (p process) peakMegabytes(b *testing.B) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	if err != nil {
		b.Skip("this reads Linux's /proc")
	}
	kilobytes, err := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	must(b, err)
	return kilobytes / 1024
}
