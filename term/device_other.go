//go:build !linux

package term

func quicken(device Device) (Device, error) { return device, nil }

func newLocalAlarm() (alarm, error) { return newTimerAlarm(), nil }
