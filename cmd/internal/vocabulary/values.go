package main

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"path"
	"slices"
	"strings"

	"golang.org/x/tools/go/types/typeutil"
)

// unknown stands for any part of a name that cannot be worked out.
const unknown = "*"

// A value is one thing that an expression can be: a string, or a composite literal with the call in which it was made.
type value struct {
	text    string
	literal *ast.CompositeLit
	in      *frame
}

var anything = []value{{text: unknown}}

// A frame is one call of a function, so that its parameters stand for that call's arguments alone. A nil frame is every call.
type frame struct {
	callee types.Object
	call   *ast.CallExpr
	caller *frame
}

// A visit is a variable or a call that is being followed.
type visit struct {
	at token.Pos
	in *frame
}

// names lists what a site can state. Each call of the function around it is taken alone, which keeps a kind with its own detail.
func (f *flow) names(s site) (names []string) {
	frames := f.framesOf(s.within)
	if frames == nil {
		frames = []*frame{nil}
	}
	for _, in := range frames {
		joined := []value{{}}
		for _, part := range s.parts {
			joined = combine(joined, f.values(part, in), func(a, b string) string { return path.Join(a, b) })
		}
		for _, v := range joined {
			names = append(names, v.text)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// framesOf lists the calls of a function. It lists none if the function is passed around, since then it has others.
func (f *flow) framesOf(callee types.Object) (frames []*frame) {
	if callee == nil || f.uses[callee] != len(f.calls[callee]) {
		return nil
	}
	for _, call := range f.calls[callee] {
		frames = append(frames, &frame{callee: callee, call: call})
	}
	return frames
}

// values lists what an expression can be. If it has a named string type and cannot be followed, it can be any constant of that type.
func (f *flow) values(expr ast.Expr, in *frame) []value {
	if c := f.info.Types[expr].Value; c != nil && c.Kind() == constant.String {
		return []value{{text: constant.StringVal(c)}}
	}
	values, constants := f.follow(expr, in), f.constantsOf(f.info.TypeOf(expr))
	if len(constants) == 0 {
		return values
	}
	if slices.Contains(values, anything[0]) {
		values = slices.Concat(values, constants)
	}
	return slices.DeleteFunc(values, func(v value) bool { return v.text == "" || v.text == unknown })
}

// constantsOf lists the constants of a string type that this package names, or one in a folder under it. Any other package's may
// be hidden, so none are listed.
func (f *flow) constantsOf(t types.Type) (values []value) {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || !isString(named) || !strings.HasPrefix(named.Obj().Pkg().Path()+"/", f.pkg.Path()+"/") {
		return nil
	}
	scope := named.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Type() == named {
			values = append(values, value{text: constant.StringVal(c.Val())})
		}
	}
	return values
}

func (f *flow) follow(expr ast.Expr, in *frame) []value {
	switch expr := ast.Unparen(expr).(type) {
	case *ast.CompositeLit:
		return []value{{text: unknown, literal: expr, in: in}}
	case *ast.Ident:
		return f.variable(f.info.ObjectOf(expr), in)
	case *ast.SelectorExpr:
		return f.field(expr, in)
	case *ast.IndexExpr:
		return f.elements(expr.X, in)
	case *ast.CallExpr:
		return f.results(expr, 0, in)
	case *ast.BinaryExpr:
		f.concatenations++
		defer func() { f.concatenations-- }()
		return combine(f.values(expr.X, in), f.values(expr.Y, in), func(a, b string) string { return a + b })
	}
	return anything
}

func combine(left, right []value, join func(a, b string) string) (values []value) {
	for _, a := range left {
		for _, b := range right {
			values = append(values, value{text: join(a.text, b.text)})
		}
	}
	return values
}

// once follows something unless that is already under way. A value that only comes round again adds nothing, but one that has grown is unknown.
func (f *flow) once(v visit, follow func() []value) (values []value) {
	if open, underWay := f.following[v]; underWay {
		if open != f.concatenations {
			return anything
		}
		return nil
	}
	f.following[v] = f.concatenations
	defer delete(f.following, v)
	for _, found := range follow() {
		if !slices.Contains(values, found) {
			values = append(values, found)
		}
	}
	return values
}

func (f *flow) variable(variable types.Object, in *frame) []value {
	v, ok := variable.(*types.Var)
	if !ok {
		return anything
	}
	return f.once(visit{v.Pos(), in}, func() []value {
		stored := f.from(f.stores[v], in)
		switch {
		case v.Kind() == types.ParamVar || v.Kind() == types.RecvVar:
			return append(stored, f.arguments(v, in)...)
		case len(f.stores[v]) == 0:
			return anything
		}
		return stored
	})
}

// arguments lists what a parameter or a receiver is given.
func (f *flow) arguments(parameter *types.Var, in *frame) (values []value) {
	if in != nil && f.functions[in.callee].signature.Recv() == parameter {
		if method, ok := in.call.Fun.(*ast.SelectorExpr); ok {
			return f.values(method.X, in.caller)
		}
	}
	owner := f.owners[parameter]
	frames := f.framesOf(owner)
	if in != nil && in.callee == owner {
		frames = []*frame{in}
	}
	if frames == nil {
		return anything
	}
	signature := f.functions[owner].signature
	i := slices.Index(slices.Collect(signature.Params().Variables()), parameter)
	for _, call := range frames {
		if f.takesData(call.call) {
			continue
		}
		if i >= len(call.call.Args) || signature.Variadic() && i == signature.Params().Len()-1 {
			return anything
		}
		values = append(values, f.values(call.call.Args[i], call.caller)...)
	}
	return values
}

func (f *flow) from(sources []source, in *frame) (values []value) {
	for _, s := range sources {
		call, isCall := s.expr.(*ast.CallExpr)
		switch {
		case s.zero:
			values = append(values, value{})
		case s.element:
			values = append(values, f.elements(s.expr, in)...)
		case isCall && s.result > 0:
			values = append(values, f.results(call, s.result, in)...)
		case s.expr == nil:
			values = append(values, anything...)
		default:
			values = append(values, f.values(s.expr, in)...)
		}
	}
	return values
}

func (f *flow) elements(table ast.Expr, in *frame) (values []value) {
	for _, v := range f.values(table, in) {
		if v.literal == nil {
			return anything
		}
		for _, element := range v.literal.Elts {
			if pair, keyed := element.(*ast.KeyValueExpr); keyed {
				element = pair.Value
			}
			values = append(values, f.values(element, v.in)...)
		}
	}
	return values
}

// field lists what a field can hold: what these very structs were given if they are a table's, and otherwise what any struct was.
func (f *flow) field(selector *ast.SelectorExpr, in *frame) []value {
	field := f.info.Uses[selector.Sel]
	return f.once(visit{field.Pos(), in}, func() []value {
		values := f.from(f.stores[field], nil)
		if given, ok := f.givenTo(selector, in); ok {
			return append(values, given...)
		}
		// An exported field that is not part of a save may be filled from a data file.
		if field.Exported() && !f.saved[field] || len(f.stores[field])+len(f.built[field]) == 0 {
			return anything
		}
		return append(values, f.from(f.built[field], nil)...)
	})
}

// givenTo lists what a field was given, if the struct is always one of a package's tables or a row of one.
func (f *flow) givenTo(selector *ast.SelectorExpr, in *frame) (values []value, ok bool) {
	selection := f.info.Selections[selector]
	if selection == nil || selection.Indirect() || len(selection.Index()) > 1 || selection.Obj().Exported() {
		return nil, false
	}
	for _, v := range f.values(selector.X, in) {
		if v.literal == nil {
			return nil, false
		}
		for field, given := range fieldsOf(f.info, v.literal) {
			if field == selection.Obj() {
				values = append(values, f.values(given, v.in)...)
			}
		}
	}
	return values, len(values) > 0
}

// results lists what a call can return in one position. A conversion returns what it is given, unless its type has constants.
func (f *flow) results(call *ast.CallExpr, position int, in *frame) []value {
	if target := f.info.Types[call.Fun]; target.IsType() {
		if len(f.constantsOf(target.Type)) > 0 {
			return anything
		}
		return f.values(call.Args[0], in)
	}
	callee := typeutil.Callee(f.info, call)
	function, ok := f.functions[callee]
	if !ok {
		return anything
	}
	inside := &frame{callee, call, in}
	return f.once(visit{at: call.Lparen}, func() (values []value) {
		ast.Inspect(function.body, func(node ast.Node) bool {
			if exit, ok := node.(*ast.ReturnStmt); ok {
				values = append(values, f.returned(exit, position, inside)...)
			}
			_, nested := node.(*ast.FuncLit)
			return !nested
		})
		return values
	})
}

func (f *flow) returned(exit *ast.ReturnStmt, position int, in *frame) []value {
	switch len(exit.Results) {
	case 0:
		return f.variable(f.functions[in.callee].signature.Results().At(position), in)
	case 1:
		return f.from([]source{{expr: exit.Results[0], result: position}}, in)
	}
	return f.values(exit.Results[position], in)
}
