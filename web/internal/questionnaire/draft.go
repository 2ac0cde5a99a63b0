package questionnaire

import (
	"net/url"
	"slices"
	"strconv"

	"dayone/story"
)

// A Draft is the answers given so far, exactly as given, mistakes and all.
type Draft url.Values

// Mistakes says what is wrong, by field.
type Mistakes map[string]string

var fields = func() map[string]Field {
	index := map[string]Field{}
	for _, screen := range Screens {
		for _, group := range screen.Groups {
			for _, field := range group.Fields {
				index[field.Key] = field
			}
		}
	}
	return index
}()

// Values is a field's answer, or its preset if it has none.
func (d Draft) Values(key string) []string {
	if values, answered := d[key]; answered {
		return values
	}
	field := fields[key]
	if field.afterDark != "" && d.value("daypart") != "day" {
		return []string{field.afterDark}
	}
	return field.preset
}

func (d Draft) value(key string) string {
	if values := d.Values(key); len(values) > 0 {
		return values[0]
	}
	return ""
}

func (d Draft) ticked(key, value string) bool { return slices.Contains(d.Values(key), value) }

func (d Draft) number(key string) int {
	n, _ := strconv.Atoi(d.value(key)) // Check refuses anything else
	return n
}

func (d Draft) meets(n need) bool {
	return n.key == "" || d.value(n.key) != "" && d.number(n.key) >= n.atLeast
}

// Record takes one screen's answers from a submitted form.
func (d Draft) Record(screen Screen, form url.Values) {
	for _, group := range screen.Groups {
		for _, field := range group.Fields {
			values, sent := form[field.Key]
			switch {
			case field.Kind == PickAny:
				// The blank remembers that the question was answered, even with nothing ticked.
				d[field.Key] = append([]string{""}, values...)
			case sent && (field.afterDark == "" || d.meets(group.needs)):
				// Where a child who does not exist would be is no answer, and must not outlive a change of hour.
				d[field.Key] = values[:1]
			}
		}
	}
}

// Check finds the mistakes on one screen.
func (d Draft) Check(screen Screen) Mistakes {
	mistakes := Mistakes{}
	for _, group := range screen.Groups {
		if !d.meets(group.needs) {
			continue
		}
		for _, field := range group.Fields {
			if problem := d.problem(field); problem != "" {
				mistakes[field.Key] = problem
			}
		}
	}
	return mistakes
}

func (d Draft) problem(field Field) string {
	if field.Kind == Name {
		if _, err := story.TidyName(d.value(field.Key)); err != nil {
			return "Too long: " + err.Error() + "."
		}
		return ""
	}
	for _, value := range d.Values(field.Key) {
		listed := slices.ContainsFunc(field.Choices, func(c Choice) bool { return c.Value == value })
		if !listed && (field.Kind != PickAny || value != "") {
			return "That is not one of the answers listed. Pick again."
		}
	}
	if field.Key == "start" && d.value("start") == "work" && d.value("job") == "none" {
		return "You said that you have no workplace, so you cannot be at work. Change one answer or the other."
	}
	return ""
}
