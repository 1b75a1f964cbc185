//go:build unix

package blocks

import (
	"encoding/base64"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/runecade/runecade/games/blocks/rules"
	"github.com/runecade/runecade/games/blocks/search"
	"github.com/runecade/runecade/games/blocks/training"
	"github.com/runecade/runecade/games/core"
	"github.com/runecade/runecade/maps/fumen"
	"github.com/runecade/runecade/term/termtest"
)

const typedField = "GGGG......\nGGG...GGGG\nGGGG.GGGGG\nhold: I\nqueue: TLJOSZ\ncomment: Find the spin\n"

func typedAsFumen(t *testing.T) string {
	code, err := fumen.Canonical(typedField)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(code)
}

func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestMapCommandsTakeFilesCodesAndLinks(t *testing.T) {
	t.Parallel()
	home, code := t.TempDir(), typedAsFumen(t)
	file := filepath.Join(home, "position.txt")
	if err := os.WriteFile(file, []byte(typedField), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{file, code, "https://example.org/?d=" + url.QueryEscape(code)} {
		if out, errs, _ := termtest.Run(t, home, "map", "show", name); out != typedField {
			t.Errorf("%s shows as\n%s%s", name, out, errs)
		}
		if out, errs, _ := termtest.Run(t, home, "map", "check", name); !strings.Contains(out, "ok, a fumen for blocks") {
			t.Errorf("%s checks as %s%s", name, out, errs)
		}
	}
	for want, args := range map[string][]string{
		"page 1: the fumen is cut off": {"map", "show", code[:20]},
		"has no editor":                {"map", "edit", file},
		"sprint takes no map":          {"sim", "blocks", "--mode", "sprint", "--map", file},
	} {
		if _, errs, status := termtest.Run(t, home, args...); status == 0 || !strings.Contains(errs, want) {
			t.Errorf("%v: status %d, %s", args, status, errs)
		}
	}
}

func TestPasteExportAndResumeOnATerminal(t *testing.T) {
	t.Parallel()
	options := termtest.Options{Home: t.TempDir()}
	term := launch(t, options, "--mode", "practice")
	term.WaitFor("PRACTICE")
	term.Send(paste("v115@vh"))
	term.WaitFor("the fumen is cut off")
	term.Send(paste(strings.Repeat("A", 70_000)))
	term.WaitFor("must be under 64 KiB")
	term.Press("p")
	term.WaitFor("PAUSED")
	term.Send(paste(strings.ReplaceAll(typedField, "\n", "\r")))
	term.WaitFor("Find the spin")

	term.Press("0", "j")
	term.WaitFor("QUEUE")
	term.Send("oooooo\r")
	term.WaitFor("PRACTICE")
	term.Press(`\`)
	code := fumen.Encode([]fumen.Page{{Lock: true, Comment: "#Q=[I](O)OOOOO"}})
	term.WaitFor(code)
	term.Quit()
	for _, want := range []string{"\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(code)), code + "\r\n"} {
		if !strings.Contains(term.Output(), want) {
			t.Errorf("%q was never sent", want)
		}
	}

	term = options.Start(t, append([]string{"blocks"}, monochrome...)...)
	term.WaitFor("PAUSED")
	term.Press("p", "u", "backspace")
	term.WaitFor("|######## .##########|")
}

func TestAReplayOfVersion1OpensInPractice(t *testing.T) {
	t.Parallel()
	term := termtest.Start(t, append([]string{"replay", "../arcade/e2e/testdata/blocks-versus.replay"}, monochrome...)...)
	term.WaitFor("practise")
	term.Press("space", "right", "tab", "o")
	term.WaitFor("PRACTICE")
	term.WaitFor("[]")
}

func TestDrillStarsOutlastTheRun(t *testing.T) {
	t.Parallel()
	options := termtest.Options{Home: t.TempDir()}
	args := append([]string{"blocks", "--mode", "drill"}, monochrome...)
	term := options.Start(t, args...)
	for done := range 30 {
		screen := term.WaitUntil("the next task", func(screen string) bool {
			return strings.Contains(screen, fmt.Sprintf(" %d/30", done)) && strings.Contains(screen, "Finesse") && finesseKeys(screen) != ""
		})
		term.Send(finesseKeys(screen))
	}
	term.WaitFor("Drill complete!")
	term.Quit()
	options.Start(t, append(args, "--set", "drill=tki")...).WaitFor("Finesse   ***")
}

// finesseKeys reads a finesse task from a monochrome screen, and returns the best keys for it, or "".
func finesseKeys(screen string) (keys string) {
	const left, bottom = 30, 21 // of the well at 80x24
	var picture training.Picture
	var kind rules.Kind
	lines := strings.Split(screen, "\n")
	for y := range 4 {
		for x := range rules.Width {
			if pieces, _ := training.ParsePieces(strings.Trim(fmt.Sprintf("%-80s", lines[bottom-y])[left+2*x:][:2], ".: ")); len(pieces) == 1 {
				kind = pieces[0]
				picture[y][x] = kind
			}
		}
	}
	names := map[core.Verb]string{rules.Left: "a", rules.Right: "d", rules.WallLeft: ",", rules.WallRight: ".", rules.TurnRight: "x", rules.TurnLeft: "z"}
	for _, to := range search.Placements(&rules.Field{}, rules.Spawn(max(kind, rules.I))) {
		if best := rules.BestPresses(to.Piece); picture.Shows(to.Piece) {
			for _, verb := range best.Verbs() {
				keys += names[verb]
			}
			return keys + "f "
		}
	}
	return ""
}

func TestALongFumenIsPastedAndRestarted(t *testing.T) {
	t.Parallel()
	pages := make([]fumen.Page, 300)
	for i := range pages {
		pages[i].Comment = fmt.Sprint("step ", i+1, " of many")
	}
	code := fumen.Encode(pages)
	term := launch(t, termtest.Options{Home: t.TempDir()}, "--mode", "practice")
	term.WaitFor("PRACTICE")
	term.Send(paste(code[:len(code)-1]))
	term.WaitFor("page 300: the fumen is cut off")
	term.Send(paste(code))
	term.WaitFor("step 1 of many")
	term.Press("]")
	term.WaitFor("step 2 of many")
	term.Press("r")
	term.WaitFor("step 1 of many")
}
