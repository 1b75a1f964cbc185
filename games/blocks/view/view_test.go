package view_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/view"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/term/cell"
)

// session is a hosted run, with its rules at hand.
type session struct {
	*gametest.Player
	state *rules.State
	own   *rules.Player
}

// start returns a run with its first piece in play.
func start(tb testing.TB, mode rules.Mode) session {
	tb.Helper()
	p := gametest.Start(tb, blocks.Game(), core.Setup{Mode: string(mode), Seed: 1})
	state := p.State.(*rules.State)
	p.Wait(state.Wait)
	return session{p, state, state.Player(0)}
}

func (s session) send(kind games.InputKind, control games.Control) {
	s.View.Input(games.Input{Kind: kind, Control: control})
}

// shows fails unless the picture on a canvas has each of some texts.
func (s session) shows(t *testing.T, w, h int, texts ...string) {
	t.Helper()
	s.Draw(w, h)
	for _, text := range texts {
		if !strings.Contains(s.Grid.String(), text) {
			t.Errorf("no %q in\n%s", text, &s.Grid)
		}
	}
}

// clearFour drops an I beside four rows that lack only it.
func (s session) clearFour() {
	for range 4 {
		s.own.Stack.Raise(rules.Width - 1)
	}
	s.own.Piece = rules.Spawn(rules.I)
	s.Press(view.TurnRight, view.WallRight, view.Drop)
}

func TestWithoutReleasesATapIsOneStep(t *testing.T) {
	s := start(t, rules.Marathon)
	from := s.own.Piece
	s.Press(view.Left, view.Down)
	s.send(games.Repeat, view.Left)
	s.Wait(40)
	if want := from.Moved(-2, -1); s.own.Piece != want {
		t.Errorf("the piece is at %v, want %v", s.own.Piece, want)
	}
}

func TestHoldingTheDropKeyDropsAtMostOneMore(t *testing.T) {
	s := start(t, rules.Marathon)
	s.Press(view.Drop)
	s.Wait(40)
	s.Press(view.Drop) // a terminal's first repeat comes too late to be told from a tap
	for range 20 {
		s.Wait(2)
		s.send(games.Repeat, view.Drop)
	}
	if s.own.Pieces != 2 {
		t.Errorf("%d pieces dropped", s.own.Pieces)
	}
}

func TestWithReleasesTheRulesRepeat(t *testing.T) {
	s := start(t, rules.Marathon)
	s.HasReleases = true
	from := s.own.Piece
	s.send(games.Press, view.Right)
	s.send(games.Repeat, view.Right)
	s.Wait(10)
	s.send(games.Release, view.Right)
	s.Wait(20)
	if want := from.Moved(2, 0); s.own.Piece != want {
		t.Errorf("the piece is at %v, want %v", s.own.Piece, want)
	}
	steps := len(s.Steps)
	s.send(games.Release, view.Left)
	if len(s.Steps) != steps {
		t.Error("releasing a key that was not held was recorded")
	}
}

func TestClearsAreAnnounced(t *testing.T) {
	s := start(t, rules.Marathon)
	for range 3 {
		s.clearFour()
		s.Wait(12)
	}
	for _, size := range [][2]int{{80, 23}, {view.MinWidth, view.MinHeight}} {
		s.shows(t, size[0], size[1], "FOUR LINES", "BACK-TO-BACK", "COMBO 2", "PERFECT CLEAR", "LEVEL 2", "B2B")
	}
	if !slices.Contains(s.Heard, view.PerfectSound) || !slices.Contains(s.Heard, view.LevelSound) {
		t.Errorf("heard only %v", s.Heard)
	}
	s.Wait(view.BannerTicks)
	if strings.Contains(s.Text(), "COMBO") {
		t.Errorf("the announcement stays:\n%s", s.Text())
	}
}

func TestBestIsShownUntilPassed(t *testing.T) {
	s := start(t, rules.Marathon)
	s.own.Score = 12_340
	s.shows(t, 80, 23, "12,345")
	s.Press(view.Drop)
	s.shows(t, 80, 23, "NEW BEST")
	s.shows(t, view.MinWidth, view.MinHeight, "NEW BEST")
}

func TestMarathonOfferTakesAnAnswer(t *testing.T) {
	for answer, phase := range map[games.Control]rules.Phase{view.GoOn: rules.Playing, view.Finish: rules.Ended} {
		s := start(t, rules.Marathon)
		s.own.Lines = 149
		s.clearFour()
		s.Wait(12)
		s.shows(t, view.MinWidth, view.MinHeight, "MARATHON WON", "y yes   n no")
		s.Press(answer)
		if s.state.Phase != phase {
			t.Errorf("control %d led to phase %d", answer, s.state.Phase)
		}
	}
}

func TestEndingPlaysThenRests(t *testing.T) {
	s := start(t, rules.Marathon)
	for !s.Over() {
		s.Press(view.Drop)
	}
	heard := len(s.Heard)
	if s.View.Idle() == core.Never {
		t.Error("there is no ending")
	}
	s.Wait(view.EndingTicks)
	s.shows(t, 80, 23, "GAME OVER")
	if s.View.Idle() != core.Never || len(s.Heard) != heard {
		t.Errorf("Idle is %d, after sounds %v", s.View.Idle(), s.Heard[heard:])
	}
}

