package main

import (
	"bufio"
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// install builds the real binary, and gives a command that runs it from an empty folder with a home of its own.
func install(t *testing.T, env ...string) (cmd *exec.Cmd, home string) {
	t.Helper()
	bin, home := t.TempDir(), t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "install", ".")
	build.Env = append(os.Environ(), append(env, "GOBIN="+bin)...)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	cmd = exec.CommandContext(t.Context(), filepath.Join(bin, "dayone"), "--addr", "127.0.0.1:0")
	cmd.Dir, cmd.Env = t.TempDir(), []string{"HOME=" + home, "XDG_DATA_HOME=" + home}
	return cmd, home
}

func TestTheInstalledBinaryPlaysAWholeGameFromAnyFolderAndStopsCleanly(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C on Windows")
	}
	cmd, home := install(t)
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	lines := bufio.NewScanner(stdout)
	lastWord := func() string {
		lines.Scan()
		return lines.Text()[strings.LastIndex(lines.Text(), " ")+1:]
	}
	site, database := lastWord(), lastWord()
	if !strings.HasPrefix(database, home) {
		t.Errorf("saves are in %q", database)
	}

	jar, err := cookiejar.New(nil)
	must(t, err)
	next := regexp.MustCompile(`(?s)action="([^"]+)".*name="turn" value="(\d+)".*name="choice" value="([^"]+)"`)
	path, form, body := "/runs", url.Values{"mode": {"dayone"}}, ""
	for {
		body = post(t, &http.Client{Jar: jar}, site+path, form)
		m := next.FindStringSubmatch(body)
		if m == nil {
			break
		}
		path, form = m[1], url.Values{"turn": {m[2]}, "choice": {html.UnescapeString(m[3])}}
	}
	if !strings.Contains(body, "The end of Day One") {
		t.Errorf("stopped at:\n%s", body)
	}

	// Someone is watching another run, and must be let go rather than waited for and cut off.
	client := &http.Client{Jar: jar}
	run := next.FindStringSubmatch(post(t, client, site+"/runs", url.Values{"mode": {"dayone"}}))[1]
	link := regexp.MustCompile(`/r/\w+`).FindString(post(t, client, site+run+"/share", url.Values{"story": {"on"}}))
	watch, err := http.NewRequestWithContext(t.Context(), http.MethodGet, site+link+"/events", nil)
	must(t, err)
	stream, err := client.Do(watch)
	must(t, err)
	must(t, cmd.Process.Signal(os.Interrupt))
	if sent, err := io.ReadAll(stream.Body); err != nil || !strings.HasPrefix(string(sent), "retry:") {
		t.Errorf("the stream sent %q: %v", sent, err)
	}
	must(t, stream.Body.Close())
	must(t, cmd.Wait())
	if files, _ := filepath.Glob(database + "*"); len(files) != 1 {
		t.Errorf("the database was not closed: %v", files)
	}
}

func post(t *testing.T, client *http.Client, to string, form url.Values) string {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, to, strings.NewReader(form.Encode()))
	must(t, err)
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := client.Do(request)
	must(t, err)
	body, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	return string(body)
}

func TestABuildWithoutCgoSaysWhatItNeeds(t *testing.T) {
	cmd, _ := install(t, "CGO_ENABLED=0")
	out, err := cmd.CombinedOutput()
	if err == nil || !strings.Contains(string(out), "C compiler") || strings.Count(string(out), "\n") != 1 {
		t.Errorf("got %v, %q", err, out)
	}
}
