package main

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestNamesAreFollowedBackToTheirConstants(t *testing.T) {
	loaded, err := load([]string{"./testdata/tiny"})
	if err != nil {
		t.Fatal(err)
	}
	got, err := collect(loaded, []string{"Topics", "Facts", "Deeds"})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{
		"Topics": {"a/1", "b/2", "cross/wall/fell", "cross/wall/up", "dawn", "eat/cold", "eat/hot", "try/luck", "weather/rain"},
		"Facts":  {"day", "dice", "lucky"},
		"Deeds":  {"opened/back", "opened/front"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestWhatCannotBeFollowedIsAnError(t *testing.T) {
	_, err := generate("vague", []string{"Topics"}, []string{"./testdata/vague"})
	if err == nil {
		t.Fatal("there was no error")
	}
	for _, want := range []string{`vague.go:9:2: cannot work out "row/*"`, `"long/*a"`, `"passed/*"`, "nothing needs vocabulary:never gone"} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%s is not in:\n%v", want, err)
		}
	}
}
