package rulestest

import (
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"dayone/rules"
)

// CheckSteps reads the source in a folder, and names every type of step there that would not come through a save whole.
// Each must be one of the kinds, unless it is listed as one that is taken at once and so is never waiting.
func CheckSteps[G rules.Game](folder string, kinds rules.StepKinds[G], takenAtOnce []rules.Step[G]) error {
	declared, err := stepTypesIn(folder)
	if err != nil {
		return err
	}
	var accountedFor []string
	var problems []error
	for _, step := range kinds {
		stepType := reflect.TypeOf(step)
		accountedFor = append(accountedFor, stepType.Name())
		problems = append(problems, checkSaveable(stepType.Name(), stepType))
	}
	for _, step := range takenAtOnce {
		accountedFor = append(accountedFor, reflect.TypeOf(step).Name())
	}
	for _, name := range declared {
		if !slices.Contains(accountedFor, name) {
			problems = append(problems, fmt.Errorf("the step %s has no name to be saved under: add it to stepKinds", name))
		}
	}
	// This also keeps the check from passing because it has stopped finding steps.
	for _, name := range accountedFor {
		if !slices.Contains(declared, name) {
			problems = append(problems, fmt.Errorf("the step %s has no Run method of its own in %s", name, folder))
		}
	}
	return errors.Join(problems...)
}

// stepTypesIn lists the types that have a Run method, leaving out those of tests.
func stepTypesIn(folder string) ([]string, error) {
	files, err := filepath.Glob(filepath.Join(folder, "*.go"))
	if err != nil {
		return nil, err
	}
	var names []string
	for _, name := range files {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		for _, declaration := range file.Decls {
			if method, isFunc := declaration.(*ast.FuncDecl); isFunc && method.Recv != nil && method.Name.Name == "Run" {
				names = append(names, receiverOf(method))
			}
		}
	}
	return names, nil
}

// receiverOf returns the name of a method's type, whether or not the receiver is a pointer.
func receiverOf(method *ast.FuncDecl) string {
	for node := range ast.Preorder(method.Recv.List[0].Type) {
		if name, isName := node.(*ast.Ident); isName {
			return name.Name
		}
	}
	return ""
}

// checkSaveable names a part of a type that JSON would leave out, or could not read back.
func checkSaveable(path string, t reflect.Type) error {
	pointer := reflect.PointerTo(t)
	if pointer.Implements(reflect.TypeFor[json.Unmarshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return nil
	}
	switch t.Kind() {
	case reflect.Func, reflect.Chan, reflect.Interface:
		return fmt.Errorf("%s cannot be saved, since it is of kind %s", path, t.Kind())
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		return checkSaveable(path, t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			embedsAStruct := field.Anonymous && field.Type.Kind() == reflect.Struct
			if !field.IsExported() && !embedsAStruct || field.Tag.Get("json") == "-" {
				return fmt.Errorf("%s.%s would be left out of a save", path, field.Name)
			}
			if err := checkSaveable(path+"."+field.Name, field.Type); err != nil {
				return err
			}
		}
		return nil
	default:
		return nil
	}
}
