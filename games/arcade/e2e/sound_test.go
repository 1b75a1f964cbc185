//go:build linux

package e2e

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/runecade/runecade/term/termtest"
)

// speaker is a PulseAudio server of the test's own, and a recording of its null
// sink.
type speaker struct {
	address string
	// heard counts the hundredths of a second that were loud, and quiet those since
	// the last of them.
	heard, quiet atomic.Int64
}

func startSpeaker(t *testing.T) *speaker {
	t.Helper()
	for _, program := range []string{"pulseaudio", "parec"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("recording sound needs %s", program)
		}
	}
	home := t.TempDir()
	socket := filepath.Join(home, "s")
	server := termtest.Options{Home: home, Env: []string{"XDG_RUNTIME_DIR=" + home}}.StartProgram(t, "pulseaudio",
		"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm",
		"-L", "module-null-sink sink_name=test", "-L", "module-native-protocol-unix auth-anonymous=1 socket="+socket)
	server.WaitUntil("the sound server", func(string) bool {
		_, err := os.Stat(socket)
		return err == nil
	})

	s := &speaker{address: "unix:" + socket}
	recorder := exec.CommandContext(t.Context(), "parec", "--server", s.address, "--device", "test.monitor",
		"--format", "s16le", "--rate", "8000", "--channels", "1", "--latency-msec", "20")
	recorder.Env = termtest.Environment(home)
	recording, err := recorder.StdoutPipe()
	if err == nil {
		err = recorder.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		defer recorder.Wait() //nolint:errcheck // it is killed when the test ends
		for samples := make([]int16, 80); binary.Read(recording, binary.LittleEndian, samples) == nil; {
			if s.quiet.Add(1); slices.Max(samples) > 300 {
				s.heard.Add(1)
				s.quiet.Store(0)
			}
		}
	}()
	return s
}

func (s *speaker) waitLoud(p *termtest.Terminal, hundredths int64) {
	from := s.heard.Load()
	p.WaitUntil("sound", func(string) bool { return s.heard.Load() >= from+hundredths })
}

func (s *speaker) waitQuiet(p *termtest.Terminal) {
	s.quiet.Store(0)
	p.WaitUntil("silence", func(string) bool { return s.quiet.Load() >= 80 })
}

func TestSound(t *testing.T) {
	t.Parallel()
	s := startSpeaker(t)
	options := termtest.Options{Home: t.TempDir(), Env: []string{"PULSE_SERVER=" + s.address}}

	p := options.Start(t, "blocks")
	p.WaitFor(inGame)
	p.Press("space")
	if s.waitQuiet(p); s.heard.Load() > 0 {
		t.Fatal("there was sound before the player turned it on")
	}
	p.Press("m")
	s.waitLoud(p, 100) // no effect is this long: it is the tune
	p.Press("p")
	s.waitQuiet(p)
	p.Quit()

	settings := filepath.Join(options.Home, "settings.toml")
	text, err := os.ReadFile(settings)
	if err == nil {
		err = os.WriteFile(settings, append(text, "music_volume = 0\n"...), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	p = options.Start(t, "blocks", "--mode", "relaxed")
	p.WaitFor(inGame)
	s.waitQuiet(p)
	p.Press("space") // sound was remembered, and effects have their own volume
	s.waitLoud(p, 2)
	p.Quit()
}

func TestWithNoSoundDeviceTheGameSaysWhy(t *testing.T) {
	t.Parallel()
	p := termtest.Options{Env: []string{"PULSE_SERVER=unix:" + filepath.Join(t.TempDir(), "none")}}.Start(t, "blocks")
	p.WaitFor(inGame)
	p.Press("m")
	p.WaitFor("No sound: no PulseAudio")
	p.Send(toTheTop) // the game goes on
	p.WaitFor(inResults)
	p.Quit()
}
