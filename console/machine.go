// Package console is the machine: one value with a frame step. Input goes in,
// a picture and samples come out, and the same cart, Config and input always
// give the same ones.
//
// The cart runs on a goroutine of its own, so that a frame can end anywhere in
// its code. Only one side, the host's or the cart's, runs at a time, and the
// methods that pass control to the other side panic if the wrong side calls them:
//
//   - The host's are Step, Do, Choose, Close and Successor.
//   - The cart's are Flip, Stop, Break, Suspend, Restart, LoadCart, Spend, and Command
//     with "reset", "go_back" or "shutdown". A host can call them inside Do.
package console

import (
	"io"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/fix"
)

// Config is all that a run depends on, besides the cart and the input. Only Font is required.
type Config struct {
	Font *gfx.Font
	Seed int32
	// Clock is the date at the first frame, in the player's zone. It moves on
	// with the frames. The zero value means the start of 2000, UTC.
	Clock time.Time
	// Output takes what the cart prints for its author, as UTF-8.
	Output io.Writer
	// Warn is told of trouble that does not stop the cart, such as a failed save.
	Warn func(error)
	// Saves keeps the cart's data. Without it, nothing outlives the machine.
	Saves Store
	// SaveSession, if set, stands in for Saves. It is that of an earlier run, which this one repeats.
	SaveSession *SaveSession
	// Shelf holds the other carts that this one may read and load.
	Shelf Shelf
}

// Status says whether the cart is still running, and if not, why.
type Status uint8

// The statuses.
const (
	Running    Status = iota
	Ended             // its code ran out with no callback to call; sound plays on
	Stopped           // it called stop
	Failed            // Err says how
	Relaunched        // it called run or load; Successor gives the next machine
)

// Machine is a console with one cart in it.
type Machine struct {
	Cart  *cart.Cart `digest:"-"`
	Mem   *mem.RAM
	Gfx   *gfx.Device
	Audio *audio.Chip
	World *world.World
	// Lua and Script are the cart's languages, set before the first Step. Either may be nil.
	Lua    Lua
	Script Script

	machineState

	// These connect the machine to its host, and are not part of its state.
	config Config `digest:"-" snapshot:"-"`
	thread thread `digest:"-" snapshot:"-"`
	// editedROM, unless it is nil, takes what cstore writes to the running cart.
	editedROM *[cart.ROMSize]byte `digest:"-" snapshot:"-"`
}

// machineState is the state of a run that none of the machine's parts holds.
// Part of the place that the cart's code has reached may be on its goroutine's stack: see CanSnapshot.
type machineState struct {
	// launch is how this cart was started, and next what it has asked to follow it.
	launch, next launch
	firstSeed    int32
	startDate    startDate
	// resets counts the seeds that have been derived from firstSeed.
	resets int32

	status  Status
	failure failure
	phase   phase
	// stage is the next part of the run. inLua is set while the stage before it
	// is in a call of Lua, and has nothing to do after that call.
	stage stage
	inLua bool
	// suspended is set while the cart has handed back control in mid-frame.
	suspended bool
	// flipped is set once Flip has ended a frame.
	flipped bool
	// flippedInStep is set if Flip ended the last Step.
	flippedInStep bool `digest:"-"`
	// frameHeld keeps an unfinished screen from being shown until the next Flip.
	frameHeld bool

	clock    clock
	fuel     fuel
	input    inputState
	storage  storage
	cartData cartData
	menu     menu
	fade     paletteFade

	// These are the output of the last step.
	requests Requests
	picture  gfx.Picture
	samples  []int16
}

// failure holds the error that stopped the cart, if one has.
type failure struct{ err error }

// New makes a machine with the cart's data in memory. No code has run yet.
// The caller must Close it.
func New(c *cart.Cart, config Config) (*Machine, error) {
	if config.Output == nil {
		config.Output = io.Discard
	}
	if config.Warn == nil {
		config.Warn = func(error) {}
	}
	if config.Clock.IsZero() {
		config.Clock = time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	if config.SaveSession == nil {
		config.SaveSession = newSaveSession(config)
	}
	return start(launch{cart: c}, config, storage{session: config.SaveSession})
}

// start makes a machine, which takes over the files that an earlier one wrote.
func start(from launch, config Config, written storage) (*Machine, error) {
	c := from.cart
	m := &Machine{Cart: c, Mem: new(mem.RAM), config: config}
	m.launch, m.samples = from, make([]int16, 0, device.SampleRate/30)
	m.firstSeed, m.startDate = config.Seed, startDate{config.Clock}
	m.clock = newClock(c.Meta.FPS)
	m.storage = written
	_, rom, _ := m.storedROM(c, from.folder)
	copy(m.Mem[:], rom[len(storedROMHeader):])
	m.Gfx = gfx.New(m.Mem, config.Font)
	m.Gfx.Reset()
	m.Gfx.UseCart(c)
	m.Seed(fix.Num(config.Seed))
	if err := m.connectParts(); err != nil {
		return nil, err
	}
	return m, nil
}

// Step runs one frame, and returns Err. Once the cart is no longer running,
// the picture stays as it was.
func (m *Machine) Step(in Input) error {
	m.requireHostSide("Step")
	m.flippedInStep = false
	if !m.suspended {
		m.requests = Requests{}
	}
	if m.status == Running {
		if !m.suspended {
			m.input.sample(m.Mem, in, m.phase != outsideCallbacks)
			m.refillFuel()
		}
		m.resume()
		if m.suspended {
			m.samples = m.samples[:0]
			return nil
		}
		m.checkPauseButton()
	}
	m.samples = m.samples[:m.clock.samplesDue()]
	if m.status == Running || m.status == Ended {
		m.Audio.Render(m.samples)
	} else {
		clear(m.samples)
	}
	m.clock.tick()
	m.saveIfDue()
	return m.failure.err
}

// Close ends the cart's goroutine and writes what is still unsaved.
func (m *Machine) Close() {
	m.requireHostSide("Close")
	m.thread.close()
	if m.status == Running {
		m.status = Stopped
	}
	m.save()
}

// Status says whether the cart is still running.
func (m *Machine) Status() Status { return m.status }

// Err is the error that stopped the cart, or nil.
func (m *Machine) Err() error { return m.failure.err }

// Picture is the last frame shown, row by row, in display colours: 0-15 and 128-143.
func (m *Machine) Picture() *gfx.Picture { return &m.picture }

// Samples is the last step's sound, valid until the next.
func (m *Machine) Samples() []int16 { return m.samples }

func (m *Machine) present() {
	m.frameHeld = false
	m.Gfx.Display(&m.picture)
	m.fadePicture()
}
