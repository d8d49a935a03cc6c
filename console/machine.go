// Package console is the machine: one value with a frame step. Input goes in,
// a picture and samples come out, and the same cart, Config and input always
// give the same ones.
//
// The cart runs on a goroutine of its own, so that a frame can end anywhere in
// its code. Only one side runs at a time. Step, Do, Choose and Close are for the
// host's side; what a cart's code calls belongs on the cart's side.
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
)

// Config is all that a run depends on, beside the cart and the input. Only Font is required.
type Config struct {
	Font *gfx.Font
	Seed int32
	// Clock is the date at the first frame, in the player's zone. It moves on
	// with the frames. The zero value means the start of 2000, UTC.
	Clock time.Time
	// Output takes what the cart prints for its author, as UTF-8.
	Output io.Writer
	// Warn hears of trouble that does not stop the cart, such as a failed save.
	Warn func(error)
	// Saves keeps the cart's data. Without it, nothing outlives the machine.
	Saves Store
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
	Cart  *cart.Cart
	Mem   *mem.RAM
	Gfx   *gfx.Device
	Audio *audio.Chip
	World *world.World
	// Lua and Script are the cart's languages, set before the first Step. Either may be nil.
	Lua    Lua
	Script Script

	config Config
	// launch is how this cart was started, and next what it has asked to follow it.
	launch, next launch
	status       Status
	err          error

	thread   thread
	clock    clock
	fuel     fuel
	phase    phase
	input    inputState
	storage  storage
	cartData cartData
	menu     menu
	resets   int32

	requests Requests
	picture  [128 * 128]byte
	samples  []int16
	// holding keeps an unfinished screen from being shown until the next flip.
	holding bool
	flipped bool
}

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
	return start(launch{cart: c}, config, nil)
}

// start takes over the files that an earlier machine wrote.
func start(how launch, config Config, files []*storedFile) (*Machine, error) {
	c := how.cart
	m := &Machine{launch: how, Cart: c, Mem: new(mem.RAM), config: config, samples: make([]int16, 0, device.SampleRate/30)}
	m.clock = newClock(c.Meta.FPS)
	m.storage = storage{store: config.Saves, warn: config.Warn, files: files}
	copy(m.Mem[:], m.rom(c))
	m.Gfx = gfx.New(m.Mem, config.Font)
	m.Gfx.Reset()
	m.seed(config.Seed)
	if err := m.connectParts(); err != nil {
		return nil, err
	}
	return m, nil
}

// Step runs one frame, and returns Err. Once the cart is no longer running,
// the picture stays as it was.
func (m *Machine) Step(in Input) error {
	m.requests = Requests{}
	if m.status == Running {
		if !m.thread.suspended {
			m.input.sample(m.Mem, in, m.phase != outside)
			m.refill()
		}
		m.resume()
		if m.thread.suspended {
			m.samples = m.samples[:0]
			return nil
		}
		m.notePause()
	}
	m.samples = m.samples[:m.clock.samplesDue()]
	if m.status == Running || m.status == Ended {
		m.Audio.Render(m.samples)
	} else {
		clear(m.samples)
	}
	m.clock.tick()
	m.saveIfDue()
	return m.err
}

// Close ends the cart's goroutine and writes what is still unsaved.
func (m *Machine) Close() {
	m.thread.end()
	if m.status == Running {
		m.status = Stopped
	}
	m.save()
}

// Status says whether the cart is still running.
func (m *Machine) Status() Status { return m.status }

// Err is the fault that stopped the cart, or nil.
func (m *Machine) Err() error { return m.err }

// Picture is the last frame shown, row by row, in display colours: 0-15 and 128-143.
func (m *Machine) Picture() *[128 * 128]byte { return &m.picture }

// Samples is the last step's sound, valid until the next.
func (m *Machine) Samples() []int16 { return m.samples }

func (m *Machine) show() {
	m.holding = false
	m.Gfx.Display(&m.picture)
}
