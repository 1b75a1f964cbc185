package view

import (
	"fmt"
	"hash/maphash"

	"github.com/runecade/runecade/games/marbles/rules"
	"github.com/runecade/runecade/maps/tracks"
	"github.com/runecade/runecade/term/cell"
	"github.com/runecade/runecade/term/scene"
)

// Preview is the picture of a track on which nothing is being played.
type Preview struct {
	Scene  scene.Scene
	Camera scene.Camera

	track  trackID
	chains []rules.Chain
	plain  cell.Look
}

// Worlds returns how many kinds of scenery there are.
func Worlds() int { return len(worlds) }

// Begin begins the scene on a canvas, and draws a track, which must never change, in a world. A
// quick picture has the world's colours but not its detail. The caller resolves the scene.
func (p *Preview) Begin(c cell.Canvas, track *tracks.Track, world int, quick bool) {
	scenery := c.Scenery()
	if quick {
		p.plain = *c.Look
		p.plain.Rich = false
		c.Look = &p.plain
	}
	p.follow(track)
	scale := min(max(min(c.W/fieldW, c.H*2/fieldH), minScale), maxScale)
	w, h := fieldSize(scale)
	p.Camera = scene.Camera{Origin: scene.Pt(float64((c.W-w)/2), float64((c.H-h)/2*2)), Scale: float64(scale)}
	p.Scene.Begin(c)

	key := siteKey{track: p.track.hash, world: world, camera: p.Camera, ownColors: scenery && !lettered(&p.Scene.Layer, p.Camera.Scale)}
	site := site{&worlds[world], key, p.chains, track}
	if site.isLarge() && c.Shaded() && (quick || c.Rich) {
		scene.Backdrop(&p.Scene, roughKey(key), site.paintRoughOrRich)
	} else {
		scene.Backdrop(&p.Scene, groundKey(key), site.paintGround)
		scene.Backdrop(&p.Scene, roofKey(key), site.paintRoofs)
		scene.Backdrop(&p.Scene, bridgeKey(key), site.paintBridges)
	}
	p.drawFigures(track)
}

func (p *Preview) follow(track *tracks.Track) {
	if p.track.of == track {
		return
	}
	p.track, p.chains = trackID{track, maphash.String(trackSeed, fmt.Sprint(shapeOf(track)))}, nil
	for _, curve := range track.Curves() {
		p.chains = append(p.chains, rules.Chain{Curve: curve})
	}
}

func (p *Preview) drawFigures(track *tracks.Track) {
	l, scale := &p.Scene.Layer, p.Camera.Scale
	corner := func(at tracks.Point) scene.Point { return centered(project(p.Camera, at)).Add(-0.5, -1) }
	for _, chain := range p.chains {
		if c := chain.Curve; !c.Loop {
			beastSprite.Draw(l, corner(c.At(c.Length)), beast{scale: scale})
		}
	}
	for _, at := range track.Coins {
		coinSprite.Draw(l, corner(at), coin{scale: scale})
	}
	if !lettered(l, scale) {
		armsSprite.Draw(l, corner(track.Shooter), arms{scale: scale})
	}
	headSprite.Draw(l, corner(track.Shooter), octopus{scale: scale})
}
