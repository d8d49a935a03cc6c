package world

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/geom"
)

const noLevel = -1

// Level is the index of the level that is loaded, or -1.
func (w *World) Level() int { return w.state.level }

// LoadLevel asks for a level, by its index. It is loaded at the end of the frame.
func (w *World) LoadLevel(index int) error {
	if err := checkLevel(w.wiring.defs, &w.wiring.defs.Levels[index]); err != nil {
		return err
	}
	w.state.nextLevel = index
	return nil
}

// checkLevel finds out beforehand whether the placements fit, so that loading cannot fail.
func checkLevel(defs *cart.Objects, level *cart.Level) error {
	players := 0
	for i, p := range level.Placements {
		if defs.Definitions[p.Definition].Player {
			players++
		}
		var fault string
		switch {
		case players > MaxPlayers:
			fault = fmt.Sprintf("more than %d players", MaxPlayers)
		case i == MaxObjects:
			fault = fmt.Sprintf("more than %d objects", MaxObjects)
		default:
			continue
		}
		return source.Errorf(p.Pos, "level '%s' places %s", level.Name, fault)
	}
	return nil
}

// area is the pixels of the level's part of the map, or of the whole map if there is no level.
func (w *World) area() geom.Box {
	if w.state.level == noLevel {
		width, height := w.wiring.Gfx.MapSize()
		return geom.Box{X2: width*tileSize - 1, Y2: height*tileSize - 1}
	}
	l := &w.wiring.defs.Levels[w.state.level]
	return geom.Box{X1: l.X * tileSize, Y1: l.Y * tileSize, X2: (l.X+l.Width)*tileSize - 1, Y2: (l.Y+l.Height)*tileSize - 1}
}

func (w *World) loadNextLevel() {
	if w.state.nextLevel == noLevel {
		return
	}
	w.state.level, w.state.nextLevel = w.state.nextLevel, noLevel
	level := &w.wiring.defs.Levels[w.state.level]
	w.leaveLevel()
	w.wiring.Gfx.UseLevel(level.Name)
	w.Bounds, w.LoopX, w.LoopY, w.Background = w.area(), level.LoopX, level.LoopY, level.Background
	w.playMusic(level.Music)
	w.loadTriggers(nil)
	w.placeAll(level, nil)
	w.state.levelIsNew = true
	w.Camera.reset(w.Bounds)
	w.wiring.Gfx.Camera(w.Bounds.X1, w.Bounds.Y1)
	w.updateCamera()
}

// LevelIsDue reports whether a level will be loaded at the end of the frame.
func (w *World) LevelIsDue() bool { return w.state.nextLevel != noLevel }

// LevelIsNew reports whether a level has been loaded since the last StartLevel.
func (w *World) LevelIsNew() bool { return w.state.levelIsNew }

// StartLevel announces the objects of a new level, and then calls the cart's callback, which may be nil.
// What these move does not count as motion, and the camera starts on its target.
func (w *World) StartLevel(callback func() error) error {
	w.state.levelIsNew = false
	if callback == nil && len(w.state.unannounced) == 0 {
		return nil
	}
	err := w.Flush()
	if err == nil && callback != nil {
		err = callback()
	}
	w.startAtRest()
	w.snapCamera()
	return err
}

// LevelArea is the pixels of the level that is loaded, or of the whole map if there is none.
func (w *World) LevelArea() geom.Box { return w.area() }

// playMusic lets a tune play on into a level that has the same one, as after losing a life.
func (w *World) playMusic(pattern int) {
	if pattern != cart.MusicKeep && (pattern+1 != w.state.music || !w.wiring.Audio.PlaysTune(pattern)) {
		w.state.music = pattern + 1
		w.wiring.Audio.Music(pattern, 0, 0)
	} else if pattern != cart.MusicKeep {
		w.wiring.Audio.PauseMusic(false)
		w.wiring.Audio.FadeMusic(audio.FullVolume, 0)
	}
}
