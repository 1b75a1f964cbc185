// Package play is a game that the player plays alone or against bots: the game itself, its
// pause, and its results.
package play

import (
	"context"

	"github.com/runecade/runecade/games/arcade/runs"
	"github.com/runecade/runecade/games/arcade/screens"
	"github.com/runecade/runecade/games/arcade/screens/stage"
	"github.com/runecade/runecade/games/arcade/settings"
	"github.com/runecade/runecade/games/arcade/shell"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/record"
	"github.com/runecade/runecade/term/input"
	"github.com/runecade/runecade/term/ui"
)

const (
	// saveEvery leaves a server a second to gather saves, and a quarter of one to commit them, within
	// the 3 seconds of play that a kill may lose.
	saveEvery = 7 * core.Second / 4
	// lookEvery is how soon a campaign's cleared level is noticed, and saved.
	lookEvery = core.Second / 4
	// bestAfter keeps the store out of the way of the first frame.
	bestAfter = 2
	// longRun is how long a run must be for a restart to ask first.
	longRun = 60 * core.Second
)

// Audience is whoever follows a run from outside.
type Audience interface {
	// Publish is called whenever the run may have moved on.
	Publish(now record.Record, paused bool)
	// Close is called once, when the run is finished and shown, or left.
	Close()
}

// Screen is a game being played.
type Screen struct {
	stage.Controller
	env      screens.Env
	handle   *runs.Handle
	again    runs.Request // what a restart asks for
	bots     record.Bots
	outsider *outsider // nil unless another program plays
	audience Audience

	// touched says that the player has done something, so that the run is worth keeping.
	touched                bool
	savedTicks, savedSteps int
	cleared                int // levels of a campaign
	nextLook               int // the tick at which to count them again
	askedBest              bool
	askedKeeping, isKept   bool // of the result
	restarted, closed      bool
	countdown              countdown
	sidelines              sidelines
	bestRecord             *record.Record // for the chart
	results                *results       // set when the run is over
}

// New returns the screen of a run that has just been started from a request.
func New(env screens.Env, playing runs.Playing, request runs.Request, audience Audience) *Screen {
	run := playing.Run
	p := &Screen{env: env, handle: playing.Handle, again: request, audience: audience, savedTicks: run.Ticks, savedSteps: len(run.Steps)}
	p.Stage = stage.New(env.Shell, run, 0, run.Apply)
	p.OnAssist, p.Typist = p.assist, typist{p}
	p.bots = run.Bots(p.newBot, 1)
	p.handle.Listen(listener{p})
	if p.handle.Daily() != "" { // the first attempt counts from its first sight of the board
		p.touch()
	}
	return p
}

// Resume returns the screen of a run that began earlier. Call Pause once it is on top.
func Resume(env screens.Env, playing runs.Playing, audience Audience) *Screen {
	run := playing.Run
	again := runs.Request{
		Rules: env.GameOf(run.Record).Rules.Latest(),
		Setup: core.Setup{Mode: run.Setup.Mode, Seats: run.Setup.Seats},
		Skill: new(run.Skill),
	}
	if playing.Handle.Daily() == runs.Day(env.Runs.Now()) {
		again.Daily = playing.Handle.Daily()
	} else {
		again.Setup.Level, again.Setup.Options, again.Setup.Map = run.Setup.Level, run.Setup.Options, run.Setup.Map
	}
	p := New(env, playing, again, audience)
	p.touched = true
	p.ReleaseAll()
	return p
}

// Shown implements [shell.Shower].
func (p *Screen) Shown() {
	p.SendHandling()
	p.audience.Publish(p.Run.Record, p.countdown.left > 0)
}

// Closed implements [shell.Closer].
func (p *Screen) Closed() {
	p.closed = true
	p.outsider.end()
	p.Close()
	p.ReleaseHeld()
	p.save()
	p.handle.Close()
	p.audience.Publish(p.Run.Record, false)
	p.audience.Close()
}

// Handle implements [shell.Screen].
func (p *Screen) Handle(e input.Event) bool {
	switch action := p.env.PressedIn(p.Game(), e); {
	case action == settings.RestartKey:
		p.restart()
	case action == settings.MenuKey:
		p.env.Home()
	case p.Over():
		if action == settings.PauseKey || shell.IsPress(e, "enter") { // skips the ending
			p.PlayEnding(stage.LongestEnding)
			p.Advance(0)
		}
		return p.Steer(e)
	case action == settings.PauseKey, e.Kind == input.Blur, shell.IsPress(e, "esc") && action == "":
		p.Pause(false)
	case e.Kind == input.Paste:
		return p.paste(e.Text)
	case action == settings.HelpKey:
		p.Pause(false)
		p.help()
	case p.sidelines.out:
		return p.handleOut(e)
	default:
		return p.steer(e)
	}
	return true
}

func (p *Screen) steer(e input.Event) bool {
	if p.countdown.left > 0 {
		return p.keepEarly(e)
	}
	used := p.steerNow(e)
	if p.env.Top() == p { // the key may have led to a question
		p.Advance(0)
	}
	return used
}

