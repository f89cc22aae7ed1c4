"""Finds the pictures and the class list that a document's keys name, and reads the class."""

from pathlib import Path

from mazebook.faults import Faults, Where
from mazebook.readers.class_lists.private_notes import note_summary, printed_names, without_note
from mazebook.readers.class_lists.pupils import ClassList, Pupil
from mazebook.readers.files import check_image
from mazebook.spec.files.project import Project
from mazebook.spec.front_matter import FrontMatter
from mazebook.spec.keys import DocumentKeys


def find_image(typed: str | Path, where: Where, project: Project) -> Path:
    """Return the absolute path of an image that is named at `where`, or refuse one that cannot be used."""
    return check_image(project.find(typed, where), where)


def find_pictures(pictures: tuple[str | Path, ...], where: Where, project: Project) -> tuple[str | Path, ...]:
    """Return the value of `pictures` with its files found. The names of built-in pictures stay."""
    return tuple(find_image(one, where, project) if isinstance(one, Path) else one for one in pictures)


def with_files_found(
    keys: DocumentKeys, front: FrontMatter, project: Project, faults: Faults
) -> DocumentKeys:
    """Return the keys with absolute paths for the files that they name. A key with a fault becomes None."""
    found: dict[str, object] = {"cover_image": None, "logo": None, "pictures": None}
    for key, image in (("cover_image", keys.cover_image), ("logo", keys.logo)):
        with faults.collect_errors():
            found[key] = image and find_image(image, front.where(key), project)
    with faults.collect_errors():
        found["pictures"] = keys.pictures and find_pictures(keys.pictures, front.where("pictures"), project)
    if isinstance(keys.pupils, Path):
        found["pupils"] = None
        with faults.collect_errors():
            found["pupils"] = project.find(keys.pupils, front.where("pupils"))
    return keys.with_values(**found)


def read_class(keys: DocumentKeys, front: FrontMatter, faults: Faults) -> ClassList:
    """Return the pupils that the key `pupils` gives as a file, a list or a number."""
    if isinstance(keys.pupils, Path):
        from mazebook.readers.class_lists.reader import read_class_list  # It is slow to import.

        with faults.collect_errors():
            found = read_class_list(keys.pupils, keys.groups, keys.name_column, keys.language)
            faults.extend(found.warnings)
            return found
        return ClassList()
    pupils = (Pupil(""),) * keys.pupils if isinstance(keys.pupils, int) else keys.pupils or ()
    return ClassList(
        tuple(pupil._replace(line=front.where("pupils", index).line) for index, pupil in enumerate(pupils))
    )


def summarise_class(class_list: ClassList) -> tuple[str, ...]:
    """Return the lines from which a teacher can see at a glance whether the class was read rightly."""
    typed = [pupil.name for pupil in class_list.pupils if pupil.name]
    names = list(map(without_note, typed))
    notes = (*class_list.notes, *note_summary(printed_names(typed)))
    if len(names) > 1:
        return (f"{len(names):,} pupils, from {names[0]} to {names[-1]}", *notes)
    return (f"1 pupil, {names[0]}", *notes) if names else notes
