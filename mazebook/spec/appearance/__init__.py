"""How a document looks: keys and a project's templates go in, and a `DocumentLook` and `Scene` come out.

The user's own keys win over a scene, and a scene over the theme. A project's file wins over a built-in one.
"""
