package training

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// Sheet is all of a practice that undo brings back.
type Sheet struct {
	Position
	Pieces, Lines, Attack int
	// Page is the page that was opened last, and OnPage says that nothing has changed since.
	Page   int
	OnPage bool

	garbageRows int // added so far
}

// allows reports whether an action is an edit that makes sense, and would change something.
func (s *Sheet) allows(a core.Action, pages []Page) bool {
	switch a.Verb {
	case Paint, PaintMore:
		return a.A >= 0 && a.A < rules.Width*rules.Height && a.B >= 0 && a.B <= int32(rules.Garbage) &&
			s.Stack.Kinds[a.A/rules.Width][a.A%rules.Width] != rules.Kind(a.B)
	case SetHold:
		return a.A >= 0 && a.A < int32(rules.Garbage)
	case AddGarbage:
		return s.Stack.Top < rules.Visible
	case ClearField:
		return s.Stack.Top > 0
	case GoToPage:
		return a.A >= 0 && int(a.A) < len(pages)
	}
	return a.Verb == SetQueue || a.Verb == Mirror
}

func (s *Sheet) apply(e *edit, pages []Page) {
	wasOnPage := s.OnPage
	s.OnPage = false
	if e.usedHold {
		s.hold()
	}
	switch e.Verb {
	case rules.Drop:
		s.lock(e)
		if wasOnPage && s.Page+1 < len(pages) && pages[s.Page].isPlayedBy(e.piece()) {
			chained, combo := s.Chained, s.Combo
			s.open(pages, s.Page+1)
			s.Chained, s.Combo = chained, combo
		}
	case Paint, PaintMore:
		s.paint(int(e.A%rules.Width), int(e.A/rules.Width), rules.Kind(e.B))
	case SetQueue:
		s.Queue.choose(unpackQueue(e.Action))
	case SetHold:
		s.Held = rules.Kind(e.A)
	case Mirror:
		s.mirror()
	case AddGarbage:
		random := core.NewRand(s.Queue.seed, firstGarbageStream+uint64(s.garbageRows))
		s.Stack.Raise(random.Intn(rules.Width))
		s.garbageRows++
	case ClearField:
		s.Arrangement = rules.Arrangement{Held: s.Held}
	case GoToPage:
		s.open(pages, int(e.A))
	}
}

func (s *Sheet) lock(e *edit) {
	lines := s.play(e.piece())
	s.Pieces++
	s.Lines += lines
	s.Attack += int(e.attack)
	s.Chained = e.chained
	s.Combo++
	if lines == 0 {
		s.Combo = 0
	}
}

func (s *Sheet) open(pages []Page, number int) {
	s.Position, s.Page, s.OnPage = pages[number].Position, number, true
}

// isPlayedBy reports whether a piece lies where the page has its own.
func (p *Page) isPlayedBy(piece rules.Piece) bool {
	cells := piece.Cells()
	return p.Piece == piece.Kind && !slices.ContainsFunc(cells[:], func(c rules.Point) bool { return !slices.Contains(p.Cells[:], c) })
}
