package main

import (
	"bytes"
	"encoding/json"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func call(t *testing.T, args ...string) (out, errs string, code int) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	code = run(t.Context(), console{&stdout, &stderr}, args)
	return stdout.String(), stderr.String(), code
}

func output(t *testing.T, args ...string) string {
	t.Helper()
	out, errs, code := call(t, args...)
	if code != 0 || errs != "" {
		t.Fatalf("%v: exit %d, %s", args, code, errs)
	}
	return out
}

func TestEachFailureIsOneClearLine(t *testing.T) {
	busy, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	must(t, err)
	defer func() { must(t, busy.Close()) }()
	junk := filepath.Join(t.TempDir(), "junk")
	must(t, os.WriteFile(junk, bytes.Repeat([]byte("junk"), 500), 0o600))
	t.Setenv("DAYONE_DATABASE", filepath.Join(t.TempDir(), "dayone.db"))
	t.Setenv("DAYONE_ADDR", "127.0.0.1:0")
	for _, c := range []struct {
		args string
		code int
		says string
	}{
		{"--addr " + busy.Addr().String(), 1, "already in use"},
		{"--addr 8080", 1, "a host and port"},
		{"serve --database " + junk, 1, "is damaged"},
		{"--database " + junk + "/dayone.db", 1, "cannot be written"},
		{"--base-url dayone.example", 2, "a scheme and a host"},
		{"--trusted-proxy nginx", 2, "a range of addresses"},
		{"--port 80", 2, "-port"},
		{"--expire-days soon", 2, "number of days"},
		{"--metrics-addr " + busy.Addr().String(), 1, "another port with --metrics-addr"},
		{"backup", 2, "takes one FILE"},
		{"restore one two", 2, "takes one FILE"},
		{"restore " + junk, 1, "damaged"},
		{"takedown x --database " + junk + "-not", 1, "no database at"},
		{"dance", 2, `no command "dance"`},
		{"version now", 2, `not "now"`},
		{"simulate --mode chess", 2, `no mode called "chess"`},
		{"simulate --policy brave", 2, `unknown policy "brave"`},
		{"simulate --runs 0", 2, "at least 1"},
		{"simulate --json --events", 2, "only one of"},
		{"simulate --transcript --with-first-day", 2, "a campaign that follows a Day One"},
		{"simulate --answers " + junk, 1, "junk: line 1 is not JSON"},
		{"simulate --answers " + junk + "-not", 1, "junk-not"},
		{"check --runs 1 --text " + t.TempDir(), 1, "problems in the prose"},
	} {
		_, errs, code := call(t, strings.Fields(c.args)...)
		if code != c.code || !strings.Contains(errs, c.says) || strings.Count(errs, "\n") != 1 {
			t.Errorf("%s: exit %d, %q; want exit %d, one line with %q", c.args, code, errs, c.code, c.says)
		}
	}
}

func TestAFlagOutranksItsVariable(t *testing.T) {
	t.Setenv("DAYONE_ADDR", "from-variable:1")
	t.Setenv("DAYONE_RATE_LIMIT", "false")
	t.Setenv("DAYONE_TRUSTED_PROXY", "10.0.0.0/8, ::1/128")
	s, err := readSettings(console{}, []string{"--addr", "from-flag:1"})
	if err != nil || s.addr != "from-flag:1" || s.RateLimit || len(s.TrustedProxies) != 2 {
		t.Errorf("got %+v, %v", s, err)
	}
	t.Setenv("DAYONE_RATE_LIMIT", "perhaps")
	if _, err := readSettings(console{}, nil); err == nil || !strings.Contains(err.Error(), "DAYONE_RATE_LIMIT") {
		t.Errorf("got %v, want the variable named", err)
	}
}

func TestEventsHaveTheFieldsThatScriptsRelyOn(t *testing.T) {
	promised := map[string]string{
		"survivor": "fitness experience elite rep reaction", "travel": "rep area by clock dice arrival",
		"contact": "daypart die contact", "objective": "site arrival success", "end": "ending decisions day",
	}
	unseen, ends := maps.Clone(promised), 0
	for line := range strings.Lines(output(t, "simulate", "--events", "--runs", "40")) {
		var event map[string]json.RawMessage
		must(t, json.Unmarshal([]byte(line), &event))
		kind := strings.Trim(string(event["kind"]), `"`)
		for _, field := range append(strings.Fields(promised[kind]), "run", "kind") {
			if event[field] == nil || strings.Count(line, `"`+field+`":`) != 1 {
				t.Fatalf("not exactly one %s in %s", field, line)
			}
		}
		delete(unseen, kind)
		if kind == "end" {
			ends++
		}
	}
	if len(unseen) > 0 || ends != 40 {
		t.Errorf("%d runs ended, and none had %v", ends, slices.Collect(maps.Keys(unseen)))
	}
}

func TestASeedRepeatsItsGamesInEveryForm(t *testing.T) {
	for _, form := range []string{"--json", "--events", "--transcript", "--policy=random"} {
		with := func(seed string) string { return output(t, "simulate", form, "--runs", "4", "--seed", seed) }
		if first := with("a"); first != with("a") || strings.ReplaceAll(first, `"a"`, `"b"`) == with("b") {
			t.Errorf("%s does not follow its seed", form)
		}
	}
	var summary struct {
		Runs    int
		Endings map[string]int
	}
	must(t, json.Unmarshal([]byte(output(t, "simulate", "--json", "--runs", "300", "--policy", "random")), &summary))
	ended := 0
	for _, n := range summary.Endings {
		ended += n
	}
	if summary.Runs != 300 || ended != 300 {
		t.Errorf("%+v", summary)
	}
}

func TestATranscriptUsesTheGivenSurvivor(t *testing.T) {
	file := filepath.Join(t.TempDir(), "answers.json")
	must(t, os.WriteFile(file, []byte(`{"fitness": "peak", "partner": "work", "cast": {"partner": {"name": "Zebedee"}}}`), 0o600))
	if got := output(t, "simulate", "--transcript", "--answers", file); !strings.Contains(got, "Zebedee") || !strings.Contains(got, "Rep 4") {
		t.Errorf("got:\n%s", got)
	}
}

func TestACampaignsTranscriptCanBeginWithTheDayThatItFollows(t *testing.T) {
	t.Parallel()
	args := []string{"simulate", "--mode", "story", "--length", "outbreak", "--transcript"}
	choicesIn := func(transcript string) int { return strings.Count(transcript, "\n> ") }
	alone, whole := output(t, args...), output(t, append(args, "--with-first-day")...)
	_, campaign, _ := strings.Cut(alone, "\n\n")
	firstLine, _, _ := strings.Cut(campaign, "\n")
	firstDay, rest, found := strings.Cut(whole, firstLine)
	if !found || choicesIn(firstDay) == 0 || choicesIn(rest) != choicesIn(alone) {
		t.Errorf("%d choices before %q and %d after it, and the campaign alone has %d", choicesIn(firstDay), firstLine, choicesIn(rest), choicesIn(alone))
	}
}
