package vm

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world"
)

type object = world.Object

// The functions that the console calls by name.
const (
	InitName     = "Init"
	UpdateName   = "Update"
	BackdropName = "Backdrop"
	HudName      = "Hud"
	// LevelStartName has an underscore, so that it is not a name that a script already gave to a function of its own.
	LevelStartName = "_Level_Start"
)

// VM is a program running in one machine.
type VM struct {
	// These connect the VM to its machine, its code and its tools.
	machine *console.Machine `digest:"-"`
	world   *world.World     `digest:"-"`
	program *Program         `digest:"-"`
	// callbacks has the script's function for each of the machine's callbacks, or nil.
	callbacks [console.LevelStart + 1]*Function `digest:"-"`
	trace     func(If)                          `digest:"-" snapshot:"-"`
	profile   *profile                          `digest:"-" snapshot:"-"`
	debug     *debugState                       `digest:"-" snapshot:"-"`
	// followed says that a profile or a debugger is told of each call, and watched of each instruction too.
	followed, watched bool `digest:"-" snapshot:"-"`
	// alert is set whenever watched or err is, so that an instruction needs one test for both.
	alert bool `digest:"-" snapshot:"-"`

	// These are the state, with the thread in each object's Script field.
	// WriteDigest adds the tagged ones itself, as far as they are in use.
	update thread
	tasks  []*task
	// registers has the user registers, then the temporaries of one expression, then a function's result.
	registers [resultRegister + 1]int32 `digest:"-"`
	// frames is the call stack, of which depth entries are in use.
	frames [MaxDepth]frame `digest:"-"`
	depth  int
	// locals stacks the slots of those frames.
	locals []int32
	// fuelUsed is the fuel used since the stack was last empty.
	fuelUsed int `digest:"-"`

	scratch `digest:"-"`
}

// scratch is what a VM needs only while a function runs. It is kept between
// runs, so that running allocates nothing.
type scratch struct {
	// top is the frame on top of the call stack.
	top *frame
	// err is the error of the current instruction.
	err error
	// idleThread is lent to a movement function whose object has no thread yet.
	// The object keeps a copy only if the function waits.
	idleThread thread

	args Args
	// passed has the values for the parameters of the function that is about to start.
	passed []int32
	boxes  []geom.Box
	// buffer holds the latest text, and labels each text as it was last made into a string.
	buffer []byte
	labels []string
	// objects stacks the lists that _For_Each is going through.
	objects []*object
}

// New makes the program the script of the machine's world.
func New(program *Program, machine *console.Machine) *VM {
	m := &VM{machine: machine, world: machine.World}
	m.load(program)
	return m
}

func (m *VM) load(program *Program) {
	m.program, m.labels = program, make([]string, len(program.Texts))
	m.callbacks[console.Init] = program.ByName[InitName]
	m.callbacks[console.Update] = program.ByName[UpdateName]
	m.callbacks[console.DrawHud] = program.ByName[HudName]
	m.callbacks[console.LevelStart] = program.ByName[LevelStartName]
	m.world.Backdrop = nil
	if f := program.ByName[BackdropName]; f != nil {
		m.world.Backdrop = func() error {
			m.machine.Gfx.Camera(0, 0)
			return m.start(f, nil, nil, nil, nil)
		}
	}
	m.world.Link(m)
}

var errSwapInside = errors.New("the script cannot be replaced while one of its functions is running; restart the cart")

// CanSwap reports whether Swap would succeed: no function is running.
func (m *VM) CanSwap() bool { return m.depth == 0 }

// Swap puts another program in place, and keeps every variable.
func (m *VM) Swap(program *Program) error {
	if !m.CanSwap() {
		return errSwapInside
	}
	m.update.rebind(program.ByName)
	for _, t := range m.tasks {
		t.rebind(program.ByName)
		if t.root != nil {
			t.root = program.ByName[t.root.Name]
		}
	}
	for _, o := range m.world.Objects(nil, "") {
		if t, ok := o.Script.(*thread); ok {
			t.rebind(program.ByName)
		}
		if o.Mode != world.NoFunction {
			o.Mode = program.FunctionID(m.program.Functions[o.Mode].Name)
		}
	}
	m.load(program)
	return nil
}

