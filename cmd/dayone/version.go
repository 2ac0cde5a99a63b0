package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is set by .ci/release.
var release string

func version(_ context.Context, c console, args []string) error {
	if err := parse(flag.NewFlagSet("dayone version", flag.ContinueOnError), c, args); err != nil {
		return err
	}
	name := release
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(name, info.Main.Version)
	}
	_, err := fmt.Fprintf(c.out, "dayone %s %s %s/%s\n", cmp.Or(name, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
