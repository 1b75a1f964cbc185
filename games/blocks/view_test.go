package blocks

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/term/cell"
)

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
	s.Press(turnRight, wallRight, drop)
}

func TestWithoutReleasesATapIsOneStep(t *testing.T) {
	s := start(t, rules.Marathon)
	from := s.own.Piece
	s.Press(left, down)
	s.send(games.Repeat, left)
	s.Wait(40)
	if want := from.Moved(-2, -1); s.own.Piece != want {
		t.Errorf("the piece is at %v, want %v", s.own.Piece, want)
	}
}

func TestHoldingTheDropKeyDropsAtMostOneMore(t *testing.T) {
	s := start(t, rules.Marathon)
	s.Press(drop)
	s.Wait(40)
	s.Press(drop) // a terminal's first repeat comes too late to be told from a tap
	for range 20 {
		s.Wait(2)
		s.send(games.Repeat, drop)
	}
	if s.own.Pieces != 2 {
		t.Errorf("%d pieces dropped", s.own.Pieces)
	}
}

func TestWithReleasesTheRulesRepeat(t *testing.T) {
	s := start(t, rules.Marathon)
	s.HasReleases = true
	from := s.own.Piece
	s.send(games.Press, right)
	s.send(games.Repeat, right)
	s.Wait(10)
	s.send(games.Release, right)
	s.Wait(20)
	if want := from.Moved(2, 0); s.own.Piece != want {
		t.Errorf("the piece is at %v, want %v", s.own.Piece, want)
	}
	steps := len(s.Steps)
	if s.send(games.Release, left); len(s.Steps) != steps {
		t.Error("releasing a key that was not held was recorded")
	}
}

func TestClearsAreAnnounced(t *testing.T) {
	s := start(t, rules.Marathon)
	for range 3 {
		s.clearFour()
		s.Wait(12)
	}
	for _, size := range [][2]int{{80, 23}, {minWidth, minHeight}} {
		s.shows(t, size[0], size[1], "FOUR LINES", "BACK-TO-BACK", "COMBO 2", "PERFECT CLEAR", "LEVEL 2", "B2B")
	}
	if !slices.Contains(s.Heard, perfectSound) || !slices.Contains(s.Heard, levelSound) {
		t.Errorf("heard only %v", s.Heard)
	}
	if s.Wait(bannerTicks); strings.Contains(s.Text(), "COMBO") {
		t.Errorf("the announcement stays:\n%s", s.Text())
	}
}

func TestBestIsShownUntilPassed(t *testing.T) {
	s := start(t, rules.Marathon)
	s.own.Score = 12_340
	s.shows(t, 80, 23, "12,345")
	s.Press(drop)
	s.shows(t, 80, 23, "NEW BEST")
	s.shows(t, minWidth, minHeight, "NEW BEST")
}

func TestMarathonOfferTakesAnAnswer(t *testing.T) {
	for answer, phase := range map[games.Control]rules.Phase{goOn: rules.Playing, finish: rules.Ended} {
		s := start(t, rules.Marathon)
		s.own.Lines = 149
		s.clearFour()
		s.Wait(12)
		s.shows(t, minWidth, minHeight, "MARATHON WON", "y yes   n no")
		if s.Press(answer); s.state.Phase != phase {
			t.Errorf("control %d led to phase %d", answer, s.state.Phase)
		}
	}
}

func TestEndingPlaysThenRests(t *testing.T) {
	s := start(t, rules.Marathon)
	for !s.Over() {
		s.Press(drop)
	}
	heard := len(s.Heard)
	if s.View.Idle() == core.Never {
		t.Error("there is no ending")
	}
	s.Wait(endingTicks)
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
		s.state.Player(1).Stage = rules.Waiting
		for size, want := range map[[2]int]int{{40, 21}: 8, {44, 21}: 8, {80, 21}: 8, {80, 22}: 8, {80, 23}: 8, {160, 47}: 32} {
			for y := 16; y < 26; y++ {
				s.own.Piece = rules.Piece{Kind: rules.I, Facing: rules.East, X: 3, Y: y}
				s.Draw(size[0], size[1])
				seen := 0
				for _, c := range s.Grid.Cells {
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
	s.shows(t, minWidth, minHeight, "HOLD", "NEXT", "Score", "Level", "Lines", "Time")
	s.own.Score = 123_456_789
	s.shows(t, minWidth, minHeight, "123,456k")
	start(t, rules.Versus).shows(t, minWidth, minHeight, "HOLD", "NEXT", "one", "two", "0/20")
}
