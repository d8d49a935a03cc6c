package vm

import (
	"errors"
	"slices"
)

// MaxTasks is the most started functions that can be waiting at once.
const MaxTasks = 256

// thread is a run of a function that can wait: Update, an object's movement
// function, or a started function. It holds frames only while it waits.
type thread struct {
	frames []frame
	// locals has the slots of those frames.
	locals []int32
	// delay counts down the frames until it resumes.
	delay int32
}

func (t *thread) waiting() bool { return len(t.frames) > 0 }

func (t *thread) clear() { t.frames, t.locals = t.frames[:0], t.locals[:0] }

var errCannotWait = errors.New("_Wait cannot be used here: collision, projectile and drawing functions, and those of _For_Each, must end at once")

// wait moves the frames above base into t.
func (m *VM) wait(site *Site, t *thread, base int) {
	delay := m.arguments(site)[0]
	if t == nil {
		m.fail(errCannotWait)
	}
	if m.err == nil && delay > 0 {
		t.frames, t.delay = append(t.frames[:0], m.frames[base:m.depth]...), delay
		t.locals = append(t.locals[:0], m.popLocals(base)...)
		m.setDepth(base)
	}
}

// resumeOrStart resumes t if it is waiting in f, and otherwise starts f afresh.
func (m *VM) resumeOrStart(t *thread, f *Function, o *object) error {
	if t.waiting() && t.frames[0].function == f {
		return m.resume(t)
	}
	t.clear()
	return m.start(f, o, asPlayer(o), nil, t)
}

// resume counts down a waiting thread's delay, and runs it when that is over.
func (m *VM) resume(t *thread) error {
	t.delay--
	if t.delay > 0 {
		return nil
	}
	count := len(t.frames)
	if m.depth+count > MaxDepth {
		return errTooDeep
	}
	copy(m.frames[m.depth:], t.frames)
	m.locals = append(m.locals, t.locals...)
	t.clear()
	return m.run(count, t)
}

// task is a thread that belongs to no object or callback, and is resumed once a frame.
type task struct {
	thread
	// root is the function that was started, or nil once the task is stopped.
	root *Function
}

var errTooManyTasks = errors.New("too many started functions are waiting at once")

func (m *VM) addTask(t *task) error {
	if len(m.tasks) == MaxTasks {
		return errTooManyTasks
	}
	m.tasks = append(m.tasks, t)
	return nil
}

func (m *VM) startTask(f *Function) {
	m.pass(m.runningSite(), f)
	if m.err == nil {
		m.fail(m.addTask(&task{root: f, thread: thread{frames: []frame{{function: f, current: m.top.current}}, locals: m.pushLocals(nil, f)}}))
	}
}

func (m *VM) stopTasks(f *Function) {
	for _, t := range m.tasks {
		if t.root == f {
			t.root = nil
		}
	}
}

// runAsTask runs a function now. If it waits, it goes on as a task.
func (m *VM) runAsTask(f *Function, o *object) error {
	_, err := m.runNow(f, o)
	return err
}

// runNow is runAsTask, and reports whether the function has run to its end.
func (m *VM) runNow(f *Function, o *object) (ended bool, err error) {
	var first thread
	if err := m.start(f, o, asPlayer(o), nil, &first); err != nil || !first.waiting() {
		return err == nil, err
	}
	return false, m.addTask(&task{root: f, thread: first})
}

// runTasks resumes each task, including those that start meanwhile.
func (m *VM) runTasks() error {
	for i := 0; i < len(m.tasks); i++ {
		if t := m.tasks[i]; t.root != nil {
			if err := m.resume(&t.thread); err != nil {
				return err
			}
		}
	}
	m.tasks = slices.DeleteFunc(m.tasks, func(t *task) bool { return t.root == nil || !t.waiting() })
	return nil
}

// rebind points a waiting thread at a new program's functions. If one of them
// has changed in more than its numbers, the thread cannot go on and is emptied.
func (t *thread) rebind(byName map[string]*Function) {
	for i := range t.frames {
		old := t.frames[i].function
		replacement := byName[old.Name]
		if replacement == nil || !sameShape(old, replacement) {
			t.clear()
			return
		}
		t.frames[i].function = replacement
	}
}

func sameShape(f, g *Function) bool {
	return f.Slots == g.Slots && slices.Equal(f.Locals, g.Locals) &&
		slices.EqualFunc(f.Code, g.Code, func(a, b Instruction) bool { return a.Op == b.Op && a.Then == b.Then })
}
