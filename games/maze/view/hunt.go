package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/maze/hunt"
	"github.com/runecade/runecade/games/maze/rules"
	"github.com/runecade/runecade/maps/mazes"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/fx"
	"github.com/runecade/runecade/term/scene"
	"github.com/runecade/runecade/term/ui"
)

const (
	rippleTicks, rippleSteps = 48, 6
	// splashMarkTicks is how long the place of a splash stays marked.
	splashMarkTicks = 150
	// huntFruit is the cherries.
	huntFruit = 0
)

// huntView is the picture of the hunt mode, as one seat may see it. Its arena's hero is the
// body that the seat steers.
type huntView struct {
	arena
	state *hunt.State
	seat  int

	seenFood []mazes.Food
	lighting lighting
	sidebar  sidebar
	news     news
}

// NewHunt returns the view of one seat of a hunt.
func NewHunt(state *hunt.State, seat int, host games.Host) games.View {
	v := &huntView{
		arena: newArena(host, nil, &state.Phase, &state.PhaseTicks),
		state: state, seat: seat, seenFood: make([]mazes.Food, len(state.Food)),
	}
	v.followBody()
	return v
}

// followBody turns the arena to the seat's body or, once the lights are on, to the runner.
func (v *huntView) followBody() {
	s := v.state
	switch body := s.BodyOf(v.seat); {
	case s.SeesAll(v.seat):
		v.hero = &s.Runner.Hero
	case body != nil:
		v.hero = &body.Hero
	default: // the seat has left, and sees nobody
		v.hero = &rules.Hero{Actor: rules.Actor{Pos: rules.Center(s.Maze.Fruit)}}
	}
}

// Update implements [games.View].
func (v *huntView) Update(now int) {
	s := v.state
	if now != v.now && s.Phase == rules.Playing && s.TimeLeft <= lastSeconds*core.Second && s.TimeLeft%core.Second == 0 {
		v.host.Play(secondSound)
	}
	v.followBody()
	if !v.advance(now) {
		return
	}
	for _, event := range s.Events {
		v.react(event)
		v.news.note(event, now)
	}
}

func (v *huntView) react(e hunt.Event) {
	switch e.Kind {
	case hunt.AteDot:
		if v.state.Sees(v.seat, e.At) {
			v.host.Play(biteSounds[(e.At.X/rules.TileSize+e.At.Y/rules.TileSize)%2])
		}
	case hunt.AteEnergizer:
		v.celebrate(e.At, e.Points, energizerSound, scaredColor)
	case hunt.AteFruit:
		v.celebrate(e.At, e.Points, fruitSound, cast[e.Seat].color)
	case hunt.AteGhost:
		v.celebrate(e.At, e.Points, ghostSound, cast[e.Seat].color)
	case hunt.Cleared:
		v.celebrate(e.At, e.Points, clearedSound, heroColor)
	case hunt.Caught:
		v.celebrate(e.At, e.Points, v.catchSound(e), cast[e.Seat].color)
	case hunt.Splashed:
		v.host.Play(splashSound)
	}
}

func (v *huntView) catchSound(e hunt.Event) games.Sound {
	if e.Seat == v.seat {
		return lifeSound
	}
	return caughtSound
}

// Draw implements [games.View].
func (v *huntView) Draw(c cell.Canvas) {
	s, l := &v.scene, &v.layout
	s.Begin(c)
	if v.arrange(c, v.state.Maze) {
		v.sidebar = newSidebar(l, len(v.state.Players))
	}
	v.scroll = l.follow(v.scroll, l.picture.place(v.hero.Pos))

	drawFloor(&s.Layer, huntPalette)
	s.Clip(scene.BoxOf(l.window))
	v.drawMaze()
	v.drawSplash()
	v.particles.Draw(&s.Layer, v.camera(), v.now)
	v.drawBodies()
	s.Clip(s.Box())
	if !v.sidebar.Empty() {
		v.drawSidebarArt()
	}
	if !l.cabinet {
		v.popups.Show(s, v.camera(), v.now)
		v.drawCountdown()
	}
	s.Resolve()

	if !l.cabinet {
		v.drawNotice(c.Part(l.window))
	}
	if !v.sidebar.Empty() {
		v.drawSidebarText(c.Part(v.sidebar.Rect))
	}
	if !l.status.Empty() {
		v.drawStatus(c.Part(l.status))
	}
}

