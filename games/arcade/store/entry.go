package store

import (
	"database/sql"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/runecade/runecade/games/core"
)

// Player is whose runs these are: Local, a key's fingerprint, or a guest.
type Player string

// Local is whoever sits at this computer.
const Local Player = ""

// Table names a score table. Only runs with the same rules rank together.
type Table struct {
	Game, Mode string
	Options    string // "name=value", sorted and separated by spaces
	Daily      string // a UTC date, or "" for all time
}

// TableOf returns the table for a set-up.
func TableOf(game string, setup core.Setup, daily string) Table {
	var options []string
	for _, name := range slices.Sorted(maps.Keys(setup.Options)) {
		options = append(options, name+"="+setup.Options[name])
	}
	return Table{game, setup.Mode, strings.Join(options, " "), daily}
}

// OptionValues returns the table's options by name.
func (t Table) OptionValues() map[string]string {
	values := map[string]string{}
	for option := range strings.FieldsSeq(t.Options) {
		name, value, _ := strings.Cut(option, "=")
		values[name] = value
	}
	return values
}

// Day returns the date of the daily boards at a moment.
func Day(t time.Time) string { return t.UTC().Format(time.DateOnly) }

// Standing says whether a run ranks, and if not, why.
type Standing string

// The standings, as stored and as printed.
const (
	Ranked       Standing = "ranked"
	ChosenSeed   Standing = "chosen-seed"
	CustomMap    Standing = "custom-map"
	UnrankedMode Standing = "unranked-mode"
	Assisted     Standing = "assisted"
	GoalMissed   Standing = "goal-missed"
	LaterAttempt Standing = "later-attempt"
	SecondEnding Standing = "second-ending"
	GuestDaily   Standing = "guest-daily"
)

// Entry is a stored run, without its record.
type Entry struct {
	ID int64
	Table
	core.Outcome
	Player   Player
	Name     string
	Seat     int
	Seed     uint64
	Standing Standing
	Ticks    int
	Finished bool
	Updated  time.Time

	holder int
}

const entryColumns = `r.id, r.game, r.mode, r.options, r.daily, r.score, r.level, r.won, r.assisted, r.figures,
	r.player, r.name, r.seat, r.seed, r.standing, r.ticks, r.finished, r.updated, r.holder`

func encodeFigures(figures []core.Figure) string {
	text, _ := json.Marshal(figures) // plain data
	return string(text)
}

func scanEntry(rows *sql.Rows) (e Entry, err error) {
	var text []byte
	var updated int64
	err = rows.Scan(&e.ID, &e.Game, &e.Mode, &e.Options, &e.Daily, &e.Score, &e.Level, &e.Won, &e.Assisted, &text,
		&e.Player, &e.Name, &e.Seat, &e.Seed, &e.Standing, &e.Ticks, &e.Finished, &updated, &e.holder)
	e.Updated = time.UnixMilli(updated)
	_ = json.Unmarshal(text, &e.Figures) // one run's garbled figures must not hide a whole table
	return e, err
}

// entries reads runs, which the query's tail calls r.
func (s *Store) entries(tail string, args ...any) (found []Entry, err error) {
	err = s.read(func(q querier) error {
		found, err = collect(q, scanEntry, "SELECT "+entryColumns+" FROM "+tail, args...)
		return err
	})
	return found, err
}

// Merit returns what ranks an outcome in a mode: more is better.
func Merit(mode core.Mode, outcome core.Outcome) int {
	if mode.Ranking == core.ByTime {
		return -outcome.Figure("time")
	}
	return outcome.Score
}
