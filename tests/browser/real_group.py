"""A group with a phone beside its board. The board is a seeded game, whose cards and dice they tell."""

import random

from harness import appears, moved_on, seq, settle, table_id, type_move

from lazaretto.engine.record import play
from lazaretto.games import rules_for

# It counts what the page receives, so that no tap can go uncounted.
COUNTER = "window.taps = 0; addEventListener('pointerdown', () => window.taps++, true)"
ASKING = {"chance": "ask", "ask_always": True}


def taps(page):
    """Since the last call."""
    return page.evaluate("() => { const counted = window.taps; window.taps = 0; return counted }")


def tap(page, selector):
    """As a click: true taps, at this speed, would be double ones."""
    before = seq(page)
    page.locator(selector).click()
    moved_on(page, before)


def follow_long_instructions(page):
    if page.locator("[data-read]").count():
        page.locator("[data-read]").click()


def tell(page, *answers):
    for answer in answers:
        follow_long_instructions(page)
        tap(page, f'[data-answer="{answer}"]')


def instructions(page):
    return [text.strip() for text in page.locator("[data-instructions] .fresh").all_inner_texts()]


def scrolls(page):
    """Whether some answer is out of sight."""
    return page.evaluate(
        """() => [...document.querySelectorAll("[data-answer]")].some((chip) => {
            const {x, y, width, height} = chip.getBoundingClientRect();
            return !chip.contains(document.elementFromPoint(x + width / 2, y + height - 4));
        })"""
    )


class Mirror:
    """`board` never asks. Its twin has the same seed, and says what each question's true answer is."""

    def __init__(self, page, server, game, seed, options):
        rules, self.page, self.server = rules_for(game), page, server
        roles = rules.new(2, seed=seed, options=options).role_ids()
        self.board, self.twin = (
            rules.new(2, seed=seed, roles=roles, options=options | {"setup": "ask"} | more)
            for more in ({}, ASKING)
        )
        seats = [{"role": role} for role in roles]
        table = server.call("POST", "/tables", {"game": game, "seats": seats, "options": options | ASKING})
        page.goto(f"/#/table/{table['id']}")
        appears(page, f"[data-game={game}] [data-question]")
        settle(page)
        self.rng = random.Random(seed)
        self.passed = False  # a window, which the next answer's tap will pass on the phone
        self.answer_all()

    def true_answer(self):
        step = self.twin.top()
        word = step.question.of.write(self.twin.lexicon(), step.seeded)
        self.twin = play(self.twin, f"pick {word}").after
        return word

    def answer_all(self):
        while self.twin.awaits_chance():
            first_die = self.twin.top().question.name == "die-drawn" and self.twin.view(0)["phase"] == "setup"
            tell(self.page, f"{self.true_answer()} {self.true_answer()}" if first_die else self.true_answer())
            self.passed = False

    def choose(self):
        moves = [move.text for move in self.board.all_moves()]
        if "continue" in moves and (self.passed or self.rng.random() < 0.8):
            return "continue"
        verbs = sorted({move.split()[0] for move in moves})
        verb = self.rng.choice([verb for verb in verbs if verb in ("treat", "cure", "roll")] or verbs)
        return self.rng.choice([move for move in moves if move.split()[0] == verb])

    def make(self, move):
        page = self.page
        follow_long_instructions(page)
        if move == "continue" and (self.passed or page.locator("[data-question]").count()):
            self.passed = True
        elif page.locator(
            button := f'button:is([data-move="{move}"], [data-reminder="{move}"]):visible'
        ).count():
            tap(page, f"{button} >> nth=0")
        else:
            before = seq(page)
            type_move(page, move)
            moved_on(page, before)
        self.board, self.twin = play(self.board, move).after, play(self.twin, move).after
        self.answer_all()

    def play_turn(self):
        turns = self.board.turns
        while self.board.outcome is None and (self.board.turns == turns or self.passed):
            self.make(self.choose())

    def on_phone(self):
        table = self.server.call("GET", f"/tables/{table_id(self.page)}")
        return table["views"][0] | {"options": None}, table["aids"][0]["odds"]

    def on_board(self):
        return self.board.view(0) | {"options": None}, self.board.move_annotations(0)["odds"]
