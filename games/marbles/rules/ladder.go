package rules

import (
	"cmp"
	"embed"
	"errors"
	"slices"
	"strings"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
	"github.com/runecade/runecade/maps/tracks"
)

//go:embed ladders/*/*.txt
var ladders embed.FS

const (
	ladderFile = "ladder"
	maxLevels  = 64
)

// Level is one row of a mode's ladder.
type Level struct {
	// Name is the name of the track's file.
	Name          string
	Track         *tracks.Track
	Match, Colors int
	// Speed is the distance that the chain cruises in a tick.
	Speed int
	// Start is the percentage of the track that is filled at first.
	Start int
	// Goal is what fills the bar: balls burst or, in version 1, points. On a ring it
	// is the shots allowed for every 100 balls.
	Goal int
	// Par is the seconds within which a clear earns a bonus.
	Par int
	// Repeat is the percentage of new balls that copy the colour before.
	Repeat int
	// Brake is how many times slower the chain runs near the hole.
	Brake int
	// Target is the points that earn a star.
	Target int
	Extras Extras
	Boss   BossKind

	curves []*tracks.Curve // of Track
}

// TrackNames returns the name of the track of each level of a mode, in the latest rules.
func TrackNames(mode string) []string {
	rows := secondEdition.rows(mode)
	for i, row := range rows {
		rows[i], _, _ = strings.Cut(row, " ")
	}
	return rows
}

func (e *edition) rows(mode string) []string {
	text, _ := ladders.ReadFile(e.ladders + mode + ".txt") // an unknown mode has no rows
	var rows []string
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Join(strings.Fields(line), " "))
		}
	}
	return rows
}

// readLadder parses a set-up's levels. The player's map, if there is one, takes
// the place of every level's track.
func readLadder(setup core.Setup) ([]ladderRow, error) {
	text, err := setup.File(ladderFile)
	if err != nil {
		return nil, err
	}
	if strings.Count(text, "\n") >= maxLevels {
		return nil, core.Errorf("the ladder has more than %d levels", maxLevels)
	}
	var ladder []ladderRow
	for i, row := range strings.Split(text, "\n") {
		level, err := editionOf(setup).parseLevel(row)
		if err != nil {
			return nil, core.Errorf("level %d of the ladder: %w", i+1, err)
		}
		if setup.Map != nil {
			level.Name, level.Boss = setup.Map.Name, NoBoss // a boss needs its own track
		}
		track, err := checkedTrack(setup, level.Name)
		if err != nil {
			return nil, err
		}
		ladder = append(ladder, ladderRow{level, track})
	}
	return ladder, nil
}

// ladderRow is a level whose track is parsed only when a run gets there.
type ladderRow struct {
	settings Level
	track    string // known to be sound
}

func (r ladderRow) level() Level {
	track, err := tracks.Parse(r.track)
	if err != nil {
		panic("one of our own tracks is faulty: " + err.Error())
	}
	level := r.settings.on(track)
	level.curves = curvesOf(r.track, track)
	return level
}

// checkedTrack returns the text of a level's track, if it can be played.
func checkedTrack(setup core.Setup, name string) (string, error) {
	if setup.Map != nil {
		return setup.Map.Text, checkChosenTrack(setup)
	}
	text, err := setup.File(name)
	if err != nil {
		return "", err
	}
	if slices.Contains(tracks.Compacted(), core.File{Name: name, Text: text}) {
		return text, nil // tests have checked it
	}
	track, err := tracks.Parse(text)
	if err != nil {
		return "", core.Errorf("track %q: %w", name, err)
	}
	return text, checkShooter(setup, track)
}

func checkChosenTrack(setup core.Setup) error {
	if err := tracks.Check(setup.Map.Text); err != nil {
		return err
	}
	track, err := tracks.Parse(setup.Map.Text)
	if err != nil {
		return err
	}
	if setup.Mode == RingMode && !track.Loop {
		return errors.New(`the ring mode needs a closed track, with "loop": true`)
	}
	return checkShooter(setup, track)
}

func checkShooter(setup core.Setup, track *tracks.Track) error {
	if setup.Rules == 1 && (track.Slides() || len(track.Pads) > 0) {
		return core.Errorf("version 1 of the rules has no rails or pads")
	}
	return nil
}

// on returns the level on a track, whose own settings come first.
func (l Level) on(track *tracks.Track) Level {
	match := cmp.Or(track.Match, l.Match)
	if track.Loop {
		l.Goal = l.Goal * (match - 1) / (l.Match - 1)
		l.Boss = NoBoss
	}
	l.Track, l.Match, l.Colors = track, match, cmp.Or(track.Colors, l.Colors)
	l.Speed = cmp.Or(track.Speed/core.Second, l.Speed)
	return l
}

// columns are the ranges of the numbers in a ladder's row.
var columns = [...]maps.Range{
	{Least: tracks.MinMatch, Most: tracks.MaxMatch},
	{Least: tracks.MinColors, Most: tracks.MaxColors},
	{Least: 20, Most: 800},     // speed, in hundredths of a ball a second
	{Least: 10, Most: 80},      // start
	{Least: 10, Most: 100_000}, // goal
	{Least: 0, Most: 3600},     // par
	{Least: 0, Most: 90},       // repeat
	{Least: 1, Most: 8},        // brake
	{Least: 0, Most: 100_000},  // target
	{Least: 0, Most: int(Powers)},
	{Least: 0, Most: int(bossKinds) - 1},
}

func (e *edition) parseLevel(row string) (Level, error) {
	name, numbers, _ := strings.Cut(row, " ")
	given, err := maps.Numbers(strings.Fields(numbers), columns[:e.columns]...)
	if err != nil {
		return Level{}, err
	}
	n := [len(columns)]int{9: int(Powers)}
	copy(n[:], given)
	return Level{
		Name: name, Match: n[0], Colors: n[1], Speed: n[2] * diameter / (100 * core.Second),
		Start: n[3], Goal: n[4], Par: n[5], Repeat: n[6], Brake: n[7],
		Target: n[8], Extras: Extras(n[9]), Boss: BossKind(n[10]),
	}, nil
}
