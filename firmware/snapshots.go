package firmware

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/cputime"
	"github.com/fc/fc/internal/snapshot"
	"github.com/fc/fc/internal/tiles"
)

// This file decides when a game takes a snapshot and which it keeps. No result depends on
// either, so both may go by the host's clock.

const (
	// workPerSnapshot is how many times longer than a snapshot the frames between two take. Down to
	// leastWorkPerSnapshot, it gives way to keep those frames within seekWork, so that a seek fits in a frame.
	workPerSnapshot, leastWorkPerSnapshot = 40, 15
	seekWork                              = 8 * time.Millisecond
	// minFrameCost is about what a frame's picture and sound take.
	minFrameCost = 20 * time.Microsecond
	// usualByteCost is the nanoseconds for a byte of a snapshot, until they have been measured.
	usualByteCost = 0.5
	// From largeSnapshot on, the author is told, and a snapshot may take only a quarter of the budget.
	largeSnapshot, budgetPerSnapshot = 16 << 20, 4
	// machineBytes stands for the code and stacks of a machine that run or load has replaced.
	machineBytes = 4 << 20
	// Snapshots that are over a minute from the present lie up to maxThinning times further apart.
	maxThinning = 128
)

// snapshots are the moments that a game can be put back to.
type snapshots struct {
	copier *snapshot.Copier
	// list is in order of frames.
	list   []*moment
	budget int
	// work is the time that frames have taken since the last snapshot, and due that at which the next is taken.
	work, due time.Duration
	// frameCost and byteCost are the usual nanoseconds for a frame, and for a byte of a snapshot.
	frameCost, byteCost average
	// paused is set while the frames are not the timeline's. pinNext asks for a pinned snapshot as soon as can be.
	paused, pinNext bool
	warned          bool
}

// average is a moving average of times, which leaves out most of what other programs add to some of them.
type average float64

func (a *average) add(sample float64) float64 {
	const outlier, weight = 2.5, 1.0 / 8
	if old := float64(*a); old > 0 {
		sample = old + weight*(min(sample, outlier*old)-old)
	}
	*a = average(sample)
	return sample
}

// moment is a snapshot of the game after so many frames and edits.
type moment struct {
	*snapshot.Snapshot
	frame, edits int
	machine      *console.Machine
	// pinned ones are the last to be dropped.
	pinned bool
}

// KeepHistory makes a game that Record started keep snapshots from now on, within a budget
// of bytes, so that Seek is quick. They lie closer together near the present. 0 drops them.
// If the game is too large to copy often, Config.Warn is told once.
func (g *Game) KeepHistory(bytes int) {
	s := &g.history.snapshots
	if g.recording == nil || bytes <= 0 {
		*s = snapshots{}
		return
	}
	if s.copier == nil {
		// The first snapshot is slow, since it has to study the types.
		s.copier, s.byteCost = snapshot.NewCopier(neverChanges), usualByteCost
	}
	s.budget, s.due = bytes, 0
	s.thin(g.frames, g.machine.FPS())
}

// HistorySize is the number of snapshots that the game holds, and the most memory that they take.
func (g *Game) HistorySize() (snapshots, bytes int) {
	return len(g.history.snapshots.list), g.history.snapshots.bytes()
}

// neverChanges accepts the types that a game only reads, among those that cannot be marked snapshot.Shared.
func neverChanges(t reflect.Type) bool {
	switch t {
	case reflect.TypeFor[gfx.Font](), reflect.TypeFor[tiles.Sheet](), reflect.TypeFor[tiles.Map](), reflect.TypeFor[time.Time]():
		return true
	}
	return strings.HasPrefix(t.PkgPath()+"/", reflect.TypeFor[cart.Cart]().PkgPath()+"/")
}

// snapshotIfDue follows each step.
func (g *Game) snapshotIfDue(began time.Time) {
	s := &g.history.snapshots
	if s.budget == 0 || s.paused {
		return
	}
	// A browser's clock is too coarse to see every frame.
	s.work += time.Duration(s.frameCost.add(float64(max(time.Since(began), minFrameCost))))
	if s.work >= s.due || s.pinNext {
		g.snapshotNow()
	}
}

