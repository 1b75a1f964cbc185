//go:build !darwin && !windows

package sound

import (
	"errors"

	"github.com/runecade/runecade/games/core"

	"github.com/jfreymuth/pulse"
)

// Open starts playing a mixer through PulseAudio or PipeWire, and returns how to
// stop. It can take a while, so it is not for the frame loop.
func Open(m *Mixer) (stop func(), err error) {
	client, err := pulse.NewClient(pulse.ClientApplicationName("runecade"))
	if err != nil {
		return nil, errors.New("no PulseAudio or PipeWire server answers")
	}
	stream, err := client.NewPlayback(pulse.Int16Reader(m.Read),
		pulse.PlaybackMono, pulse.PlaybackSampleRate(sampleRate), pulse.PlaybackLatency(0.04))
	if err != nil {
		client.Close()
		return nil, core.Errorf("the sound server has no device to play on (%w)", err)
	}
	go func() {
		defer func() { _ = recover() }() // Start panics if the server goes away just now
		stream.Start()                   // it waits for the first sample to be heard
	}()
	return client.Close, nil
}
