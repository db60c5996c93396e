from itertools import count

import pytest

from patience.app.intents import Consult, Hear
from patience.coach.analyst import Analyst
from patience.coach.messages import Question, answer_from, encode, question_from


class Bench:
    """A controller wired to an analyst as in the page, but on a clock that counts work rather than time."""

    def __init__(self, app):
        ticks = count()
        self.app, self.state, self.coach = app, app.state, app.state.coach
        self.questions = []
        self.analyst = Analyst(lambda: next(ticks) / 400)

    def consult(self):
        for event in self.app.dispatch(Consult()):
            if isinstance(event, Question):
                self.questions.append(event)
                self.analyst.ask(question_from(encode(event)))

    def answer(self):
        """The final answer to the question being worked on, not yet given to the coach."""
        while not (answer := self.analyst.think()) or not answer.final:
            pass
        return answer_from(encode(answer))

    def exchange(self):
        self.consult()
        self.app.dispatch(Hear(self.answer()))

    def settle(self):
        self.consult()
        while self.analyst.busy:
            self.app.dispatch(Hear(self.answer()))
            self.consult()
        return self.coach


@pytest.fixture
def bench():
    return Bench
