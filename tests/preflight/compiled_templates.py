"""Shares compiled templates among tests. Compiling them anew takes a quarter of a small build."""

import pytest
from jinja2 import Environment

COMPILED = {}


@pytest.fixture(scope="module", autouse=True)
def compile_each_template_once():
    compile_anew = Environment.compile

    def compile_once(environment, *source_and_names):
        if source_and_names not in COMPILED:
            COMPILED[source_and_names] = compile_anew(environment, *source_and_names)
        return COMPILED[source_and_names]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Environment, "compile", compile_once)
        yield
