package web_test

import (
	"net/http"
	"strconv"
	"testing"

	"dayone/data/datatest"
)

func TestOneRunIsPlayedThroughTwoServersInTurnAndWatchedFromTheOther(t *testing.T) {
	t.Parallel()
	database := datatest.Postgres(t)
	one, other := newSiteOn(t, database), newSiteOn(t, database)
	here := one.player()
	both := []*player{here, {other, here.client}}
	at := here.answer(markedFamily...)
	link := here.share(at, "story", "on").path
	watchers := []stream{other.stream(link + "/events"), one.stream(link + "/events")}
	for turn := 0; len(at.choices()) > 0; turn++ {
		at = both[turn%2].choose(at, sensible(at.choices())).is(t, http.StatusOK)
		for _, watcher := range watchers {
			if ids, _ := watcher.until("now"); len(ids) != 1 || ids[0] != strconv.Itoa(turn+1) {
				t.Fatalf("after turn %d a watcher got %v", turn+1, ids)
			}
		}
	}
	at.is(t, http.StatusOK, "The end of Day One")
	for _, path := range []string{"/", "/me", "/me/devices", at.path + "/journal", at.path + "/look-back", at.path + "/friends", link, link + "/card.png"} {
		both[1].get(path).is(t, http.StatusOK)
	}
	both[1].get("/play/%00").is(t, http.StatusNotFound)

	sequel := both[1].upload(both[1].get(here.post(at.path+"/continue", nil).path+"/export").html).is(t, http.StatusOK)
	link = here.share(sequel, "story", "on").path
	watcher := other.stream(link + "/events?after=-1")
	watcher.until("now")
	here.post(link+"/revoke", nil)
	if _, told := watcher.until("changed"); !told {
		t.Error("the other server's watcher was not sent away")
	}
	both[1].post("/me/delete", nil).is(t, http.StatusOK, "Deleted")
	here.get(at.path).is(t, http.StatusNotFound)
}
