package locale

import (
	"os/exec"
	"strings"
)

// The answer is a list such as ( "zh-Hans-CN", "en-CN" ).
func systemTag() string {
	list, _ := exec.Command("/usr/bin/defaults", "read", "-g", "AppleLanguages").Output()
	first, _, _ := strings.Cut(string(list), ",")
	return strings.Trim(first, "()\" \n")
}
