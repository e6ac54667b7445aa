"""The player that `replay --html` writes."""

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from pages import FIXTURES, PageTest, read_json

# Three apples make the snake four long, and it then turns in a square, into its tail.
TAIL_BITE = "3\n3\n1 2\n2 2\n2 1\n3\n1 D\n2 D\n3 D\n"
# Piece 1 lands on 2, which carries it to red, where the two change places.
CARRY_TO_RED = "4 4\n0 0 1 0\n0 0 0 0\n0 2 0 0\n0 0 0 0\n1 1 1\n1 2 1\n3 1 2\n4 4 4\n"
# Pieces 1 to 3 pile up in turn 1 and walk on as one. Piece 4 walks towards them.
MEET_IN_TURN_3 = "9 4\n" + "0 0 0 0 0 0 0 0 0\n" * 9 + "1 1 1\n1 3 2\n1 2 1\n1 8 2\n"


class PlayerTest(PageTest):
    def open_replay(self, problem: str, case: str, *options: str) -> None:
        self.put("game.in", case)
        self.gridjudge("replay", problem, "game.in", "--html", "page.html", *options)
        self.open_page()

    def board(self) -> dict[str, str]:
        square_and_shape = "[node.dataset.square, node.firstChild.classList[0]]"
        return dict(self.each("[data-square]", square_and_shape))

    def test_steps_both_ways(self) -> None:
        self.open_replay("snake", TAIL_BITE)
        start = {"1,1": "head", "1,2": "apple", "2,2": "apple", "2,1": "apple"}
        self.assertEqual(self.board(), start)
        self.click("Step forward")
        self.assertEqual(self.board(), start | {"1,1": "body", "1,2": "head"})
        self.assertIn("eats an apple", self.text("[aria-current]"))
        self.click("Step back")
        self.assertEqual(self.board(), start)

    def test_plays_to_the_end_and_says_why(self) -> None:
        self.open_replay("snake", TAIL_BITE)
        self.assertFalse(self.find(".crash").is_displayed())
        self.find("option[value='30']").click()
        self.click("Play")
        WebDriverWait(self.browser, 20, 0.05).until(lambda _: self.find(".ending").is_displayed())
        self.assertRegex(self.text(".ending"), "hits its tail.*Answer: 4")
        self.assertTrue(self.find(".crash").is_displayed())
        self.assertEqual(self.find(".primary").get_attribute("aria-label"), "Play")

    def test_slider_and_keys_seek(self) -> None:
        self.open_replay("snake", "100\n0\n1\n9999 D\n")
        self.find("[type=range]").click()  # In its middle.
        self.assertEqual(self.board(), {"1,51": "head"})
        self.find(".player").send_keys(Keys.END, Keys.LEFT, Keys.LEFT)
        self.assertEqual(self.text("output"), "Step 98 of 100")
        self.assertEqual(self.board(), {"1,99": "head"})
        self.find("[type=checkbox]").click()
        self.assertEqual(self.find(".board svg").get_dom_attribute("viewBox"), "81 1 20 20")

    def test_draws_a_stack_bottom_lowest_and_marks_the_colours(self) -> None:
        self.open_replay("new-game", CARRY_TO_RED)
        self.find(".player").send_keys(Keys.RIGHT, Keys.RIGHT)
        tops = dict(self.each("[data-square='1,3'] text",
                              "[node.textContent, node.getBoundingClientRect().top]"))
        self.assertGreater(tops["1"], tops["2"])
        red, blue = self.each(".ground-r path, .ground-b path", "node.getAttribute('d')")
        self.assertNotEqual(red, blue)

    def test_a_part_of_a_game_starts_from_the_right_board(self) -> None:
        self.open_replay("snake", TAIL_BITE, "--from", "3")
        self.assertEqual(self.board(), {"1,1": "body", "1,2": "body", "2,2": "body", "2,1": "head"})
        self.assertEqual(self.text(".gap"), "3 steps not shown")

    def test_a_part_of_a_game_says_what_is_left_out(self) -> None:
        self.open_replay("snake", "100\n0\n1\n9999 D\n", "--from", "10", "--to", "60")
        self.find(".player").send_keys(Keys.END)
        self.assertEqual(self.text(".left-out"), "Steps 0 to 9 and 61 to 100 are left out.")
        self.assertEqual(self.texts(".gap"), ["40 steps not shown"])
        self.assertNotIn("Answer", self.text(".player"))

    def test_goes_to_a_turn_by_its_number(self) -> None:
        self.open_replay("new-game", CARRY_TO_RED)
        self.find("[type=number]").send_keys(Keys.BACKSPACE, "7", Keys.ENTER)
        self.assertRegex(self.text("[aria-current]"), "^Turn 7")
        self.browser.switch_to.active_element.send_keys(Keys.LEFT)
        self.assertRegex(self.text("[aria-current]"), "^Turn 6")

    def test_the_keys_do_the_same_after_a_click_on_any_control(self) -> None:
        for control in ("[type=range]", "[aria-label='First step']", "select"):
            with self.subTest(control):
                self.open_replay("snake", "100\n0\n1\n9999 D\n")
                self.find(control).send_keys(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
                self.assertEqual(self.text("output"), "Step 3 of 100")
                for label in ("Pause", "Play"):
                    self.find(control).send_keys(" ")
                    self.assertEqual(self.find(".primary").get_attribute("aria-label"), label)
                self.assertNotEqual(self.text("output"), "Step 0 of 100")

    def test_a_stack_of_six_and_its_sentence_can_be_read_on_any_screen(self) -> None:
        # Pieces 1 to 3 and 4 to 6 pile up in two rows, and the second pile lands on the first.
        board = "0 0 0 0 0 0 0 0 0 0 0 0\n" * 12
        case = f"12 6\n{board}5 3 1\n5 4 1\n5 5 1\n8 6 3\n7 6 3\n6 6 3\n"
        for width in (390, 1280):
            with self.subTest(width):
                self.use_screen(width, 700)
                self.open_replay("new-game", case)
                self.find(".player").send_keys(Keys.END)
                self.assertEqual(self.texts(".stacks b"), ["3→", "2→", "1→", "6↑", "5↑", "4↑"])
                self.assertGreaterEqual(self.smallest_svg_text(), 10)
                self.assertEqual(self.count("[data-square='5,6'] .tile"), 6)
                self.assertLessEqual(self.each("html", "node.scrollWidth")[0], width)
                sentence = ".sentence" if width == 390 else "[aria-current]"
                self.assertIn("carries 2 pieces up", self.text(sentence))
                self.assertLess(self.each(sentence, "node.getBoundingClientRect().bottom")[0], 700)

    def test_a_number_can_be_typed_while_it_plays(self) -> None:
        self.open_replay("snake", "100\n0\n1\n9999 D\n")
        self.find("option[value='30']").click()
        self.click("Play")
        self.find("[type=number]").click()
        self.find("[type=number]").send_keys(Keys.CONTROL, "a", Keys.NULL, "7")
        self.settle()
        self.find("[type=number]").send_keys("7", Keys.ENTER)
        self.assertEqual(self.text("output"), "Step 77 of 100")

    def test_space_ticks_the_close_up(self) -> None:
        self.open_replay("snake", "100\n0\n1\n9999 D\n")
        self.find("[type=checkbox]").send_keys(" ")
        self.assertEqual(self.find(".board svg").get_dom_attribute("viewBox"), "1 1 20 20")
        self.assertEqual(self.find(".primary").get_attribute("aria-label"), "Play")

    def test_two_boards_keep_to_one_turn_from_the_first_key_on(self) -> None:
        # Piece 4 never moves in the faulty game, so its turns have fewer steps.
        self.use_screen(360, 740)
        self.open_report(read_json(FIXTURES / "check.json") | {
            "problem": "17780", "diagnosis": {"fault": "last-piece-rests", "description": "Rests."},
            "counterexample": {"input": MEET_IN_TURN_3, "expected": "3", "actual": "-1",
                               "verdict": "WA"}})
        self.assert_fits_the_screen()
        self.assertEqual(self.text(".mark button"), "Look at turn 1")
        self.find("body").send_keys(Keys.RIGHT)
        self.assertEqual(self.find("[type=number]").get_attribute("value"), "2")
        right, wrong = self.texts(".sentence")
        self.assertRegex(right, "^Piece 3 ")
        self.assertEqual(wrong, right)
