package main
import "context"
func serve(context.Context, console, []string) error { return nil }
