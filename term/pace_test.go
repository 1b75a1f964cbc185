package term

import (
	"math/rand/v2"
	"testing"
	"time"
)

// link is a pacer that sends 60 frames a second down a simulated line, to a terminal
// that answers.
type link struct {
	pacer
	rate      int // bytes a second
	roundTrip time.Duration
	down      bool // nothing crosses, and nothing is lost

	now     time.Time
	stale   bool
	queue   []*flight // being sent
	flying  []*flight // on their way there, and then their answers back
	showing time.Time // when the frame on the screen was drawn

	frames, bytes int // delivered
	worst         time.Duration
}

type flight struct {
	drawn, left    time.Time
	size, unsent   int
	cursor, device bool // what it asks
	shown          bool
}

func newLink(rate int, roundTrip time.Duration) *link {
	l := &link{rate: rate, roundTrip: roundTrip, now: time.Unix(1e9, 0)}
	l.asked(l.now)
	l.flying = []*flight{{drawn: l.now, left: l.now, cursor: true}}
	return l
}

// run goes on for a time, a millisecond a step, and measures that time alone.
func (l *link) run(d time.Duration, frameSize int) *link {
	l.frames, l.bytes, l.worst = 0, 0, 0
	for ms := range int(d.Milliseconds()) {
		l.now = l.now.Add(time.Millisecond)
		if !l.down {
			l.carry()
		}
		l.stale = l.stale || ms*60/1000 != (ms+1)*60/1000
		l.present(frameSize)
		l.worst = max(l.worst, l.now.Sub(l.showing))
	}
	return l
}

func (l *link) present(size int) {
	if hasPassed(l.deadline(), l.now) {
		l.expire()
	}
	if l.stale && l.ready() {
		l.stale = false
		l.queue = append(l.queue, &flight{drawn: l.now, size: size, unsent: size, device: l.suspecting, cursor: l.wrote(size, l.now)})
	}
}

func (l *link) carry() {
	for room := l.rate / 1000; room > 0 && len(l.queue) > 0; {
		f := l.queue[0]
		sent := min(room, f.unsent)
		room -= sent
		f.unsent -= sent
		if f.unsent == 0 {
			f.left, l.queue, l.flying = l.now, l.queue[1:], append(l.flying, f)
		}
	}
	for _, f := range l.flying {
		if !f.shown && l.now.Sub(f.left) >= l.roundTrip/2 {
			f.shown, l.showing, l.frames, l.bytes = true, f.drawn, l.frames+1, l.bytes+f.size
		}
	}
	for ; len(l.flying) > 0 && l.now.Sub(l.flying[0].left) >= l.roundTrip; l.flying = l.flying[1:] {
		if l.flying[0].device {
			l.restart()
		}
		if l.flying[0].cursor {
			l.answered(l.now)
		}
	}
}

const slowRate, slowTrip = 256_000 / 8, 100 * time.Millisecond

func wantCurrent(t *testing.T, l *link, frameSize int) {
	t.Helper()
	const seconds = 10
	l.run(seconds*time.Second, frameSize)
	if carried := min(l.rate, 60*frameSize) * seconds; l.worst > 300*time.Millisecond || l.bytes < carried*8/10 {
		t.Errorf("frames of %d bytes: %v behind at worst, and %d bytes of a possible %d", frameSize, l.worst, l.bytes, carried)
	}
}

func TestSlowLinkIsFullAndCurrent(t *testing.T) {
	for _, size := range []int{60, 400, 1000, 1700, 2500} {
		wantCurrent(t, newLink(slowRate, slowTrip).run(2*time.Second, size), size)
	}
}

func TestFastLinkSkipsNoFrame(t *testing.T) {
	for _, trip := range []time.Duration{0, 30 * time.Millisecond, 250 * time.Millisecond} {
		if l := newLink(10_000_000, trip).run(3*time.Second, 5000).run(time.Second, 5000); l.frames < 59 {
			t.Errorf("round trip %v: %d frames a second", trip, l.frames)
		}
	}
}

