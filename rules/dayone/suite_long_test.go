//go:build long

package dayone_test

import (
	"testing"

	"dayone/rules/rulestest"
)

func TestLongSuiteOfEveryMode(t *testing.T) {
	t.Parallel()
	rulestest.Run(t, anyFirstDay)
}
