package rules

import "github.com/runecade/runecade/maps/tracks"

// EventKind says what happened, and what an Event's N counts.
type EventKind uint8

// The kinds of event.
const (
	Began EventKind = iota
	Fired
	Swapped
	Entered    // a ball came out of the mouth
	Struck     // a shot joined a chain
	Popped     // one ball began to burst
	Matched    // a run burst; N is the combo
	Streaked   // N is the streak's length
	GapShot    // N is the number of gaps
	Joined     // a gap pulled shut
	Removed    // a ball left its chain without bursting
	PowerUsed  // N is the Power
	CoinShown  // a coin appeared
	CoinTaken  // a shot took it
	BarFilled  // the mouth shut, or an endless run went up a level
	LifeEarned // by points, or by beating a boss
	LevelLost  // the balls begin to drain
	LevelCleared
	Surged // the tide began to surge
	Hopped // At is the pad that was left
	BossAttacked
	BossHit
	Deflected // a shot reached the boss, and did no harm
	BossBeaten
	Repainted // the crab changed a ball to Color
	StrikeLanded
	ShooterStunned
	TimeUp
	// The rest happen in a duel, and N counts balls.
	Sent       // a volley left for the rival
	Threatened // a volley is on its way here
	Blocked    // a burst took balls out of it
	Arrived    // what was left of it reached the mouth
	SpedUp
)

// Event is something for a view to show or sound.
type Event struct {
	Kind      EventKind
	At        tracks.Point
	Color     Color
	N, Points int
}

func (s *State) emit(e Event) { s.Events = append(s.Events, e) }
