// Package view is the picture, the controls and the sounds of marbles.
//
// Places and sizes are measured in balls. A camera turns them into the scene's
// pixels, and its scale, the columns to one ball, decides how much detail there is.
package view

import (
	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// After a run is over, its last effects play for restTicks.
const restTicks = 2 * core.Second

type view struct {
	state *rules.State
	host  games.Host
	now   int
	// endedAt is the last tick at which the run was not over.
	endedAt int
	ended   bool
	// distant says that this is the rival's board in a duel, which needs no help with aiming.
	distant bool

	aim     aim
	sight   rules.Sight
	effects effects
	tutor   tutor
	closeUp closeUp
	track   trackID

	// These are of the frame that was last drawn.
	scene      scene.Scene
	camera     scene.Camera
	frameTicks int
	rich       bool
	placed     []placedBall
	// target is what a shot would strike, and marked the ID of that ball, or 0.
	target rules.Target
	marked int
}

// New returns a view of a run, which may be at any point.
func New(state *rules.State, host games.Host) games.View { return newView(state, host) }

func newView(state *rules.State, host games.Host) *view {
	return &view{
		state:      state,
		host:       host,
		aim:        aim{angle: state.Angle, recorded: state.Angle, recordedAt: -recordTicks},
		effects:    effects{firedAt: longAgo, matchedAt: longAgo, blastAt: longAgo, hoppedAt: longAgo, clearedAt: longAgo},
		tutor:      newTutor(state, 0),
		closeUp:    newCloseUp(state),
		frameTicks: 1,
	}
}

// Update implements [games.View].
func (v *view) Update(now int) {
	ticked := now != v.now
	v.now = now
	// Once the run is over the state's events stand still, and are not news.
	if !v.ended {
		v.endedAt, v.ended = now, v.state.Over()
		v.follow()
		for _, event := range v.state.Events {
			v.show(event)
		}
	}
	if ticked && !v.state.Over() {
		v.steer()
		v.accompany()
		v.tutor.advance(now)
		if v.host.Watching() {
			v.closeUp.pan(v.state)
		}
		// Last, as it may call Update again. A boss aims at where the record has the shooter.
		v.recordAim(v.state.Boss.Attack == 1)
	}
}

// Idle implements [games.View].
func (v *view) Idle() int {
	if v.state.Over() && v.now >= v.endedAt+restTicks {
		return core.Never
	}
	return v.frameTicks
}

// Draw implements [games.View].
func (v *view) Draw(c cell.Canvas) {
	if v.wantsCloseUp(c) {
		v.drawCloseUp(c)
		return
	}
	layout := layOut(c)
	v.scene.Begin(c)
	if v.inEnding() {
		v.drawEnding(layout)
		v.scene.Resolve()
		return
	}
	v.drawField(layout.camera)
	v.drawPopups()
	v.drawLesson(layout.field)
	v.drawNotice(layout.field)
	v.drawStatus(layout.status)
	v.scene.Resolve()
}

// drawField draws from the ground up.
func (v *view) drawField(camera scene.Camera) {
	v.camera, v.rich = camera, v.scene.Rich
	v.frameTicks = v.ticksPerFrame()
	v.lookAhead()
	v.placeBalls()
	site := v.site()
	scene.Backdrop(&v.scene, groundKey(site.key), site.paintGround)
	v.drawBalls(tracks.Tunnel)
	scene.Backdrop(&v.scene, roofKey(site.key), site.paintRoofs)
	v.drawBuriedBalls()
	v.drawHoles()
	v.drawBalls(tracks.Ground)
	scene.Backdrop(&v.scene, bridgeKey(site.key), site.paintBridges)
	v.drawBalls(tracks.Bridge)
	v.drawBoss()
	v.drawAimLine()
	v.drawCoin()
	v.drawShooter()
	v.drawShots()
	v.drawStrike()
	v.drawEffects()
}

// ticksPerFrame spends frames where they show: a small ball has few places to be
// between one cell and the next.
func (v *view) ticksPerFrame() int {
	switch {
	case v.scene.Rich && v.camera.Scale > usualScale:
		return 1
	case v.scene.Rich || len(v.state.Shots) > 0:
		return 2
	case v.sparing():
		return 6
	}
	return 3
}

// sparing reports whether the chains move in longer and fewer steps. Nearly all of
// the output goes on moving them, and a plain or small picture is the one most
// likely to cross a slow link.
func (v *view) sparing() bool {
	const (
		pushSpeed = tracks.Ball * 3 / 2 / core.Second // what shots add to a chain's speed
		mostFlow  = 120 * tracks.Ball / core.Second   // balls times speed
	)
	balls := 0
	for i := range v.state.Chains {
		balls += len(v.state.Chains[i].Balls)
	}
	frugal := !v.scene.Rich || v.camera.Scale <= usualScale
	return frugal && balls*(v.state.Level.Speed+pushSpeed) > mostFlow
}

// blink reports whether a slow blink is on. With reduced motion it always is.
func (v *view) blink(ticks int) bool { return v.scene.Calm || v.now/ticks%2 == 0 }

// pose returns which of so many poses an idle animation is in. A plain or calm
// picture keeps to the first.
func (v *view) pose(poses, ticksEach int) int {
	if v.scene.Calm || !v.scene.Rich {
		return 0
	}
	return v.now / ticksEach % poses
}
