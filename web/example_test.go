package web_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"

	"dayone/data"
	"dayone/story"
	"dayone/web"
)

// The whole site is one handler, made from a store and a library of prose.
func ExampleNew() {
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()

	ctx := context.Background()
	store, err := data.Open(ctx, filepath.Join(folder, "dayone.db"))
	if err != nil {
		log.Panic(err)
	}
	defer func() { _ = store.Close() }()
	library, err := story.Builtin()
	if err != nil {
		log.Panic(err)
	}
	site := web.New(web.Config{Store: store, Library: library, Log: slog.New(slog.DiscardHandler)})

	response := httptest.NewRecorder()
	site.ServeHTTP(response, httptest.NewRequestWithContext(ctx, http.MethodGet, "/healthz", nil))
	fmt.Println(response.Code, response.Body)
	// Output: 200 ok
}