func TestOwnSeatIsOnTheLeft(t *testing.T) {
	s := start(t, rules.Versus)
	for seat, names := range [][2]string{{"one", "two"}, {"two", "one"}} {
		s.View = s.Game.NewView(s.State, seat, s.Player)
		own, rival := strings.Index(s.Text(), names[0]), strings.Index(s.Text(), names[1])
		if own < 0 || rival < own {
			t.Errorf("seat %d sees\n%s", seat, s.Text())
		}
	}
}

func TestThePieceIsAlwaysInSight(t *testing.T) {
	looks := gametest.Looks()
	for _, mode := range []rules.Mode{rules.Marathon, rules.Versus} {
		s := start(t, mode)
		s.Look = looks[len(looks)-1] // in monochrome, the falling piece alone is reversed
		if mode == rules.Versus {
			s.state.Player(1).Stage = rules.Waiting
		}
		for size, want := range map[[2]int]int{{40, 21}: 8, {44, 21}: 8, {80, 21}: 8, {80, 22}: 8, {80, 23}: 8, {160, 47}: 32} {
			for y := 16; y < 26; y++ {
				s.own.Piece = rules.Piece{Kind: rules.I, Facing: rules.East, X: 3, Y: y}
				s.Draw(size[0], size[1])
				seen := 0
				for _, c := range s.Grid.Cells() {
					if c.Attr&cell.Reverse != 0 {
						seen++
					}
				}
				if seen != want {
					t.Fatalf("%s at %v shows %d of the piece's %d cells:\n%s", mode, size, seen, want, &s.Grid)
				}
			}
		}
	}
}

func TestSmallestWindowKeepsWhatMatters(t *testing.T) {
	s := start(t, rules.Relaxed)
	s.shows(t, view.MinWidth, view.MinHeight, "HOLD", "NEXT", "Score", "Level", "Lines", "Time")
	s.own.Score = 123_456_789
	s.shows(t, view.MinWidth, view.MinHeight, "123,456k")
	start(t, rules.Versus).shows(t, view.MinWidth, view.MinHeight, "HOLD", "NEXT", "one", "two", "0/20")
}

// picture returns the cells of the picture on a canvas.
func (s session) picture(w, h int) []cell.Cell {
	s.Draw(w, h)
	return slices.Clone(s.Grid.Cells())
}

func TestAnnouncementsHideNoBlock(t *testing.T) {
	looks := gametest.Looks()
	s := start(t, rules.Versus)
	s.Look = looks[len(looks)-1]
	s.Look.Calm = true
	s.clearFour()
	s.state.Player(1).Stage = rules.Waiting
	s.shows(t, 80, 23, "FOUR LINES", "PERFECT CLEAR")
	for y := range 18 {
		s.own.Piece = rules.Piece{Kind: rules.O, X: 4, Y: y}
		blank := 0
		for _, c := range s.picture(80, 23) {
			if c.Attr&cell.Reverse != 0 && c.Rune == ' ' {
				blank++
			}
		}
		if blank != 8 {
			t.Fatalf("%d of the piece's 8 cells show:\n%s", blank, &s.Grid)
		}
	}
	s.own.Stage = rules.Waiting
	for range rules.Visible {
		s.own.Stack.Raise(0)
	}
	if got := strings.Count(s.Text(), strings.Repeat("#", 18)); got != rules.Visible {
		t.Errorf("%d rows of the stack are whole:\n%s", got, &s.Grid)
	}
}

func TestEachLevelHasItsOwnLandscape(t *testing.T) {
	s := start(t, rules.Marathon)
	for _, s.Look = range gametest.Looks()[:2] {
		seen := map[[23]cell.Cell]int{}
		for s.own.Level = 1; s.own.Level <= 15; s.own.Level++ {
			var leftEdge [23]cell.Cell
			cells := s.picture(80, 23)
			for y := range leftEdge {
				leftEdge[y] = cells[80*y]
			}
			if twin := seen[leftEdge]; twin != 0 {
				t.Errorf("levels %d and %d look alike", twin, s.own.Level)
			}
			seen[leftEdge] = s.own.Level
		}
	}
}

func TestCabinetShowsThePieceAndNoText(t *testing.T) {
	for _, size := range [][2]int{{18, 9}, {28, 14}, {38, 22}} {
		for _, look := range gametest.Looks() {
			s := start(t, rules.Marathon)
			s.Look = look
			s.clearFour()
			s.Wait(12)
			with := s.picture(size[0], size[1])
			if strings.ContainsFunc(s.Grid.String(), unicode.IsUpper) {
				t.Errorf("there is text in\n%s", &s.Grid)
			}
			s.own.Stage = rules.Waiting
			if top := 3 * size[0]; slices.Equal(with[:top], s.picture(size[0], size[1])[:top]) {
				t.Errorf("no piece shows at the top of\n%s", &s.Grid)
			}
		}
	}
}

func TestTheLongestAnnouncementFits(t *testing.T) {
	s := start(t, rules.Marathon)
	s.own.Events = rules.Locked | rules.LevelledUp
	s.own.Last = rules.Lock{
		Clear: rules.Clear{Lines: 2, Spin: rules.MiniSpin, BackToBack: true, Combo: 3, Perfect: true},
		Piece: rules.Piece{Kind: rules.T}, Gain: 1950,
	}
	s.View.Update(0)
	s.shows(t, 80, 23, "MINI T-SPIN DOUBLE", "BACK-TO-BACK", "COMBO 3", "PERFECT CLEAR", "+1,950", "LEVEL 1", "MARATHON")
}