func (p *Screen) steerNow(e input.Event) bool {
	steps := len(p.Run.Steps)
	used := p.Steer(e)
	if len(p.Run.Steps) > steps && !p.touched {
		p.touch()
	}
	return used
}

// Advance implements [shell.Animated].
func (p *Screen) Advance(ticks int) {
	if p.sidelines.skipping {
		p.skip()
	} else {
		p.Pass(p.countDown(ticks), p.bots)
	}
	p.noticeOut()
	p.audience.Publish(p.Run.Record, p.countdown.left > 0)
	if !p.askedBest && (p.Age() >= bestAfter || p.countdown.left > 0) {
		p.fetchBest()
	}
	if p.Over() || p.clearedAnother() || p.untilSave() <= 0 {
		p.save()
	}
	if p.Over() {
		p.awaitKeeping()
	}
	if p.Ended() && p.isKept {
		p.env.Push(p.results)
	} else if !p.Over() && p.Cramped() {
		p.Pause(false)
	}
}

// Idle implements [shell.Animated].
func (p *Screen) Idle() int {
	if p.countdown.left > 0 {
		return p.countdown.idle()
	}
	idle := min(p.Stage.Idle(), p.untilSave())
	if !p.askedBest && !p.Over() {
		idle = min(idle, bestAfter)
	}
	if len(p.bots) > 0 && !p.Over() {
		idle = min(idle, stage.BotFrame)
	}
	return idle
}

// Hints implements [shell.Screen].
func (p *Screen) Hints() []ui.Hint {
	if p.sidelines.out && !p.Over() {
		return p.sidelineHints()
	}
	return p.GameHints(settings.PauseKey, "pause")
}

func (p *Screen) help() { p.env.Nav.Help(p.Game(), p.Run.Setup.Mode, nil) }

func (p *Screen) table() runs.Table { return runs.TableOf(p.Run.Rules, p.Run.Setup, p.handle.Daily()) }

func (p *Screen) fetchBest() {
	p.askedBest = true
	p.fetchProgress()
	if p.Run.Setup.Map != nil {
		return
	}
	if p.hasChart() || p.hasPace() {
		p.fetchBestRecord()
	}
	table := p.table()
	shell.Go(p.env.Shell, func(ctx context.Context) (*int, error) { return p.env.Runs.Best(ctx, table) }, func(merit *int) {
		if merit != nil && p.Run.Mode().Ranking == core.ByTime {
			*merit = -*merit
		}
		p.BestValue = merit
	})
}

// Pause puts the pause screen on top. With resumed, that says the run is a saved one.
func (p *Screen) Pause(resumed bool) {
	p.stop()
	p.env.Push(&pause{play: p, resumed: resumed})
}

// stop readies the game for another screen to cover it.
func (p *Screen) stop() {
	p.ReleaseHeld()
	p.save()
	p.audience.Publish(p.Run.Record, true)
	if p.needsCountdown() && !p.Over() && !p.sidelines.out {
		p.countdown.start()
	}
}

func (p *Screen) canRank() bool { return !p.Over() && p.handle.Standing() == runs.Ranked }

// assist asks before a hint, an undo or help with aiming takes the run's rank.
func (p *Screen) assist(help func()) {
	if !p.canRank() {
		help()
		return
	}
	p.stop()
	p.env.Ask(shell.Question{
		Title: "PLAY UNRANKED?", Text: p.env.Say("A run that uses a hint, an undo or help with aiming does not go into the score tables."),
		Yes: "Help me, unranked", No: "Keep playing ranked",
		OnYes: func() {
			p.handle.Unrank(runs.Assisted)
			p.touch()
			help()
		},
	})
}

// restart asks first if the run is a long one, or the player's one ranked try at a daily board.
func (p *Screen) restart() {
	question := shell.Question{Title: "NEW GAME?", Yes: "Start again", No: "Keep this game", OnYes: p.startAgain}
	switch {
	case p.canRank() && p.handle.Daily() != "":
		question.Text = p.env.Say("Starting a daily board again makes this attempt unranked, and later ones are only practice.")
	case !p.Over() && p.touched && p.Run.Ticks >= longRun:
		question.Text = p.env.Say("This game will be kept under Saved games.")
	default:
		p.startAgain()
		return
	}
	p.stop()
	p.env.Ask(question)
}

func (p *Screen) startAgain() {
	next, outcome := p.again, p.Run.Outcome(0)
	if mode := next.Mode(); mode.Campaign && next.IsPlain() && !outcome.Won && !p.Run.TakenOver {
		next.Setup.Level = min(max(outcome.Level, 1), mode.MaxLevel)
	}
	held := p.HeldKeys()
	p.restarted = true
	p.env.Nav.Start(next)
	p.restarted = p.closed // it stays open if the new game could not start
	if next, ok := p.env.Top().(*Screen); ok && p.closed {
		for _, repeat := range held { // the terminal now repeats the restart key instead
			next.Steer(repeat)
		}
	}
}
