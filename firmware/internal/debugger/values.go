package debugger

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/debuggee"
)

// NoFrame stands for a frame in no function, which sees Lua's globals and top-level locals.
const NoFrame = -1

// Value is a variable or a group of them: a node of a tree. It lasts until the game runs or seeks.
// Reading it changes nothing.
type Value struct {
	// Name is unique among its parent's children. Text is empty for a group.
	Name, Text, Type string

	variable debuggee.Variable
	d        *Debugger
	// frame is where an expression for Set is evaluated.
	frame int
	// find gives the variable afresh, when a seek has come to the same stop again.
	find func(*Stop) (debuggee.Variable, bool)
}

func (d *Debugger) value(v debuggee.Variable, frame int, find func(*Stop) (debuggee.Variable, bool)) Value {
	if o := v.Object; o != nil {
		v.Type, v.Text = "object", fmt.Sprintf("%s #%d at %g,%g", cmp.Or(o.Definition().Name, "object"), o.Serial(), rounded(o.Position().X), rounded(o.Position().Y))
		if !o.Alive() {
			v.Text += " (destroyed)"
		}
	}
	return Value{Name: v.Name, Text: v.Text, Type: v.Type, variable: v, d: d, frame: frame, find: find}
}

// rounded keeps an object's summary short. Its fields have the exact numbers.
func rounded(n float64) float64 { return math.Round(n*100) / 100 }

// CanOpen says that the value is a group, a table or an object.
func (v Value) CanOpen() bool { return v.variable.Children != nil || v.variable.Object != nil }

// CanSet says that Set may succeed.
func (v Value) CanSet() bool { return v.variable.Set != nil }

// Len is the length of a table's list part, which its children begin with.
func (v Value) Len() int { return v.variable.Count }

// ID is the same for all values that are one table, and nil for any other value.
func (v Value) ID() any { return v.variable.ID }

// Object is the object that the value is, or nil.
func (v Value) Object() *world.Object { return v.variable.Object }

// Children yields what the value holds. A table may hold millions.
func (v Value) Children(yield func(Value) bool) {
	for child := range v.d.children(v.variable) {
		find := func(stop *Stop) (debuggee.Variable, bool) {
			parent, _ := v.find(stop)
			return named(v.d.children(parent), child.Name)
		}
		if !yield(v.d.value(child, v.frame, find)) {
			return
		}
	}
}

// Child is the child of that name.
func (v Value) Child(name string) (Value, bool) {
	for child := range v.Children {
		if child.Name == name {
			return child, true
		}
	}
	return Value{}, false
}

func named(all iter.Seq[debuggee.Variable], name string) (debuggee.Variable, bool) {
	for v := range all {
		if v.Name == name {
			return v, true
		}
	}
	return debuggee.Variable{}, false
}

// children numbers those that would have the same name, as keys that are tables do.
func (d *Debugger) children(parent debuggee.Variable) iter.Seq[debuggee.Variable] {
	var parts []iter.Seq[debuggee.Variable]
	if parent.Object != nil {
		parts = append(parts, d.lua.Members(parent.Object), d.script.Members(parent.Object))
	} else if parent.Children != nil {
		parts = append(parts, parent.Children)
	}
	return func(yield func(debuggee.Variable) bool) {
		seen := map[string]int{}
		for _, part := range parts {
			for child := range part {
				seen[child.Name]++
				if n := seen[child.Name]; n > 1 {
					child.Name = fmt.Sprintf("%s (%d)", child.Name, n)
				}
				if !yield(child) {
					return
				}
			}
		}
	}
}

// Set gives the variable the value of an expression in its own language. Seeks remember that.
func (v Value) Set(expression string) error {
	d := v.d
	if !v.CanSet() {
		return fmt.Errorf("%s can only be read", v.Name)
	}
	set := func(stop *Stop, target debuggee.Variable) error {
		in, err := d.frame(stop, v.frame)
		if err != nil || target.Set == nil {
			return err
		}
		return d.aside(func() error { return target.Set(in, expression) })
	}
	if err := set(d.Stopped(), v.variable); err != nil {
		return err
	}
	d.remember(func(stop *Stop) error {
		target, _ := v.find(stop)
		return set(stop, target)
	})
	return nil
}

