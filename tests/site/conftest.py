import pytest

from patience.site import assemble


@pytest.fixture(scope="session")
def site():
    return assemble()
