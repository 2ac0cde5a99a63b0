package views

import (
	"fmt"
	"strings"
	"testing"

	"dayone/rules"
	"dayone/story"
)

func menuOf(name string, ways int) story.Menu {
	menu := story.Menu{}
	if ways > 1 {
		menu.Heading = story.Text{{Text: name}}
	}
	for way := range ways {
		menu.Options = append(menu.Options, story.Option{ID: rules.ChoiceID(fmt.Sprint(name, ":", way))})
	}
	return menu
}

func optionsIn(menus []story.Menu) (count int) {
	for _, menu := range menus {
		count += len(menu.Options)
	}
	return count
}

func TestNoMoreThanNineChoicesShowAtOnceAndNoneIsLost(t *testing.T) {
	for plain := range 25 {
		for groups := range 8 {
			var menus []story.Menu
			for i := range plain {
				menus = append(menus, menuOf(fmt.Sprint("plain", i), 1))
			}
			for i := range groups {
				menus = append(menus, menuOf(fmt.Sprint("group", i), 2+i%3))
			}
			a := arrange(menus)
			all, most := optionsIn(a.Shown), optionsIn(a.Shown)
			for _, f := range a.Folds {
				all, most = all+optionsIn(f.Menus), max(most, optionsIn(f.Menus))
			}
			if all != optionsIn(menus) || most > mostAtOnce || all <= mostAtOnce && len(a.Folds) > 0 {
				t.Errorf("%d plain and %d groups: %d of %d options, %d at once, %d folds", plain, groups, all, optionsIn(menus), most, len(a.Folds))
			}
		}
	}
}

func TestThePlayersPeopleComeFirstAndEachPlaceHasOneKey(t *testing.T) {
	journey := func(name string, pressing bool) story.Menu {
		menu := menuOf(name, 2)
		menu.Options[0].By, menu.Options[1].By = "drive", "walk"
		menu.Journey = &story.Journey{Pressing: pressing, Usual: "walk"}
		return menu
	}
	a := arrange([]story.Menu{journey("bank", false), journey("school", true), journey("home", true), menuOf("stay", 1)})
	got := fmt.Sprint(a.Ways[0].By, " ", a.Keys, " ", a.Folds[0].Label)
	if want := "walk map[home:0:2 home:1:2 school:0:1 school:1:1 stay:0:3] Other places"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestSpeechIsSetApartAndANamesOwnMarksAreOnlyText(t *testing.T) {
	cast := story.Cast{"partner": {Name: "“Al” <b>"}}
	var out strings.Builder
	err := withSpeech(cast, story.Text{{Text: "“Run, "}, {Person: "partner"}, {Text: ",” you say & “go"}}).Render(t.Context(), &out)
	want := `<span class="said">“Run, <bdi translate="no">“Al” &lt;b&gt;</bdi>,”</span> you say &amp; <span class="said">“go</span>`
	if err != nil || out.String() != want {
		t.Errorf("got %s, %v", out.String(), err)
	}
}

func TestLockedOptionsComeAfterThoseThatCanBeTaken(t *testing.T) {
	locked := menuOf("locked", 1)
	locked.Options[0].Locked = story.Text{{Text: "You have no lumber."}}
	shown := arrange([]story.Menu{locked, menuOf("open", 1)}).Shown
	if first := shown[0].Options[0].ID; first != "open:0" {
		t.Errorf("%s is first", first)
	}
}
