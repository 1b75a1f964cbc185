package stage

import (
	"cmp"
	"slices"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/ui"
)

var placeTitles = [core.MaxSeats + 1]cell.Msg{
	2: "2ND PLACE", 3: "3RD PLACE", 4: "4TH PLACE", 5: "5TH PLACE", 6: "6TH PLACE", 7: "7TH PLACE", 8: "8TH PLACE",
}

// Verdict returns the title and colour of the [Summary] of a finished match, for one of its seats.
func Verdict(run *record.Run, seat int) (cell.Msg, cell.Color) {
	outcome, seats := run.Outcome(seat), run.Setup.Seats
	switch {
	case outcome.Won:
		return "YOU WIN", cell.Green
	case outcome.Place <= 1:
		return "DRAW", cell.Accent
	case seats == 2:
		return "YOU LOSE", cell.Red
	case outcome.Place == seats:
		return placeTitles[seats], cell.Red
	}
	return placeTitles[outcome.Place], cell.Accent
}

// standing is one seat's row on the card of a match.
type standing struct {
	seat, place int
	figure      games.Figure
}

// standingsOf returns every seat from the first place down, or nothing for a run of one seat.
func standingsOf(st *Stage) []standing {
	if st.Run.Setup.Seats < 2 {
		return nil
	}
	rows := make([]standing, st.Run.Setup.Seats)
	for seat := range rows {
		outcome := st.Run.Outcome(seat)
		rows[seat] = standing{seat, outcome.Place, st.game.Standing(st.Run.Mode(), outcome)}
	}
	slices.SortStableFunc(rows, func(a, b standing) int { return cmp.Compare(a.place, b.place) })
	return rows
}

// standingsRows counts a heading, and the gap above the player's own figures.
func (d *Card) standingsRows() int {
	if d.standings == nil {
		return 0
	}
	return len(d.standings) + 2
}

func (d *Card) drawStandings(c cell.Canvas) {
	const placeColumn, nameColumn = 2, 8
	c.TextRight(c.W, 0, c.T(d.standings[0].figure.Label), ui.Label())
	for i, row := range d.standings {
		y, style := i+1, cell.Style{}
		if row.seat == d.stage.Seat {
			style = ui.Strong(cell.Accent)
			c.Put(0, y, "•*", style)
		}
		placeStyle := ui.Label()
		if row.place == 1 {
			placeStyle = ui.Strong(cell.Yellow)
		}
		c.Text(placeColumn, y, c.T(screens.Ordinal(row.place)), placeStyle)
		end := c.TextRight(c.W, y, c.Format(row.figure.Format, row.figure.Value), style)
		c.Text(nameColumn, y, c.Truncate(d.stage.Name(row.seat), end-nameColumn-1), style)
	}
}
