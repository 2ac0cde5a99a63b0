package data_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"dayone/data"
	"dayone/rules/dice"
)

// Open creates a SQLite file if there is none, and what is stored there outlasts the store.
func ExampleOpen() {
	folder, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Panic(err)
	}
	defer func() { _ = os.RemoveAll(folder) }()

	ctx := context.Background()
	seeds := map[dice.Seed]bool{}
	for range 2 {
		store, err := data.Open(ctx, filepath.Join(folder, "dayone.db"))
		if err != nil {
			log.Panic(err)
		}
		seed, err := store.DailySeed(ctx, "2026-10-31")
		if err != nil {
			log.Panic(err)
		}
		seeds[seed] = true
		if err := store.Close(); err != nil {
			log.Panic(err)
		}
	}
	fmt.Println("outbreaks for that day:", len(seeds))
	// Output: outbreaks for that day: 1
}
