from tests.preflight.compiled_templates import compile_each_template_once  # noqa: F401
