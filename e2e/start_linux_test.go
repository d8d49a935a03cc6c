package e2e_test

import (
	"os/exec"
	"syscall"
	"testing"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/e2e/internal/rig"
)

// BenchmarkStart times a whole process that runs one frame of each bundled
// game, and reports the most memory that any held. Linux never reports a
// child's peak as lower than this process's own memory.
func BenchmarkStart(b *testing.B) {
	fcon := rig.Fcon(b)
	for _, name := range carts.Names() {
		b.Run(name, func(b *testing.B) {
			var peakKB int64
			for b.Loop() {
				cmd := exec.Command(fcon, "run", "--headless", "--frames", "1", name)
				rig.Output(b, cmd)
				peakKB = max(peakKB, int64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss))
			}
			b.ReportMetric(float64(peakKB)*1024, "resident-bytes")
		})
	}
}
