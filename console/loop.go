package console

import (
	"errors"

	"github.com/fc/fc/cart/source"
)

// phase is where in the frame the cart's code is.
type phase uint8

const (
	outsideCallbacks phase = iota // top-level code and _init
	updating
	drawing
)

// stage is a part of a run. Since the machine holds the next one, and not its goroutine's
// stack, a new goroutine can take over from a snapshot.
type stage uint8

const (
	autoloadStage stage = iota
	mainStage
	initStage
	startLoopStage
	// These make a frame of the game loop.
	beginFrameStage
	updateStage
	worldStage
	lateUpdateStage
	drawStage
	hudStage
	flipStage

	noStage
)

// run runs the cart's top-level code, its _init, and then the game loop.
func (m *Machine) run() error {
	err := m.resumeLua()
	for err == nil && m.stage != noStage {
		m.stage++
		err = m.runStage(m.stage - 1)
	}
	return err
}

func (m *Machine) runStage(s stage) error {
	extended := m.Cart.Meta.Extensions
	switch {
	case s == autoloadStage:
		return m.autoload()
	case s == mainStage && m.Lua != nil:
		m.inLua = true
		return m.afterLua(m.Lua.Main())
	case s == initStage:
		return m.luaStage(Init)
	case s == startLoopStage:
		return m.startLoop()
	case s == beginFrameStage:
		m.phase = updating
		m.input.startUpdate()
		return m.World.Flush()
	case s == updateStage && m.luaDefines(Update60):
		return m.luaStage(Update60)
	case s == updateStage:
		return m.luaStage(Update)
	case s == worldStage && extended:
		return m.stepWorld()
	case s == lateUpdateStage && extended:
		return m.luaStage(LateUpdate)
	case s == drawStage:
		return m.draw()
	case s == hudStage && extended && m.defines(DrawHud):
		return m.drawHud()
	case s == flipStage:
		m.phase, m.stage = outsideCallbacks, beginFrameStage
		m.Flip()
	}
	return nil
}

// luaStage calls a callback as the last thing that a stage does.
func (m *Machine) luaStage(c Callback) error {
	m.inLua = true
	return m.afterLua(true, m.callLua(c))
}

func (m *Machine) afterLua(goOn bool, err error) error {
	m.inLua = false
	if !goOn {
		m.stage = noStage
	}
	return err
}

func (m *Machine) startLoop() error {
	if err := m.callScript(Init); err != nil || !m.hasLoop() {
		m.stage = noStage
		return err
	}
	m.World.Begin()
	if err := m.startLevel(); err != nil {
		return err
	}
	m.clock.startLoop(m.loopRate())
	m.refillFuel()
	return nil
}

// withCartName names the cart in an error that has no position, such as the world running out of fuel.
func (m *Machine) withCartName(err error) error {
	if _, hasPosition := errors.AsType[*source.Error](err); hasPosition || err == nil {
		return err
	}
	return source.Errorf(source.Pos{File: m.Cart.Name}, "moving and drawing the objects: %v", err)
}

func (m *Machine) autoload() error {
	if meta := m.Cart.Meta; !meta.Extensions || !meta.Autoload || len(m.Cart.Objects.Levels) == 0 {
		return nil
	}
	err := m.World.LoadLevel(0)
	m.World.Begin()
	return err
}

// startLevel runs the cart's code for a level that has just been loaded, if there is one.
func (m *Machine) startLevel() error {
	if !m.World.LevelIsNew() {
		return nil
	}
	// In the game loop the callback is part of the update, so that an endless loop in it is an error.
	if m.clock.inGameLoop {
		defer func(was phase) { m.phase = was }(m.phase)
		m.phase = updating
	}
	if !m.defines(LevelStart) {
		return m.World.StartLevel(nil)
	}
	return m.World.StartLevel(func() error { return m.call(LevelStart) })
}

// endWorldFrame ends the world's frame, and starts a level that was asked for.
func (m *Machine) endWorldFrame() error {
	if err := m.World.Flush(); err != nil {
		return err
	}
	loads := m.World.LevelIsDue()
	m.World.EndFrame()
	if !loads {
		// The first level starts after _init, even if that flips.
		return m.World.Flush()
	}
	return m.startLevel()
}

func (m *Machine) stepWorld() error {
	if err := m.callScript(Update); err != nil {
		return err
	}
	return m.withCartName(m.World.Step())
}

func (m *Machine) draw() error {
	m.phase = drawing
	if m.hasObjects() && !m.luaDefines(Draw) {
		return m.withCartName(m.World.Draw())
	}
	return m.luaStage(Draw)
}

func (m *Machine) drawHud() error {
	x, y := m.Gfx.Camera(0, 0)
	err := m.call(DrawHud)
	m.Gfx.Camera(x, y)
	return err
}

func (m *Machine) hasObjects() bool { return m.Cart.Meta.Extensions && m.World.InUse() }

func (m *Machine) hasLoop() bool {
	if m.defines(Update) || m.luaDefines(Update60) || m.luaDefines(Draw) || m.hasObjects() {
		return true
	}
	return m.Cart.Meta.Extensions && (m.luaDefines(LateUpdate) || m.defines(DrawHud))
}

func (m *Machine) loopRate() int {
	switch meta := m.Cart.Meta; {
	case meta.FPS != 0:
		return meta.FPS
	case m.luaDefines(Update60):
		return 60
	case m.luaDefines(Update) || !meta.Extensions:
		return 30
	}
	return 60
}

func (m *Machine) luaDefines(c Callback) bool { return m.Lua != nil && m.Lua.Defines(c) }

func (m *Machine) defines(c Callback) bool {
	return m.luaDefines(c) || m.Script != nil && m.Script.Defines(c)
}

// call calls Lua's callback, then the script's.
func (m *Machine) call(c Callback) error {
	if err := m.callLua(c); err != nil {
		return err
	}
	return m.callScript(c)
}

func (m *Machine) callLua(c Callback) error {
	if m.Lua == nil {
		return nil
	}
	return m.Lua.Call(c)
}

func (m *Machine) callScript(c Callback) error {
	if m.Script == nil {
		return nil
	}
	return m.Script.Call(c)
}

// Flip shows the screen and ends the frame. It is for the cart's side, and
// returns in the next frame.
func (m *Machine) Flip() {
	m.requireCartSide("Flip")
	m.present()
	if m.thread.inJob {
		// No frame ends here, so a loop that flips must run out of fuel instead.
		m.fuel.used += fuelPerSecond / m.clock.fps
		return
	}
	m.thread.flips++
	if m.phase == outsideCallbacks {
		if err := m.endWorldFrame(); err != nil {
			m.failure.err = err
			m.halt(Failed)
		}
	}
	m.flipped, m.flippedInStep = true, true
	m.yieldToHost()
	m.thread.flips--
}

// Started says that the cart has ended a frame with Flip rather than by running
// out of fuel, and so has finished setting itself up.
func (m *Machine) Started() bool { return m.flipped }

// HoldFrame keeps the screen from being shown until the next Flip.
func (m *Machine) HoldFrame() { m.frameHeld = true }
