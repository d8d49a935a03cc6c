package lua

import "github.com/fc/fc/lua/internal/vm"

// CanResume reports whether a snapshot holds all of the call of Main or Call in which the frame
// has ended, either by a flip or for lack of fuel.
func (p *Program) CanResume(flipped bool) bool { return p.vm.CanResume(flipped) }

// Resume finishes that call in a program that has been restored from the snapshot. Its results are Main's.
func (p *Program) Resume() (loop bool, err error) {
	result, err := p.vm.FinishInvoke()
	return result.Same(vm.String(ranToEnd)), err
}

// SharedBySnapshots says that the names depend only on the code.
func (*names) SharedBySnapshots() {}
