package main

import (
	"go/ast"
	"go/token"
	"go/types"
	"iter"
	"reflect"

	"golang.org/x/tools/go/packages"
	"golang.org/x/tools/go/types/typeutil"
)

// A flow records where each variable, field and parameter of a package gets its values. It ignores the order of statements.
type flow struct {
	pkg  *types.Package
	info *types.Info
	// stores holds what is assigned to each variable or field, and built what composite literals give to each field.
	stores, built map[types.Object][]source
	// functions holds the declared functions, and the literal ones by the variables that name them.
	functions map[types.Object]function
	owners    map[types.Object]types.Object // the function of each parameter
	calls     map[types.Object][]*ast.CallExpr
	uses      map[types.Object]int
	saved     map[types.Object]bool // the fields that have a JSON tag
	// takesData reports whether a call is marked as one whose arguments are not to be followed.
	takesData func(*ast.CallExpr) bool
	// following holds what is being worked out, with the number of concatenations that were open when it began.
	following      map[visit]int
	concatenations int
}

// A source is an expression whose value is stored. With no expression, the value is unknown.
type source struct {
	expr    ast.Expr
	result  int  // which of a call's results is meant
	element bool // the value is any element of the expression
	zero    bool // the variable is declared with no value
}

type function struct {
	signature *types.Signature
	body      *ast.BlockStmt
}

func newFlow(pkg *packages.Package) *flow {
	f := &flow{
		pkg: pkg.Types, info: pkg.TypesInfo, stores: map[types.Object][]source{}, built: map[types.Object][]source{},
		functions: map[types.Object]function{}, owners: map[types.Object]types.Object{}, calls: map[types.Object][]*ast.CallExpr{},
		uses: map[types.Object]int{}, saved: map[types.Object]bool{}, following: map[visit]int{},
	}
	for _, object := range f.info.Uses {
		f.uses[object]++
	}
	for _, file := range pkg.Syntax {
		for node := range ast.Preorder(file) {
			f.record(node)
		}
	}
	return f
}

func (f *flow) record(node ast.Node) {
	switch node := node.(type) {
	case *ast.FuncDecl:
		f.define(f.info.Defs[node.Name], node.Body)
	case *ast.CallExpr:
		callee := typeutil.Callee(f.info, node)
		f.calls[callee] = append(f.calls[callee], node)
	case *ast.ValueSpec:
		for i, name := range node.Names {
			f.assign(name, i, node.Values)
		}
	case *ast.AssignStmt:
		for i, target := range node.Lhs {
			if node.Tok == token.ASSIGN || node.Tok == token.DEFINE {
				f.assign(target, i, node.Rhs)
			} else {
				f.store(target, source{})
			}
		}
	case *ast.RangeStmt:
		f.store(node.Key, source{})
		f.store(node.Value, source{expr: node.X, element: true})
	case *ast.UnaryExpr:
		if node.Op == token.AND && isString(f.info.TypeOf(node.X)) {
			f.store(node.X, source{})
		}
	case *ast.CompositeLit:
		for field, value := range fieldsOf(f.info, node) {
			f.built[field] = append(f.built[field], source{expr: value})
		}
	case *ast.StructType:
		if fields, ok := f.info.TypeOf(node).(*types.Struct); ok {
			for i := range fields.NumFields() {
				f.saved[fields.Field(i)] = reflect.StructTag(fields.Tag(i)).Get("json") != ""
			}
		}
	}
}

func (f *flow) define(name types.Object, body *ast.BlockStmt) {
	if signature, ok := name.Type().Underlying().(*types.Signature); ok && body != nil {
		f.functions[name] = function{signature, body}
		for parameter := range signature.Params().Variables() {
			f.owners[parameter] = name
		}
	}
}

// assign records what the target in position i gets from the right side of an assignment.
func (f *flow) assign(target ast.Expr, i int, values []ast.Expr) {
	switch {
	case len(values) == 0:
		f.store(target, source{zero: true})
	case len(values) == 1:
		f.store(target, source{expr: values[0], result: i})
		literal, isFunction := values[0].(*ast.FuncLit)
		if name, ok := target.(*ast.Ident); ok && isFunction && f.info.Defs[name] != nil {
			f.define(f.info.Defs[name], literal.Body)
		}
	default:
		f.store(target, source{expr: values[i]})
	}
}

func (f *flow) store(target ast.Expr, from source) {
	switch target := target.(type) {
	case *ast.Ident:
		variable := f.info.ObjectOf(target)
		f.stores[variable] = append(f.stores[variable], from)
	case *ast.SelectorExpr:
		f.store(target.Sel, from)
	case *ast.IndexExpr:
		f.store(target.X, source{})
	}
}

// fieldsOf yields each field that a struct literal sets, with its value.
func fieldsOf(info *types.Info, literal *ast.CompositeLit) iter.Seq2[types.Object, ast.Expr] {
	return func(yield func(types.Object, ast.Expr) bool) {
		t := info.TypeOf(literal)
		if t == nil {
			return
		}
		if pointer, ok := t.(*types.Pointer); ok {
			t = pointer.Elem()
		}
		fields, ok := t.Underlying().(*types.Struct)
		for i := 0; ok && i < len(literal.Elts); i++ {
			if pair, keyed := literal.Elts[i].(*ast.KeyValueExpr); keyed {
				ok = yield(info.Uses[pair.Key.(*ast.Ident)], pair.Value)
			} else {
				ok = yield(fields.Field(i), literal.Elts[i])
			}
		}
	}
}
