package main

import (
	"errors"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

const rulesPath = "dayone/rules"

// collect finds the names of each list, in order.
func collect(loaded []*packages.Package, lists []string) (map[string][]string, error) {
	names := map[string][]string{}
	var faults []error
	for _, pkg := range loaded {
		notes := readDirectives(pkg)
		flow := newFlow(pkg)
		flow.takesData = func(call *ast.CallExpr) bool { return notes.use(dataKey(pkg.Fset.Position(call.Pos()))) }
		for _, site := range sites(pkg) {
			at := pkg.Fset.Position(site.node.Pos())
			if !slices.Contains(lists, site.list) || notes.marksAsData(at) {
				continue
			}
			for _, name := range flow.names(site) {
				kind, _, _ := strings.Cut(name, "/")
				switch {
				case site.list != "Facts" && (notes.use("table "+kind) || notes.use("never "+name)):
					// A directive leaves it out.
				case strings.Contains(name, unknown):
					faults = append(faults, fmt.Errorf("%s: cannot work out %q: use constants, or see go doc ./cmd/internal/vocabulary", at, name))
				default:
					names[site.list] = append(names[site.list], name)
				}
			}
		}
		faults = append(faults, notes.unused()...)
	}
	for list := range names {
		names[list] = slices.Compact(slices.Sorted(slices.Values(names[list])))
	}
	return names, errors.Join(faults...)
}

// A site is a place in the code that states a name, which is its parts joined by slashes.
type site struct {
	list   string
	node   ast.Node
	parts  []ast.Expr
	within types.Object
}

func sites(pkg *packages.Package) (found []site) {
	for _, file := range pkg.Syntax {
		for _, declaration := range file.Decls {
			var within types.Object
			if function, ok := declaration.(*ast.FuncDecl); ok {
				within = pkg.TypesInfo.Defs[function.Name]
			}
			for node := range ast.Preorder(declaration) {
				list, parts := stated(pkg.TypesInfo, node)
				// When settle calls emit, it only passes on a topic that is counted where settle is called.
				passedOn := list == "Topics" && within != nil && listOf(within) == list
				if list != "" && len(parts) > 0 && !passedOn {
					found = append(found, site{list, node, parts, within})
				}
			}
		}
	}
	return found
}

// stated returns the list that a node adds to, if any, and the parts of the name that it adds.
func stated(info *types.Info, node ast.Node) (list string, parts []ast.Expr) {
	switch node := node.(type) {
	case *ast.CompositeLit:
		if types.TypeString(info.TypeOf(node), nil) == rulesPath+".Fact" && len(node.Elts) > 0 {
			for field, value := range fieldsOf(info, node) {
				if field.Name() == "Name" {
					return "Facts", []ast.Expr{value}
				}
			}
		}
	case *ast.CallExpr:
		if callee := typeutil.Callee(info, node); callee != nil {
			list = listOf(callee)
		}
		for _, argument := range node.Args {
			if list == "" || !isString(info.TypeOf(argument)) || list != "Topics" && len(parts) == 1 {
				break
			}
			parts = append(parts, argument)
		}
	}
	return list, parts
}

// listOf returns the list that calls of a function add to, if any.
func listOf(function types.Object) string {
	switch strings.ToLower(function.Name()) {
	case "emit", "settle":
		return "Topics"
	case "note":
		return "Deeds"
	case "is", "num", "if", "who":
		if function.Pkg().Path() == rulesPath {
			return "Facts"
		}
	}
	return ""
}

func isString(t types.Type) bool {
	if t == nil {
		return false
	}
	basic, ok := t.Underlying().(*types.Basic)
	return ok && basic.Info()&types.IsString != 0
}

// directives are a package's vocabulary comments, by keys such as "table move" and "data FILE:LINE".
type directives map[string]*directive

type directive struct {
	at   token.Position
	used bool
}

func readDirectives(pkg *packages.Package) directives {
	all := directives{}
	for _, file := range pkg.Syntax {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				text, ok := strings.CutPrefix(comment.Text, "//vocabulary:")
				if !ok {
					continue
				}
				at := pkg.Fset.Position(comment.Pos())
				verb, names, _ := strings.Cut(text, " ")
				if verb == "data" {
					all[dataKey(token.Position{Filename: at.Filename, Line: at.Line + 1})] = &directive{at: at}
					continue
				}
				for name := range strings.FieldsSeq(names) {
					all[verb+" "+name] = &directive{at: at}
				}
			}
		}
	}
	return all
}

func dataKey(call token.Position) string { return fmt.Sprintf("data %s:%d", call.Filename, call.Line) }

// use reports whether there is such a directive, and remembers that it was needed.
func (d directives) use(key string) bool {
	found, ok := d[key]
	if ok {
		found.used = true
	}
	return ok
}

// marksAsData reports whether the line above has a data directive that no earlier site has used.
// So it covers an emit, but not the facts that are given to it.
func (d directives) marksAsData(at token.Position) bool {
	key := dataKey(at)
	return d[key] != nil && !d[key].used && d.use(key)
}

func (d directives) unused() (faults []error) {
	for _, key := range slices.Sorted(maps.Keys(d)) {
		if !d[key].used {
			faults = append(faults, fmt.Errorf("%s: nothing needs vocabulary:%s", d[key].at, key))
		}
	}
	return faults
}
