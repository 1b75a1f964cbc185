package mazes

// Version 1 of the rules reads mazes through this file too, so what it gives for some
// rows must never change.

// extent is how far a row of a file reaches.
type extent struct {
	marks  int  // without its trailing blanks
	typed  int  // with them
	walled bool // it starts with a wall
}

// usualWidth returns the width that the author meant. Editors trim rows that end
// in spaces, and a slip can make one too long, so neither the first row nor the
// longest will do. It is the commonest length of rows that start with a wall, or
// any greater length that several rows share.
func usualWidth(rows []extent) int {
	const several = 3
	all, walled := map[int]int{}, map[int]int{}
	commonest, shared, longest := 0, 0, 0
	for _, r := range rows {
		n := r.marks
		longest = max(longest, n)
		all[n]++
		if all[n] >= several {
			shared = max(shared, n)
		}
		if !r.walled {
			continue
		}
		walled[n]++
		if walled[n] > walled[commonest] || walled[n] == walled[commonest] && n > commonest {
			commonest = n
		}
	}
	if commonest == 0 {
		return longest
	}
	return max(commonest, shared)
}

// isGap reports whether the row is an empty line. A line of spaces is a corridor
// instead, even if they were not counted with care.
func (e extent) isGap(width int) bool { return e.marks == 0 && 3*e.typed < 2*width }

// misfit reports whether a row has the wrong length. A short row is taken to have
// lost trailing spaces, unless it starts with a wall and its neighbours are whole:
// then it is far more likely to have lost a mark.
func misfit(rows []extent, y, width int) bool {
	whole := func(y int) bool { return y < 0 || y >= len(rows) || rows[y].typed >= width }
	return rows[y].marks > width || rows[y].walled && !whole(y) && whole(y-1) && whole(y+1)
}
