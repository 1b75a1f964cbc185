package menu

import (
	"context"
	"slices"
	"time"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/shelf"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/ui"
)

// cabinet is one game in the menu: what is chosen for it, and its picture.
type cabinet struct {
	*screens.Choice
	env screens.Env
	news
	mapAt int  // counted from 1; 0 is the mode's own
	best  *int // the player's best score or time for what is chosen, if any

	preview     *stage.Exhibition
	previewErr  error
	stopReading func()       // set once the preview has asked for its map to be read
	savedStage  *stage.Stage // the saved game, standing still
	peeked      bool
}

func newCabinet(env screens.Env, game *games.Game) *cabinet {
	choice := screens.NewChoice(game)
	choice.Reached = map[string]int{}
	return &cabinet{env: env, Choice: choice}
}

// news is what the menu reads about a game from the store and the maps folder.
type news struct {
	saved  *runs.Entry
	levels map[string]int // by campaign
	maps   []core.File
}

// readNews leaves out what cannot be read. The games can still be played, and the host says what
// is wrong with the store.
func readNews(ctx context.Context, library *runs.Library, game *games.Game, maps []shelf.Map) news {
	n := news{levels: map[string]int{}}
	n.saved, _ = library.Latest(ctx, runs.Filter{Game: game.Name, State: runs.Saved})
	for _, mode := range game.Rules.Latest().Modes {
		if mode.Campaign {
			n.levels[mode.Name], _ = library.FurthestLevel(ctx, game.Name, mode)
		}
	}
	for _, found := range maps {
		if found.Game == game {
			n.maps = append(n.maps, found.File)
		}
	}
	return n
}

// take reports whether there is a saved game that has been played since the last news.
func (c *cabinet) take(n news) bool {
	played := n.saved != nil && (c.saved == nil || !n.saved.Updated.Equal(c.saved.Updated))
	if played || n.saved == nil {
		c.savedStage, c.peeked = nil, false
	}
	for mode, level := range n.levels {
		if level > c.Reached[mode] {
			c.Levels[mode], c.Reached[mode] = level, level
		}
	}
	c.news, c.mapAt = n, min(c.mapAt, len(n.maps))
	c.readBest()
	return played
}

func (c *cabinet) readBest() {
	table, byTime := c.Request().Table(), c.Mode().Ranking == core.ByTime
	shell.Go(c.env.Shell, func(ctx context.Context) (*int, error) {
		merit, _ := c.env.Runs.Best(ctx, table) // as with the news, the host says what is wrong
		return merit, nil
	}, func(merit *int) {
		if merit != nil && byTime {
			*merit = -*merit
		}
		if table == c.Request().Table() {
			c.best = merit
		}
	})
}

// changed follows a change of the mode, the start level or an option.
func (c *cabinet) changed() {
	c.stopPreview()
	c.best = nil
	c.readBest()
}

func (c *cabinet) takesMap() bool { return len(c.maps) > 0 && !c.Mode().NoMaps }

// request has any map as its player wrote it.
func (c *cabinet) request() runs.Request {
	request := c.Request()
	if c.takesMap() && c.mapAt > 0 {
		request.Setup.Map = new(c.maps[c.mapAt-1])
	}
	return request
}

// play goes on with the saved game or, with none, starts a new one.
func (c *cabinet) play() {
	if c.saved != nil {
		c.env.Nav.Continue(c.saved.ID)
	} else {
		c.start()
	}
}

func (c *cabinet) start() { c.env.Nav.Start(c.request()) }

// items are everything that can be chosen before a run. Enter on any of them starts it,
// but for the last of a campaign, which opens its map.
func (c *cabinet) items() []ui.Item {
	sh := c.env.Shell
	items := slices.Concat([]ui.Item{c.ModeItem(sh, c.changed)}, c.BotItems(sh), c.OptionItems(sh, c.changed))
	if c.takesMap() {
		name := sh.Say("Standard")
		if c.mapAt > 0 {
			name = sh.Look(nil).Truncate(sh.SayOf(c.Game, c.Game.Maps.TitleOf(c.maps[c.mapAt-1])), ui.StepperWidth)
		}
		items = append(items, ui.Item{Label: sh.Say("Map"), Value: name, Step: func(by int) {
			c.mapAt = ui.Cycle(c.mapAt, by, len(c.maps)+1)
			c.stopPreview()
		}})
	}
	for i := range items {
		items[i].Enter = c.start
	}
	if c.Mode().Campaign {
		items = append(items, ui.Item{Label: sh.Say("Campaign map"), Enter: func() { c.env.Nav.Campaign(c.Request()) }})
	}
	return items
}

func (c *cabinet) hasPreview() bool {
	return c.preview != nil || c.previewErr != nil || c.stopReading != nil
}

func (c *cabinet) startPreview() {
	request := c.request()
	if c.Mode().IsMatch() { // several boards do not fit
		request = runs.Request{Rules: request.Rules}
	}
	chosen := request.Setup.Map
	if chosen == nil {
		c.showPreview(request)
		return
	}
	var mistakes error // which the cabinet shows itself
	c.stopReading = shell.Go(c.env.Shell, func(context.Context) (file *core.File, _ error) {
		defer c.env.Worked(time.Now())
		file, mistakes = c.Game.ReadMap(*chosen)
		return file, nil
	}, func(file *core.File) {
		request.Setup.Map, c.previewErr = file, core.InFile(chosen.Name, mistakes)
		if mistakes == nil {
			c.showPreview(request)
		}
	})
}

func (c *cabinet) showPreview(request runs.Request) {
	c.preview, c.previewErr = stage.NewExhibition(c.env.Shell, request, core.Expert, true)
}

func (c *cabinet) stopPreview() {
	if c.stopReading != nil {
		c.stopReading()
		c.stopReading = nil
	}
	c.preview, c.previewErr, c.savedStage, c.peeked = nil, nil, nil, false
}

func (c *cabinet) advance(ticks int) {
	if c.preview != nil {
		c.preview.Advance(ticks)
	}
}

// peek loads the picture of the saved game.
func (c *cabinet) peek() {
	if c.saved == nil || c.peeked {
		return
	}
	c.peeked = true
	env, saved := c.env, c.saved
	shell.Go(env.Shell, func(ctx context.Context) (*record.Run, error) {
		defer env.Worked(time.Now())
		run, _ := env.Runs.Peek(ctx, saved.ID) // going on with it says what is wrong
		return run, nil
	}, func(run *record.Run) {
		if run != nil && c.peeked && c.saved != nil && c.saved.ID == saved.ID {
			c.savedStage = stage.New(env.Shell, run, 0, nil)
		}
	})
}
