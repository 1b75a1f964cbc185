//go:build linux

package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
)

const unmeasured = "-"

// rivals are the pairs of a game and a peer of its kind.
var rivals = [][2]string{{"blocks", "vitetris"}, {"blocks", "bastet"}, {"maze", "pacman4console"}}

func (b *bench) report(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, v := range variants {
		printFigures(w, strings.ToUpper(string(v)), b.games, func(column int, f figure) string {
			return number(b.results.median(v.of(b.games[column]), f), "")
		})
	}
	printFigures(w, "PEERS", peers, func(column int, f figure) string {
		return number(b.results.median(peers[column], f), "")
	})
	var pairs []string
	for _, pair := range rivals {
		pairs = append(pairs, pair[0]+"/"+pair[1])
	}
	printFigures(w, "RATIO", pairs, func(column int, f figure) string {
		game, peer := rivals[column][0], rivals[column][1]
		return number(b.results.median(rich.of(game), f)/b.results.median(peer, f), "x")
	})
	b.printTargets(w)
	return w.Flush()
}

// printFigures prints a row for each figure that has a value.
func printFigures(w io.Writer, title string, columns []string, cell func(column int, f figure) string) {
	heading := "\n" + title + "\t" + strings.Join(columns, "\t") + "\n"
	for _, f := range figures {
		cells := make([]string, len(columns))
		for i := range cells {
			cells[i] = cell(i, f)
		}
		if slices.ContainsFunc(cells, func(c string) bool { return c != unmeasured }) {
			fmt.Fprintf(w, "%s%s\t%s\n", heading, f, strings.Join(cells, "\t"))
			heading = ""
		}
	}
}

func (b *bench) printTargets(w io.Writer) {
	fmt.Fprintln(w, "\nTARGET\tGAME\tLIMIT\tMEASURED\tVERDICT")
	var met, missed, skipped int
	for _, t := range targets {
		for _, game := range b.games {
			if t.game != "" && t.game != game {
				continue
			}
			value, unit, verdict := t.value(b.results, game), "", "met"
			switch {
			case math.IsNaN(value):
				skipped++
				continue
			case t.metBy(value):
				met++
			default:
				missed, verdict = missed+1, "MISSED"
			}
			if t.peer != "" {
				unit = "x"
			}
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%s\n", t.figure, t.variant.of(game), t, number(value, unit), verdict)
		}
	}
	fmt.Fprintf(w, "\n%d met, %d missed, %d not measured\n", met, missed, skipped)
}

// number keeps three significant digits, and all those before the point.
func number(value float64, unit string) string {
	switch {
	case math.IsNaN(value), math.IsInf(value, 0):
		return unmeasured
	case value >= 100:
		return fmt.Sprintf("%.0f%s", value, unit)
	}
	return fmt.Sprintf("%.3g%s", value, unit)
}
