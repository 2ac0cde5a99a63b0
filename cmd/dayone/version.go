package main

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
)

func version(_ context.Context, c console, args []string) error {
	if err := parse(flag.NewFlagSet("dayone version", flag.ContinueOnError), c, args); err != nil {
		return err
	}
	name := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		name = info.Main.Version
	}
	_, err := fmt.Fprintf(c.out, "dayone %s %s %s/%s\n", name, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return err
}
