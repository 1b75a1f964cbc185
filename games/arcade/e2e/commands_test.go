//go:build unix

package e2e

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The first release's manual gave these commands, so they go on working on what it wrote.

// manualHome has the files that the manual names. It returns a way to turn a command into arguments.
func manualHome(t *testing.T) (playerHome, func(command string) []string) {
	h := firstReleaseHome(t)
	for name, sample := range map[string]string{"mine.txt": "v1/maps/maze-arbor.txt", "run.replay": "blocks-dig.replay"} {
		text, err := os.ReadFile("testdata/" + sample)
		h.must(err)
		h.write(name, string(text))
	}
	h.write("board.txt", "1123\n2122\n2331\n1132\n")
	return h, func(command string) (args []string) {
		for word := range strings.FieldsSeq(command) {
			if name, isFile := strings.CutPrefix(word, "./"); isFile {
				word = h.path(name)
			}
			args = append(args, word)
		}
		return args
	}
}

func TestTheFirstManualsCommandsPrint(t *testing.T) {
	t.Parallel()
	h, argumentsOf := manualHome(t)
	for _, c := range []struct{ command, want string }{
		{"--version", "runecade version"},
		{"--help", "marbles"},
		{"completion bash", "__complete"},
		{"doctor", h.dir},
		{"scores", "maze arcade"},
		{"scores blocks --top 0", "blocks marathon"},
		{"scores --unranked --json", `"standing"`},
		{"replay --export -", "runecade replay"},
		{"replay 1 --export ./one.replay", ""},
		{"verify ./one.replay", `"score"`},
		{"verify ./run.replay", `"mode":"dig"`},
		{"replay ./run.replay --cast ./run.cast", ""},
		{"sim maze --map ./mine.txt --ticks 60 --record ./sim.replay", `"ticks":60`},
		{"verify ./sim.replay", `"ticks":60`},
		{"solve ./board.txt --mode samegame --time 10s", "score"},
		{"map list", "rocket"},
		{"map show arbor", "####"},
		{"map check ./mine.txt --game maze", "maze"},
		{"serve backup ./backup.db", ""},
	} {
		if out, _ := h.run(0, argumentsOf(c.command)...); !strings.Contains(out, c.want) {
			t.Errorf("%s printed no %q:\n%s", c.command, c.want, out)
		}
	}
}

func TestTheFirstManualsCommandsPlay(t *testing.T) {
	t.Parallel()
	for _, command := range []string{
		"blocks --level 3 --seed 4 --ascii --lang en",
		"blocks --mode sprint --record ./new.replay",
		"blocks --mode versus --set rival=hard",
		"blocks --daily",
		"stars --mode levels --set colors=4",
		"stars --map rocket",
		"maze --mode study --set quirk=off",
		"maze --map ./mine.txt",
		"marbles --mode survival --map knot",
		"demo maze",
		"replay ./run.replay",
	} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			h, argumentsOf := manualHome(t)
			s := h.start(argumentsOf(command)...)
			s.WaitUntil("a game, or a saved one", regexp.MustCompile("pause|PAUSED").MatchString)
			s.Quit()
		})
	}
}

func TestServeKeepsTheFirstReleasesFlagsAndCommands(t *testing.T) {
	t.Parallel()
	help, _ := newPlayerHome(t).run(0, "serve", "--help")
	for name := range strings.FieldsSeq(`backup ban players remove-name remove-runs unban
		--authorized-keys --bytes-per-second --handshake-time --idle-time --keys-per-second --listen --max-channels
		--max-connections --max-height --max-per-address --max-width --opens-per-second --player-mib --silence-time
		--solvers --store-mib --work-percent`) {
		if !strings.Contains(help, "  "+name+" ") {
			t.Errorf("serve has lost %s", name)
		}
	}
}
