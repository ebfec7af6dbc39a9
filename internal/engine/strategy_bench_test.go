//go:build unix

package engine

import (
	"flag"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
)

var peer = flag.String("peer", "", "the path of mmstrat, to time beside each strategy")

func BenchmarkStrategy(b *testing.B) {
	for _, c := range []struct {
		name     string
		rules    game.Rules
		method   string
		peerArgs string
	}{
		{"mastermind", named("mastermind"), "optimal", "-r mm -s optimal"},
		{"4of9", named("bulls", alphabet("012345678")), "optimal", "-r p4c9n -s optimal"},
		{"4of7repeats", named("mastermind", alphabet("1234567")), "optimal", "-r p4c7r -s optimal"},
		{"bulls", named("bulls"), "optimal", "-r bc -s optimal"},
		{"digits", named("digits"), "optimal", ""},
		{"super-entropy", named("super"), "entropy", "-r p5c8r -s entropy"},
	} {
		b.Run(c.name+"/moo", func(b *testing.B) {
			before := cpuTime()
			for b.Loop() {
				s := must(must(New(c.rules)).Strategy(b.Context(), Options{Method: c.method}))
				b.ReportMetric(float64(s.Total), "total")
			}
			b.ReportMetric((cpuTime()-before).Seconds()/float64(b.N), "cpu-s/op")
		})
		if *peer == "" || c.peerArgs == "" {
			continue
		}
		b.Run(c.name+"/mmstrat", func(b *testing.B) {
			for b.Loop() {
				command := exec.Command(*peer, strings.Fields(c.peerArgs+" -S -q")...)
				must(0, command.Run())
				b.ReportMetric((command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), "cpu-s/op")
			}
		})
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
