// Package views draws the pages.
package views

//go:generate go tool templ generate -log-level error
