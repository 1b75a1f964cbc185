package rules

import (
	"slices"

	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps"
	"github.com/runecade/runecade/maps/tracks"
)

var shippedCurves maps.Cache[[]*tracks.Curve]

// curvesOf returns the curves of a track with some text. They are most of a run's memory, so
// all the runs on a shipped track share them.
func curvesOf(text string, track *tracks.Track) []*tracks.Curve {
	if !slices.ContainsFunc(tracks.Compacted(), func(file core.File) bool { return file.Text == text }) {
		return track.Curves()
	}
	curves, _ := shippedCurves.Get(text, func(string) ([]*tracks.Curve, error) { return track.Curves(), nil })
	return curves
}
