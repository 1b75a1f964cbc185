package training

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// edit is one change to a sheet: a verb of this package, or Drop for a piece that has locked.
type edit struct {
	core.Action
	usedHold bool // first
	// The rest is for a lock.
	kind    rules.Kind
	facing  rules.Facing
	x, y    int8
	attack  uint8
	chained bool
}

func (e *edit) piece() rules.Piece {
	return rules.Piece{Kind: e.kind, Facing: e.facing, X: int(e.x), Y: int(e.y)}
}

const (
	// checkpointEvery trades memory against the edits that an undo makes again.
	checkpointEvery = 16
	longestStroke   = 100
)

// moment is a point in a history. Moments never change, so clones of a run share them. Most hold
// only their edit, which keeps a history about as small as the record that it comes from.
type moment struct {
	before *moment
	sheet  *Sheet // only at a checkpoint
	depth  int32
	stroke uint8 // how many moments before this one are undone with it
	edit   edit
}

// undone is a stack of the moments that undo has left.
type undone struct {
	moment *moment
	under  *undone
}

// history is every edit of a run. It is a value: a copy goes its own way.
type history struct {
	now    *moment
	future *undone
}

// add notes an edit, and the sheet that it has led to.
func (h *history) add(e edit, after *Sheet) {
	next := &moment{before: h.now, depth: h.now.depth + 1, edit: e}
	paints := h.now.edit.Verb == Paint || h.now.edit.Verb == PaintMore
	if e.Verb == PaintMore && paints && h.now.stroke < longestStroke {
		next.stroke = h.now.stroke + 1
	}
	if next.depth%checkpointEvery == 0 {
		next.sheet = new(*after)
	}
	h.now, h.future = next, nil
}

func (h *history) undo() bool {
	if h.now.before == nil {
		return false
	}
	h.future = &undone{h.now, h.future}
	for range h.now.stroke + 1 {
		h.now = h.now.before
	}
	return true
}

func (h *history) redo() bool {
	if h.future == nil {
		return false
	}
	h.now, h.future = h.future.moment, h.future.under
	return true
}

// restore sets a sheet to what it was at the moment.
func (m *moment) restore(s *Sheet, pages []Page) {
	if m.sheet != nil {
		*s = *m.sheet
		return
	}
	m.before.restore(s, pages)
	s.apply(&m.edit, pages)
}
