//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// counters are what a process has cost so far, over all its threads. None of the
// measured programs starts another.
type counters struct {
	cpu      time.Duration
	switches float64
}

func countersOf(pid int) counters {
	var c counters
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	for _, thread := range threads {
		schedule, _ := os.ReadFile(thread + "/schedstat")
		c.cpu += time.Duration(leadingNumber(string(schedule)))
		for _, name := range []string{"voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"} {
			c.switches += leadingNumber(procValue(thread+"/status", name))
		}
	}
	return c
}

// peakMemory returns the most that a process has had resident, in MiB.
func peakMemory(pid int) float64 {
	return leadingNumber(procValue(fmt.Sprintf("/proc/%d/status", pid), "VmHWM")) / 1024
}

func loadAverage() string {
	text, _ := os.ReadFile("/proc/loadavg")
	return fmt.Sprint(leadingNumber(string(text)))
}

// procValue returns the value of the first "name: value" line of a file.
func procValue(path, name string) string {
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func leadingNumber(text string) float64 {
	word, _, _ := strings.Cut(text, " ")
	number, _ := strconv.ParseFloat(word, 64)
	return number
}
