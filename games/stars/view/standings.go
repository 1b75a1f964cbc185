package view

import (
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/stars/rules"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/ui"
)

// seatColors help the eye to follow a name as it moves up and down the standings.
var seatColors = [core.MaxSeats]cell.Color{cell.Yellow, cell.Cyan, cell.Red, cell.Green, cell.Purple, cell.Orange, cell.Blue, cell.Text}

// arrangeRaceSide shares an area among the parts of a race. Spare rows go to a large score, then to
// a bar for each seat, and then to what a roomy side has in any mode.
func arrangeRaceSide(area cell.Rect, look *cell.Look, seats int) side {
	const fixedRows, rowsForLargest = 11, 39
	s := side{countPitch: pitch{1, 1}, seatRows: 1}
	spare := area.H - fixedRows - seats
	afford := func(rows int) bool {
		if rows > spare {
			return false
		}
		spare -= rows
		return true
	}
	if area.W >= wideSide && area.H >= rowsForLargest {
		s.figureSize = 2
	} else if look.Rich && look.HasQuadrants() {
		s.figureSize = 1
	}
	figureRows := fx.Figures{Size: s.figureSize}.Rows()
	if !afford(figureRows) {
		s.figureSize, figureRows = 0, 0
	}
	if afford(seats) {
		s.seatRows = 2
	}
	if look.HasQuadrants() && !look.Mono() && afford(3) {
		s.countPitch = smallPitch(look)
	}
	rows := column{area}
	s.title = rows.take(1, 0)
	s.clock = rows.take(1, 1)
	s.score = rows.take(figureRows, 0)
	if afford(1) && figureRows > 0 {
		rows.take(0, 1)
	}
	s.standing = rows.take(seats*s.seatRows, 0)
	s.news = rows.take(1, 1)
	s.group = rows.take(2, 0)
	if s.seatRows > 1 && afford(figureRows) {
		s.worth = rows.take(figureRows, 0)
	}
	rows.take(0, 1)
	s.counts = rows.take(2*s.countStep()-s.countPitch.h+1, 0)
	return s
}

// drawRaceSide writes the clock, the standings and the news.
func (v *view) drawRaceSide(c cell.Canvas) {
	side := &v.screen.parts
	ticks, color := v.clock()
	title := c.Part(side.title)
	title.TextRight(title.W, 0, c.Format("{t}", ticks), ui.Strong(color))
	ui.Meter(c.Part(side.clock), 0, ticks, rules.RaceTimeLimit, color)

	if c.Depth != cell.TrueColor { // a sky of few colours is too bright to read coloured names on
		bottom := side.group.Y + side.group.H
		c.Fill(side.standing.X-1, side.standing.Y, side.standing.W+2, bottom-side.standing.Y, " ", cell.Style{BG: cell.Back})
	}
	v.drawStandings(c.Part(side.standing), side.seatRows)
	v.drawNews(c.Part(side.news))
}

// drawStandings lists the seats by place. With two rows each, the second compares their scores.
func (v *view) drawStandings(table cell.Canvas, seatRows int) {
	r := v.race
	places, top := r.match.Places(), 1
	for seat := range r.seats() {
		top = max(top, r.standings[seat].Score)
	}
	for row, seat := range places.Order() {
		y := row * seatRows
		v.drawRacer(table.Sub(0, y, table.W, 1), seat, places[seat])
		if seatRows > 1 {
			ui.Meter(table.Sub(nameColumn, y+1, table.W-nameColumn, 1), 0, r.standings[seat].Score, top, r.colorOf(seat))
		}
	}
}

const nameColumn = 3

func (r *race) colorOf(seat int) cell.Color {
	if r.standings[seat].Left {
		return cell.Dim
	}
	return seatColors[seat]
}

// drawRacer writes one row of the standings. The view's own seat has a pointer, and is filled.
func (v *view) drawRacer(c cell.Canvas, seat, place int) {
	const scoreWidth = len("10,000")
	r, standing := v.race, v.race.standings[seat]
	name, plain, quiet := ui.Strong(r.colorOf(seat)), cell.Style{}, ui.Label()
	if seat == r.seat {
		name = c.Solid(r.colorOf(seat))
		plain, quiet = name, name
		c.Fill(0, 0, c.W, 1, " ", name)
		c.Put(0, 0, "▸>", name)
	}
	c.Text(1, 0, c.Format("{}", place), plain)
	c.TextRight(c.W, 0, c.Format("{}", standing.Score), plain)
	end := c.W - scoreWidth - 1
	switch gain := r.gains[seat]; {
	case standing.Left:
		end = c.TextRight(end, 0, c.T("out"), quiet)
	case v.now < gain.until && !r.match.Over():
		end = c.TextRight(end, 0, c.Format("+{}", gain.points), name)
	default:
		end -= rules.RaceBoards
		for board := range rules.RaceBoards {
			if board < standing.Boards {
				c.Put(end+board, 0, "★*", plain)
			} else {
				c.Put(end+board, 0, "·.", quiet)
			}
		}
	}
	c.Text(nameColumn, 0, c.Truncate(v.host.Name(seat), end-nameColumn-1), name)
}

func (v *view) drawNews(c cell.Canvas) {
	r := v.race
	if v.now >= r.news.until || r.match.Over() {
		return
	}
	room := c.W - c.Width(c.Format(r.news.text, ""))
	c.Text(0, 0, c.Format(r.news.text, c.Truncate(v.host.Name(r.news.seat), room)), cell.Style{FG: seatColors[r.news.seat]})
}

// gapText says how far the view's seat is ahead of the best rival, or behind it.
func (r *race) gapText(c cell.Canvas) string {
	best := 0
	for seat := range r.seats() {
		if seat != r.seat && !r.standings[seat].Left {
			best = max(best, r.standings[seat].Score)
		}
	}
	place, gap := r.match.Places()[r.seat], r.standings[r.seat].Score-best
	if gap < 0 {
		return c.Format("{}/{} {}", place, r.seats(), gap)
	}
	return c.Format("{}/{} +{}", place, r.seats(), gap)
}
