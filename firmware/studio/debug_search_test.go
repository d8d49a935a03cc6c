package studio_test

import "testing"

func TestALongSearchBackwardsLeavesTheStudioInCharge(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	u := newHome(t, "g.cart", header+`n=0
function _update()
 n+=1
 for i=1,50 do
  local m=n
 end
 if n==150 then breakpoint() end
end`).edit("g")
	u.Press("ctrl-r")
	u.Wait(160)
	u.Press("esc")
	u.goToLine(5)
	u.Press("shift-f9")
	u.Type("n==2\n")
	u.Press("shift-f8")
	u.wantQuestion("Searching")
	u.Press("esc")
	u.wantValue("n>2 and n<150", "true")
	for u.Press("shift-f8"); u.UI.Question() != ""; {
		u.Wait(1)
	}
	u.wantValue("n,i", "2, 50")
}
