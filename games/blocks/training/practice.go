package training

import (
	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

// Gravities returns the speeds to choose from, in milliseconds a row. The last is instant.
func Gravities() [9]int { return [...]int{rules.NoGravity, 2000, 1000, 500, 250, 100, 50, 17, 0} }

// Practice is a run in which the player arranges the position, and can undo anything. It goes on
// after a top-out, and ends only with Finish. It implements [core.State].
type Practice struct {
	hand
	Sheet Sheet
	// Pages are those of the map, or one empty page. They never change.
	Pages   []Page
	Gravity int // an index into Gravities
	// Revision grows whenever a piece is dealt, by a lock or by any other change to the sheet.
	Revision int

	history  history
	finished bool
}

// NewPractice starts a run.
func NewPractice(setup core.Setup) (*Practice, error) {
	pages, err := readPages(setup)
	if err != nil {
		return nil, err
	}
	p := &Practice{hand: hand{Solo: rules.NewSolo(PracticeMode, setup.Seed)}, Pages: pages}
	p.Sheet.open(pages, 0)
	p.history.now = &moment{sheet: new(p.Sheet)}
	p.redeal()
	return p, nil
}

func (p *Practice) redeal() {
	p.Revision++
	p.Player().Pieces = p.Sheet.Pieces
	p.deal(&p.Sheet.Position)
}

// Apply implements [core.State].
func (p *Practice) Apply(a core.Action) {
	if a.Seat != 0 {
		p.Player().Events = 0
		return
	}
	p.steer(a)
	switch gravities := Gravities(); {
	case p.hasLocked():
		p.noteLock()
	case a.Verb == rules.Finish:
		p.finished = true
	case a.Verb == SetGravity && a.A >= 0 && int(a.A) < len(gravities):
		p.Gravity = int(a.A)
		p.SetGravity(gravities[a.A])
	case a.Verb == Undo:
		p.undo()
	case a.Verb == Redo:
		p.redo()
	case p.Sheet.allows(a, p.Pages):
		p.change(edit{Action: a})
	}
}

// undo takes back a hold or, failing that, the last edit.
func (p *Practice) undo() {
	if !p.usedHold && p.history.undo() {
		p.history.now.restore(&p.Sheet, p.Pages)
	}
	p.redeal()
}

func (p *Practice) redo() {
	if p.history.redo() {
		p.history.now.restore(&p.Sheet, p.Pages)
		p.redeal()
	}
}

// CanUndo reports whether there is anything to take back.
func (p *Practice) CanUndo() bool { return p.usedHold || p.history.now.before != nil }

// CanRedo reports whether anything has been taken back since the last edit.
func (p *Practice) CanRedo() bool { return p.history.future != nil }

func (p *Practice) change(e edit) {
	e.usedHold = p.usedHold
	p.Sheet.apply(&e, p.Pages)
	p.history.add(e, &p.Sheet)
	p.redeal()
}

func (p *Practice) noteLock() {
	last := &p.Player().Last
	p.change(edit{
		Action: core.Action{Verb: rules.Drop},
		kind:   last.Piece.Kind, facing: last.Piece.Facing, x: int8(last.Piece.X), y: int8(last.Piece.Y),
		attack: uint8(last.Attack()), chained: p.Player().Chained,
	})
}

// Tick implements [core.State].
func (p *Practice) Tick() {
	p.Solo.Tick()
	if p.hasLocked() {
		p.noteLock()
	}
}

// Over implements [core.State].
func (p *Practice) Over() bool { return p.finished }

// Outcome implements [core.State]. The score is the attack.
func (p *Practice) Outcome(int) core.Outcome {
	return core.Outcome{Score: p.Sheet.Attack, Level: 1, Won: p.finished, Figures: []core.Figure{
		{Name: "pieces", Value: p.Sheet.Pieces},
		{Name: "lines", Value: p.Sheet.Lines},
	}}
}

// Clone implements [core.State].
func (p *Practice) Clone() core.State {
	clone := *p
	clone.Solo = p.Solo.Clone()
	return &clone
}
