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

// run runs the cart's top-level code, its _init, and then the game loop.
func (m *Machine) run() error {
	if err := m.autoload(); err != nil {
		return err
	}
	if m.Lua != nil {
		if loop, err := m.Lua.Main(); err != nil || !loop {
			return err
		}
	}
	if err := m.call(Init); err != nil || !m.hasLoop() {
		return err
	}
	m.World.Begin()
	if err := m.startLevel(); err != nil {
		return err
	}
	m.clock.startLoop(m.loopRate())
	m.refillFuel()
	for {
		if err := m.frame(); err != nil {
			return err
		}
		m.phase = outsideCallbacks
		m.Flip()
	}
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

func (m *Machine) frame() error {
	m.phase = updating
	m.input.startUpdate()
	if err := m.World.Flush(); err != nil {
		return err
	}
	if err := m.update(); err != nil {
		return err
	}
	m.phase = drawing
	return m.draw()
}

func (m *Machine) update() error {
	callback := Update
	if m.luaDefines(Update60) {
		callback = Update60
	}
	if err := m.callLua(callback); err != nil {
		return err
	}
	if !m.Cart.Meta.Extensions {
		return nil
	}
	if err := m.callScript(Update); err != nil {
		return err
	}
	if err := m.World.Step(); err != nil {
		return m.withCartName(err)
	}
	return m.callLua(LateUpdate)
}

func (m *Machine) draw() error {
	err := m.drawGame()
	if err != nil || !m.Cart.Meta.Extensions || !m.defines(DrawHud) {
		return err
	}
	x, y := m.Gfx.Camera(0, 0)
	err = m.call(DrawHud)
	m.Gfx.Camera(x, y)
	return err
}

func (m *Machine) drawGame() error {
	if m.hasObjects() && !m.luaDefines(Draw) {
		return m.withCartName(m.World.Draw())
	}
	return m.callLua(Draw)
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
	if m.phase == outsideCallbacks {
		if err := m.endWorldFrame(); err != nil {
			m.failure.err = err
			m.halt(Failed)
		}
	}
	m.flipped, m.thread.flippedInStep = true, true
	m.yieldToHost()
}

// Started says that the cart has ended a frame with Flip rather than by running
// out of fuel, and so has finished setting itself up.
func (m *Machine) Started() bool { return m.flipped }

// HoldFrame keeps the screen from being shown until the next Flip.
func (m *Machine) HoldFrame() { m.frameHeld = true }
