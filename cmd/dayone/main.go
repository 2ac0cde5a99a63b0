// Command dayone serves the game, and has tools for those who work on it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

const usage = `Day One: a story about the first day of a zombie outbreak, starring you.

  dayone [serve]         play in a browser
  dayone simulate        have bots play, and report what happened
  dayone check           look for holes in the prose
  dayone backup FILE     write the database to a file, even during play
  dayone restore FILE    put a backup in its place
  dayone verify          read the whole database, and report any damage
  dayone copy URL        copy it into an empty PostgreSQL database
  dayone takedown LINK   end a shared link
  dayone version         print the version

Add --help to a command for its flags.
`

// A console is where a command writes.
type console struct{ out, err io.Writer }

var commands = map[string]func(context.Context, console, []string) error{
	"serve":    serve,
	"simulate": simulate,
	"check":    check,
	"backup":   backup,
	"restore":  restore,
	"verify":   verify,
	"copy":     copyAcross,
	"takedown": takedown,
	"version":  version,
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	code := run(ctx, console{os.Stdout, os.Stderr}, os.Args[1:])
	stop()
	os.Exit(code)
}

// A misuse is a mistake in the command line, as opposed to a failure of the command.
type misuse struct{ error }

func run(ctx context.Context, c console, args []string) (exitCode int) {
	name := "serve"
	if len(args) > 0 && (!strings.HasPrefix(args[0], "-") || args[0] == "--help" || args[0] == "-h") {
		name, args = args[0], args[1:]
	}
	var err error
	switch command, ok := commands[name]; {
	case ok:
		err = command(ctx, c, args)
	case name == "help" || name == "--help" || name == "-h":
		_, err = io.WriteString(c.out, usage)
	default:
		err = misuse{fmt.Errorf("there is no command %q: see dayone --help", name)}
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	_, _ = fmt.Fprintln(c.err, "dayone:", err) // there is nowhere left to report a failure to
	if errors.As(err, new(misuse)) {
		return 2
	}
	return 1
}

// parse reads a command's flags, and refuses anything else.
func parse(flags *flag.FlagSet, c console, args []string) error {
	err := parseFlags(flags, c, args)
	if err == nil && flags.NArg() > 0 {
		return misuse{fmt.Errorf("%s takes only flags, not %q", flags.Name(), flags.Arg(0))}
	}
	return err
}

func parseFlags(flags *flag.FlagSet, c console, args []string) error {
	flags.SetOutput(io.Discard)
	err := flags.Parse(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		flags.SetOutput(c.out)
		flags.Usage()
		return err
	case err != nil:
		return misuse{fmt.Errorf("%w: see %s --help", err, flags.Name())}
	}
	return nil
}
