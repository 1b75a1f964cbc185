package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/tracks"
)

// The option of a duel.
const (
	TrackOption = "track"
	// AnyTrack lets the seed choose.
	AnyTrack = "any"
)

// The shipped tracks of a duel keep to this part of the field, so that two fit side by side.
const (
	DuelLeft  = 3 * diameter
	DuelWidth = 13 * diameter
)

const (
	// CountdownTicks pass before the first shot, while the chains roll in.
	CountdownTicks = 3 * core.Second
	// StageTicks pass between two rises of the speed.
	StageTicks = 30 * core.Second
	// DuelTicks is the longest that a duel lasts. Then the shorter chain wins.
	DuelTicks = 6 * 60 * core.Second

	stagesPerColor = 3
)

// Verdict is how a duel ended.
type Verdict uint8

// The verdicts.
const (
	Undecided Verdict = iota
	ByHole
	ByLeaving
	ByTime
)

// Duel is a match between two players, each on a copy of one track.
type Duel struct {
	Sides [2]Side
	// Clock is the ticks played. It is below 0 during the countdown.
	Clock   int
	Verdict Verdict
	// Seed is the set-up's, from which bots take their own luck.
	Seed uint64

	opening Level
}

// Side is one player's half of a duel.
type Side struct {
	Board *State
	// Incoming is what the rival has sent and has not yet arrived, oldest first.
	Incoming []Volley
	// Sent and Blocked count balls over the whole duel.
	Sent, Blocked int
	// Lost says that the chain has reached the hole, or that the player has left.
	Lost bool
}

// NewDuel starts a duel from the files that [Prepare] added.
func NewDuel(setup core.Setup) (*Duel, error) {
	ladder, err := readLadder(setup)
	if err != nil {
		return nil, err
	}
	course, err := chooseCourse(setup, ladder)
	if err != nil {
		return nil, err
	}
	row := ladder[course]
	row.settings.Boss = NoBoss
	d := &Duel{Clock: -CountdownTicks, Seed: setup.Seed, opening: row.level()}
	if track := d.opening.Track; track.Loop || track.Slides() || len(track.Pads) > 0 || len(track.Paths) > 1 {
		return nil, core.Errorf("track %q: a duel needs one path with a hole, and a shooter that stays in its place", row.settings.Name)
	}
	for seat := range d.Sides {
		board := newState(setup, []ladderRow{row})
		board.Duelling, board.Lives = true, 1
		board.begin()
		d.Sides[seat].Board = board
	}
	return d, nil
}

func chooseCourse(setup core.Setup, ladder []ladderRow) (int, error) {
	name := setup.Options[TrackOption]
	if name == AnyTrack {
		random := core.NewRand(setup.Seed, uint64(luckKinds))
		return random.Intn(len(ladder)), nil
	}
	course := slices.IndexFunc(ladder, func(row ladderRow) bool { return row.settings.Name == name })
	if course < 0 {
		return 0, core.Errorf("the ladder has no track %q", name)
	}
	return course, nil
}

// Apply implements [core.State].
func (d *Duel) Apply(action core.Action) {
	for _, side := range d.Sides {
		side.Board.Events = side.Board.Events[:0]
	}
	if int(action.Seat) >= len(d.Sides) {
		return
	}
	side := &d.Sides[action.Seat]
	switch {
	case action.Verb == Leave:
		side.Lost, d.Verdict = true, ByLeaving
	case action.Verb == Fire && d.Clock < 0:
		side.Board.Apply(core.Action{Verb: Aim, A: action.A})
	case action.Verb <= Swap:
		side.Board.Apply(action)
	}
}

// Tick implements [core.State]. Each step is done for both sides before the next, so that
// neither seat comes first.
func (d *Duel) Tick() {
	d.Clock++
	var sent [2]int
	for seat := range d.Sides {
		side := &d.Sides[seat]
		side.Board.Tick()
		sent[seat] = side.answerBursts()
		side.tickIncoming()
	}
	for seat := range d.Sides {
		side := &d.Sides[seat]
		side.receive(sent[1-seat])
		if d.Clock > 0 && d.Clock%StageTicks == 0 {
			d.speedUp(side.Board)
		}
		if side.Board.Phase != Playing {
			side.Lost, d.Verdict = true, ByHole
		}
	}
	if d.Verdict == Undecided && d.Clock >= DuelTicks {
		d.Verdict = ByTime
	}
}

// speedUp takes a board to the next stage. Each adds more speed than the one before.
func (d *Duel) speedUp(board *State) {
	stage := d.Clock / StageTicks
	board.Number = stage + 1
	board.Level.Speed = d.opening.Speed * (100 + 5*stage + 6*stage*stage) / 100
	board.Level.Colors = min(d.opening.Colors+stage/stagesPerColor, tracks.MaxColors)
	board.emit(Event{Kind: SpedUp})
}

// Over implements [core.State].
func (d *Duel) Over() bool { return d.Verdict != Undecided }

// Place returns 1 for a seat that leads or is level, and otherwise 2. Until a seat has lost,
// the lead is with the chain that is further from its hole.
func (d *Duel) Place(seat int) int {
	own, rival := &d.Sides[seat], &d.Sides[1-seat]
	behind := own.Board.Chains[0].Front() > rival.Board.Chains[0].Front()
	if own.Lost || rival.Lost {
		behind = !rival.Lost
	}
	if behind {
		return 2
	}
	return 1
}

// Outcome implements [core.State].
func (d *Duel) Outcome(seat int) core.Outcome {
	side := &d.Sides[seat]
	t := side.Board.stats
	return core.Outcome{
		Score: side.Board.Score, Level: side.Board.Number,
		Place: d.Place(seat), Out: side.Lost, Won: d.Over() && d.Place(1-seat) > 1,
		Figures: []core.Figure{
			{Name: "sent", Value: side.Sent},
			{Name: "blocked", Value: side.Blocked},
			{Name: "burst", Value: t.burst},
			{Name: "combo", Value: t.combo},
			{Name: "gaps", Value: t.gaps},
			{Name: "time", Value: max(d.Clock, 0)},
		},
	}
}

// Clone implements [core.State].
func (d *Duel) Clone() core.State {
	clone := *d
	for seat, side := range d.Sides {
		clone.Sides[seat].Board = side.Board.Clone().(*State)
		clone.Sides[seat].Incoming = slices.Clone(side.Incoming)
	}
	return &clone
}
