package refuse

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"
	"testing"
)

func TestAReasonIsFoundInsideOtherErrors(t *testing.T) {
	for err, code := range map[error]string{
		MovedOn:                            "moved_on",
		BadField.With("field", "rules"):    "bad_field",
		&fs.PathError{Err: syscall.ENOENT}: "no_file",
		windowsAddressInUse:                "address_in_use",
		errors.New("odd"):                  "unknown",
	} {
		if got := Of(fmt.Errorf("wrapped: %w", err)); got.Code != code {
			t.Errorf("%v has the code %s", err, got.Code)
		}
	}
}
