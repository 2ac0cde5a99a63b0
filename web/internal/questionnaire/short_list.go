package questionnaire

import (
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"

	"dayone/rules/dayone"
)

// A program may give a household by the short list's fields: partner, children, other and pet, and theirs, such as child-1-name.
// No page has them. A draft keeps them as they were sent, and they are read as entries of the two lists.
var shortListField = regexp.MustCompile(`^(children|(partner|other|pet|child-[1-8])(-name|-pronouns|-where)?)$`)

// recordShortList keeps the short list's fields if a form has any, and otherwise lets a form with the lists replace them.
func (d Draft) recordShortList(form url.Values) {
	if !slices.ContainsFunc(slices.Collect(maps.Keys(form)), shortListField.MatchString) && form.Has(People.Count) {
		maps.DeleteFunc(d, func(key string, _ []string) bool { return shortListField.MatchString(key) })
	}
	for key, values := range form {
		if shortListField.MatchString(key) {
			d[key] = values[:1]
		}
	}
}

// Listed returns the draft with any short list turned into entries. Read a draft through this.
func (d Draft) Listed() Draft {
	listed := maps.Clone(d)
	maps.DeleteFunc(listed, func(key string, _ []string) bool { return shortListField.MatchString(key) })
	if len(listed) == len(d) {
		return listed
	}
	listed[People.Count], listed[Pets.Count] = []string{"0"}, []string{"0"}
	add := func(from, kind string, settings Draft) {
		id := listed.Add(kind)
		for _, field := range []string{"name", "pronouns", "where"} {
			if values, sent := d[from+"-"+field]; sent && settings[field] == nil {
				settings[field] = values
			}
		}
		for field, values := range settings {
			listed[id+"-"+field] = values
		}
	}
	if d.value("partner") != "" {
		add("partner", "partner", Draft{"age": {"adult"}})
	}
	for n := 1; n <= min(d.number("children"), dayone.MaxChildren); n++ {
		child, age := string(dayone.Child(n)), "child"
		if d.value(child+"-where") == "work" {
			age = "teen"
		}
		add(child, "child", Draft{"age": {age}})
	}
	if relation := d.value("other"); relation != "" {
		add("other", "friend", Draft{"relation": {relation}, "age": {"adult"}, "where": {"their-home"}, "lives": {"no"}})
	}
	if kind := d.value("pet"); kind != "" {
		add("pet", "dog", Draft{"kind": {kind}})
	}
	if children, sent := d["children"]; sent && !isCountOfChildren(children[0]) {
		listed[People.Count] = []string{"?"} // Check names it as a mistake.
	}
	return listed
}

func isCountOfChildren(children string) bool {
	n, err := strconv.Atoi(children)
	return err == nil && n >= 0 && n <= dayone.MaxChildren
}
