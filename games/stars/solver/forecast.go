package solver

import (
	"iter"
	"math/bits"

	"github.com/runecade/runecade/games/stars/rules"
)

// A cache has from 2^smallestCache to 2^largestCache entries.
const smallestCache, largestCache = 12, 18

// forecast is the sum of the networks' chances over the stars of one column.
type forecast struct {
	hash             uint32 // of the column and the two beside it
	missed, stranded uint16
}

// forecaster asks the networks about columns. The positions of a beam have most
// of their columns in common, so nearly every answer comes from a cache.
type forecaster struct {
	networks *networks
	saved    column   // the colour that is being saved up, if any
	others   question // what is asked about every other colour
	cache    []forecast
}

// reset empties the cache, and sizes it for a beam's width.
func (f *forecaster) reset(nets *networks, main rules.Color, p phase, width int) {
	f.networks, f.saved, f.others = nets, solid(main), strandedLater
	if p == spent {
		f.saved, f.others = solid(rules.None), strandedNow
	}
	f.cache = resized(f.cache, 1<<min(max(bits.Len(uint(width))+8, smallestCache), largestCache))
	clear(f.cache)
}

// cost weighs the forecasts for all of a run of columns but the two at its ends.
func (f *forecaster) cost(columns []column, w *weights) int {
	total := 0
	left, own := columns[0].hash(allRows), columns[1].hash(allRows)
	for x := 1; x < len(columns)-1; x++ {
		right := columns[x+1].hash(allRows)
		hash := (left+right)*hashBase + own // a mirror image has the same forecast
		entry := &f.cache[hash>>32&uint64(len(f.cache)-1)]
		if entry.hash != uint32(hash) {
			*entry = f.forecast(columns[x-1 : x+2])
			entry.hash = uint32(hash)
		}
		total += (w[missedStar]*int(entry.missed) + w[strandedStar]*int(entry.stranded)) / certain
		left, own = own, right
	}
	return total
}

// forecast runs the networks on the middle one of three columns.
func (f *forecaster) forecast(columns []column) forecast {
	var sums [questionCount]uint16
	for q, star := range f.questions(columns) {
		sums[q] += uint16(f.networks[q].chance(&star))
	}
	return forecast{missed: sums[missed], stranded: sums[f.others]}
}

// questions yields the question and the features for each star in the middle
// one of three columns, from the floor up.
func (f *forecaster) questions(columns []column) iter.Seq2[question, features] {
	return func(yield func(question, features) bool) {
		var view neighborhood
		var star features
		view.load(columns, f.saved)
		for y := range bits.Len32(view.own.stars()) {
			q := f.others
			if view.own.main>>y&1 != 0 {
				q = missed
			}
			view.describe(&star, y)
			if !yield(q, star) {
				return
			}
		}
	}
}
