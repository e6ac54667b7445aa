"""The page of a grade report."""

from typing import Any

from pages import FIXTURES, ROOT, SNAKE_SAMPLES, PageTest, read_json

MARKUP = "</script><!--<img src=x onerror=alert(1)>&amp;"
NEVER_GROWS = {"fault": "never-grows", "description": "The snake never grows."}


def counterexample(size: int, apples: str = "0\n") -> dict[str, str]:
    """A snake that runs straight into the wall, in second `size`."""
    return {"input": f"{size}\n{apples}1\n9999 D\n", "expected": str(size), "actual": "0",
            "verdict": "WA"}


class ClassTest(PageTest):
    def graded_class(self) -> dict[str, Any]:
        self.put("class/try2", "9\n20\n13\n")
        self.put("class/try10", "0\n21\n0\n")
        self.put("class/정답", "9\n21\n13\n")
        return self.report_of("grade", SNAKE_SAMPLES, "--problem", "snake", "--outputs", "class")

    def test_the_grid_has_a_letter_for_each_failure(self) -> None:
        self.open_report(self.graded_class())
        self.assertEqual(self.texts(".opener"), ["try2", "try10", "정답"])
        self.assertEqual(self.each(".row .strip", "node.textContent"), ["·W·", "W·W", "···"])
        _, three, one = self.each(".row .strip", "node.lastChild.getBoundingClientRect().right")
        self.assertEqual(three, one)  # Three runs are as wide as a single one.
        self.assertIn("1 of 3 accepted", self.text("h1"))

    def test_a_whole_suite_fits_a_small_laptop(self) -> None:
        self.gridjudge("generate", "snake", "--count", "64", "--out", "tests")
        self.put("class/ann", "1\n" * 64)
        self.open_report(self.report_of("grade", "tests", "--outputs", "class"))
        for width in (1100, 1220, 1280):
            with self.subTest(width):
                self.use_screen(width, 800)
                self.settle()
                overflows = self.each("html, .scroller, .ranking",
                                      "node.scrollWidth - node.clientWidth")
                self.assertLessEqual(max(overflows), 1)

    def test_sorts_and_filters(self) -> None:
        self.open_report(self.graded_class())
        self.click("Passed")
        self.assertEqual(self.texts(".opener"), ["try10", "try2", "정답"])
        self.click("Passed")
        self.assertEqual(self.texts(".opener"), ["정답", "try2", "try10"])
        self.click("Wrong answer")
        self.assertEqual(self.texts(".opener"), ["try2", "try10"])
        self.find("[type=search]").send_keys("Y1")
        self.assertEqual(self.texts(".opener"), ["try10"])

    def test_a_common_mistake_leads_to_its_replay(self) -> None:
        report = self.graded_class()
        report["submissions"][1] |= {"counterexample": counterexample(3), "diagnosis": NEVER_GROWS}
        report["common_mistakes"] = [NEVER_GROWS | {"count": 1}]
        self.open_report(report)
        self.click("The snake never grows.")
        self.assertEqual(self.texts(".opener"), ["try10"])
        self.click("try10")
        self.assertIn("never-grows", self.text(".details .callout"))
        self.assertEqual(self.texts(".evidence pre"), ["3\n0\n1\n9999 D\n", "3", "0"])
        # The dataset's own case stands apart, with its own answers.
        self.assertEqual(self.text(".details h3"), "First fails on case sample1")
        self.assertEqual(self.texts(".details h3 ~ .answers pre"), ["9", "0"])
        self.click("Last step")
        self.assertIn("Answer: 3", self.text(".details .ending"))

    def test_long_names_are_whole_and_the_filter_ignores_accents(self) -> None:
        report = self.graded_class()
        for number, submission in enumerate(report["submissions"][:2]):
            submission["name"] = f"{'José_Álvarez_' * 6}{number}.cpp"
        self.open_report(report)
        self.assertEqual(self.each(".opener", "node.scrollWidth - node.clientWidth"), [0, 0, 0])
        self.find("[type=search]").send_keys("jose_alv")
        self.assertEqual(self.count(".opener"), 2)

    def test_a_limit_is_the_cause_and_nothing_is_unknown(self) -> None:
        report = self.graded_class()
        timeout = counterexample(3) | {"verdict": "TLE", "message": "used more than 1 s of CPU"}
        report["submissions"][0] |= {"counterexample": timeout, "diagnosis": None}
        self.open_report(report)
        self.click("try2")
        self.assertEqual(self.text(".details pre"), "used more than 1 s of CPU")
        self.assertNotRegex(self.text(".details"), "(?i)unknown|no known")

    def test_a_package_shows_groups_and_where_a_long_answer_differs(self) -> None:
        report = self.graded_class()
        report["job"] |= {"scoring": True, "max_score": 100}
        report["submissions"][0] |= {"score": 40, "groups": [
            {"name": "secret/small", "verdict": "AC", "passed": 1, "total": 1, "score": 40,
             "max_score": 40},
            {"name": "secret/large", "verdict": "-", "passed": 0, "total": 2, "score": 0}]}
        report["submissions"][0]["first_failure"] |= {"expected": "1 2\n3 4", "actual": "1 2\n3 5"}
        self.open_report(report)
        self.click("try2")
        self.assertIn("40 of 100", self.text(".row"))
        self.assertEqual(self.texts("mark"), ["4", "5"])
        self.assertEqual(self.texts(".details .row td")[4:], ["secret/large", "does not count",
                                                              "0 of 2", "0"])

    def test_names_and_output_stay_text(self) -> None:
        report = self.graded_class()
        first = report["submissions"][0]
        first |= {"name": MARKUP, "message": MARKUP}
        first["first_failure"] |= {"actual": MARKUP, "hint": MARKUP, "case": MARKUP}
        report["dataset"]["path"] = MARKUP
        self.open_report(report)
        self.find(".opener").click()
        self.assertEqual(self.text(".opener"), MARKUP)
        self.assertEqual(self.texts(".details pre"), [MARKUP, "21", MARKUP])
        self.assertEqual(self.count("img"), 0)

    def test_every_submission_of_the_stored_report_opens(self) -> None:
        report = read_json(FIXTURES / "grade.json")
        self.open_report(report)
        self.each(".opener", "node.click()")
        self.assertEqual(self.count(".details"), len(report["submissions"]))

    def test_a_thousand_submissions_make_a_light_page(self) -> None:
        report = self.graded_class()
        report["submissions"] = [
            report["submissions"][0] | {
                "name": f"copy{number}",
                "counterexample": counterexample(100, f"1\n{2 + number // 50} {1 + number % 50}\n")}
            for number in range(1000)]
        self.open_report(report)
        self.assertLess((self.folder / "page.html").stat().st_size, 10_000_000)
        self.assertEqual(self.count(".row"), 200)
        self.click("Show more")
        self.assertEqual(self.count(".row"), 1000)
        self.assertEqual(self.count(".player"), 0)
        self.click("copy999")
        self.click("Last step")
        self.assertIn("Answer: 100", self.text(".ending"))

    def test_a_students_page_shows_the_sample_and_the_mistake_but_no_hidden_case(self) -> None:
        source = ROOT / "datasets/example-class/tail-moves-first.c"
        self.report_of("grade", ROOT / "datasets/suites/3190", "--programs", source, "--explain",
                       "--no-sandbox")
        self.gridjudge("report", "made.json", "--format", "feedback", "--out", ".",
                       "--scoring", "all-or-nothing", "--points", "20")
        (self.folder / f"{source.name}.html").rename(self.folder / "page.html")
        self.open_page()
        self.assertIn("0 of 20", self.text(".tiles"))
        self.assertIn("tail-moves-first", self.text(".callout"))
        self.assertEqual(self.count(".game"), 2)
        sample = (SNAKE_SAMPLES / "sample3.in").read_text()
        self.assertEqual(self.texts(".card:nth-last-child(2) pre"), [sample, "13\n", "21"])
        self.assertIn("These cases are hidden", self.text(".card:last-child"))
        self.assertEqual(self.count(".card:last-child pre"), 0)
        self.assertNotRegex(self.text("body"), "seed|checksum")
