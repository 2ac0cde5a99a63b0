package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
)

// binaries is where the real binary is installed, once, for every test that needs it.
var binaries string

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "dayone"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(binaries) }() // at worst it is left in the temporary folder
	m.Run()
}

func install(t *testing.T, folder string, env ...string) (string, error) {
	build := exec.CommandContext(t.Context(), "go", "install", ".")
	build.Env = append(os.Environ(), append(env, "GOBIN="+folder)...)
	if out, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return filepath.Join(folder, "dayone"), nil
}

var installing sync.Mutex

// command runs the real binary from an empty folder, with a home of its own.
func command(t *testing.T, home string, args ...string) *exec.Cmd {
	t.Helper()
	installing.Lock()
	defer installing.Unlock()
	binary := filepath.Join(binaries, "dayone")
	if _, err := os.Stat(binary); err != nil {
		_, err = install(t, binaries)
		must(t, err)
	}
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{"HOME=" + home, "XDG_DATA_HOME=" + home}
	return cmd
}

// A process is a server on loopback, which ends with the test if not before.
type process struct {
	*exec.Cmd
	site, database string
	// lines are the rest of what it prints, and log can be read once it has stopped.
	lines *bufio.Scanner
	log   bytes.Buffer
}

func start(t *testing.T, home string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: command(t, home, append(args, "--addr", "127.0.0.1:0")...)}
	stdout, err := p.StdoutPipe()
	must(t, err)
	p.Stderr, p.lines = &p.log, bufio.NewScanner(stdout)
	must(t, p.Start())
	t.Cleanup(func() { _ = p.Wait() }) // it has been killed by now
	if p.site, p.database = p.lastWord(), p.lastWord(); p.database == "" {
		t.Fatalf("it did not start: %v: %s", p.Wait(), &p.log)
	}
	return p
}

func (p *process) lastWord() string {
	p.lines.Scan()
	return p.lines.Text()[strings.LastIndex(p.lines.Text(), " ")+1:]
}

func (p *process) stop(t *testing.T) {
	t.Helper()
	must(t, errors.Join(p.Process.Signal(os.Interrupt), p.Wait()))
}

// A player always takes a page's last choice. Its cookie is good on any port.
type player struct {
	client *http.Client
	status int
	page   string
	// These are empty once the run is over.
	path, turn, choice string
}

func newPlayer(t *testing.T) *player {
	t.Helper()
	jar, err := cookiejar.New(nil)
	must(t, err)
	return &player{client: &http.Client{Jar: jar}}
}

var lastChoice = regexp.MustCompile(`(?s)action="(/play/\w+)".*name="turn" value="(\d+)".*name="choice" value="([^"]+)"`)

// send posts a form, or with none gets the page. Only a page that is whole and good moves the player on.
func (p *player) send(t *testing.T, to string, form url.Values) error {
	request, err := http.NewRequestWithContext(t.Context(), map[bool]string{true: http.MethodGet, false: http.MethodPost}[form == nil], to, strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.Header.Set("HX-Request", fmt.Sprint(form.Has("turn")))
	response, err := p.client.Do(request)
	if err != nil {
		return err
	}
	body, err := io.ReadAll(response.Body)
	if p.status, p.page = response.StatusCode, string(body); cmp.Or(err, response.Body.Close()) != nil || p.status != http.StatusOK {
		return errors.Join(fmt.Errorf("it answered %s", response.Status), err)
	}
	m := append(lastChoice.FindStringSubmatch(p.page), "", "", "", "")
	p.path, p.turn, p.choice = m[1], m[2], html.UnescapeString(m[3])
	return nil
}

// click takes a turn, or begins a run if there is none to take.
func (p *player) click(t *testing.T, server *process, mode string) error {
	if p.path == "" {
		return p.send(t, server.site+"/runs", url.Values{"mode": {mode}, "name": {"Zzyzx"}})
	}
	return p.send(t, server.site+p.path, url.Values{"turn": {p.turn}, "choice": {p.choice}})
}
