from itertools import count

import pytest

from patience.app.playback import Playback
from patience.coach.analyst import Thinker
from patience.coach.coach import Coach
from patience.coach.messages import answer_from, encode, question_from


class Bench:
    """A coach wired to a thinker as in the page, but on a clock that counts work rather than time."""

    def __init__(self, session):
        ticks = count()
        self.session = session
        self.questions = []
        self.thinker = Thinker(lambda: next(ticks) / 400)
        self.coach = Coach(session, self._send)
        self.playback = Playback(session, self.coach)

    def _send(self, question):
        self.questions.append(question)
        self.thinker.ask(question_from(encode(question)))

    def answer(self):
        """The final answer to the question being worked on, not yet given to the coach."""
        while not (answer := self.thinker.think()) or not answer.final:
            pass
        return answer_from(encode(answer))

    def settle(self):
        self.coach.consult()
        while self.thinker.busy:
            self.coach.hear(self.answer())
            self.coach.consult()
        return self.coach


@pytest.fixture
def bench():
    return Bench
