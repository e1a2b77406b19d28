"""The page's figures are the program's, and its verdicts are fair."""

from page.case import any_screen, regions, row
from page.inputs import AFTER_RA, BUTTERFLY, FILES, FOUR, SAMPLES, SUM

SCORE_ALL = """app.page.regions.flatMap((_, region) => app.page.schedules(region)).map(({detail}) => {
    const {length, issue} = timingOf(detail, detail.order);
    return [length, issue, pressureOf(detail, detail.order).peak];
})"""


def address_of(order):
    return "#order=" + ".".join(map(str, order))


class ScoringTests:
    @any_screen
    def test_the_page_scores_every_order_as_the_program_does(self):
        strategies = "-misched=converge,source,critical-path,ilpmin,optimal"
        for arguments in (
            ("-mcpu=cortex-a55,cortex-a510,neoverse-v2", *BUTTERFLY),
            ("-mcpu=sifive-u74,spacemit-x60", str(SAMPLES / "butterfly-riscv64.mir")),
            ("-mcpu=comp412,cs415", "reuse.i"),
            ("-mcpu=comp412,cs415", "-rename-registers", "reuse.i"),
        ):
            expected = [
                [region["cycles"], region["issue"], region["pressure"][0]["after"]]
                for region in regions(strategies, *arguments)
            ]
            self.assertEqual(self.open((strategies, *arguments)).value(SCORE_ALL), expected)

    def test_the_page_knows_banks_of_memory(self):
        arguments = ("-mcpu=cortex-m7", "-run-pass=postmisched", "-misched=source", "banks.mir")
        score = "(d => timingOf(d, d.order).issue)(app.page.schedules(0)[0].detail)"
        self.assertEqual(regions(*arguments)[0]["issue"], [0, 1, 2, 2, 3, 3])
        self.assertEqual(self.open(arguments).value(score), [0, 1, 2, 2, 3, 3])

    def test_moves_are_scored_and_illegal_ones_refused(self):
        lines, scores, refusals = FILES["twenty.mir"].splitlines(), set(), 0
        tab = self.open((*AFTER_RA, "twenty.mir"), "#view=exercise")
        for node in (19, 15, 11, 7):
            tab.tap(row(node))
            for _ in range(5):
                before = tab.order()
                tab.press("Shift ArrowUp")
                is_refused = "must stay after" in tab.text(".message")
                self.assertEqual(is_refused, tab.order() == before)
                self.assertEqual(tab.count(".link.broken"), is_refused)
                refusals += is_refused
            text = "\n".join(lines[node] for node in tab.order())
            self.assertEqual(tab.score(), regions(*AFTER_RA, "-", text=text)[0]["input_cycles"])
            scores.add(tab.score())
        self.assertTrue(0 < refusals < 20 and len(scores) > 1)

    def test_an_order_over_the_register_limit_beats_nothing(self):
        tab = self.open(SUM, address_of([0, 1, 3, 4, 2, 5, 6, 7]))
        tab.tap("#reveal")
        self.assertEqual(tab.score(), 9)
        self.assertIn("needs 5 of 4 registers", tab.text(".verdict.refused"))
        self.assertNotRegex(tab.text("body"), "beat|match|No order is shorter")
        tab.tap("#take-rival")
        self.assertIn("You match the list scheduler (converge).", tab.text(".message"))

    @any_screen
    def test_nor_does_a_strategy_over_the_limit(self):
        tab = self.open(("-misched=critical-path", *SUM))
        self.assertIn("9 as scheduled, but that needs 5 of 4 registers", tab.text("h2"))
        tab.press("e")
        tab.tap("#reveal")
        self.assertIn("Your order fits the registers, while that of", tab.text(".message"))

    @any_screen
    def test_the_limit_of_every_register_file_counts(self):
        arguments = ("-misched=source", "-misched-budget=1000", "files.mir")
        tab = self.open(arguments, "#view=exercise")
        self.assertIn("(GPR", tab.text(".order h3"))
        tab.paste_address(address_of([*range(12), *range(12, 80, 2), *range(13, 80, 2)]))
        self.assertIn("needs 34 of 32 registers", tab.text(".verdict.refused"))

    @any_screen
    def test_with_set_the_exercise_opens_on_the_changed_model(self):
        arguments = ("-set=LD.Latency=6", *SUM)
        tab = self.open(arguments, "#view=exercise")
        self.assertEqual(tab.texts("#score-on :checked"), ["small with -set, converge"])
        self.assertEqual(tab.score(), 18)
        tab.choose("#score-on", 0)
        self.assertEqual(tab.score(), 12)

    def test_score_on_compares_with_what_it_names(self):
        tab = self.open(FOUR, "#region=2&view=exercise")
        tab.tap("#reveal")
        for index, figures in reversed(list(enumerate(regions(*FOUR)[-4:]))):
            tab.choose("#score-on", index)
            rival = f"list scheduler ({figures['strategy']})"
            name = f"{figures['cpu']}, {figures['strategy']}"
            self.assertEqual(tab.texts("#score-on :checked"), [name])
            self.assertEqual(tab.lengths()[f"The {rival}"], figures["cycles"])
            tab.tap("#take-rival")
            self.assertEqual(tab.order(), figures["order"])
            self.assertIn(f"You match the {rival}.", tab.text(".message"))
        tab.tap("#take-best")
        verdict = "You beat the list scheduler (converge). ✓ No order is shorter."
        self.assertEqual(tab.text(".message"), verdict)

    @any_screen
    def test_iloc_shows_its_mnemonics_and_what_renaming_gained(self):
        arguments = ("-mcpu=comp412", "-rename-registers", "reuse.i")
        [figures] = regions(*arguments)
        without = figures["cycles_without_renaming"]
        tab = self.open(arguments)
        self.assertIn(f"Renaming gained {without - figures['cycles']} cycles", tab.text("h2"))
        tab.press("e")
        tab.tap("#reveal")
        self.assertEqual(tab.lengths()["The same, without renaming"], without)
        borrowing = self.open(("-mcpu=cs415", "reuse.i"), "#view=exercise")
        self.assertEqual(borrowing.texts(".dag .box")[5], "5 multI")
        borrowing.move(4, "#up")
        borrowing.tap("#up")
        self.assertIn("it overwrites r1, which SU(2) has yet to read", borrowing.text(".message"))

    @any_screen
    def test_a_region_too_large_to_draw_has_figures_but_no_exercise(self):
        tab = self.open((*AFTER_RA, "huge.mir"), "#view=exercise")
        tab.press("Shift ArrowUp", "ArrowDown", "Control z", "+")
        self.assertEqual(tab.text("main"), "No exercise: the region is too large to draw.")
        tab.press("e", "End")
        self.assertIn("cycles as written", tab.text("main"))
