import doctest
from pathlib import Path

import pytest

import patience

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    "page", ["api.md", "house-rules.md", "languages.md", "adding-a-game.md", "solver.md", "adviser.md"]
)
def test_the_examples_in_the_manual_run(page):
    # A closing fence would otherwise be read as expected output.
    text = (DOCS / page).read_text(encoding="utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert attempted
    assert not failed


def test_the_example_in_the_packages_docstring_runs():
    failed, attempted = doctest.testmod(patience)
    assert attempted
    assert not failed
