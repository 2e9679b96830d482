//go:build browser

package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/sudoku/sudoku/internal/oracle"
)

var screenshots = flag.String("screenshots", "", "a folder to save pictures of the page in")

const fitsTheScreen = `document.documentElement.scrollWidth <= document.documentElement.clientWidth`

func (p page) isOnScreen(selector string) {
	p.Helper()
	p.is(fmt.Sprintf(`(({top, bottom}) => top >= 0 && bottom <= innerHeight)($(%q).getBoundingClientRect())`, selector), "true")
}

func TestAPhone(t *testing.T) {
	p := open(t, "")
	p.do(chromedp.EmulateViewport(360, 640))
	p.click("#text")
	p.is(`scrollY > 0`, "true")
	p.run(`scrollTo(0, 1e4)`)
	p.paste("G" + dots(255))
	p.shows("G .")
	p.is(`$("#grid-view").getBoundingClientRect().top >= 0 && $("#grid-view").getBoundingClientRect().bottom <= innerHeight`, "true")
	p.is(`$("#grid input").offsetWidth >= 32`, "true")
	p.run(`$("#grid-view").scrollTo(1e4, 1e4)`)
	// The last numbers are at the edges of the view, in line with the last cell.
	p.run(`window.boxOf = selector => $$(selector).at(-1).getBoundingClientRect()`)
	p.is(`[["top", "#grid-view", ".across"], ["left", "#grid-view", ".down"]].map(([side, view, ruler]) => Math.round(boxOf(ruler + " div")[side] - boxOf(view)[side]))`, "0,0")
	p.is(`[["left", "right", ".across"], ["top", "bottom", ".down"]].every(([from, to, ruler]) =>
		boxOf(ruler + " span")[from] > boxOf("#grid input")[from] && boxOf(ruler + " span")[to] < boxOf("#grid input")[to])`, "true")
	p.click("#fit")
	p.is(`$("#grid").offsetWidth < innerWidth`, "true")
}

var crowded = fpuzzles(9, `"ruleset":"Digits on a line <b>differ</b>.\nNo \"guessing\".",
	"renban":[{"lines":['R1C1 R1C2 R1C3 R2C3']},{"lines":['R3C2 R2C3 R2C4']}], "whispers":[{"lines":['R1C2 R1C3 R2C3 R3C4']}],
	"thermometer":[{"lines":['R5C1 R6C1 R7C2']}], "palindrome":[{"lines":['R6C1 R7C2 R8C3']}],
	"killercage":[{"cells":'R5C5 R5C6',"value":"9"},{"cells":'R5C5 R6C5',"value":"12"}], "quadruple":[{"cells":'R4C4 R4C5 R5C4 R5C5',"values":[1,2,7]}],
	"difference":[{"cells":'R8C7 R8C8'},{"cells":'R2C7 R2C8'}], "ratio":[{"cells":'R8C7 R8C8'},{"cells":'R3C7 R3C8'}], "xv":[{"cells":'R2C7 R2C8',"value":"V"}],
	"sandwichsum":[{"cell":"R0C7","value":"12"}], "littlekillersum":[{"cells":'R1C8 R2C9',"value":"9"}]`)

func TestCrowdedFiguresAreDrawnApart(t *testing.T) {
	p := open(t, "")
	p.paste(crowded)
	p.is(`$$("#grid .crowded").length`, "5")
	p.is(`$("#grid .renban path").getBBox().y != $("#grid .whisper path").getBBox().y`, "true")
	p.run(`window.boxes = $$("#grid :is(.sums text, .quadruple circle, .sandwich text, .little-killer text, .xv circle, .ratio .paper, .difference .paper)").map(sign => sign.getBoundingClientRect())`)
	p.is(`boxes.length`, "10")
	p.is(`boxes.filter((a, i) => boxes.slice(i + 1).some(b => a.left + 1 < b.right && b.left + 1 < a.right && a.top + 1 < b.bottom && b.top + 1 < a.bottom)).length`, "0")
}

func TestAFindingsExplanationIsOnScreen(t *testing.T) {
	p := open(t, "")
	p.drop("puzzle,answer\n" + typo + "," + solution + "\n" + puzzle + ",1" + solution[1:] + "\n")
	for _, width := range []int64{360, 1040} {
		p.do(chromedp.EmulateViewport(width, 640))
		for row, c := range []struct{ panel, says string }{{"#verdict", "A typo?"}, {"#entries", "changes 1 clue"}} {
			p.click(fmt.Sprintf("#findings li:nth-child(%d) button", row+1))
			p.says(c.panel, c.says)
			p.isOnScreen(c.panel)
		}
	}
}

