package editor

import (
	"slices"

	"github.com/runecade/runecade/games"
)

// historyBytes bounds the memory of a history. It is a hundred steps of the largest maze, and
// thousands of any other map.
const historyBytes = 4 << 20

// history is the states of a map that undo and redo move between.
type history struct {
	drafts []games.Draft
	at     int
	// gesture is the one that made the present state. It counts only while open.
	gesture int
	open    bool
}

func (h *history) present() games.Draft { return h.drafts[h.at] }

// record notes a new state, which takes the place of one that the same gesture made.
func (h *history) record(draft games.Draft, gesture int) {
	if !h.open || gesture != h.gesture {
		h.at++
	}
	h.drafts = append(slices.Delete(h.drafts, h.at, len(h.drafts)), draft)
	h.gesture, h.open = gesture, true

	const overhead = 64
	for i, bytes := h.at, 0; i > 0; i-- {
		bytes += h.drafts[i].Bytes() + overhead
		if bytes > historyBytes {
			h.drafts, h.at = slices.Delete(h.drafts, 0, i), h.at-i
			return
		}
	}
}

// step goes back for -1 and forward for 1, and reports whether it could.
func (h *history) step(by int) bool {
	if h.at+by < 0 || h.at+by >= len(h.drafts) {
		return false
	}
	h.at, h.open = h.at+by, false
	return true
}
