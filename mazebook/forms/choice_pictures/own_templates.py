"""Finds the choices that a project adds to the built-in ones: its own themes and scenes."""

from mazebook.spec.files.project import Project


def own_choices(project: Project) -> dict[str, list[str]]:
    """Return the names of the project's own themes and scenes, under the keys `theme` and `scene`."""
    return {
        "theme": list(project.templates_in("themes", ".css")),
        "scene": list(project.templates_in("scenes", ".toml")),
    }


def is_own_choice(project: Project, key: str, value: str) -> bool:
    """Return whether a value names one of the project's own themes or scenes, which can change any time."""
    return key in ("theme", "scene") and value in own_choices(project)[key]
