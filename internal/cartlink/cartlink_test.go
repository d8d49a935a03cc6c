package cartlink_test

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fc/fc/internal/cartlink"
)

// version1 is a link as users have sent it. It must never change.
const version1 = "cart=1.H4sIAAAAAAACAytITSzKKeZKS1ZITiwqUTDkio_PKU2Mj-cqKMrMK9FQP7xSXZMLAIm4ED0lAAAA"

const pearls = "fc cart 1\n__lua__\nprint('é')\n"

func TestALinkOfVersion1OpensEvenAtTheEndOfASentence(t *testing.T) {
	for _, fragment := range []string{version1, version1 + ")."} {
		if name, content, err := cartlink.Decode(fragment); err != nil || name != "pearls" || string(content) != pearls {
			t.Errorf("got %q, %q and the error %v", name, content, err)
		}
	}
}

func TestANameComesBackOnlyIfItIsSafeForAFile(t *testing.T) {
	for name, want := range map[string]string{"my jeu-é": "my jeu-é", "../up": "shared", "a\nb": "shared", "<b>": "shared", "": "shared"} {
		fragment, err := cartlink.Encode(name, []byte(pearls))
		if err != nil {
			t.Fatal(err)
		}
		if got, content, err := cartlink.Decode(fragment); err != nil || got != want || string(content) != pearls {
			t.Errorf("%q came back as %q, with %q and the error %v", name, got, content, err)
		}
	}
}

func TestADamagedLinkNeverGivesAnotherCart(t *testing.T) {
	for i := len("cart="); i < len(version1); i++ {
		if _, _, err := cartlink.Decode(version1[:i]); err == nil {
			t.Errorf("the first %d characters were taken for a link", i)
		}
		// gzip does not check the time in its header, so some changes are harmless.
		if _, content, err := cartlink.Decode(version1[:i] + "Q" + version1[i+1:]); err == nil && string(content) != pearls {
			t.Errorf("a change at %d gives %q", i, content)
		}
	}
	if _, _, err := cartlink.Decode("cart=2.x"); err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("a later version gives the error %v", err)
	}
}

func TestALargeCartIsRefusedWithTheLimit(t *testing.T) {
	noise := make([]byte, 50_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for limit, content := range map[string][]byte{"the limit is 64000": noise, "4 MB": bytes.Repeat([]byte{0}, 5<<20)} {
		if _, err := cartlink.Encode("big", content); err == nil || !strings.Contains(err.Error(), limit) {
			t.Errorf("got the error %v, want %q", err, limit)
		}
	}
}
