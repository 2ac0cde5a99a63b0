package views

import (
	"strings"

	"github.com/a-h/templ"
)

// class is for elements that a turn has dozens of. A class={ } expression looks for CSS components among its values, and costs several times as much.
func class(names ...string) templ.OrderedAttributes {
	return templ.OrderedAttributes{{Key: "class", Value: strings.TrimSpace(strings.Join(names, " "))}}
}

func when(so bool, name string) string {
	if so {
		return name
	}
	return ""
}
