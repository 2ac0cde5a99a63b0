package main

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheAddressThatIsPrintedCanBeShared(t *testing.T) {
	var machine []net.Addr
	for _, address := range []string{"127.0.0.1", "fe80::1", "169.254.3.4", "192.168.1.20"} {
		machine = append(machine, &net.IPNet{IP: net.ParseIP(address)})
	}
	for _, c := range []struct {
		listening string
		machine   []net.Addr
		want      string
	}{
		{"::", machine, "http://192.168.1.20:8080"},
		{"0.0.0.0", machine, "http://192.168.1.20:8080"},
		{"::", machine[:3], "http://127.0.0.1:8080"},
		{"127.0.0.1", machine, "http://127.0.0.1:8080"},
		{"::1", machine, "http://[::1]:8080"},
	} {
		if got := siteAddress(&net.TCPAddr{IP: net.ParseIP(c.listening), Port: 8080}, c.machine); got != c.want {
			t.Errorf("%s is printed as %s, want %s", c.listening, got, c.want)
		}
	}
}

func TestThePathThatIsPrintedIsAbsoluteAndCanBeVerified(t *testing.T) {
	server := start(t, t.TempDir(), "--database", "~/saves.db")
	_, err := os.Stat(server.database)
	must(t, err)
	if !filepath.IsAbs(server.database) || !strings.HasSuffix(server.database, filepath.Join("~", "saves.db")) {
		t.Errorf("it printed %s", server.database)
	}
	if got := output(t, "verify", "--database", server.database); !strings.Contains(got, "No damage") {
		t.Errorf("verify printed %q", got)
	}
	server.stop(t)
}
