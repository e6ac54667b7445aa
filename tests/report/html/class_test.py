"""The page of a grade report."""

from typing import Any

from pages import FIXTURES, SNAKE_SAMPLES, PageTest, read_json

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
        self.assertIn("never-grows", self.text(".details .passages"))
        self.assertEqual(self.texts(".evidence pre"), ["3\n0\n1\n9999 D\n", "3", "0"])
        # The dataset's own case stands apart, with its own answers.
        self.assertEqual(self.text(".details h3"), "A failing sample: case sample1 (wrong answer)")
        self.assertEqual(self.texts(".details h3 + .passages pre"),
                         [(SNAKE_SAMPLES / "sample1.in").read_text(), "9\n", "0"])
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
        self.assertIn("used more than 1 s of CPU", self.texts(".details pre"))
        self.assertNotRegex(self.text(".details"), "(?i)unknown|no known")

    def test_a_package_shows_groups_and_where_a_long_answer_differs(self) -> None:
        report = self.graded_class()
        report["job"] |= {"scoring": True, "max_score": 100}
        report["submissions"][0] |= {"score": 40, "groups": [
            {"name": "secret/small", "verdict": "AC", "passed": 1, "total": 1, "score": 40,
             "max_score": 40},
            {"name": "secret/large", "verdict": "-", "passed": 0, "total": 2, "score": 0}]}
        del report["submissions"][0]["failed_sample"]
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
        del first["failed_sample"]
        first["first_failure"] |= dict.fromkeys(("input", "actual", "hint", "case"), MARKUP)
        report["dataset"]["path"] = MARKUP
        self.open_report(report)
        self.find(".opener").click()
        self.assertEqual(self.text(".opener"), MARKUP)
        self.assertEqual(self.texts(".details pre"), [MARKUP + "\n", MARKUP, "21", MARKUP])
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
        self.assertEqual(self.count(".row"), 60)
        self.click("Show more")
        self.assertEqual(self.count(".row"), 120)
        self.assertEqual(self.browser.switch_to.active_element.text, "copy60")
        self.assertEqual(self.count(".player"), 0)
        self.find("[type=search]").send_keys("999")
        self.click("copy999")
        self.click("Last step")
        self.assertIn("Answer: 100", self.text(".ending"))

    def test_every_failing_student_is_in_one_group(self) -> None:
        report = self.graded_class()
        wrong, _, right = report["submissions"]
        hinted = wrong | {"first_failure": wrong["first_failure"] | {"hint": "remove the prompt"}}
        named = wrong | {"counterexample": counterexample(3), "diagnosis": NEVER_GROWS}
        alike = wrong | {"counterexample": counterexample(4) | {"signature": "00000000000000ff"}}
        unbuilt = right | {"verdict": "CE", "language": "c", "message": "a.c:1:1: error: no"}
        rows = [hinted] * 12 + [alike] * 6 + [unbuilt] * 3 + [named] * 2 + [wrong, right]
        report["submissions"] = [row | {"name": f"s{number}"} for number, row in enumerate(rows)]
        self.open_report(report | {"common_mistakes": []})
        self.assertEqual(list(zip(self.texts("#mistakes button > :first-child"),
                                  self.texts("#mistakes b"))), [
            ("Remove the prompt.", "12"), ("Fails the same cases in the same way as s12.", "6"),
            ("Compile error.", "3"), ("The snake never grows.", "2"),
            ("Wrong answer, with no cause named.", "1")])
        self.click("Compile error.")
        self.assertEqual(self.texts(".opener"), ["s18", "s19", "s20"])

    def test_a_long_reason_is_whole(self) -> None:
        report = self.graded_class()
        reason = "the path " + "goes on and on, " * 25 + "and ends here"
        first = report["submissions"][0]
        first["first_failure"] |= {"mismatch": "rejected", "team_message": reason}
        self.open_report(report)
        self.assertEqual(self.text("td.rest"), reason)
        self.assertLessEqual(max(self.each("td.rest", "node.scrollWidth - node.clientWidth")), 0)

    def test_finds_a_student_by_the_name_as_anyone_types_it(self) -> None:
        report = self.graded_class()
        students = ["Łukasz Nowak", "Søren O'Brien", "Kim Min-su", "Kim Min-su", "김민수",
                    "Ivan Müller"]
        report["submissions"] = [
            report["submissions"][0] | {"name": f"{student}_{70 + number}_assignsubmission_file_",
                                        "student": student, "student_id": str(70 + number)}
            for number, student in enumerate(students)]
        self.open_report(report)
        for typed, found in {
                "lukasz": students[:1], "NOWAK, Łukasz": students[:1], "soren": students[1:2],
                "soeren obrien": students[1:2], "minsu kim": ["Kim Min-su 72", "Kim Min-su 73"],
                "73": ["Kim Min-su 73"], "민수": ["김민수"], "mueller": students[5:],
                "muller": students[5:], "submission": []}.items():
            with self.subTest(typed):
                self.find("[type=search]").clear()
                self.find("[type=search]").send_keys(typed)
                self.assertEqual(self.texts(".opener"), found)

    def test_a_tooltip_is_that_of_its_own_verdict(self) -> None:
        for name in ("grade.json", "verify.json"):
            self.open_report(read_json(FIXTURES / name))
            tips = {(text, tip) for text, tip
                    in self.each(".badge", "[node.textContent, node.title]") if tip}
            self.assertIn(("AC", "Accepted"), tips)
            self.assertRegex(" ".join(text for text, _ in tips), r"^([A-Z]{2,3} ?)+$")
            self.assertNotRegex(self.text("body"), r"\bMB\b")