func (g *Game) snapshotNow() {
	h, s := &g.history, &g.history.snapshots
	if s.budget == 0 || g.err != nil || len(g.menuActions) > 0 || !g.machine.CanSnapshot() {
		return
	}
	i, found := s.search(g.frames)
	if found && s.list[i].edits >= h.applied {
		s.work = 0
		return
	}
	began, cpuBefore, limit := time.Now(), cputime.Used(), max(min(s.budget, largeSnapshot), s.budget/budgetPerSnapshot)
	copied, err := s.copier.Take(g, limit)
	if err != nil {
		s.work, s.due, s.pinNext = 0, max(2*s.due, workPerSnapshot*time.Since(began)), false
		if errors.Is(err, snapshot.ErrTooLarge) {
			err = fmt.Errorf("this game holds too much to copy in %s", megabytes(limit))
		}
		g.warnOfHistory("%v, so it has fewer snapshots, and going back in time is slower", err)
		return
	}
	if copied.Bytes() >= largeSnapshot {
		g.warnOfHistory("a copy of this game takes %s, so it has fewer snapshots, and going back in time is slower", megabytes(copied.Bytes()))
	}
	taken := &moment{copied, g.frames, h.applied, g.machine, s.pinNext}
	if found {
		taken.pinned, s.list[i] = s.list[i].pinned, taken
	} else {
		s.list = slices.Insert(s.list, i, taken)
	}
	s.thin(g.frames, g.machine.FPS())
	// The clock also counts other programs, and processor time the collector's other threads.
	size, took := float64(copied.Bytes()), min(time.Since(began), cputime.Used()-cpuBefore)
	cost := time.Duration(size * s.byteCost.add(float64(max(took, minFrameCost))/size))
	s.work, s.due, s.pinNext = 0, min(max(seekWork, leastWorkPerSnapshot*cost), workPerSnapshot*cost), false
}

func megabytes(bytes int) string { return fmt.Sprintf("%.3g MB", float64(bytes)/(1<<20)) }

func (g *Game) warnOfHistory(format string, args ...any) {
	h := &g.history
	if g.config.Warn != nil && !h.snapshots.warned && !h.muted {
		h.snapshots.warned = true
		g.config.Warn(&source.Error{Pos: source.Pos{File: g.machine.Cart.Name}, Message: fmt.Sprintf(format, args...), Warning: true})
	}
}

// restore ends the cart's goroutine first, since what that has deferred may still write to the state.
func (g *Game) restore(m *moment) {
	g.machine.Close()
	m.Restore()
	g.machine.Reopen()
	g.history.applied, g.history.snapshots.work = m.edits, 0
}

func (s *snapshots) search(frame int) (i int, found bool) {
	return slices.BinarySearchFunc(s.list, frame, func(m *moment, frame int) int { return cmp.Compare(m.frame, frame) })
}

// atOrBefore is the latest moment that is not after a frame, or nil.
func (s *snapshots) atOrBefore(frame int) *moment {
	if after, _ := s.search(frame + 1); after > 0 {
		return s.list[after-1]
	}
	return nil
}

func (s *snapshots) dropAfter(frame int) {
	after, _ := s.search(frame + 1)
	s.list = slices.Delete(s.list, after, len(s.list))
}

func (s *snapshots) bytes() (total int) {
	for i, m := range s.list {
		total += m.Bytes()
		if i > 0 && m.machine != s.list[i-1].machine {
			total += machineBytes
		}
	}
	return total
}

// thin drops snapshots until the rest fit the budget: each time the one that leaves the
// smallest gap for its distance from the present.
func (s *snapshots) thin(present, fps int) {
	for s.bytes() > s.budget {
		least, leastLoss := 0, 0.0
		for i := range s.list {
			if loss := s.loss(i, present, fps); i == 0 || loss < leastLoss {
				least, leastLoss = i, loss
			}
		}
		s.list = slices.Delete(s.list, least, least+1)
	}
}

func (s *snapshots) loss(i, present, fps int) float64 {
	const keep = 1 << 40
	m, before := s.list[i], 0
	if m.pinned || i == len(s.list)-1 {
		return keep + float64(m.frame)
	}
	if i > 0 {
		before = s.list[i-1].frame
	}
	// A seek within the last minute moves the present, so the thinning starts gently.
	minutes := math.Abs(float64(m.frame-present)) / float64(60*fps)
	return float64(s.list[i+1].frame-before) / min(max(minutes*minutes*minutes, 1), maxThinning)
}