// No scene may be wider than the screen. With -screenshots, each is saved too.
func TestScenes(t *testing.T) {
	large := oracle.Thin(oracle.Seeded(1), oracle.Rules{Height: 4, Width: 4}.FullGrid(oracle.Seeded(1)), 200)
	for name, scene := range map[string]func(page){
		"empty": func(page) {},
		"stuck": func(p page) {
			p.click("#examples a:last-child")
			p.typeAt(24, "4")
			p.click("#check")
			p.says("#entries", "wrong.")
		},
		"typo": func(p page) {
			p.paste(typo)
			p.says("#verdict", "A typo?")
		},
		"several": func(p page) {
			p.click("#examples a:nth-child(4)")
			p.click("#reveal")
			p.says("#verdict", "question mark")
		},
		"plain looks": func(p page) {
			p.paste(".Skyscraper~C2~3~2.XSum~R4~20~15.HiddenSkyscraper~R8~3.Zipper~R1C4~R1C5~R2C5~R2C6~R3C6.RegionSumLine~R5C2~R5C3~R5C4~R6C4" +
				".CountingCircles~R7C7~R9C9~R8C5.GreaterThan~R2C8~R2C9.Or.~R8C1_1.~R9C2_1.End.Sum~20~R4C7~R4C8~R5C8.~R1C4_2~R8C5_2")
			p.says("#legend", "Zipper")
		},
		"half-finished": func(p page) {
			p.paste(halfFinished)
			p.says("#verdict", "Which digits were printed?")
		},
		"misfit": func(p page) {
			p.paste(halfFinished)
			p.click(".original")
			p.pasteInBox(typo)
			p.says("#verdict", "does not fit")
		},
		"own board": func(p page) {
			p.drop(typo + "\n" + typo + "\n# " + puzzle)
			p.click("#findings button")
			p.typeAt(2, "4")
			p.says("#finding", "A board of its own")
		},
		"swapping": func(p page) {
			p.paste(halfFinished)
			p.click(".own")
			p.typeAt(11, "")
			p.says("#swapping", "Tap a digit")
		},
		"crowded": func(p page) {
			p.paste(crowded)
			p.says("#verdict", "Digits on a line")
		},
		"files": func(p page) {
			p.drop(strings.Repeat(puzzle+"\n", 450), typo)
			p.says("#files", "1 with no solution")
		},
		"large": func(p page) {
			p.paste(large)
			p.says("#reveal", "Show")
		},
		"collection": func(p page) {
			p.paste("id,puzzle,answer\n1," + puzzle + "," + solution + "\n2," + typo + "," + solution + "\n3," + puzzle[:44] + "l" + puzzle[45:] + "," + solution + "\n# " + puzzle)
			p.click("#findings button")
			p.says("#verdict", "A typo?")
			p.click("#findings li:last-child button")
			p.says("#editor", "Line 4")
		},
		"variant": func(p page) {
			p.paste(everyRule())
			p.says("#legend", "Clone")
		},
		"killer": func(p page) {
			p.paste(killer(1))
			p.says("#verdict", "A typo?")
		},
		"bad-link": func(p page) {
			p.visit("#" + puzzle[:79])
			p.says("#verdict", "could not be opened")
		},
		"ambiguous": func(p page) {
			p.drop("puzzle,a,b\n" + puzzle + "," + solution + "," + solution)
			p.says("#choices", "Answers are in")
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, "")
			scene(p)
			for _, width := range []int64{320, 360, 1040} {
				p.do(chromedp.EmulateViewport(width, 760))
				p.is(fitsTheScreen, "true")
				if *screenshots != "" && width > 320 {
					p.shoot(fmt.Sprint(name, "-", width))
				}
			}
		})
	}
}

func (p page) shoot(name string) {
	p.run(`scrollTo(0, 0)`)
	for _, scheme := range []string{"light", "dark"} {
		media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}}
		call(p, emulation.SetEmulatedMedia, media)
		if err := os.WriteFile(filepath.Join(*screenshots, name+"-"+scheme+".png"), get(p, chromedp.FullScreenshot(100)), 0o644); err != nil {
			p.Fatal(err)
		}
	}
}
