//go:build linux

package main

import (
	"slices"
	"strconv"
)

// variant is a way to run each game.
type variant string

const (
	rich  variant = "rich" // the default look
	plain variant = "plain"
	// returning has many stored runs, and resuming a saved game too. Only their starts are timed.
	returning variant = "returning"
	resuming  variant = "resuming"
	large     variant = "240x67"
	baseline  variant = "baseline" // another build, such as the last release
)

var variants = []variant{rich, plain, returning, resuming, baseline, large}

// of names the subject that is a game in this variant.
func (v variant) of(game string) string { return game + " " + string(v) }

// variantsOf returns a game's subject in each variant that can be run.
func (b *bench) variantsOf(game subject) []subject {
	var subjects []subject
	for _, v := range variants {
		s := game
		s.name, s.ours = v.of(game.name), true
		s.program, s.args = b.program, []string{game.name, "--seed", strconv.Itoa(seed)}
		switch v {
		case plain:
			s.args = slices.Concat(s.args, []string{"--detail", "plain"})
		case returning, resuming:
			s.home = b.homeOf(v)
			s.args = []string{game.name} // with a seed, it would look for no saved game
			s.resumes = v == resuming
		case large:
			s.window = window{240, 67}
			s.args = slices.Concat(s.args, []string{"--glyphs", "mosaic", "--color", "truecolor"})
		case baseline:
			s.program = b.baseline
		}
		if s.program != "" && (v != large || !b.quick) {
			subjects = append(subjects, s)
		}
	}
	return subjects
}
