//go:build long

package story

import "testing"

func TestLongAThousandRunsFindNoHolesAndShowMostOfTheProse(t *testing.T) {
	t.Parallel()
	report := checkProse(t, DayOne, 1000)
	if 10*len(report.Unseen) > 3*report.Passages {
		t.Errorf("%d of %d passages were never shown", len(report.Unseen), report.Passages)
	}
}

func TestLongTheCampaignsProseHasNoHolesAndSeldomRepeats(t *testing.T) {
	t.Parallel()
	report := checkProse(t, Story, 100)
	if report.RepeatsInTenDays >= 0.25 || report.RepeatsInThirtyDays == 0 || report.RepeatsInThirtyDays >= 0.35 {
		t.Errorf("%.2f repeated in ten days, and %.2f in thirty", report.RepeatsInTenDays, report.RepeatsInThirtyDays)
	}
}

func TestLongTheBoardsProseHasNoHoles(t *testing.T) { checkScenarios(t, 4) }

func TestLongEveryFamilyGetsGoodGrammar(t *testing.T) { readFamilies(t, 60) }

func TestLongNobodyOfAnyHouseholdActsBeyondTheirLife(t *testing.T) { readHouseholds(t, 300) }

func TestLongFirstDaysSayOnlyWhatIsSo(t *testing.T) { readForUntruths(t, 400) }

func TestLongCampaignsGetGoodGrammar(t *testing.T) { readCampaigns(t, 60) }

func TestLongEveryBoardGetsGoodGrammar(t *testing.T) { readBoards(t, builtin(t).Scenarios(), 4) }

func TestLongFirstDaysImportUnchanged(t *testing.T) { importFirstDays(t, 120) }

func TestLongCampaignsImportUnchanged(t *testing.T) { importCampaigns(t, 30) }

func TestLongGraftedSavesAreRefusedOrPlayToAnEnding(t *testing.T) { graftSaves(t, 40, 250) }

func TestLongEditedBoardsAreRefusedOrPlayToAnEnding(t *testing.T) { editBoards(t, 60) }
