package main

import (
	"fmt"
	"os"

	"dayone/story"
)

// openLibrary returns the built-in library, with whatever is in a host's folders.
func openLibrary(scenarios, stories string) (*story.Library, error) {
	library, err := story.Builtin()
	if err != nil {
		return nil, err
	}
	return addFolders(library, scenarios, stories)
}

// addFolders adds a folder of scenarios and one of storylines. Either may be left out.
func addFolders(library *story.Library, scenarios, stories string) (*story.Library, error) {
	var err error
	if scenarios != "" {
		if library, err = library.WithScenarios(os.DirFS(scenarios)); err != nil {
			return nil, fmt.Errorf("the scenarios in %s cannot be used:\n%w", scenarios, err)
		}
	}
	if stories != "" {
		if library, err = library.WithStorylines(os.DirFS(stories)); err != nil {
			return nil, fmt.Errorf("the storylines in %s cannot be used:\n%w", stories, err)
		}
	}
	return library, nil
}
