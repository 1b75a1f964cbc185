package trainer

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/blocks/coach"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

// The effort of the two searches: the width of a beam, and a number of placements.
const adviceWidth, perfectLimit = 2000, 15_000_000

// advice is the moves that a search has found for the present position.
type advice struct {
	// from is botMove or perfectClear, or 0 for no advice. With no moves yet, the search is under way.
	from  tool
	moves []search.Move
	marks []view.Mark
	keys  string // of the first move
	// asked counts the questions and the changes of position, so that a late answer is dropped.
	asked int
}

// follow keeps the rest of the advice if its first move has been made, and otherwise drops it.
func (a *advice) follow(p *rules.Player, locked bool) {
	a.asked++
	if locked && len(a.moves) > 1 && p.Last.Piece.Canonical() == a.moves[0].Piece {
		a.show(p.Stack.Field, a.moves[1:])
	} else {
		a.from, a.moves = 0, nil
	}
}

// show marks all the moves at once. Each is drawn where it would lie if no rows were cleared before it.
func (a *advice) show(field rules.Field, moves []search.Move) {
	a.moves, a.marks, a.keys = moves, nil, ""
	rows := make([]int, 2*rules.Height) // where each row of the field is drawn
	for y := range rows {
		rows[y] = y
	}
	style := view.Due
	for _, move := range moves {
		cells := move.Piece.Cells()
		for i := range cells {
			cells[i].Y = rows[cells[i].Y]
		}
		a.marks, style = markCells(a.marks, cells, move.Piece.Kind, style), view.Planned
		field.Place(move.Piece)
		for y := field.Top - 1; y >= 0; y-- {
			if field.Rows[y] == rules.FullRow {
				rows = slices.Delete(rows, y, y+1)
			}
		}
		field.Collapse()
	}
}

// advise starts a search or, if its answer is on show, plays the first move of that.
func (v *practice) advise(from tool) {
	a, p := &v.advice, v.state.Player()
	v.easel.open, v.notice = false, ""
	switch {
	case p.Stage != rules.Falling:
		v.notice = "There is no piece in play."
	case slices.Contains(p.Stack.Rows[:], rules.FullRow):
		v.notice = "The field has a full row. Play a piece to clear it first."
	case a.from == from && (len(a.moves) == 0 || v.playAdvice()):
	default:
		v.ask(from)
	}
}

// playAdvice reports whether the keys can still make the first move.
func (v *practice) playAdvice() bool {
	position := coach.Question(v.state, rules.Previews)
	move, ok := position.MoveTo(v.advice.moves[0].Placement)
	revision := v.state.Revision
	for _, key := range move.Keys {
		if ok && v.state.Revision == revision { // under gravity the piece may lock early
			v.host.Act(core.Action{Verb: key})
		}
	}
	return ok
}

func (v *practice) ask(from tool) {
	a := &v.advice
	*a = advice{from: from, asked: a.asked + 1}
	asked, position := a.asked, coach.Question(v.state, coach.Lookahead)
	v.host.Think(func(ctx context.Context) func() {
		moves, failure := find(ctx, from, position)
		return func() {
			switch {
			case a.asked != asked:
			case failure != "":
				a.from, v.notice = 0, failure
			default:
				a.show(position.Field, moves)
				a.keys = v.keyNames(moves[0].Keys)
			}
		}
	})
}

// find returns some moves, or why it has none.
func find(ctx context.Context, from tool, position search.Position) (moves []search.Move, failure cell.Msg) {
	if from == botMove {
		position.Next = position.Next[:rules.Previews] // it sees what a player sees
		if move, ok := search.Best(ctx, position, search.Attack(), adviceWidth); ok {
			return []search.Move{move}, ""
		}
		return nil, "Every move tops out."
	}
	moves, err := search.PerfectClear(ctx, position, perfectLimit)
	switch {
	case errors.Is(err, search.ErrNoPerfectClear):
		return nil, "There is no perfect clear with this piece, the hold and the next ten."
	case err != nil:
		return nil, "The search found no perfect clear before it gave up."
	}
	return moves, ""
}

func (v *practice) keyNames(verbs []core.Verb) string {
	names := make([]string, len(verbs))
	for i, verb := range verbs {
		names[i] = v.host.Key(view.ControlOf(verb))
	}
	return strings.Join(names, " ")
}

func (v *practice) writeAdvice(w *writer) {
	a := &v.advice
	if len(a.moves) == 0 {
		w.say(w.T("Searching..."), ui.Label())
		return
	}
	move := &a.moves[0]
	if a.from == botMove {
		w.say(w.T("The bot's move"), ui.Strong(cell.Green))
	} else {
		w.say(w.Format("Perfect clear in {}", len(a.moves)), ui.Strong(cell.Green))
	}
	writeDue(w, v.state.Player(), move)
	if a.keys != "" {
		w.say(w.Format("Keys: {}", a.keys), ui.Label())
	}
	w.key(v.key(a.from), "plays it")
}

// writeDue says which piece goes next.
func writeDue(w *writer, p *rules.Player, move *search.Move) {
	text := cell.Msg("Place the {}.")
	switch needsHold := move.Hold && !p.HoldUsed; {
	case needsHold && move.Spin != rules.NoSpin:
		text = "Hold, then spin the {} in."
	case needsHold:
		text = "Hold, then place the {}."
	case move.Spin != rules.NoSpin:
		text = "Spin the {} in."
	}
	w.say(w.Format(text, move.Piece.Kind.Letter()), ui.Strong(view.Hue(move.Piece.Kind)))
}
