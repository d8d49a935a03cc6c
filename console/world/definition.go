package world

import (
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio"
)

// objectType is a definition with its names resolved.
type objectType struct {
	cart.Definition `digest:"-"`
	number          int
	scripts         Binding
	extra           []int32
	// settings is the first list of constants, which the built-in collision functions read.
	settings [3]int32
	sounds   []sound
}

// sound is an effect, or a sample by its index.
type sound struct {
	n      int
	sample bool
}

// blankType is the type of objects made on the spot. It is never written to.
var blankType = objectType{
	Definition: cart.Definition{Move: cart.MoveAnimate, Draw: cart.DrawOffset},
	number:     -1,
	scripts:    unbound,
}

func (w *World) define(defs *cart.Objects) {
	w.wiring.defs, w.wiring.types = defs, make([]objectType, len(defs.Definitions))
	for i := range w.wiring.types {
		def := &defs.Definitions[i]
		t := &w.wiring.types[i]
		*t = objectType{Definition: *def, number: i, scripts: w.wiring.script.Bind(def), extra: w.numbers(def.Extra)}
		if len(def.Constants) > 0 {
			copy(t.settings[:], w.numbers(def.Constants[0]))
		}
		for _, v := range def.Sounds {
			t.sounds = append(t.sounds, w.resolveSound(v))
		}
		_, written := def.Keys["flags"]
		if t.followsFloors() && !written && t.Flags&^(FlipX|FlipY) == 0 {
			t.Flags |= allTests
		}
	}
}

func (w *World) number(v cart.Value) int32 {
	if v.Name == "" {
		return v.Number
	}
	return w.wiring.script.Number(v)
}

func (w *World) numbers(values []cart.Value) []int32 {
	numbers := make([]int32, len(values))
	for i, v := range values {
		numbers[i] = w.number(v)
	}
	return numbers
}

func (w *World) resolveSound(v cart.Value) sound {
	if index, ok := w.wiring.Audio.SampleIndex(v.Name); ok {
		return sound{n: index, sample: true}
	}
	return sound{n: int(w.number(v))}
}

// movesByExtra reports whether the built-in movement keeps its velocity in the Extra variables.
func (t *objectType) movesByExtra() bool { return !t.Player && t.Move >= cart.MoveNormal }
func (t *objectType) followsFloors() bool {
	return !t.Player && (t.Move == cart.MoveFloorNormal || t.Move == cart.MoveFloorProjectile)
}
func (t *objectType) isProjectile() bool {
	return !t.Player && (t.Move == cart.MoveProjectile || t.Move == cart.MoveFloorProjectile)
}

// initFromType gives a blank object all that its type starts with.
func (o *Object) initFromType(t *objectType) {
	o.objectType, o.fields = t, t.Fields
	o.priority, o.flags, o.Offscreen, o.Visible = t.Priority, t.Flags, t.Offscreen, !t.Hidden
	o.SetPlane(t.Plane)
	if o.Player != nil {
		o.SetTracing(t.Paths)
	}
	o.setExtra(t.extra)
	o.joinType()
	o.changed()
	for slot, track := range t.Tracks {
		o.Play(slot, track.Animation)
		o.SetTrackOffset(slot, track.OffsetX, track.OffsetY)
	}
}

func (o *Object) joinType() {
	o.join(o.world.ensureKind(o.objectType.Name))
	for _, tag := range o.objectType.Tags {
		o.join(o.world.ensureKind(tag))
	}
	if o.objectType.Collide == cart.CollideTiled {
		o.join(&o.world.index.tiled)
	}
}

// locateError places an error that has no position yet at a key of the object's definition.
func (o *Object) locateError(key string, err error) error {
	if err == nil {
		return nil
	}
	if _, placed := errors.AsType[*source.Error](err); placed || o.Type() < 0 {
		return err
	}
	return source.Errorf(o.objectType.At(key), "object '%s': %v", o.objectType.Name, err)
}

// setExtra replaces the first Extra variables, and adds any that are missing.
func (o *Object) setExtra(values []int32) {
	o.Extra = append(o.Extra, values[copy(o.Extra, values):]...)
}

// Type is the index of the object's definition, or -1 if it was made on the spot.
func (o *Object) Type() int { return o.objectType.number }

// Definition is what the object was made from. One made on the spot has a definition with no name.
func (o *Object) Definition() *cart.Definition { return &o.objectType.Definition }

// PlaySound plays an entry of the object's list of sounds, and reports whether there is one.
func (o *Object) PlaySound(entry int) bool {
	if entry < 0 || entry >= len(o.objectType.sounds) {
		return false
	}
	if s, chip := o.objectType.sounds[entry], o.world.wiring.Audio; s.sample {
		chip.PlaySample(s.n, audio.Playback{Volume: 1, Pitch: 1})
	} else if s.n >= 0 {
		chip.Sfx(s.n, -1, 0, 0)
	}
	return true
}

// StopSound stops an entry of the object's list of sounds, and reports whether there is one.
func (o *Object) StopSound(entry int) bool {
	if entry < 0 || entry >= len(o.objectType.sounds) {
		return false
	}
	if s, chip := o.objectType.sounds[entry], o.world.wiring.Audio; s.sample {
		chip.StopSample(s.n)
	} else if s.n >= 0 {
		chip.Sfx(s.n, -2, 0, 0)
	}
	return true
}
