package refuse

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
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

// A code is the end of a message's key, so renaming a key could break a program.
func TestEveryReleasedCodeIsInTheTable(t *testing.T) {
	const released = `
		address_in_use bad_date bad_field bad_id bad_key bad_kind bad_level bad_marks bad_name bad_note begun
		busy cancelled clue_awaited clues_clash command cross_site daily_changed disk_full duel_changed
		ended_earlier evil_too_large false_clue file future_date hard host id_with_rules import_too_large
		is_folder json lesson_changed line_too_long more_to_mark moved_on newer_export no_coach no_duelist
		no_file no_lesson no_puzzle no_rival no_room no_rooms no_seat no_such_turn not_a_choice not_a_row
		not_an_export not_folder not_found not_host not_in_lesson not_in_puzzle not_seated nothing_fits
		nothing_to_resume nothing_to_review permission puzzle_changed rate rated_changed removed repeated_guess
		rivals_turn room_full room_limit round_limit round_open round_over sealed search_too_large size storage
		storage_limit todays_answer too_many_secrets too_shallow too_slow tree_too_large turn_limit
		two_own_secrets two_secrets unfinished unknown_game unreadable_game upload_cut usage wrong_codes`
	table, err := os.ReadFile("refuse.go")
	if err != nil {
		t.Fatal(err)
	}
	for code := range strings.FieldsSeq(released) {
		if !regexp.MustCompile(`(\((\d+, )?|\{)"(\w+\.)?` + code + `"`).Match(table) {
			t.Errorf("no row has the code %s", code)
		}
	}
}