// drawMaze draws the walls and the food, in the light or in the dark.
func (v *huntView) drawMaze() {
	s := v.state
	lit := walls{plan: v.layout.plan, palette: huntPalette, shaped: v.layout.picture.shaped()}
	if s.SeesAll(v.seat) {
		wallSprite.Draw(&v.scene.Layer, v.onScreen(scene.Point{}), lit)
		v.drawFood(s.Food)
	} else {
		for i, food := range s.Food {
			if food != mazes.Nothing && !s.Sees(v.seat, rules.Center(s.Maze.Point(i))) {
				food = mazes.Nothing
			}
			v.seenFood[i] = food
		}
		v.lighting.measure(&v.arena, s, v.seat)
		v.lighting.drawWalls(&v.arena, lit, cast[v.seat].color)
		v.drawFood(v.seenFood)
	}
	if s.FruitOut() {
		fruitSprite.Draw(&v.scene.Layer, v.place(rules.Center(s.Maze.Fruit)), fruitPose{huntFruit, v.layout.picture.sprite})
	}
}

// drawSplash sends a ripple out from where the runner gave itself away. For ghosts, the
// place then stays marked.
func (v *huntView) drawSplash() {
	s, l := v.state, &v.scene.Layer
	if s.Phase != rules.Playing || s.Splash.Age >= splashMarkTicks {
		return
	}
	at := v.place(rules.Center(s.Splash.Tile))
	spread := fx.Steps(fx.Progress(s.Splash.Age, 0, rippleTicks), rippleSteps)
	if spread < 1 && v.layout.picture.shaped() && l.Rich && !l.Calm {
		radius := float64(v.layout.picture.sprite) * fx.Lerp(0.7, 2.2, fx.EaseOut(spread))
		l.Ring(at, radius, 0.8, scene.Flat(rippleColor(l, spread)))
	}
	if s.Sees(v.seat, s.Runner.Pos) {
		return
	}
	style := ui.Strong(heroColor)
	if spread < 0.5 && !l.Calm {
		style = l.Solid(heroColor)
	}
	l.Glyphs(at.Add(-2, 0), style, []string{"((•))"}, []string{"((o))"})
	v.markIfHidden(at, "?", heroColor)
}

// rippleColor fades as a ripple spreads. In 256 colours there are no dark yellows between.
func rippleColor(l *scene.Layer, spread float64) cell.Color {
	if glows(l) {
		return l.Mix(heroColor, cell.Back, 0.2+0.7*spread)
	}
	return l.Mix(cell.Text, cell.Back, 0.4+0.5*spread)
}

func (v *huntView) drawBodies() {
	s := v.state
	own := s.GhostOf(v.seat)
	for i := range s.Ghosts {
		if g := &s.Ghosts[i]; g != own && s.Sees(v.seat, g.Pos) {
			v.drawHunter(g)
		}
	}
	if own != nil {
		v.drawHunter(own) // in front of the others
	}
	if s.Sees(v.seat, s.Runner.Pos) {
		v.drawHero(&s.Runner.Hero, s.Maze)
	}
}

func (v *huntView) drawHunter(g *hunt.Ghost) {
	pose := v.walkingPose(g.Seat, &g.Actor)
	switch {
	case g.Away > 0:
		pose.form = eyesOnly
	case g.Scared:
		pose.form = v.frightForm(v.state.FrightLeft)
	}
	if !g.Wisp || g.Away > 0 {
		v.drawGhost(g.Pos, pose, true)
		return
	}
	at := v.place(g.Pos)
	wispSprite.Draw(&v.scene.Layer, at, wispPose{size: pose.size, form: pose.form, facing: g.Dir, tint: cast[g.Seat].color})
	v.markIfHidden(at, "w", pose.color())
}

// Idle implements [games.View]. It goes by the seat's own body, as the times of frames
// could give another's away.
func (v *huntView) Idle() int {
	s := v.state
	switch {
	case s.Over():
		return v.untilResults()
	case v.layout.picture.shaped() && v.scene.Rich:
		return 1
	case s.Phase != rules.Playing, v.layout.maze == nil:
		return pauseFrame
	}
	speed := hunt.RunnerSpeed
	if g := s.GhostOf(v.seat); g != nil {
		speed = s.SpeedOf(g)
	}
	return playFrame(v.hero.TicksFor(v.pixelsUntilHeroMoves(s.Maze), speed))
}
