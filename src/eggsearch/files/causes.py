"""What the system's errors mean, in the players' words."""

import errno

from eggsearch.words import Text, msg

NO_ROOM = frozenset({errno.ENOSPC, errno.EDQUOT})


def cause_of(error: OSError) -> Text:
    """A clause to follow a colon or to stand in brackets. A rare cause keeps the system's words."""
    if error.errno in NO_ROOM:
        return msg("the disk is full")
    if error.errno == errno.EROFS:
        return msg("the disk is read-only")
    if isinstance(error, PermissionError):
        return msg("permission denied")
    if isinstance(error, FileNotFoundError):
        return msg("no such file or directory")
    if isinstance(error, FileExistsError | NotADirectoryError):
        return msg("a file stands where a folder should be")
    return error.strerror or msg("the disk failed")
