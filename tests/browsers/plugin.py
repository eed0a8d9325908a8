"""Runs each test that takes `browser` once in every browser that --browsers names."""

import pytest


def pytest_addoption(parser):
    parser.addoption("--browsers", default="chromium", help="any of chromium, firefox and webkit, with commas between")


def pytest_generate_tests(metafunc):
    if "browser" in metafunc.fixturenames:
        metafunc.parametrize(
            "browser", metafunc.config.getoption("browsers").split(","), indirect=True, scope="session"
        )


@pytest.fixture(scope="session")
def browser(request):
    from tests.browsers.driver import MissingProgram, started

    try:
        with started(request.param) as running:
            yield running
    except MissingProgram as missing:
        is_asked_for = any(argument.startswith("--browsers") for argument in request.config.invocation_params.args)
        (pytest.fail if is_asked_for else pytest.skip)(f"needs {missing} on the PATH")
