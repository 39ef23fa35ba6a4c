from collections.abc import Sequence


class InputError(Exception):
    """The user's input cannot be used. Every interface shows the message as it stands.

    `problems` lists each bad row when there are several.
    """

    def __init__(self, message: str, problems: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.problems = list(problems)

    def __str__(self) -> str:
        return "\n  ".join([self.message, *self.problems])
