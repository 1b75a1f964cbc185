package term

import "time"

const (
	cursorQuery = "\x1b[6n"
	deviceQuery = "\x1b[c"

	// markEvery spares small frames the cost of a query and its answer.
	markEvery = 512
	// queueSlack is how much delay we let our own output add to the link's.
	queueSlack = 40 * time.Millisecond
	headroom   = 2 * markEvery
	maxWindow  = 1 << 20
	// silence is how long an answer may take before we stop relying on them.
	silence = 2 * time.Second
	// firstWindow is how much is sent over a link before its first answer.
	firstWindow = 8 << 10
)

// pacer keeps the picture current on a slow link.
//
// A write does not block until about a megabyte is queued, which is seconds of
// stale frames. So frames are followed by a cursor query, whose answer shows
// that the terminal got that far, and no more is sent than the link has proved
// able to deliver in one round trip and a little.
type pacer struct {
	enabled        bool
	sent, received int64
	marks          []mark // unanswered queries, oldest first
	window         int64
	roundTrip      time.Duration // the least seen
	onTrial        bool          // the terminal is only presumed to answer
	suspecting     bool
	probed         time.Time // when the one frame that suspectLoss allows was sent
}

type mark struct {
	at             time.Time
	sent, inFlight int64
	// fresh is how much of the output since the query before can still have been on its way.
	fresh int64
}

// presumeAnswers paces from the first frame on. On a slow link the first answer takes as long
// as that frame does, and what was sent meanwhile would leave the picture seconds behind.
func (p *pacer) presumeAnswers() {
	p.enabled = true
	p.window = firstWindow
	p.onTrial = true
}

// endTrial stops pacing a terminal that has not answered yet.
func (p *pacer) endTrial() {
	p.enabled = false
	p.onTrial = false
}

// wrote counts output, and reports whether to follow it with cursorQuery.
func (p *pacer) wrote(n int, now time.Time) bool {
	p.sent += int64(n)
	if p.suspecting {
		p.probed = now
	}
	// An answer costs a server as much as a frame, so none is asked for while the window is roomy.
	if !p.enabled || p.unmarked() < markEvery || p.sent-p.received < p.window/2 {
		return false
	}
	p.mark(now, min(p.unmarked(), int64(n)+markEvery))
	return true
}

// unmarked returns how much has been sent since the last query.
func (p *pacer) unmarked() int64 {
	if len(p.marks) > 0 {
		return p.sent - p.marks[len(p.marks)-1].sent
	}
	return p.sent - p.received
}

// asked notes that cursorQuery follows the output so far.
func (p *pacer) asked(now time.Time) { p.mark(now, p.unmarked()) }

// mark notes a query. Output that trickled out before it proves nothing about the link, so only
// what is fresh counts as in flight.
func (p *pacer) mark(now time.Time, fresh int64) {
	inFlight := fresh
	for _, earlier := range p.marks {
		inFlight += earlier.fresh
	}
	p.marks = append(p.marks, mark{now, p.sent, inFlight, fresh})
}

// answered takes in the answer to the oldest query.
func (p *pacer) answered(now time.Time) {
	if len(p.marks) == 0 {
		return
	}
	oldest := p.marks[0]
	p.marks = append(p.marks[:0], p.marks[1:]...)
	p.received = max(p.received, oldest.sent)
	p.onTrial = false
	if !p.enabled { // no query followed what was sent meanwhile
		p.enabled = true
		p.received = p.sent
	}

	took := max(now.Sub(oldest.at), time.Microsecond)
	if p.roundTrip == 0 || took < p.roundTrip {
		p.roundTrip = took
	}
	target := p.roundTrip + queueSlack
	// A link can prove no more than it was sent, so without headroom the window
	// would stay at one frame for each round trip.
	window := min(oldest.inFlight*int64(target)/int64(took), 2*oldest.inFlight) + headroom
	if took <= target { // the link was not full, so this says nothing against it
		window = max(window, p.window)
	}
	p.window = min(window, maxWindow)
}

// ready reports whether another frame may be sent.
func (p *pacer) ready() bool {
	if p.suspecting {
		return p.probed.IsZero()
	}
	return !p.enabled || p.sent-p.received < p.window
}

// deadline returns when to call expire, or the zero time.
func (p *pacer) deadline() time.Time {
	switch {
	case p.ready():
	case p.suspecting:
		return p.probed.Add(silence)
	case len(p.marks) > 0:
		return p.marks[0].at.Add(silence)
	}
	return time.Time{}
}

// expire acts on a deadline that has passed, and reports whether to send deviceQuery.
func (p *pacer) expire() bool {
	if p.onTrial {
		p.endTrial()
		return false
	}
	p.suspectLoss()
	return true
}

// suspectLoss lets one frame through, which deviceQuery should go with. Either an answer was
// lost or the link is down, and pouring frames into a link that is down would leave
// the picture far behind when it came back.
//
// Late answers no longer match their queries, so pacing starts again, with restart,
// only once that answer of another kind has flushed them.
func (p *pacer) suspectLoss() {
	p.enabled = false
	p.suspecting = true
	p.probed = time.Time{}
	p.marks = p.marks[:0]
}

// heard notes input. If that comes while answers do not, nothing is held back.
func (p *pacer) heard() {
	p.suspecting = false
	if p.onTrial {
		p.endTrial()
	}
}

// restart takes in the answer to deviceQuery.
func (p *pacer) restart() {
	if !p.enabled && p.window > 0 {
		p.enabled = true
		p.suspecting = false
		p.received = p.sent
	}
}
