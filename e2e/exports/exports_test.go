package exports_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/e2e/internal/rig"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/internal/picturetest"
)

func TestMain(m *testing.M) { rig.Main(m) }

func require(t testing.TB, programs ...string) {
	t.Helper()
	if os.Getenv("FC_TEST_EXPORTS") == "" {
		t.Skip("make test-exports runs this")
	}
	rig.Require(t, programs...)
}

// export writes a cart to a new folder, with no compiler on the path, and returns the export's path.
func export(t testing.TB, cart, name string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), name)
	cmd := exec.Command(rig.Fcon(t), "export", cart, "-o", out)
	cmd.Env = []string{"FCON_PLAYERS=" + filepath.Join(rig.Root(t), "bin", "players")}
	rig.Output(t, cmd)
	return out
}

// isolated is a command in an empty folder, with an empty environment.
func isolated(t testing.TB, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{}
	return cmd
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	rig.Check(t, err)
	return data
}

func decode(t testing.TB, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	rig.Check(t, err)
	return picture
}

// playthrough is a bundled game and its input file in carts/testdata.
type playthrough struct {
	cart, input string
	frames      int
}

func playthroughs(t testing.TB) (all []playthrough) {
	t.Helper()
	for _, name := range carts.Names() {
		p := playthrough{cart: name, input: filepath.Join(rig.Root(t), "carts", "testdata", name+".input")}
		if _, err := os.Stat(p.input); err != nil {
			continue
		}
		recording, err := replay.Load(p.input)
		rig.Check(t, err)
		for tape := recording.Play(); !tape.Ended(); tape.Next() {
			p.frames++
		}
		all = append(all, p)
	}
	if len(all) == 0 {
		t.Fatal("no bundled game has an input file")
	}
	return all
}

// outcome is what a run ends with.
type outcome struct {
	picture image.Image
	sound   []byte
}

// runHeadless adds the flags of the playthrough to cmd, which may be a Windows program.
func (p playthrough) runHeadless(t testing.TB, cmd *exec.Cmd) outcome {
	t.Helper()
	cmd.Dir = t.TempDir()
	rig.Check(t, os.WriteFile(filepath.Join(cmd.Dir, "run.input"), read(t, p.input), 0o644))
	cmd.Args = append(cmd.Args, strings.Fields("--headless --input run.input --screenshot last.png --wav sound.wav --frames "+strconv.Itoa(p.frames))...)
	rig.Output(t, cmd)
	return outcome{decode(t, read(t, filepath.Join(cmd.Dir, "last.png"))), read(t, filepath.Join(cmd.Dir, "sound.wav"))}
}

// inConsole is the outcome in fcon itself.
func (p playthrough) inConsole(t testing.TB) outcome {
	t.Helper()
	return p.runHeadless(t, exec.Command(rig.Fcon(t), "run", p.cart))
}

func (got outcome) match(t testing.TB, want outcome) {
	t.Helper()
	if diff := picturetest.Diff(got.picture, want.picture); diff != "" {
		t.Errorf("%s; compare %s with the console's %s", diff, rig.SavePNG(t, got.picture), rig.SavePNG(t, want.picture))
	}
	if got.sound != nil && !bytes.Equal(got.sound, want.sound) {
		t.Error("the sound differs from the console's")
	}
}
