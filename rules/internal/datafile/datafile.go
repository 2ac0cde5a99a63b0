// Package datafile reads the game's data files, and says where each mistake is.
package datafile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// A Row is one entry of a file.
type Row[T any] struct {
	Value T
	// At is "file:line".
	At string
}

// Read takes a file that is a list.
func Read[T any](file string, raw []byte) ([]Row[T], error) {
	var values []T
	var nodes []yaml.Node
	if err := Load(file, raw, &values); err != nil {
		return nil, err
	}
	if err := Load(file, raw, &nodes); err != nil {
		return nil, err
	}
	if len(values) == 0 || len(values) != len(nodes) {
		return nil, fmt.Errorf("%s: it should be a list with no blank entries", file)
	}
	rows := make([]Row[T], len(values))
	for i, value := range values {
		rows[i] = Row[T]{value, fmt.Sprintf("%s:%d", file, nodes[i].Line)}
	}
	return rows, nil
}

// Load takes a whole file. A field that T lacks is a mistake.
func Load[T any](file string, raw []byte, into *T) error {
	var root yaml.Node
	if err := yaml.Load(raw, &root); err != nil {
		return explain(file, err, rewordLayout)
	}
	readDigitsAsNumbers(&root)
	if err := root.Load(into, yaml.WithKnownFields()); err != nil {
		return explain(file, err, rewordValue)
	}
	return nil
}

var digits = regexp.MustCompile(`^[0-9]+$`)

// readDigitsAsNumbers makes "20" and 020 both twenty, where YAML would have a word and an octal sixteen.
func readDigitsAsNumbers(node *yaml.Node) {
	if node.Kind == yaml.ScalarNode && digits.MatchString(node.Value) {
		if number, err := strconv.Atoi(node.Value); err == nil {
			node.Tag, node.Style, node.Value = "!!int", 0, strconv.Itoa(number)
		}
	}
	for _, child := range node.Content {
		readDigitsAsNumbers(child)
	}
}

// Text is the content of a plain value, for an UnmarshalYAML method.
func Text(node *yaml.Node) (string, error) {
	switch {
	case node.Kind != yaml.ScalarNode:
		return "", errors.New("this should be plain text")
	case !strings.HasPrefix(node.Tag, "!!") && node.Tag != "":
		return "", fmt.Errorf("text that begins with %q needs quotation marks", node.Tag)
	}
	return node.Value, nil
}

var idPattern = regexp.MustCompile(`^[a-z][a-z0-9]*(-[a-z0-9]+)*$`)

// IsID is true of lowercase words joined by hyphens.
func IsID(text string) bool { return len(text) <= 40 && idPattern.MatchString(text) }

// A Mistake is a fault in the field at a Path, such as "figures/2". Under a block of text, a number is one of its lines.
type Mistake struct {
	Path string
	Err  error
}

// Locate puts a file and line to each mistake.
func Locate(file string, raw []byte, mistakes []Mistake) error {
	var root yaml.Node
	if len(mistakes) == 0 {
		return nil
	}
	if err := yaml.Load(raw, &root); err != nil {
		return explain(file, err, rewordLayout)
	}
	var problems []error
	for _, m := range mistakes {
		problems = append(problems, fmt.Errorf("%s:%d: %w", file, max(lineOf(&root, strings.Split(m.Path, "/")), 1), m.Err))
	}
	return errors.Join(problems...)
}

// lineOf goes as far along the path as there is anything to follow.
func lineOf(node *yaml.Node, path []string) int {
	if node.Kind == yaml.DocumentNode && len(node.Content) > 0 {
		node = node.Content[0]
	}
	if len(path) == 0 {
		return node.Line
	}
	i, err := strconv.Atoi(path[0])
	switch {
	case node.Kind == yaml.MappingNode:
		for i := 0; i+1 < len(node.Content); i += 2 {
			if node.Content[i].Value == path[0] {
				return lineOf(node.Content[i+1], path[1:])
			}
		}
	case err != nil:
	case node.Kind == yaml.ScalarNode:
		return node.Line + 1 + i
	case i < len(node.Content):
		return lineOf(node.Content[i], path[1:])
	}
	return node.Line
}
