package objects_test

import (
	"strings"
	"testing"
)

func TestRenamingFollowsATriggersKind(t *testing.T) {
	const text = "[object.bat]\nsprite = 1\n[level.a]\ntriggers = [{ box = [0, 0, 1, 1], lua = \"f\", kind = \"bat\" }]"
	r := open(t, text+"\n")
	r.Press("m")
	r.choose(-2)
	r.Type("owl\n")
	r.want(strings.ReplaceAll(text, "bat", "owl"))
}
