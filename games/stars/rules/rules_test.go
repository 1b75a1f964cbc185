package rules

import (
	"errors"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
)

// start begins a run, on a board whose rows are given as words if there is one.
func start(t *testing.T, mode, rows string) *State {
	t.Helper()
	s, err := New(setupOf(mode, rows))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func setupOf(mode, rows string) core.Setup {
	campaign := Campaign{BombGroup: 4, ShuffleLeft: 1, MaxItems: 2, Levels: []Level{{1000, 5}, {900_000, 7}}}
	setup := core.Setup{Mode: mode, Seed: 1, Options: map[string]string{ColorsOption: "5"}, Files: []core.File{campaign.File()}}
	if rows != "" {
		setup.Map = &core.File{Text: strings.ReplaceAll(rows, " ", "\n")}
	}
	return setup
}

func (s *State) at(verb core.Verb, x, y int) { s.Apply(ActionAt(verb, Point{x, y})) }
func (s *State) do(verb core.Verb)           { s.Apply(core.Action{Verb: verb}) }

func (s *State) sweepOut() {
	for s.Phase == Sweeping {
		s.Tick()
	}
}

func (s *State) playOut() {
	for p, ok := s.Board.FirstMove(); ok; p, ok = s.Board.FirstMove() {
		s.Apply(ActionAt(Pop, p))
	}
}

func wantBoard(t *testing.T, s *State, rows string) {
	t.Helper()
	if got := strings.Join(strings.Fields(s.Board.String()), " "); got != rows {
		t.Fatalf("the board is %q, want %q", got, rows)
	}
}

func TestPopInEachMode(t *testing.T) {
	for mode, want := range map[string]struct {
		rows  string
		score int
	}{
		Classic:  {"..3 2.3 4.5", 16},
		Timed:    {"..3 2.3 4.5", 16},
		Levels:   {".3. 23. 45.", 80},
		SameGame: {".3. 23. 45.", 4},
	} {
		s := start(t, mode, "213 113 415")
		s.at(Pop, 1, 0)
		wantBoard(t, s, want.rows)
		if s.Score != want.score {
			t.Errorf("%s scores %d, want %d", mode, s.Score, want.score)
		}
	}
}

func TestClosingOption(t *testing.T) {
	setup := setupOf(Classic, "213 213")
	setup.Options[CloseOption] = "on"
	s, _ := New(setup)
	s.at(Pop, 1, 1)
	wantBoard(t, s, "23. 23.")
}

func TestSenselessActionsChangeNothing(t *testing.T) {
	s := start(t, Levels, "12. 211")
	before := s.Position
	for _, p := range []Point{{0, 0}, {0, 1}, {2, 1}, {-1, 0}, {0, 32}, {1 << 30, 0}} {
		s.Apply(ActionAt(Pop, p))
		s.Apply(ActionAt(Bomb, p))
	}
	for _, verb := range []core.Verb{Shuffle, Finish, Undo, Redo, Retry, 200} {
		s.do(verb)
	}
	if s.Position != before || s.Assisted || s.Phase != Playing {
		t.Errorf("the run changed:\n%s", &s.Board)
	}
}

func TestEndScores(t *testing.T) {
	for left, want := range []int{2000, 1980, 1920, 1820, 1680, 1500, 1280, 1020, 720, 380, 0, 0} {
		if got := Bonus.End(&Counts{1: int16(left)}); got != want {
			t.Errorf("the bonus for %d left is %d, want %d", left, got, want)
		}
	}
	for left, want := range map[Counts]int{{}: 1000, {1: 5, 2: 4}: -13, {1: 1, 3: 2}: 0} {
		if got := Penalty.End(&left); got != want {
			t.Errorf("%v ends with %d, want %d", left, got, want)
		}
	}
}

func TestMapsSettleAndNeedAMove(t *testing.T) {
	wantBoard(t, start(t, Classic, "1.2 ... 1.."), "... 1.. 1.2")
	wantBoard(t, start(t, SameGame, "1.2 ... 1.."), "... 1.. 12.")
	if _, err := New(setupOf(Classic, "121 212")); !errors.Is(err, ErrNoMove) {
		t.Errorf("got %v", err)
	}
}

func TestUndoRedoRetry(t *testing.T) {
	s := start(t, Classic, "112233")
	s.at(Pop, 0, 0)
	s.at(Pop, 2, 0)
	s.do(Undo)
	wantBoard(t, s, "..2233")
	if s.Score != 4 || !s.Assisted {
		t.Fatalf("after undo: %+v", s.Outcome(0))
	}
	s.do(Redo)
	s.at(Pop, 4, 0)
	s.do(Retry) // even during the sweep
	wantBoard(t, s, "112233")
	if s.Score != 0 || s.Phase != Playing {
		t.Fatalf("after retry: phase %d, %+v", s.Phase, s.Outcome(0))
	}
	s.at(Pop, 4, 0)
	s.do(Redo)
	wantBoard(t, s, "1122..")
}

func TestOnlyAssistsMarkARun(t *testing.T) {
	s := start(t, Classic, "")
	s.at(Aim, 1, 1)
	if s.Assisted {
		t.Error("aiming marked the run")
	}
	s.do(Hint)
	if !s.Outcome(0).Assisted {
		t.Error("a hint did not mark the run")
	}
}

func TestItemsAndLevels(t *testing.T) {
	s := start(t, Levels, "11112324")
	s.at(Pop, 0, 0)
	if s.Bombs != 1 || s.Phase != Stuck {
		t.Fatalf("%d bombs in phase %d, want one on offer", s.Bombs, s.Phase)
	}
	s.at(Bomb, 1, 0)
	wantBoard(t, s, "224.....")
	s.at(Pop, 0, 0)
	s.sweepOut()
	if s.Level != 2 || s.Score != 80+20+1980 || s.Bombs != 0 || s.Shuffles != 1 || s.Assisted {
		t.Fatalf("%d bombs, %d shuffles, %+v", s.Bombs, s.Shuffles, s.Outcome(0))
	}
	if counts := s.Board.Counts(); counts[7] == 0 || counts[8] > 0 || s.Can(Undo) {
		t.Fatalf("level 2 has %v; undo %v", counts, s.Can(Undo))
	}
	s.playOut()
	s.do(Finish)
	s.sweepOut()
	if !s.Over() || s.Won || s.Level != 2 {
		t.Errorf("a missed target gave %+v", s.Outcome(0))
	}
}

func TestLastLevelWins(t *testing.T) {
	setup := setupOf(Levels, "11")
	setup.Files = []core.File{(&Campaign{Levels: []Level{{2020, 5}}}).File()}
	s, _ := New(setup)
	s.at(Pop, 0, 0)
	s.sweepOut()
	if !s.Over() || !s.Won {
		t.Errorf("meeting the target exactly gave %+v", s.Outcome(0))
	}
}

func TestShuffleKeepsTheStarsAndLeavesAMove(t *testing.T) {
	for _, rows := range []string{"1234561", "1 2 3 1", "4... 2... 1324"} {
		for seed := range uint64(200) {
			board, _ := ParseBoard(strings.ReplaceAll(rows, " ", "\n"), true)
			before, random := board, core.NewRand(seed, 0)
			board.shuffle(&random)
			if !board.HasMove() || board.Counts() != before.Counts() || board.Height(0) != before.Height(0) {
				t.Fatalf("seed %d turned %q into\n%s", seed, rows, &board)
			}
		}
	}
}

func TestClockStopsBetweenBoards(t *testing.T) {
	s := start(t, Timed, "112")
	s.at(Pop, 0, 0)
	s.sweepOut()
	if s.Level != 2 || s.Board.Left() != 100 {
		t.Fatalf("board %d has %d stars", s.Level, s.Board.Left())
	}
	ticks := 0
	for ; !s.Over(); ticks++ {
		s.Tick()
	}
	if ticks != 7200 || s.Score != 4 {
		t.Errorf("ended after %d ticks with %d", ticks, s.Score)
	}
}

func TestHurryingASweepKeepsTheScore(t *testing.T) {
	s := start(t, SameGame, "")
	s.playOut()
	hurried := s.Clone().(*State)
	hurried.do(Finish)
	hurried.do(Finish)
	s.sweepOut()
	if !hurried.Over() || hurried.Score != s.Score {
		t.Errorf("over %v with %d, want %d", hurried.Over(), hurried.Score, s.Score)
	}
}

func TestBadLevelTables(t *testing.T) {
	const items = "bomb 10 shuffle 3 hold 3\n"
	for _, text := range []string{
		"", items, "bomb 1 shuffle 1 hold 99\n1 5\n", items + "1 0\n", items + "1 10\n", items + "-1 5\n",
		items + "99999999999 5\n", items + "x\n", items + strings.Repeat("1 5\n", 100),
	} {
		setup := setupOf(Levels, "")
		setup.Files[0].Text = text
		if _, err := New(setup); err == nil {
			t.Errorf("accepted %.50q", text)
		}
	}
}

func TestRandomPlayKeepsBoardsSettled(t *testing.T) {
	for seed := range uint64(50) {
		random, closing := core.NewRand(seed, 0), seed%2 == 0
		side := 2 + random.Intn(11)
		z := Puzzle{Size{side, side}.Random(&random, 2+random.Intn(8)), Squares, closing}
		for moves := z.Board.Moves(); len(moves) > 0; moves = z.Board.Moves() {
			left := z.Board.Left()
			points, ok := z.Pop(moves[random.Intn(len(moves))])
			n := left - z.Board.Left()
			if settled, err := ParseBoard(z.Board.String(), closing); !ok || points != n*n || err != nil || settled != z.Board {
				t.Fatalf("seed %d: %d points for %d stars, %v:\n%s", seed, points, n, err, &z.Board)
			}
		}
	}
}
