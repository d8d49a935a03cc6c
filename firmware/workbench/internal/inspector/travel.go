package inspector

import (
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

// goTo holds the game, and has the next Step take it to a frame. Of many requests, as in a drag, only the last costs a seek.
func (in *Inspector) goTo(frame int) {
	in.Hold()
	in.goal, in.releases = &frame, true
}

// goBy is goTo for a frame so far from the present one, or from the one that is already asked for.
func (in *Inspector) goBy(frames int) {
	if in.goal != nil {
		in.goTo(*in.goal + frames)
	} else if game := in.runner.Game(); game != nil {
		in.goTo(game.Frames() + frames)
	}
}

// stepBack goes to the frame before, or to the start of one that is under way.
func (in *Inspector) stepBack() {
	if game := in.runner.Game(); game != nil && in.goal == nil && game.Machine().Suspended() {
		in.goBy(0)
	} else {
		in.goBy(-1)
	}
}

// travel does what the user has asked of the timeline.
func (in *Inspector) travel() {
	game := in.runner.Game()
	if game == nil || in.player.Seeking() {
		in.goal, in.search = nil, nil
		return
	}
	if in.dragging {
		in.goal = new(in.layout.frameAt(in.pointer.X, game.LastFrame()))
	}
	if in.search != nil {
		in.continueSearch(game)
	}
	if in.goal != nil {
		frame := min(max(*in.goal, 0), game.LastFrame())
		if frame != game.Frames() || game.Machine().Suspended() {
			in.arriveAt(frame)
		}
		in.goal = nil
	}
}

// look brings what the panels show up to date. It may run frames, but leaves the game as it was.
func (in *Inspector) look(game *firmware.Game) {
	if game.Err() != nil && !in.runner.Held() {
		in.runner.Hold(true)
	}
	if !in.runner.Held() {
		in.message = "" // The debugger's keys let the game go on without asking the inspector.
	}
	if in.missedLastFrame(game) {
		in.arriveAt(game.Frames())
	}
	in.timeline.note(game)
	in.updateTrajectory(game)
}

// missedLastFrame says that the game is held after a frame that the inspector did not watch, and can quickly run it again.
func (in *Inspector) missedLastFrame(game *firmware.Game) bool {
	const quickToReplay = 600
	if !in.runner.Held() || in.search != nil || in.player.Seeking() || in.player.InMenu() || game.Machine().Suspended() {
		return false
	}
	snapshots, _ := game.HistorySize()
	quick := snapshots > 0 || game.Frames() < quickToReplay
	return game.Frames() > 0 && !in.changes.covers(game) && quick && game.Status() == console.Running && in.debugger.Stopped() == nil
}

// arriveAt seeks to a frame. It watches the last frame on the way, so that the panel
// shows what happened in it just as if the user had stepped there.
func (in *Inspector) arriveAt(frame int) {
	game := in.runner.Game()
	in.trace = trace{}
	if frame > 0 {
		in.seek(frame - 1)
		in.listen(game)
		in.beforeStep(game)
		if in.selected != 0 {
			// The seek below may restore a snapshot, and so run no Ifs.
			_ = game.Preview(1, func(*firmware.Game) bool {
				in.trace.active = false
				return false
			})
		}
		in.trace.active = false
	} else {
		in.changes = changes{}
	}
	in.seek(frame)
}

func (in *Inspector) seek(frame int) {
	in.changes.after = nil
	if err := in.player.Seek(frame); err != nil {
		in.search, in.message = nil, source.List(err)[0].Message
	}
}

// Reloaded tells the inspector that a save has been swapped into the game, in its present frame.
func (in *Inspector) Reloaded() {
	in.edited()
	in.timeline.edits = append(in.timeline.edits, in.runner.Game().Frames())
}

// edited follows any change to the game that makes the later frames different.
func (in *Inspector) edited() {
	game := in.runner.Game()
	in.timeline.note(game)
	in.timeline.dropAfter(game.Frames())
	in.trajectory.seenIn, in.changes.after = nil, nil
}
