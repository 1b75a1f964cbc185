package training

import (
	"math/bits"
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
)

// Goal is what one step of a task asks for.
type Goal uint8

// The goals. Up to SpinTriple the picture must be built. For the last two it is only one way.
const (
	Build   Goal = iota
	Finesse      // with the fewest presses
	// The T must clear one, two or three lines with a full spin.
	SpinSingle
	SpinDouble
	SpinTriple
	PerfectClear // within the picture's rows
	Dig          // all garbage, with as many pieces as the picture has
)

// IsFree reports whether any way to the goal counts.
func (g Goal) IsFree() bool { return g >= PerfectClear }

// SpinLines returns the lines that the T must clear, or 0.
func (g Goal) SpinLines() int {
	if g < SpinSingle || g > SpinTriple {
		return 0
	}
	return int(g-SpinSingle) + 1
}

// PictureRows is the height of a picture.
const PictureRows = 8

// Picture says where pieces belong, from the floor up. It has each kind once at most.
type Picture [PictureRows][rules.Width]rules.Kind

// Has reports whether a piece of some kind belongs anywhere.
func (p *Picture) Has(kind rules.Kind) bool {
	return slices.ContainsFunc(p[:], func(row [rules.Width]rules.Kind) bool { return slices.Contains(row[:], kind) })
}

// Shows reports whether a piece lies where it belongs.
func (p *Picture) Shows(piece rules.Piece) bool {
	cells := piece.Cells()
	return !slices.ContainsFunc(cells[:], func(c rules.Point) bool { return c.Y >= PictureRows || p[c.Y][c.X] != piece.Kind })
}

// Step is a part of a task.
type Step struct {
	Goal    Goal
	Picture Picture
	// Pieces and Rows are how many the picture has.
	Pieces, Rows int
}

// Task is a position, and what to make of it.
type Task struct {
	Start Position
	Steps []Step
}

func (t Task) mirror() Task {
	t.Start.mirror()
	t.Steps = slices.Clone(t.Steps)
	for i := range t.Steps {
		for y := range PictureRows {
			mirrorRow(&t.Steps[i].Picture[y])
		}
	}
	return t
}

// Verdict is what a piece did for a task.
type Verdict uint8

// The verdicts. All from Misplaced on are misses.
const (
	GoesOn Verdict = iota
	Passed
	Misplaced
	Unwanted     // the picture has no such piece
	ExtraPresses // in the right place
	NotSpun
	SpunEarly // before its rows were ready
	TooHigh
	Uneven // it walls off a gap that no pieces can fill
	OutOfPieces
	GivenUp
)

// IsMiss reports whether the task must be tried again.
func (v Verdict) IsMiss() bool { return v >= Misplaced }

// Attempt is a task under way. Copies of it are independent.
type Attempt struct {
	Position
	// Step is what is left of the present one. Its picture is blank once the player has gone
	// another way.
	Step
	// Later has the steps after it.
	Later []Step
}

// Begin returns an attempt at the task.
func (t Task) Begin() Attempt { return Attempt{t.Start, t.Steps[0], t.Steps[1:]} }

// Play locks a piece, and judges it. After a miss the attempt is of no further use.
func (a *Attempt) Play(piece rules.Piece, spin rules.Spin, useHold bool) Verdict {
	shown, wanted := a.Picture.Shows(piece), a.Picture.Has(piece.Kind)
	a.crossOff(piece, shown)
	if useHold {
		a.hold()
	}
	lines := a.play(piece)
	a.Pieces--
	a.Rows -= lines
	mustSpin := piece.Kind == rules.T && a.Goal.SpinLines() > 0
	switch {
	case a.Goal.IsFree():
		return a.judgeFreely()
	case !wanted:
		return Unwanted
	case !shown:
		return Misplaced
	case mustSpin && lines != a.Goal.SpinLines():
		return SpunEarly
	case mustSpin && spin != rules.FullSpin:
		return NotSpun
	case a.Pieces == 0:
		return a.nextStep()
	}
	return GoesOn
}

// crossOff takes a piece that is about to lock out of the picture, with the rows that it will clear.
func (a *Attempt) crossOff(piece rules.Piece, shown bool) {
	if !shown {
		a.Picture = Picture{}
		return
	}
	for _, c := range piece.Cells() {
		a.Picture[c.Y][c.X] = rules.None
	}
	field := a.Stack.Field
	field.Place(piece)
	for y := PictureRows - 1; y >= 0; y-- {
		if field.Rows[y] == rules.FullRow {
			_ = slices.Delete(a.Picture[:], y, y+1) // it blanks the top row
		}
	}
}

func (a *Attempt) judgeFreely() Verdict {
	switch {
	case a.Stack.Top == 0, a.Goal == Dig && a.Stack.GarbageRows() == 0:
		return a.nextStep()
	case a.Goal == PerfectClear && a.Stack.Top > a.Rows:
		return TooHigh
	case a.Goal == PerfectClear && a.hasUnevenGap():
		return Uneven
	case a.Pieces == 0:
		return OutOfPieces
	}
	return GoesOn
}

// hasUnevenGap reports whether no piece can ever cross between two columns, and the empty cells to
// the left of them are no multiple of four.
func (a *Attempt) hasUnevenGap() bool {
	for x := range rules.Width - 1 {
		empty, crossable := 0, false
		for _, row := range a.Stack.Rows[:a.Rows] {
			empty += bits.OnesCount16(uint16(^row) & (2<<x - 1))
			crossable = crossable || row>>x&3 == 0
		}
		if !crossable && empty%4 != 0 {
			return true
		}
	}
	return false
}

func (a *Attempt) nextStep() Verdict {
	if len(a.Later) == 0 {
		a.Picture = Picture{}
		return Passed
	}
	a.Step, a.Later = a.Later[0], a.Later[1:]
	return GoesOn
}