// ready attaches to the runner's game as it is now.
func (d *Debugger) ready() bool {
	if d.runner == nil || d.runner.Game() == nil {
		return false
	}
	d.attach(d.runner.Game())
	d.attachLanguages()
	return true
}

var errNoSuchFrame = errors.New("there is no such frame in the stack")

func (d *Debugger) frame(stop *Stop, index int) (debuggee.Frame, error) {
	switch {
	case index == NoFrame:
		return d.lua.Outside(), nil
	case stop == nil || index < 0 || index >= len(stop.frames):
		return nil, errNoSuchFrame
	}
	return stop.frames[index], nil
}

// Scopes gives the groups of variables that a frame of the stop can see, its locals first, and then
// the rest of the game's. With NoFrame it gives only the rest, and the game need not have stopped.
func (d *Debugger) Scopes(frame int) (scopes []Value) {
	if !d.ready() {
		return nil
	}
	for scope := range d.scopes(d.Stopped(), frame) {
		scopes = append(scopes, d.value(scope, frame, func(stop *Stop) (debuggee.Variable, bool) {
			return named(d.scopes(stop, frame), scope.Name)
		}))
	}
	return scopes
}

func (d *Debugger) scopes(stop *Stop, index int) iter.Seq[debuggee.Variable] {
	return func(yield func(debuggee.Variable) bool) {
		frame, err := d.frame(stop, index)
		if err != nil {
			return
		}
		seen := map[string]bool{}
		for _, scope := range frame.Scopes() {
			seen[scope.Name] = true
			if !yield(scope) {
				return
			}
		}
		objects := debuggee.Variable{Name: "Objects", Children: d.objects}
		for _, scope := range []debuggee.Variable{d.lua.Outside().Scopes()[0], d.script.Outside().Scopes()[0], objects} {
			if !seen[scope.Name] && !isEmpty(scope.Children) && !yield(scope) {
				return
			}
		}
	}
}

func isEmpty(all iter.Seq[debuggee.Variable]) bool {
	for range all {
		return false
	}
	return true
}

func objectVariable(o *world.Object) debuggee.Variable {
	return debuggee.Variable{Name: fmt.Sprintf("#%d", o.Serial()), Object: o}
}

func (d *Debugger) objects(yield func(debuggee.Variable) bool) {
	for _, o := range d.machine.World.Objects(nil, "") {
		if !yield(objectVariable(o)) {
			return
		}
	}
}

// Object gives an object of the runner's game as a tree, with its fields and its script variables.
func (d *Debugger) Object(o *world.Object) Value {
	d.ready()
	v := objectVariable(o)
	return d.value(v, NoFrame, func(*Stop) (debuggee.Variable, bool) { return named(d.objects, v.Name) })
}

// Evaluate gives the value of an expression in a frame's language, for a watch or a hover.
func (d *Debugger) Evaluate(frame int, expression string) (Value, error) {
	if !d.ready() {
		return Value{}, errNoGame
	}
	read := func(stop *Stop) (debuggee.Variable, error) {
		in, err := d.frame(stop, frame)
		if err != nil {
			return debuggee.Variable{}, err
		}
		return d.read(in, expression)
	}
	result, err := read(d.Stopped())
	return d.value(result, frame, func(stop *Stop) (debuggee.Variable, bool) {
		again, err := read(stop)
		return again, err == nil
	}), err
}

// Execute is Evaluate for a line that the user has typed. It may be a statement, and seeks remember what it changes.
func (d *Debugger) Execute(frame int, code string) (Value, error) {
	if !d.ready() {
		return Value{}, errNoGame
	}
	var result debuggee.Variable
	var effects bool
	run := func(stop *Stop) error {
		in, err := d.frame(stop, frame)
		if err != nil {
			return err
		}
		return d.aside(func() (err error) {
			result, effects, err = in.Evaluate(code, true)
			return err
		})
	}
	err := run(d.Stopped())
	if effects {
		d.remember(run)
	}
	return d.value(result, frame, func(stop *Stop) (debuggee.Variable, bool) {
		if !effects && run(stop) != nil {
			return debuggee.Variable{}, false
		}
		return result, true
	}), err
}
