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
	if n, field, isOfPerson := personOf(key); isOfPerson && field == "age" {
		return []string{string(d.player().Complete(d.member(n)).Age)}
	}
	return fields[key].preset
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

// Groups lists those of a screen that apply.
func (d Draft) Groups(screen Screen) []Group {
	var groups []Group
	for _, group := range screen.Groups {
		if group.IsEntry() {
			if d.number(group.needs.key) < group.needs.atLeast {
				continue
			}
			group.Legend = labelOf(fields[group.namedBy].Choices, d.value(group.namedBy))
		}
		groups = append(groups, group)
	}
	return groups
}

// Record takes one screen's answers from a submitted form.
func (d Draft) Record(screen Screen, form url.Values) {
	for _, group := range screen.Groups {
		if group.Adds != nil {
			d.recordShortList(form)
		}
		for _, field := range group.Fields {
			values, sent := form[field.Key]
			switch {
			case field.Kind == PickAny:
				// The blank remembers that the question was answered, even with nothing ticked.
				d[field.Key] = append([]string{""}, values...)
			case sent:
				d[field.Key] = values[:1]
			}
		}
	}
}

// Check finds the mistakes on one screen.
func (d Draft) Check(screen Screen) Mistakes {
	mistakes := Mistakes{}
	for _, group := range d.Groups(screen) {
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
	return d.conflict(field.Key)
}

// conflict explains why an answer cannot stand beside the others, or is empty.
func (d Draft) conflict(key string) string {
	if n, field, isOfPerson := personOf(key); isOfPerson {
		if misfit := d.player().Misfit(d.member(n)); misfit != nil && misfit.Field == field {
			return "That does not fit: " + misfit.Why + "."
		}
	}
	under18 := d.value("age") == "teen"
	switch {
	case key == "start" && d.value(key) == "work" && d.value("job") == "none":
		return "You said that you have no workplace, so you cannot be at work. Change one answer or the other."
	case key == "job" && d.value(key) == "manager" && under18:
		return "Under 18, the place that you go to is your school, and nobody lets you open the safe."
	case key == "experience" && d.value(key) != "none" && under18:
		return "You said that you are under 18, which is too young to have served."
	}
	return ""
}
