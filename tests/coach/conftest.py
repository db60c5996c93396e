from itertools import count

import pytest

from patience.app.intents import Consult, Hear
from patience.coach.analyst import Analyst
from patience.coach.messages import Ask, decode, encode


class Bench:
    """A controller wired to an analyst as in the page, but on a clock that counts work rather than time."""

    def __init__(self, app):
        ticks = count()
        self.app, self.state, self.coach = app, app.state, app.state.coach
        self.asked = []
        self.analyst = Analyst(lambda: next(ticks) / 400)

    @property
    def questions(self):
        """The name of each so far."""
        return [type(ask.question).__name__ if ask.question else "Rest" for ask in self.asked]

    def consult(self):
        for event in self.app.dispatch(Consult()):
            if isinstance(event, Ask):
                self.asked.append(event)
                self.analyst.ask(decode(encode(event)))

    def answer(self):
        """The final reply to the question being worked on, not yet given to the coach."""
        while not (reply := self.analyst.think()) or not reply.final:
            pass
        return decode(encode(reply))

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
