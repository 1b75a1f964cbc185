package governor

import "time"

// Shares of the cores that the server may use.
const (
	// busy leaves as much again for keys that come together, for logins and for the kernel.
	busy = 0.45
	// roomy is what a better level must be expected to stay under.
	roomy = 0.35
	// slight is too little work for less of it to help against other programs.
	slight = 0.05
)

// Shares of the frames that are late.
const (
	manyLate = 0.05
	fewLate  = 0.01
)

const (
	// memory is how long a load, or an arrival, takes to fade from the averages.
	memory = time.Second
	// stepAfter is how long frames must be late to cost a step.
	stepAfter = 500 * time.Millisecond
	// plainAfter is how long the last step is put off, as it repaints every screen.
	plainAfter = 2 * time.Second
	// The calm that earns a step up doubles each time that such a step has to be taken back.
	shortestCalm = 5 * time.Second
	longestCalm  = 160 * time.Second
)

// sample is the load during one round.
type sample struct {
	elapsed  time.Duration
	cores    float64 // that the server used
	late     float64 // the share of timed frames
	arrivals int
}

// policy chooses levels. It steps down quickly and up slowly.
type policy struct {
	cores float64
	level Level

	used      float64 // cores, on average, as if the level had always been this one
	newcomers float64 // players whose work is not in that average yet

	troubled, calm time.Duration // for how long it has been so
	calmNeeded     time.Duration
	onTrial        time.Duration // how much longer the last step up may prove a mistake
}

func newPolicy(cores int) *policy { return &policy{cores: float64(cores), calmNeeded: shortestCalm} }

// judge takes in a round, and returns the level for the next.
func (p *policy) judge(s sample) Level {
	weight := min(float64(s.elapsed)/float64(memory), 1)
	p.used += weight * (s.cores - p.used)
	p.newcomers = (1-weight)*p.newcomers + float64(s.arrivals)
	if p.onTrial > 0 && p.onTrial <= s.elapsed {
		p.calmNeeded = shortestCalm
	}
	p.onTrial = max(p.onTrial-s.elapsed, 0)

	matters := p.expected(p.level) > slight
	switch {
	case p.expected(p.level) > busy, matters && s.late > manyLate:
		p.troubled += s.elapsed
		p.calm = 0
		p.stepDown()
	case p.level > Full && p.expected(p.level-1) < roomy && (!matters || s.late < fewLate):
		p.troubled = 0
		p.calm += s.elapsed
		p.stepUp()
	default:
		p.troubled = max(p.troubled-s.elapsed, 0)
		p.calm = 0
	}
	return p.level
}

// expected returns the share of the cores that a level would take.
func (p *policy) expected(level Level) float64 {
	return (p.used*level.cost()/p.level.cost() + p.newcomers*level.cost()/1000) / p.cores
}

// stepDown goes straight to a level that fits. Late frames do not tell which one that is, so
// they cost one step at a time.
func (p *policy) stepDown() {
	level := p.level
	for level < Frames15 && p.expected(level) > busy {
		level++
	}
	wait := stepAfter
	if p.level == Frames15 {
		wait = plainAfter
	}
	switch {
	case p.expected(Frames15) > 1:
		level = Plain
	case level == p.level && p.troubled >= wait:
		level = min(level+1, Plain)
	}
	if level == p.level {
		return
	}
	if p.onTrial > 0 {
		p.calmNeeded = min(2*p.calmNeeded, longestCalm)
	}
	p.change(level, 0)
}

func (p *policy) stepUp() {
	needed := p.calmNeeded
	if p.expected(Full) < slight { // the crowd has gone
		needed = shortestCalm
	}
	if p.calm >= needed {
		p.change(p.level-1, longestCalm)
	}
}

func (p *policy) change(level Level, trial time.Duration) {
	p.used *= level.cost() / p.level.cost()
	p.level, p.onTrial = level, trial
	p.troubled, p.calm = 0, 0
}
