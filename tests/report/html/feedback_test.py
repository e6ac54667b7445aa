"""The page that a student gets."""

from urllib.parse import unquote

from pages import ROOT, SNAKE_SAMPLES, PageTest

# The task is to add up a list. Each program passes the sample, which has two numbers.
READS = "n = int(input())\nnumbers = [int(word) for word in input().split()]\n"
C_START = '#include <stdio.h>\nint main(void) {\n  int n, x;\n  long sum = 0;\n  scanf("%d", &n);\n'
C_END = '  while (n-- && scanf("%d", &x)) sum += x;\n  printf("%ld\\n", sum);\n}\n'


class FeedbackTest(PageTest):
    def grade_sums(self, programs: dict[str, str], *options: str) -> None:
        self.put("p/problem.yaml",
                 "problem_format_version: 2025-09\n"
                 "limits: {time_limit: 0.3, time_resolution: 0.1, memory: 64, output: 1}\n")
        self.put("p/input_validators/list.ctd",
                 "INT(1, 2000, n) NEWLINE\nREP(n, SPACE) INT(1, 9) END NEWLINE\n")
        self.put("p/submissions/accepted/sum.c", C_START + C_END)
        for name, numbers in {"sample/1": [1, 2], "secret/1": [7], "secret/2": [5] * 2000}.items():
            self.put(f"p/data/{name}.in", f"{len(numbers)}\n{' '.join(map(str, numbers))}\n")
            self.put(f"p/data/{name}.ans", f"{sum(numbers)}\n")
        for name, code in programs.items():
            self.put(f"class/{name}", code)
        self.write_pages("p", "--programs", "class", *options)

    def write_pages(self, *arguments: str) -> None:
        self.report_of("grade", *arguments)
        self.gridjudge("report", "made.json", "--format", "feedback", "--out", "pages",
                       "--scoring", "all-or-nothing", "--points", "20")

    def open_page_of(self, name: str) -> str:
        """Opens it on a phone, which it must fit, and gives its text."""
        self.use_screen(360, 740)
        (self.folder / f"pages/{name}.html").replace(self.folder / "page.html")
        self.open_page()
        self.assert_fits_the_screen()
        self.assert_page_is_sound()
        return self.text("main")

    def test_a_failure_on_a_hidden_case_is_shown_on_a_fresh_small_input(self) -> None:
        # Each loop ends by itself, long after it has broken its limit.
        self.grade_sums({
            "crash.py": READS + "print(numbers[1] + sum(numbers) - numbers[1])\n",
            "loop.c": C_START + "  for (volatile long i = 0; n == 1 && i < 9e9;) ++i;\n" + C_END,
            "chatty.c": C_START + '  for (int i = 0; n == 1 && i < 9e6; ++i) puts("?");\n' + C_END,
            "greedy.py": READS + "kept = []\nwhile n == 1 and len(kept) < 10**6:\n"
                                 "    kept.append([0] * 50)\nprint(sum(numbers))\n"}, "--explain")
        for name, (happened, line, step) in {
                "crash.py": ("crashed", "Crash at crash.py:3", "Print the index"),
                "loop.c": ("more time", "Busy at loop.c:6", "Follow the loop"),
                "chatty.c": ("wrote far more", "Busy at chatty.c:6", "a print inside a loop"),
                "greedy.py": ("more memory", "Busy at greedy.py:4", "keeps growing")}.items():
            with self.subTest(name):
                text = self.open_page_of(name)
                self.assertIn(happened, self.text(".callout"))
                self.assertIn(line, text)
                self.assertIn(step, self.text(".steps"))
                self.assertEqual(self.text(".input pre"), "1\n1\n")
                self.assertLessEqual(text.count("IndexError"), 1)
                self.assertNotRegex(text, r"\b(TLE|MLE|OLE|RE)\b|in time")

    def test_a_slow_program_sees_its_time_grow_and_can_save_the_whole_input(self) -> None:
        # It waits for n * n / 4 microseconds of CPU, so the limit falls near n = 1,100.
        self.grade_sums({"slow.c": "#include <time.h>\n" + C_START +
                         "  while (clock() < n * n / 4) {}\n" + C_END}, "--explain")
        self.assertIn("Twice the size takes about 4 times as long", self.open_page_of("slow.c"))
        widths = self.each(".bars i", "node.offsetWidth")
        self.assertEqual(widths, sorted(widths))
        self.assertEqual(self.texts(".bars dd")[-1], "over 0.3 s")
        address = self.each("a[download]", "node.href")[0]
        count, *numbers = unquote(address.split(",")[1]).split()
        self.assertEqual(int(count), len(numbers))
        self.assertGreater(len(numbers), 1000)

    def test_a_prompt_an_exit_and_a_broken_build_are_named(self) -> None:
        self.grade_sums({
            "ask.py": 'input("How many: ")\nprint(sum(map(int, input().split())))\n',
            "ask.c": C_START.replace("  scanf", '  printf("Enter n: ");\n  scanf') + C_END,
            "exit.py": READS + "exit(str(sum(numbers)))\n",
            "two/main.c": "int f(void);\nint main(void) { return f() + " + "long_" * 20 + "x; }\n",
            "two/f.c": "int f(void) { return x; }\n"})
        self.assertIn("Remove the prompt from input()", self.open_page_of("ask.py"))
        self.assertIn("Remove the prompt from printf()", self.open_page_of("ask.c"))
        self.assertIn("exit does not print your answer", self.open_page_of("exit.py"))
        self.assertIn("Mend the first error", self.open_page_of("two"))
        self.assertEqual(self.texts("figcaption"), ["In main.c", "In f.c"])
        self.assertTrue(self.each("pre", "node.scrollWidth > node.clientWidth")[0])

    def test_shows_the_sample_the_mistake_and_its_step_even_without_a_script(self) -> None:
        source = ROOT / "datasets/example-class/tail-moves-first.c"
        self.write_pages(str(ROOT / "datasets/suites/3190"), "--programs", str(source), "--explain")
        text = self.open_page_of(source.name)
        self.assertIn("0 of 20", self.text(".tiles"))
        self.assertEqual(self.texts(".game figcaption"), ["The right game", "With the mistake"])
        sample = (SNAKE_SAMPLES / "sample3.in").read_text()
        self.assertEqual(self.texts(".card:nth-last-child(2) pre"), [sample, "13\n", "21"])
        self.assertIn("These cases are hidden", self.text(".card:last-child"))
        self.assertNotRegex(text, "seed|checksum")

        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.browser.refresh()
        self.browser.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": False})
        self.assertEqual(self.count(".player"), 0)
        self.assertRegex(self.text("main"),
                         "(?s)Moves the tail before.*What to try.*Look at second.*into the tail")

    def test_prints_all_of_a_long_text(self) -> None:
        self.grade_sums({"long.py": "for line in range(90):\n    print(line)\n"})
        self.open_page_of("long.py")
        is_cut = "node.scrollHeight > node.clientHeight"
        self.assertIn(True, self.each("pre", is_cut))
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.addCleanup(self.browser.execute_cdp_cmd, "Emulation.setEmulatedMedia", {"media": ""})
        self.assertNotIn(True, self.each("pre", is_cut))
