package firmware_test

import (
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/saves"
)

func TestSaveSurvivesAKill(t *testing.T) {
	const variable = "FC_TEST_SAVES"
	if folder := os.Getenv(variable); folder != "" {
		game := start(t, `cartdata"game" function _update() local n=dget(0)+1 for i=0,63 do dset(i,n) end end`, console.Config{Saves: saves.Folder(folder)})
		for range 100_000 {
			game.play(1, "").Machine().Save()
			_, _ = os.Stdout.WriteString(".")
		}
		return
	}
	if testing.Short() {
		t.Skip("it starts processes")
	}
	folder := t.TempDir()
	for try := range 10 {
		saver := exec.Command(os.Args[0], "-test.run=^TestSaveSurvivesAKill$")
		saver.Env = append(os.Environ(), variable+"="+folder)
		progress, err := saver.StdoutPipe()
		if err == nil {
			err = saver.Start()
		}
		if err != nil {
			t.Fatal(err)
		}
		_, _ = progress.Read(make([]byte, 1))
		time.Sleep(time.Duration(try) * 700 * time.Microsecond)
		_, _ = saver.Process.Kill(), saver.Wait()

		game := runWithSaves(t, saves.Folder(folder), `printh(cartdata"game") printh(dget(0)>0 and dget(63)==dget(0))`)
		game.expect("true true")
		if game.warnings.Len() > 0 {
			t.Fatal(&game.warnings)
		}
	}
}
