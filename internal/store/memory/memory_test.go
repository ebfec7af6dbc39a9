package memory

import (
	"testing"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/storetest"
)

func TestConformance(t *testing.T) {
	storetest.Run(t, func(*testing.T) play.Store { return new(Store) })
}
