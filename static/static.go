// Package static holds the files that browsers load as they are.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/hex"
	"io/fs"
	"regexp"
	"sync"
)

// Files is the styles, scripts, fonts, icon and their licenses.
//
//go:embed *.css *.js *.svg fonts licenses
var Files embed.FS

// Version changes whenever any of the files does, so that their URLs can be cached for good.
var Version = sync.OnceValue(func() string {
	hash := sha256.New()
	// Embedded files cannot fail to be read, nor a hash to be written.
	_ = fs.WalkDir(Files, ".", func(name string, _ fs.DirEntry, _ error) error {
		content, _ := Files.ReadFile(name)
		_, _ = hash.Write(content)
		return nil
	})
	return hex.EncodeToString(hash.Sum(nil)[:5])
})

// URL is where a file is served.
func URL(name string) string { return "/static/" + Version() + "/" + name }

var fontURL = regexp.MustCompile(`fonts/[\w-]+\.woff2`)

// StylesWithFonts is the style sheet with its fonts written into it, for a page that is kept as one file.
var StylesWithFonts = sync.OnceValue(func() string {
	styles, _ := Files.ReadFile("dayone.css")
	return fontURL.ReplaceAllStringFunc(string(styles), func(name string) string {
		font, _ := Files.ReadFile(name)
		return "data:font/woff2;base64," + base64.StdEncoding.EncodeToString(font)
	})
})
