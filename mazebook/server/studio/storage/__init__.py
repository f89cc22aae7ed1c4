"""The user's files on the disk: the fence, atomic writes, Undo and the trash."""
