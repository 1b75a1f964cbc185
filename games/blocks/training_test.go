package blocks

import (
	"strings"
	"testing"

	"github.com/runecade/runecade/games"
	"github.com/runecade/runecade/games/arcade/locale"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/games/gametest"
	"github.com/runecade/runecade/maps/fumen"
	"github.com/runecade/runecade/term/cell"
)

// trainee plays by the names of controls.
type trainee struct {
	*gametest.Player
	t *testing.T
}

func practiseOn(t *testing.T, text string) trainee {
	file, err := Game().ReadMap(core.File{Text: text})
	if err != nil {
		t.Fatal(err)
	}
	return trainee{gametest.Start(t, Game(), core.Setup{Mode: training.PracticeMode, Map: file}), t}
}

func startDrill(t *testing.T, name string) trainee {
	return trainee{gametest.Start(t, Game(), core.Setup{Mode: training.DrillMode, Options: map[string]string{training.DrillOption: name}}), t}
}

func (p trainee) use(names string) {
	for name := range strings.FieldsSeq(names) {
		for control, binding := range p.Game.Controls {
			if binding.Name == name {
				p.Press(games.Control(control))
				p.FinishThinking()
			}
		}
	}
}

func (p trainee) wantText(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Text(), text) {
			p.t.Fatalf("no %q in\n%s", text, p.Text())
		}
	}
}

func (p trainee) wantField(start string) {
	p.t.Helper()
	p.use("export")
	if got := p.Game.Maps.Show(p.Shared); !strings.HasPrefix(got, start) {
		p.t.Fatalf("got\n%s\nwant it to begin\n%s", got, start)
	}
}

func TestEveryKeyOfPracticeIsOnTheScreen(t *testing.T) {
	p := practiseOn(t, "..........")
	for _, binding := range p.Game.Controls {
		if len(binding.Modes) > 0 && binding.Modes[0] == training.PracticeMode {
			p.wantText(" " + binding.Keys[0] + " ")
		}
	}
}

func TestAPerfectClearIsShownAndPlayed(t *testing.T) {
	p := practiseOn(t, "LLL.....SS\nLOO....SST\nJOO...ZZTT\nJJJ....ZZT\nhold: I\nqueue: TLJOSZI")
	p.use("perfect_clear")
	p.wantText("Perfect clear in 4")
	p.use("perfect_clear perfect_clear")
	p.wantText("Perfect clear in 2")
	p.use("perfect_clear perfect_clear")
	p.wantField("..........\n")

	p = practiseOn(t, "G.........")
	p.use("perfect_clear")
	p.wantText("There is no perfect clear")
}

func TestTheBotsMoveIsShownAndPlayed(t *testing.T) {
	p := practiseOn(t, strings.Repeat("GGGGGGGGG.\n", 4)+"queue: SIZSZS")
	p.use("bot_move")
	p.wantText("Hold, then place the I.")
	p.use("bot_move")
	p.wantField("..........\nhold: S\nqueue: ZSZS")
}

func TestAdviceForAnEarlierPositionIsDropped(t *testing.T) {
	p := practiseOn(t, "GGGGGG....\nqueue: IT")
	for control, binding := range p.Game.Controls {
		if binding.Name == "perfect_clear" {
			p.Press(games.Control(control))
		}
	}
	p.use("mirror")
	if text := p.Text(); strings.Contains(text, "Perfect clear in") {
		t.Error(text)
	}
}

func TestPaintingAndTyping(t *testing.T) {
	p := practiseOn(t, "..........")
	p.use("paint right floor turn_right hold drop paint set_queue")
	if p.Submit("tx") == nil || p.Submit("t, z") != nil {
		t.Error("the queue takes the wrong texts")
	}
	p.use("set_hold")
	if p.Submit("ii") == nil || p.Submit("o") != nil {
		t.Error("the hold takes the wrong texts")
	}
	p.wantField(".I........\nG.GGGGGGGG\nhold: O\nqueue: TZ")

	const left, bottom = 30, 21 // of the well at 80x24
	p.Draw(80, 23)
	p.View.Input(games.Input{Kind: games.Click, X: left + 2*4, Y: bottom - 1})
	p.View.Input(games.Input{Kind: games.Point, X: left + 2*7 + 1, Y: bottom - 1, Dragging: true})
	p.View.Input(games.Input{Kind: games.Point, X: left, Y: bottom - 5})
	p.View.Input(games.Input{Kind: games.RightClick, X: left, Y: bottom})
	p.wantField(".I..IIII..\n..GGGGGGGG\n")
	p.use("undo undo")
	p.wantField(".I........\nG.GGGGGGGG\n")
}

func TestCommentsStayText(t *testing.T) {
	p := practiseOn(t, fumen.Encode([]fumen.Page{{Comment: "{} \x1b[2J\n%s"}, {Comment: strings.Repeat("很长 ", 200)}}))
	p.wantText("{} ?[2J %s", "1/2")
	p.use("page_on")
	p.wantText("2/2", "...")
}

func TestADrillSaysWhatWentWrong(t *testing.T) {
	p := startDrill(t, "finesse")
	p.use("wall_left wall_right")
	p.Simulate(core.Second) // the bot puts the piece in its place
	p.wantText("Presses: ", "try again")

	p = startDrill(t, "perfect")
	p.wantText("Empty the field.", "+")
	p.use("undo")
	p.wantText("the ", "Pieces left")
	p.View.(games.ProgressShower).ShowProgress(map[int]core.Cleared{3: {Stars: 2}})
	p.wantText("TKI       ★★·")
}

func TestEveryDrillFitsInBothLanguages(t *testing.T) {
	chinese := locale.Catalog(locale.Chinese, Game())
	for _, name := range training.Drills() {
		p := startDrill(t, name)
		bots := p.Bots(p.Game.Bot(core.Novice), 0)
		for tick := 0; tick < 30*core.Second && !p.Over(); tick++ {
			bots.Play()
			p.Wait(1)
			if tick%30 != 0 {
				continue
			}
			for _, p.Look.Messages = range []cell.Catalog{nil, chinese} {
				if text := p.Text(); p.Grid.Clipped > 0 || strings.Contains(text, "...") {
					t.Fatalf("text does not fit:\n%s", text)
				}
			}
		}
	}
}
