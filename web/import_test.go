package web_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"dayone/data/datatest"
)

// newCampaignsExport is the file of a campaign that has just begun, as what comes before its journal, and its one page.
func (p *player) newCampaignsExport() (opening, entry string) {
	p.t.Helper()
	file := p.get(p.post("/runs", url.Values{"mode": {"story"}}).path+"/export").is(p.t, http.StatusOK).html
	opening, journal, _ := strings.Cut(file, `"journal":[`)
	return opening, strings.TrimSuffix(journal, "]}\n")
}

// withPages puts that file together again, with its page told so many times.
func withPages(opening, entry string, pages int) string {
	opening = strings.Replace(opening, `"decisions":0`, fmt.Sprint(`"decisions":`, pages-1), 1)
	return opening + `"journal":[` + strings.Repeat(entry+",", pages-1) + entry + "]}\n"
}

func (p *player) lengthened(pages int) string {
	p.t.Helper()
	opening, entry := p.newCampaignsExport()
	return withPages(opening, entry, pages)
}

func TestALongRunGoesInAndComesOutInBatches(t *testing.T) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"sqlite": datatest.SQLite, "postgres": datatest.Postgres} {
		t.Run(name, func(t *testing.T) {
			p := newSiteOn(t, database(t)).player()
			const pages = 450
			file := p.lengthened(pages)
			at := p.upload(file).is(t, http.StatusOK)
			p.upload(strings.TrimSuffix(file, "]}\n")+",{}]}").is(t, http.StatusUnprocessableEntity, "page 451")
			if p.get(at.path+"/export").html != file || p.get(at.path+"/download").Find("article").Length() != pages {
				t.Error("the export or the download is not the whole run")
			}
		})
	}
}

func TestALongImportThatFailsAtItsEndLeavesNothing(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	file := p.lengthened(450)
	before := p.everything()
	p.upload(file[:len(file)-10]).is(t, http.StatusUnprocessableEntity, "cut off")
	p.upload(strings.Replace(file, `"decisions":449`, `"decisions":7`, 1)).is(t, http.StatusUnprocessableEntity, "it has 450 pages")
	if p.everything() != before {
		t.Error("the database changed")
	}
}

func TestTheCardOfARunWithNewDiceDoesNotPromiseTheSameOnes(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	original := p.post("/runs", url.Values{"mode": {"dayone"}, "outbreak": {"today"}})
	imported := p.upload(p.get(original.path+"/export").html).is(t, http.StatusOK, "rolls new ones")
	imported.path, _, _ = strings.Cut(imported.path, "?")
	p.share(original).is(t, http.StatusOK, "the same dice at the same place")
	if card := p.share(imported).is(t, http.StatusOK, "changed dice"); strings.Contains(card.Text(), "same dice") {
		t.Error("the card promises the same dice")
	}
}

func TestTheDownloadedStoryIsNotASaveAndEachRunsFilesHaveTheirOwnNames(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	one, other := p.start(), p.start()
	p.upload(p.get(one.path+"/download").html).is(t, http.StatusUnprocessableEntity, "only for reading", "export the save")
	for _, file := range []string{"/export", "/download"} {
		name := p.get(one.path + file).header.Get("Content-Disposition")
		if name == p.get(other.path+file).header.Get("Content-Disposition") {
			t.Errorf("both runs are saved as %s", name)
		}
	}
}

func TestAnExportThatFailsPartwayIsNeverTakenForWhole(t *testing.T) {
	t.Parallel()
	p := newSite(t).player()
	at := p.upload(p.lengthened(450)).is(t, http.StatusOK)
	p.exec(`UPDATE pages SET page = 'damaged' WHERE turn = 440`)
	for _, file := range []string{"/export", "/download"} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, p.url+at.path+file, nil)
		must(t, err)
		response, err := p.client.Do(request)
		if err == nil {
			_, err = io.Copy(io.Discard, response.Body)
			must(t, response.Body.Close())
		}
		if err == nil {
			t.Errorf("%s ended as if it were whole", file)
		}
	}
}
