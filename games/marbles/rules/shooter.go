package rules

import "github.com/runecade/runecade/maps/tracks"

// An aim is an angle. On a rail it is read as a circle pressed flat: the half turn that
// points up runs along the rail from left to right, firing to one side, and the other
// half runs back, firing to the other. So whatever sweeps angles also sweeps a rail.

// HopTicks is how long a hop to another pad takes.
const HopTicks = 12

// Ray returns the line along which a shot with an aim flies.
func (s *State) Ray(aim int) Ray { return s.rayFrom(s.Stand, aim) }

func (s *State) rayFrom(stand, aim int) Ray {
	track := s.Level.Track
	if !track.Slides() {
		return Ray{track.Stand(stand), Direction(aim)}
	}
	left, rail := railOf(track)
	length := rail.Length()
	across := tracks.Point{X: rail.Y, Y: -rail.X}.Scale(diameter, length)
	if !FacesUp(aim) {
		aim, across = Mirror(aim), across.Scale(-1, 1)
	}
	return Ray{left.Add(rail.Scale(aim-Turn/2, Turn/2-1)), across}
}

// Shooter returns where the shooter is.
func (s *State) Shooter() tracks.Point { return s.Ray(s.Angle).Origin }

// AimAt returns the aim with which a shot comes nearest to a point.
func (s *State) AimAt(p tracks.Point) int { return s.aimFrom(s.Stand, p) }

func (s *State) aimFrom(stand int, p tracks.Point) int {
	track := s.Level.Track
	if !track.Slides() {
		return AngleOf(p.Sub(track.Stand(stand)))
	}
	left, rail := railOf(track)
	along := p.Sub(left).Dot(rail) * (Turn / 2) / rail.Dot(rail)
	aim := Turn/2 + int(min(max(along, 0), Turn/2-1))
	if rail.Cross(p.Sub(left)) > 0 {
		return Mirror(aim)
	}
	return aim
}

// railOf returns the left end of a track's rail, and the step to its other end.
func railOf(track *tracks.Track) (left, rail tracks.Point) {
	if track.Rail.X < track.Shooter.X {
		return track.Rail, track.Shooter.Sub(track.Rail)
	}
	return track.Shooter, track.Rail.Sub(track.Shooter)
}

// FacesUp reports whether an aim is in the half turn that points up.
func FacesUp(aim int) bool { return aim >= Turn/2 }

// Mirror returns the aim at the same place on a rail that fires to the other side.
func Mirror(aim int) int { return Turn - 1 - aim }

// Stands returns how many places the shooter can hop between.
func (s *State) Stands() int { return 1 + len(s.Level.Track.Pads) }

func (s *State) hop(stand int32) {
	if stand < 0 || int(stand) >= s.Stands() || int(stand) == s.Stand || s.Stunned > 0 {
		return
	}
	s.emit(Event{Kind: Hopped, At: s.Shooter()})
	s.Stand = int(stand)
	s.reload, s.queued = max(s.reload, HopTicks), false
}
