package training

import (
	"slices"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/core"
)

const (
	// passTicks is how long a finished task stays in sight.
	passTicks = 40
	// missTicks keeps a drop that was already on its way from dismissing a miss.
	missTicks = 20
	// repeatGap is how many tasks come between a missed one and its return.
	repeatGap = 3
)

// Drill is a run of tasks against the clock. A missed task is tried again at once, and comes back
// later until it is passed at the first try. It implements [core.State].
type Drill struct {
	hand
	Name    string
	Attempt Attempt
	// Verdict is that of the last piece. Unless it is GoesOn, no piece is in play.
	Verdict Verdict
	// Wait is the ticks until the next task, or until a miss can be dismissed.
	Wait int
	// Miss is the last one of the present task. It is GoesOn during a first try.
	Miss     Verdict
	MissedBy rules.Lock

	Misses int
	// Clean counts the tasks that were never missed.
	Clean int
	// Revision grows with every change to the attempt.
	Revision int

	tasks   []Task  // never changed
	pending []round // the present one first
}

type round struct {
	task   int
	missed bool
}

// NewDrill starts a run.
func NewDrill(setup core.Setup) (*Drill, error) {
	name := setup.Options[DrillOption]
	text, err := setup.File(name)
	if err != nil {
		return nil, err
	}
	course, err := ParseCourse(text)
	if err != nil {
		return nil, core.InFile(name, err)
	}
	random := core.NewRand(setup.Seed, drillStream)
	core.Shuffle(&random, course.Tasks)
	d := &Drill{hand: hand{Solo: rules.NewSolo(DrillMode, setup.Seed)}, Name: name, tasks: course.Tasks[:course.Rounds]}
	for i := range d.tasks {
		d.tasks[i].Start.Queue.seed = setup.Seed
		d.pending = append(d.pending, round{task: i})
	}
	d.begin()
	return d, nil
}

// Progress returns how many tasks are done with, and how many there are.
func (d *Drill) Progress() (done, all int) { return len(d.tasks) - len(d.pending), len(d.tasks) }

// IsRepeat reports whether the present task has come back because it was missed.
func (d *Drill) IsRepeat() bool { return !d.Over() && d.pending[0].missed && d.Miss == GoesOn }

// Level returns the number under which the drill's stars are stored.
func (d *Drill) Level() int { return slices.Index(Drills(), d.Name) + 1 }

func (d *Drill) begin() {
	d.Attempt, d.Verdict, d.Wait = d.tasks[d.pending[0].task].Begin(), GoesOn, 0
	if d.Attempt.Goal == Finesse { // the previews show the tasks to come
		d.Attempt.Queue.chosen = nil
		for _, r := range d.pending[:min(len(d.pending), 1+rules.Previews)] {
			d.Attempt.Queue.chosen = append(d.Attempt.Queue.chosen, d.tasks[r.task].Start.Queue.At(0))
		}
	}
	d.Revision++
	d.deal(&d.Attempt.Position)
}

// Apply implements [core.State].
func (d *Drill) Apply(a core.Action) {
	if a.Seat != 0 || a.Verb == rules.Hold && d.Attempt.Goal == Finesse {
		d.Player().Events = 0
		return
	}
	d.steer(a)
	switch {
	case d.hasLocked():
		d.judge()
	case d.Verdict.IsMiss() && d.Wait == 0 && (a.Verb == rules.Drop || a.Verb == Undo):
		d.begin()
	case d.Verdict == GoesOn && a.Verb == Undo:
		d.miss(GivenUp)
		d.begin()
	}
}

func (d *Drill) judge() {
	p, next := d.Player(), d.Attempt
	verdict := next.Play(p.Last.Piece, p.Last.Spin, d.usedHold)
	if verdict == Passed && d.Attempt.Goal == Finesse && p.Last.Presses.Count > rules.FewestPresses(p.Last.Piece) {
		verdict = ExtraPresses
	}
	d.Revision++
	switch {
	case verdict.IsMiss(): // the field is shown with the piece in it, and no row cleared
		d.miss(verdict)
		p.Stack, p.Stage = d.Attempt.Stack, rules.Waiting
		p.Stack.Place(p.Last.Piece)
	case verdict == Passed && d.Attempt.Goal == Finesse:
		d.pass()
	case verdict == Passed:
		d.Attempt, d.Verdict, d.Wait = next, Passed, passTicks
	default:
		next.Chained, next.Combo = p.Chained, p.Combo()
		d.Attempt = next
		d.deal(&d.Attempt.Position)
	}
}

func (d *Drill) miss(verdict Verdict) {
	d.Verdict, d.Wait = verdict, missTicks
	d.Miss, d.MissedBy = verdict, d.Player().Last
	d.Misses++
	d.pending[0].missed = true
}

func (d *Drill) pass() {
	done := d.pending[0]
	d.pending = d.pending[1:]
	switch {
	case d.Miss != GoesOn:
		d.pending = slices.Insert(d.pending, min(repeatGap, len(d.pending)), done)
	case !done.missed:
		d.Clean++
	}
	d.Miss = GoesOn
	if d.Over() {
		d.Verdict, d.Attempt.Picture = Passed, Picture{}
	} else {
		d.begin()
	}
}

// Tick implements [core.State].
func (d *Drill) Tick() {
	d.Solo.Tick()
	d.Wait = max(d.Wait-1, 0)
	if d.Verdict == Passed && d.Wait == 0 {
		d.pass()
	}
}

// Over implements [core.State].
func (d *Drill) Over() bool { return len(d.pending) == 0 }

// Stars rates a finished run: three for no miss, and two for misses in at most a quarter of the tasks.
func (d *Drill) Stars() int {
	switch missed := len(d.tasks) - d.Clean; {
	case missed == 0:
		return core.MaxStars
	case 4*missed <= len(d.tasks):
		return 2
	}
	return 1
}

// Outcome implements [core.State]. The score is the percentage of tasks that were never missed.
func (d *Drill) Outcome(int) core.Outcome {
	outcome := core.Outcome{Score: 100 * d.Clean / len(d.tasks), Level: 1, Won: d.Over(), Figures: []core.Figure{
		{Name: "time", Value: d.State.Time},
		{Name: "stars"},
		{Name: "misses", Value: d.Misses},
		{Name: "pieces", Value: d.Player().Pieces},
	}}
	if d.Over() {
		outcome.Figures[1].Value = d.Stars()
		outcome.Cleared = []core.Cleared{{Level: d.Level(), Stars: d.Stars(), Ticks: d.State.Time}}
	}
	return outcome
}

// Clone implements [core.State].
func (d *Drill) Clone() core.State {
	clone := *d
	clone.Solo, clone.pending = d.Solo.Clone(), slices.Clone(d.pending)
	return &clone
}
