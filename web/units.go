package web

import (
	"net/http"
	"slices"

	"golang.org/x/text/language"

	"dayone/rules/dayone"
)

// regionsOfMiles are the countries whose road signs are in miles.
var regionsOfMiles = []string{"US", "GB", "LR", "MM"}

// unitsOf guesses a player's units from their browser's first language. Plain English is taken to be American.
func unitsOf(r *http.Request) dayone.Units {
	languages, _, err := language.ParseAcceptLanguage(r.Header.Get("Accept-Language"))
	if err != nil || len(languages) == 0 {
		return dayone.Imperial
	}
	if region, _ := languages[0].Region(); slices.Contains(regionsOfMiles, region.String()) {
		return dayone.Imperial
	}
	return dayone.Metric
}
