//go:build darwin || windows

package sound

import (
	"encoding/binary"

	"sync"
	"time"

	"github.com/runecade/runecade/games/core"

	"github.com/ebitengine/oto/v3"
)

// A process may make only one context.
var device = sync.OnceValues(func() (*oto.Context, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 40 * time.Millisecond,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return context, context.Err()
})

// Open starts playing a mixer on the system's device, and returns how to stop.
// It can take a while, so it is not for the frame loop.
func Open(m *Mixer) (stop func(), err error) {
	context, err := device()
	if err != nil {
		return nil, core.Errorf("the sound device does not open (%w)", err)
	}
	player := context.NewPlayer(byteStream{m})
	player.SetBufferSize(2 * sampleRate / 25)
	player.Play()
	return player.Pause, nil
}

type byteStream struct{ mixer *Mixer }

func (b byteStream) Read(p []byte) (int, error) {
	samples := make([]int16, len(p)/2)
	_, _ = b.mixer.Read(samples) // a mixer never runs dry
	return binary.Encode(p, binary.LittleEndian, samples)
}