func TestPacerFollowsAChangeOfRate(t *testing.T) {
	l := newLink(1_000_000, slowTrip).run(5*time.Second, 1700)
	l.rate = slowRate
	wantCurrent(t, l.run(2*time.Second, 1700), 1700)
	l.rate = 1_000_000
	wantCurrent(t, l.run(2*time.Second, 1700), 1700)
}

func TestARoomyLinkIsSeldomAsked(t *testing.T) {
	var p pacer
	now := time.Unix(1e9, 0)
	p.presumeAnswers()
	queries := 0
	for range 1000 {
		now = now.Add(time.Second / 15)
		if p.wrote(600, now) {
			queries++
			p.answered(now.Add(time.Millisecond))
		}
	}
	if queries > 150 || !p.ready() {
		t.Errorf("%d queries for 1000 frames", queries)
	}
}

func TestATrickleProvesNothingAboutTheLink(t *testing.T) {
	wantCurrent(t, newLink(slowRate, slowTrip).run(time.Minute, 20), 1700)
}

func TestOutageLeavesNoBacklog(t *testing.T) {
	l := newLink(slowRate, slowTrip).run(2*time.Second, 1700)
	l.down = true
	l.run(20*time.Second, 1700)
	l.down = false
	wantCurrent(t, l.run(2*time.Second, 1700), 1700)
}

func TestLostAnswersAreRecoveredFrom(t *testing.T) {
	l := newLink(slowRate, slowTrip).run(2*time.Second, 1700)
	for _, f := range append(l.flying, l.queue...) {
		f.cursor = false
	}
	wantCurrent(t, l.run(silence+time.Second, 1700), 1700)
}

func TestTerminalThatDoesNotAnswerIsNotHeldBack(t *testing.T) {
	var p pacer
	now := time.Unix(1e9, 0)
	p.asked(now)
	if p.wrote(2*maxWindow, now) || !p.ready() {
		t.Error("one that has never answered was paced")
	}
	p.answered(now)
	p.wrote(2*maxWindow, now)
	if p.ready() || p.deadline() != now.Add(silence) {
		t.Error("one that has answered was not paced")
	}
	p.suspectLoss()
	p.heard()
	p.wrote(2*maxWindow, now)
	if !p.ready() {
		t.Error("one that sends keys but no more answers was held back")
	}
}

func TestLittleIsSentOverALinkBeforeItsFirstAnswer(t *testing.T) {
	now := time.Unix(1e9, 0)
	full := func() *pacer {
		p := &pacer{}
		p.presumeAnswers()
		p.asked(now)
		p.wrote(firstWindow, now)
		if p.ready() || p.deadline() != now.Add(silence) {
			t.Fatal("a full first window held nothing back")
		}
		return p
	}

	mute := full()
	if asksAgain := mute.expire(); asksAgain || !mute.ready() {
		t.Error("a terminal that never answers is still held back")
	}
	typing := full()
	typing.heard()
	if !typing.ready() {
		t.Error("a key was not answered")
	}
	answering := full()
	answering.answered(now.Add(slowTrip))
	answering.heard()
	if answering.ready() {
		t.Error("the first answer was taken to cover what was sent after its query")
	}
}

func TestPacerNeverWaitsForNothing(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		now := time.Unix(1e9, 0)
		var p pacer
		p.presumeAnswers()
		p.asked(now)
		for step := range 200 {
			now = now.Add(time.Duration(random.IntN(400)) * time.Millisecond)
			if hasPassed(p.deadline(), now) {
				p.expire()
			}
			switch choice := random.IntN(10); {
			case choice < 5 && p.ready():
				p.wrote(1+random.IntN(6000), now)
			case choice < 8:
				p.answered(now)
			case choice == 8:
				p.heard()
			default:
				p.restart()
			}
			if !p.ready() && p.deadline().IsZero() {
				t.Fatalf("seed %d, step %d: held back with no answer to wait for: %+v", seed, step, p)
			}
		}
	}
}
