package rules

import (
	"slices"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

func duelSetup(t *testing.T, track string) core.Setup {
	t.Helper()
	setup, err := Versions().Latest().Complete(core.Setup{Mode: DuelMode, Seed: 3, Options: map[string]string{TrackOption: track}})
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func startDuel(t *testing.T, track string) *Duel {
	t.Helper()
	d, err := NewDuel(duelSetup(t, track))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// stillDuel returns a duel whose chains stand still on a straight track.
func stillDuel(t *testing.T, chains ...string) *Duel {
	t.Helper()
	d := &Duel{}
	for seat, chain := range chains {
		board := still(t, straight, chain)
		board.edition = &secondEdition
		board.Duelling = true
		board.Chains[0].halt = never
		d.Sides[seat].Board = board
	}
	return d
}

func (d *Duel) wait(ticks int) {
	for ; ticks > 0 && !d.Over(); ticks-- {
		d.Tick()
	}
}

const (
	comboChain = "....PBBRRBBGG"
	plainChain = "....PWWRRBBGG"
)

func TestAComboShovesTheRivalsChainAfterAWarning(t *testing.T) {
	d := stillDuel(t, comboChain, plainChain)
	rival := &d.Sides[1].Board.Chains[0]
	before := rival.Front()
	d.Sides[0].Board.shoot('R', 75)
	d.wait(3 * core.Second)
	want(t, "threat", d.Sides[1].Threat(), comboBalls)
	want(t, "front during the warning", rival.Front(), before)
	d.wait(WarningTicks + core.Second)
	want(t, "threat", d.Sides[1].Threat(), 0)
	want(t, "front", rival.Front(), before+comboBalls*diameter)
	want(t, "sent", d.Outcome(0).Figure("sent"), comboBalls)
}

func TestBurstsBlockBeforeTheySend(t *testing.T) {
	for _, c := range []struct {
		chain                string
		incoming, left, sent int
	}{
		{plainChain, 0, 0, 0},
		{plainChain, 5, 4, 0},
		{comboChain, 5, 1, 0},
		{comboChain, 2, 0, 2},
	} {
		d := stillDuel(t, c.chain, plainChain)
		d.Sides[0].receive(c.incoming)
		d.Sides[0].Board.shoot('R', 75)
		d.wait(3 * core.Second)
		want(t, "balls left on their way", d.Sides[0].Threat(), c.left)
		want(t, "balls sent", d.Sides[1].Threat(), c.sent)
	}
}

func TestAttacksInOneTickCrossEachOther(t *testing.T) {
	d := stillDuel(t, comboChain, comboChain)
	for _, side := range d.Sides {
		side.Board.shoot('R', 75)
	}
	d.wait(3 * core.Second)
	want(t, "threats", [2]int{d.Sides[0].Threat(), d.Sides[1].Threat()}, [2]int{comboBalls, comboBalls})
}

func TestBothSeatsAreDealtTheSameBallsHoweverTheyPlay(t *testing.T) {
	d := startDuel(t, "arena")
	d.wait(CountdownTicks)
	var chains, shots [2][]Color
	for range 12 * core.Second {
		d.Tick()
		for seat, side := range d.Sides {
			if slices.ContainsFunc(side.Board.Events, func(e Event) bool { return e.Kind == Entered }) {
				chains[seat] = append(chains[seat], side.Board.Chains[0].Balls[0].Color)
			}
		}
		for seat, side := range d.Sides {
			if d.Clock%(40+25*seat) == 0 {
				shots[seat] = append(shots[seat], side.Board.Current)
				d.Apply(core.Action{Verb: Fire, Seat: uint8(seat), A: Turn * 7 / 8})
			}
		}
	}
	for what, dealt := range map[string][2][]Color{"chains": chains, "shots": shots} {
		if n := min(len(dealt[0]), len(dealt[1])); n < 10 || !slices.Equal(dealt[0][:n], dealt[1][:n]) {
			t.Errorf("the %s are %v", what, dealt)
		}
	}
}

func TestNobodyFiresDuringTheCountdown(t *testing.T) {
	d := startDuel(t, AnyTrack)
	d.wait(CountdownTicks - 1)
	d.Apply(core.Action{Verb: Fire, A: 5})
	want(t, "shots", len(d.Sides[0].Board.Shots), 0)
	want(t, "angle", d.Sides[0].Board.Angle, 5)
	d.wait(1)
	d.Apply(core.Action{Verb: Fire, A: 5})
	want(t, "shots", len(d.Sides[0].Board.Shots), 1)
}

func TestHowADuelEnds(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(d *Duel)
		verdict Verdict
		places  [2]int
	}{
		"idle":     {func(*Duel) {}, ByHole, [2]int{1, 1}},
		"a volley": {func(d *Duel) { d.Sides[1].receive(30) }, ByHole, [2]int{1, 2}},
		"time": {func(d *Duel) {
			d.Clock = DuelTicks - 2*WarningTicks
			d.Sides[0].receive(9)
		}, ByTime, [2]int{2, 1}},
		"the leader leaves": {func(d *Duel) {
			d.Sides[1].receive(9)
			d.wait(2 * WarningTicks)
			d.Apply(core.Action{Verb: Leave})
		}, ByLeaving, [2]int{2, 1}},
	} {
		d := startDuel(t, "arena")
		c.arrange(d)
		d.wait(DuelTicks)
		want(t, name+": verdict", d.Verdict, c.verdict)
		want(t, name+": places", [2]int{d.Place(0), d.Place(1)}, c.places)
	}
}

func TestDuelTracksKeepToTheirPartOfTheField(t *testing.T) {
	mode, _ := Versions().Latest().Mode(DuelMode)
	for _, name := range mode.Options[0].Values[1:] {
		board := startDuel(t, name).Sides[0].Board
		want(t, "track", board.Level.Name, name)
		places := slices.Clone(board.Level.Track.Coins)
		for _, sample := range board.Chains[0].Curve.Samples {
			places = append(places, sample.Point)
		}
		outside := func(p tracks.Point) bool { return p.X < DuelLeft+diameter/2 || p.X > DuelLeft+DuelWidth-diameter/2 }
		if i := slices.IndexFunc(places, outside); i >= 0 {
			t.Errorf("%s reaches %v", name, places[i])
		}
	}
}

func TestADuelRefusesATrackWithTwoPaths(t *testing.T) {
	setup := duelSetup(t, "arena")
	shipped := tracks.Compacted()
	twins := shipped[slices.IndexFunc(shipped, func(f core.File) bool { return f.Name == "twins" })]
	setup.Files[slices.IndexFunc(setup.Files, func(f core.File) bool { return f.Name == "arena" })].Text = twins.Text
	if _, err := NewDuel(setup); err == nil || !strings.Contains(err.Error(), "one path") {
		t.Errorf("got %v", err)
	}
}
