package vm

import "github.com/fc/fc/cart"

const (
	// maxOffset bounds an animation's offset, in pixels.
	maxOffset = 1 << 15
	maxDelay  = 1 << 24
)

func animationCommands() []*Command {
	slot := bounded("Slot", 0, cart.MaxTracks-1)
	return []*Command{{
		Name: "_Anim_Start", Origin: Adapted, Needs: NeedsObject,
		Params: []Param{slot, {Name: "Animation", Type: AnimationName}},
		Help: "Plays an animation in one of the current object's four slots; 0 is the primary one. " +
			"One that is there already goes on undisturbed.",
		Example: "#_Anim_Start :0 :swing\n#_Wait :3\n" + exampleOf("anim_frame(0)", 1),
		Do:      func(m *VM, a *Args) { m.top.object.Play(int(a[0]), int(a[1])) },
	}, {
		Name: "_Anim_Stop", Origin: Adapted, Needs: NeedsObject, Params: []Param{slot},
		Help:    "Empties a slot: its picture and its boxes go.",
		Example: "#_Anim_Stop :0\n" + exampleOf("anim_frame(0)", -1),
		Do:      func(m *VM, a *Args) { m.top.object.Stop(int(a[0])) },
	}, {
		Name: "_Anim_Frame", Origin: Adapted, Needs: NeedsObject,
		Params: []Param{value("Frame"), bounded("Delay", 0, maxDelay).or(0), slot.or(0)},
		Help: "Goes to a frame, counted from 0, of the primary animation or of another slot's. Frame 0 starts it again. " +
			"A Delay above 0 is how many ticks the frame lasts this time.",
		Example: "#_Anim_Start :1 :swing\n#_Anim_Frame :1 :0 :1\n" + exampleOf("anim_frame(1)", 1),
		Do: func(m *VM, a *Args) {
			switch o, frame, delay, slot := m.top.object, int(a[0]), int(a[1]), int(a[2]); {
			case !o.SetFrame(slot, frame):
				m.failf("bad index: slot %d plays no animation with a frame %d", slot, frame)
			case delay > 0:
				o.SetDelay(slot, delay)
			}
		},
	}, {
		Name: "_Anim_Offset", Origin: Adapted, Needs: NeedsObject,
		Params: []Param{bounded("X", -maxOffset, maxOffset), bounded("Y", -maxOffset, maxOffset), slot.or(0)},
		Help: "Moves the pictures of the primary animation, or of another slot, under _ODraw_Offset, and its boxes in the Offset Ifs. " +
			"The offset mirrors with the object.",
		Example: "#_Anim_Offset :0 :20\n#_If(Object_Offset_Collide_Player) :_Box_Main :_Box_Main\n#_Else\n  #_Log :\"clear\" ; prints clear\n#_EndIf",
		Do:      func(m *VM, a *Args) { m.top.object.SetTrackOffset(int(a[2]), int(a[0]), int(a[1])) },
	}, {
		Name: "_If(Anim_Done)", Needs: NeedsObject, Params: []Param{slot},
		Help:    "Has the slot's animation, one with loop = false, shown its last frame for its time?",
		Example: "#_Anim_Start :0 :swing\n#_Wait :6\n" + logIf("_If(Anim_Done) :0", "done"),
		Test:    func(m *VM, a *Args) bool { return m.top.object.Track(int(a[0])).Done },
	}, {
		Name: "anim_frame", Needs: NeedsObject, Params: []Param{slot},
		Help:    "The frame that a slot of the current object has reached, or -1 if it plays nothing.",
		Example: exampleOf("anim_frame(0)", 0),
		Make: func(m *VM, a *Args) int32 {
			if track := m.top.object.Track(int(a[0])); track.Animation >= 0 {
				return int32(track.Frame)
			}
			return -1
		},
	}}
}
