"""The error by which a form's request is refused."""


class FormError(Exception):
    """A request from a form that cannot be carried out. The message has the form "problem; remedy"."""
