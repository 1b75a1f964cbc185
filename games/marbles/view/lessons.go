package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// lesson is one idea, shown in a line of text until the player has tried it.
type lesson struct {
	// text has a placeholder for each of keys.
	text cell.Msg
	keys []games.Control
	// It is learnt after so many events of a kind. With none, it only has to be read.
	event rules.EventKind
	times int
}

const (
	readTicks   = 10 * core.Second
	tryTicks    = 30 * core.Second
	praiseTicks = 3 * core.Second / 2
)

var (
	railLessons = []lesson{{"{} {} or the mouse slide along the rail. {} faces the other way.", []games.Control{turnLeft, turnRight, hop}, rules.Matched, 3}}
	padLessons  = []lesson{{"Press {} or click the other pad to hop there.", []games.Control{hop}, rules.Hopped, 2}}
	timeLessons = []lesson{{"Burst a ball marked x to raise the multiplier.", nil, rules.PowerUsed, 1}}
)

// adventureLessons are by level.
var adventureLessons = map[int][]lesson{
	1: {
		{"Aim with {} {} or the mouse. Fire with {} to make three of a colour.", []games.Control{turnLeft, turnRight, fire}, rules.Matched, 3},
		{text: "{} {} swing a long way at once, and {} turns right about.", keys: []games.Control{swingLeft, swingRight, hop}},
		{text: "Bursts fill the bar. Get through the surge, and no more balls come."},
	},
	2:  {{"Wrong colour? {} or a right click swaps your two balls.", []games.Control{swap}, rules.Swapped, 2}},
	3:  {{"Burst a run between two of one colour, and the gap pulls shut.", nil, rules.Joined, 2}},
	4:  {{"Shoot past the chain to take a coin.", nil, rules.CoinTaken, 1}},
	5:  {{"A flashing ball has a power. Burst it to use it.", nil, rules.PowerUsed, 1}},
	6:  {{text: "Shots fly over a tunnel, so you can reach the balls behind it."}},
	7:  {{"Burst a run through a gap in the chain for up to 500 points.", nil, rules.GapShot, 1}},
	8:  {{"Hit your own colour with every shot, and the streak pays more and more.", nil, rules.Streaked, 1}},
	10: {{"Open a gap and hit the mole before it digs away.", nil, rules.BossHit, 2}},
	11: {{text: "Two chains, and either can reach its hole. Watch both."}},
	14: {{text: "One mouth feeds the two chains by turns."}},
	20: {{"Only the colour of its pearl hurts the crab.", nil, rules.BossHit, 2}},
	21: railLessons,
	24: {{text: "There are balls on both sides. {} faces the other way.", keys: []games.Control{hop}}},
	30: {{"Slide away from the fire, and shoot the dragon through a gap.", nil, rules.BossHit, 3}},
	31: padLessons,
	40: {{"Hop to dodge the beam, and fire before the shield comes round.", nil, rules.BossHit, 2}},
}

// tutor is how far the lessons of an attempt have got.
type tutor struct {
	lessons []lesson
	// tries counts the events of the first lesson, which began at since.
	tries, since int
}

func newTutor(s *rules.State, now int) tutor {
	t := tutor{since: now}
	switch {
	case s.Teaches:
		t.lessons = adventureLessons[s.Number]
	case s.Level.Track.Slides():
		t.lessons = railLessons
	case s.Stands() > 1:
		t.lessons = padLessons
	case s.Timed:
		t.lessons = timeLessons
	}
	return t
}

func (t *tutor) learnt() bool { return t.lessons[0].times > 0 && t.tries >= t.lessons[0].times }

func (t *tutor) notice(e rules.Event, now int) {
	if len(t.lessons) > 0 && !t.learnt() && e.Kind == t.lessons[0].event {
		t.tries++
		if t.learnt() {
			t.since = now
		}
	}
}

// advance moves on from a lesson that has had its time.
func (t *tutor) advance(now int) {
	if len(t.lessons) == 0 {
		return
	}
	lasts := readTicks
	switch {
	case t.learnt():
		lasts = praiseTicks
	case t.lessons[0].times > 0:
		lasts = tryTicks
	}
	if now >= t.since+lasts {
		*t = tutor{lessons: t.lessons[1:], since: now}
	}
}

// lessonRow is under the field if there is room, and otherwise its last row or, if the
// shooter is there, its first.
func (v *view) lessonRow(field cell.Rect) int {
	const low = 17 * tracks.Ball / 2
	switch below := field.Y + field.H; {
	case below < v.scene.Canvas().H:
		return below
	case v.state.Level.Track.Shooter.Y > low:
		return field.Y
	default:
		return below - 1
	}
}

func (v *view) drawLesson(field cell.Rect) {
	t, c := &v.tutor, v.scene.Canvas()
	if len(t.lessons) == 0 || v.host.Watching() || v.state.Phase != rules.Playing {
		return
	}
	var keys [3]string
	for i, control := range t.lessons[0].keys {
		keys[i] = v.host.Key(control)
	}
	text, color := c.Format(t.lessons[0].text, keys[0], keys[1], keys[2]), cell.Cyan
	if t.learnt() {
		text, color = c.T("That's it!"), cell.Green
	}
	text = c.Format(" {} ", text)
	if v.scene.Width(text) <= c.W {
		v.drawTag(scene.CellCenter(c.W/2, v.lessonRow(field)), text, cell.Style{FG: color, BG: cell.Back, Attr: cell.Bold})
	}
}
