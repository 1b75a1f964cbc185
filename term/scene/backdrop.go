package scene

import (
	"reflect"
	"sync"
	"time"
)

// Backdrop draws a picture that stands still and may be as large as the scene. It is
// painted once in a process for each key, look and size of scene. It may be partly
// clear, so a frame can have several, below and above the things that move.
//
// The key has a type of its own, and holds everything else that paint depends on. For
// players to share the picture it must name things by value, and not by pointer.
//
// A rich backdrop is rendered on another goroutine. Until it is ready, paint's plain
// picture stands in, so that one should be quick and show all that play needs.
func Backdrop[K comparable](s *Scene, key K, paint func(*Layer)) {
	st := findBackdrop(s, s.style, key, paint)
	if st == nil {
		st = findBackdrop(s, s.plain, key, paint)
	}
	s.addStamp(st, 0, 0)
}

// Prepare gets a backdrop ready without drawing it. Call it in each frame for the
// next level's, and that one needs no stand-in.
func Prepare[K comparable](s *Scene, key K, paint func(*Layer)) {
	if s.Rich {
		findBackdrop(s, s.style, key, paint)
	}
}

// findBackdrop returns a backdrop, or nil if it is left to another goroutine.
func findBackdrop[K comparable](s *Scene, style *style, key K, paint func(*Layer)) *stamp {
	for _, st := range s.backdrops.before { // comparing a large key is quicker than hashing it
		if known, ok := st.key.(K); ok && st.style == style.id && st.room == s.whole && known == key {
			s.backdrops.used = append(s.backdrops.used, st)
			return st
		}
	}
	id := combine(combine(style.id, hashOf(key)), hashOf(reflect.TypeFor[K]()))
	id = combine(id, uint64(s.whole.W)<<32|uint64(s.whole.H))
	st := stamps.get(id)
	if st == nil {
		wake := s.canvas.Waker()
		later := style.look.Rich && wake != nil
		if later && s.backdrops.job != nil {
			return nil // the job's end brings another frame
		}
		own := new(Layer)
		own.reset(style, s.whole)
		paint(own)
		if later {
			s.backdrops.job = startJob(own, id, key, wake)
			return nil
		}
		st = newStamp(own, id, key, nil)
		stamps.put(st)
	}
	s.backdrops.used = append(s.backdrops.used, st)
	return st
}

// backdrops holds on to those that a scene uses, so that it never loses them to a
// crowded cache.
type backdrops struct {
	used, before []*stamp // in this frame and the last
	job          *job     // one at most, however fast the window is resized
}

func (b *backdrops) beginFrame() {
	clear(b.before)
	b.before = append(b.before[:0], b.used...)
	clear(b.used)
	b.used = b.used[:0]
	if b.job == nil {
		return
	}
	select {
	case <-b.job.done:
		finished := b.job
		b.job = nil
		if finished.failure != nil {
			panic(finished.failure)
		}
		b.before = append(b.before, finished.stamp)
	default:
	}
}

// job is a backdrop that is being rendered.
type job struct {
	done  chan struct{}
	stamp *stamp
	// failure is a shader's panic. It is raised again on the scene's own goroutine,
	// whose host knows how to restore the terminal.
	failure any
}

// rendering lets one job work at a time, which leaves the other cores to play.
var rendering sync.Mutex

func startJob(l *Layer, id uint64, key any, wake func()) *job {
	j := &job{done: make(chan struct{})}
	go func() {
		rendering.Lock()
		defer func() {
			j.failure = recover()
			rendering.Unlock()
			close(j.done)
			wake()
		}()
		j.stamp = stamps.get(id) // another player's job may have made it meanwhile
		if j.stamp == nil {
			j.stamp = newStamp(l, id, key, yield)
			stamps.put(j.stamp)
		}
	}()
	return j
}

// yield lets keys be read on a single core. Unlike runtime.Gosched, sleeping makes
// the scheduler look for input.
func yield() { time.Sleep(20 * time.Microsecond) }