// Defines implements console.Script.
func (m *VM) Defines(c console.Callback) bool {
	return m.callbacks[c] != nil || c == console.Update && len(m.tasks) > 0
}

// Call implements console.Script.
func (m *VM) Call(c console.Callback) error {
	switch f := m.callbacks[c]; {
	case c == console.Update:
		if f != nil {
			if err := m.resumeOrStart(&m.update, f, nil); err != nil {
				return err
			}
		}
		return m.runTasks()
	case f == nil:
		return nil
	case c == console.Init || c == console.LevelStart:
		return m.runAsTask(f, nil)
	default:
		return m.start(f, nil, nil, nil, nil)
	}
}

// CallFunction implements console.Script.
func (m *VM) CallFunction(name string, current *object) error {
	f, err := m.program.Symbols.Function(name)
	if err != nil {
		return err
	}
	return m.runAsTask(m.program.Functions[f], current)
}

// Get implements console.Script.
func (m *VM) Get(o *object, name string) (n int32, err error) {
	err = m.access(o, name, func(variable *Operand) { n = m.get(variable) })
	return n, err
}

// Set implements console.Script.
func (m *VM) Set(o *object, name string, n int32) error {
	return m.access(o, name, func(variable *Operand) {
		if variable.Space == Literal || variable.ReadOnly() {
			m.failf("'%s' can only be read", name)
			return
		}
		m.set(variable, n)
	})
}

// access calls use with the named variable, for Lua or a tool, outside any script function.
func (m *VM) access(o *object, name string, use func(*Operand)) error {
	variable, err := m.program.Symbols.Variable(name)
	if err != nil {
		return err
	}
	switch kind := variable.Space.Kind(); {
	case variable.Via != nil:
	case o == nil && variable.NeedsOwner():
		return NoOwner(name, variable)
	case kind == Chr && o.Player == nil:
		return fmt.Errorf("'%s' is %s, but the object is not a player", name, variable.Space.Noun())
	}
	outer := m.top
	m.top = &frame{current: current{object: o, player: asPlayer(o)}}
	use(&variable)
	err, m.err, m.top = m.err, nil, outer
	return err
}

// Bind implements world.Script.
func (m *VM) Bind(d *cart.Definition) world.Binding {
	if i := slices.IndexFunc(m.program.Definitions, func(other Definition) bool { return other.Name == d.Name }); i >= 0 {
		return m.program.Definitions[i].Binding
	}
	const none = world.NoFunction
	return world.Binding{Move: none, Draw: none, Collide: none, Projectile: none}
}

// Number implements world.Script.
func (m *VM) Number(v cart.Value) int32 { return m.program.Values[v.Name] }

// Move implements world.Script.
func (m *VM) Move(f world.Function, o *object) error {
	if t, ok := o.Script.(*thread); ok {
		return m.resumeOrStart(t, m.program.Functions[f], o)
	}
	err := m.start(m.program.Functions[f], o, asPlayer(o), nil, &m.idleThread)
	if m.idleThread.waiting() {
		o.Script, m.idleThread = new(m.idleThread), thread{}
	}
	return err
}

// Draw implements world.Script.
func (m *VM) Draw(f world.Function, o *object) error {
	return m.start(m.program.Functions[f], o, asPlayer(o), nil, nil)
}

// Collide implements world.Script.
func (m *VM) Collide(f world.Function, o, player *object) error {
	return m.start(m.program.Functions[f], o, player, nil, nil)
}

// Projectile implements world.Script.
func (m *VM) Projectile(f world.Function, o, projectile *object) error {
	return m.start(m.program.Functions[f], o, asPlayer(o), projectile, nil)
}

// PlayerVariable implements world.Script. The compiler has checked the id.
func (m *VM) PlayerVariable(player *object, id int32) int32 {
	variable := ByID(Chr, id)
	return m.read(player, &variable)
}

// SetPlayerVariable implements world.Script. A value that the variable cannot hold is ignored.
func (m *VM) SetPlayerVariable(player *object, id, n int32) {
	variable := ByID(Chr, id)
	m.write(player, &variable, n)
	m.err = nil
}
