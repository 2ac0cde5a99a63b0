package datafile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// explain gives each of the parser's faults its file and line, in words that mean something to an author.
func explain(file string, err error, reword func(message string) string) error {
	var faults []*yaml.LoadError
	if several, ok := errors.AsType[*yaml.LoadErrors](err); ok {
		faults = several.Errors
	} else if one, ok := errors.AsType[*yaml.LoadError](err); ok {
		faults = append(faults, one)
	} else {
		return fmt.Errorf("%s: %w", file, err)
	}
	var problems []error
	for _, fault := range faults {
		problems = append(problems, fmt.Errorf("%s:%d: %s", file, max(fault.Mark.Line, 1), reword(fault.Message)))
	}
	return errors.Join(problems...)
}

// wrongKind matches the parser's message about a value of the wrong kind. It captures the value, and the Go type that was wanted.
var wrongKind = regexp.MustCompile("(?s)^cannot construct \\S+(?: `(.*)`)? into (.+)$")

// rewordLayout is for a file that could not be read as YAML at all.
func rewordLayout(message string) string {
	if strings.Contains(message, "no documents in stream") {
		return "the file is empty"
	}
	return "this line or the one before is not laid out as YAML: indent with plain spaces, put a space after each colon, " +
		"and close every bracket and quotation mark (" + strings.TrimPrefix(message, "yaml: ") + ")"
}

// rewordValue is for a value or a field that does not belong where it is.
func rewordValue(message string) string {
	match := wrongKind.FindStringSubmatch(message)
	if match == nil {
		message, _, _ = strings.Cut(message, " in type ")
		return message
	}
	value, goType := match[1], match[2]
	if value == "" {
		return "this should be " + kindInWords(goType)
	}
	return fmt.Sprintf("%q should be %s", value, kindInWords(goType))
}

func kindInWords(goType string) string {
	switch {
	case goType == "int":
		return "a whole number, such as 3"
	case goType == "bool":
		return "true or false, without quotation marks"
	case strings.HasPrefix(goType, "[]"):
		return "a list, such as [a, b]"
	case goType == "string", strings.HasSuffix(goType, "(TextUnmarshaler)"):
		return "plain text"
	}
	return "written as the manual shows it: a word, or fields such as {id: name}"
}
