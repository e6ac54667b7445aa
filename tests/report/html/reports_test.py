"""The pages of run, audit, check and bench reports."""

from pages import FIXTURES, ROOT, SNAKE_SAMPLES, PageTest, read_json


class ReportsTest(PageTest):
    def test_run_shows_the_spread_and_the_failures(self) -> None:
        # Straight into the wall of a board of 3, 3 and 4, then a board that is too large.
        self.put("data/inputs.txt", "".join(f"{size}\n0\n1\n9 D\n" for size in (3, 3, 4, 101)))
        self.put("data/answers.txt", "3\n3\n5\n1\n")
        self.open_report(self.report_of("run", "data", "--problem", "snake", exit_code=1))
        self.assertIn("2 cases failed", self.text("h1"))
        self.assertEqual(self.texts(".bar title")[2:], ["3: 2 cases", "4: 1 case"])
        twice, once = self.each(".bar", "node.height.baseVal.value")[2:]
        self.assertAlmostEqual(twice, 2 * once)
        self.assertEqual(self.texts("#failures td")[:3], ["3", "5", "4"])
        self.assertIn("101", self.texts("#failures td")[-1])

    def test_audit_shows_what_is_caught_and_what_is_missed(self) -> None:
        report = self.report_of("audit", SNAKE_SAMPLES, "--problem", "snake")
        self.open_report(report)
        shown = dict(zip(self.texts("#faults code"), self.texts("#faults .badge")))
        self.assertEqual(shown, {fault["name"]: "✓ caught" if fault["cases"] else "✗ missed"
                                 for fault in report["faults"]})
        self.assertIn("from 9 to 21, median 13", self.text("main"))
        self.each("#coverage .opener", "node.click()")
        self.assertEqual(self.count(".details .row"), len(report["coverage"]))

    def test_check_shows_a_mistake_an_unstable_program_and_a_pass(self) -> None:
        source = ROOT / "datasets/example-class/tail-moves-first.c"
        report = self.report_of("check", "snake", source, "--no-sandbox", exit_code=1)
        self.open_report(report)
        self.assertEqual(self.text(".evidence pre"), report["counterexample"]["input"])
        self.assertEqual(self.text(".mark button"), "Look at second 4")
        self.assertEqual(self.text("output"), "Step 4 of 5")
        right, wrong = self.texts(".marked .sentence")
        self.assertRegex(right, "runs .* into the tail")
        self.assertRegex(wrong, "The snake moves")
        self.assertIn("That is tail-moves-first", self.text(".passages"))
        self.assertIn("without a sandbox", self.text(".warning"))
        self.assert_page_is_sound()

        report["diagnosis"] = None
        report["counterexample"]["actual"] = "2"
        self.open_report(report)
        self.assertEqual(self.texts(".game figcaption"), ["The right game"])
        self.assertEqual(self.text("output"), "Step 2 of 4")
        self.assertIn("It prints 2", self.text(".mark"))

        report["counterexample"]["other_run"] = {"actual": "77", "verdict": "WA"}
        self.open_report(report)
        self.assertIn("answers differently", self.text(".passages"))
        self.assertEqual(self.texts(".answer pre")[-1], "77")
        self.assert_page_is_sound()

        del report["counterexample"]
        self.open_report(report | {"verdict": "AC", "cases_tried": 1234})
        self.assertIn("1,234", self.text(".tiles"))
        self.assertEqual(self.count(".player"), 0)

    def test_bench_plots_speedup_against_threads(self) -> None:
        report = read_json(FIXTURES / "bench.json")
        problem = report["problems"][0]
        problem["scaling"] = [problem["scaling"][0] | {"threads": threads, "speedup": speedup}
                              for threads, speedup in ((1, 1), (2, 2), (4, 3))]
        halved = {"name": "parse", "before": 200, "now": 100, "change": "slower"}
        self.open_report(report | {"problems": [problem], "comparison": [halved]})
        self.assertEqual(self.texts("#comparison td"), ["parse", "200", "100", "0.5×", "✗ slower"])
        x1, x2, x4 = self.each(".point", "node.cx.baseVal.value")
        y1, y2, y4 = self.each(".point", "node.cy.baseVal.value")
        self.assertAlmostEqual(x4 - x2, 2 * (x2 - x1), places=2)
        self.assertAlmostEqual(y2 - y4, y1 - y2, places=2)
        self.assertLess(y2, y1)

    def test_check_shows_the_line_and_the_fix(self) -> None:
        line = {"file": "<b>.c", "line": 7, "text": "a[n] = <i>;"}
        self.open_report(read_json(FIXTURES / "check.json") | {"locations": [
            line | {"kind": "fix", "message": "it passes",
                    "diff": "--- a\n+++ a\n@@ -7,1 +7,1 @@\n-a[n]\n+a[n - 1]\n"},
            line | {"kind": "crash", "message": "an index is outside"},
            line | {"kind": "undefined-behaviour", "message": "an index is outside"}]})
        self.assertEqual(self.texts(".callout b")[1:3], ["Fix at <b>.c:7", "Crash at <b>.c:7"])
        self.assertEqual(self.each(".listing span", "node.dataset.line + node.textContent"),
                         ["-a[n]\n", "+a[n - 1]\n", "7a[n] = <i>;\n"])

    def test_an_audit_of_flawed_data_has_no_tick_and_keeps_its_warnings(self) -> None:
        self.gridjudge("suite", "snake", "--seed", "1", "--out", "data")
        self.put("data/99-mine.in", "2\n0\n1\n1 D\n")
        self.put("data/99-mine.ans", "77\n")
        report = self.report_of("audit", "data", exit_code=1)
        self.open_report(report)
        self.assertEqual(self.text("h1 .badge"), "✗ 1 wrong answer")
        self.assertTrue(report["warnings"])
        self.assertEqual(self.count(".warning"), len(report["warnings"]))

    def test_surviving_mutants_stand_in_their_source(self) -> None:
        self.gridjudge("init", "rise")
        self.put("data/1.in", "1\n5\n")
        self.put("data/1.ans", "1\n")
        report = self.report_of("audit", "data", "--problem", "./rise", "--no-sandbox")
        self.open_report(report)
        source = (self.folder / "rise/submissions/accepted/solution.cpp").read_text()
        self.assertEqual("".join(self.each("#survivors span:not(.tone-WA)", "node.textContent")),
                         source)
        self.assertEqual(self.count("#survivors .tone-WA"),
                         sum(fault["cases"] == 0 for fault in report["faults"]))

    def test_verify_shows_what_was_expected_and_the_margins(self) -> None:
        self.open_report(read_json(FIXTURES / "verify.json"))
        self.assertIn("it got AC, expected WA", self.text(".error"))
        self.assertEqual(self.texts(".row .badge")[-2:], ["AC", "✗ WA"])
        self.assertIn("14% of the limit", self.text(".tiles"))
        self.click("Expected")
        self.assertEqual(self.texts(".row .badge")[:2], ["AC", "✗ WA"])
        self.click("Unexpected")
        self.assertEqual(self.count(".row"), 1)
        self.find(".opener").click()
        self.assertRegex(self.text(".details"),
                         "(?s)expects WA, and the verdict is AC.*No case catches this submission")

    def test_every_stored_report_fits_a_phone(self) -> None:
        self.use_screen(390, 800)
        for fixture in sorted(FIXTURES.glob("*.json")):
            with self.subTest(fixture.name):
                self.open_report(read_json(fixture))
                overflows = self.each("html, .scroller, th, td",
                                      "node.scrollWidth - node.clientWidth")
                self.assertLessEqual(max(overflows), 1)
                self.assertGreaterEqual(self.smallest_svg_text(), 10)
                self.assert_page_is_sound()
