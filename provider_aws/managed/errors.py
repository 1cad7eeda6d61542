"""The ways in which a pass ends early."""


class Failure(Exception):
    """Something that a person can read and mend. It becomes the message of `Synced`, and the pass is tried again."""


class OutcomeUnknown(Failure):
    """A create may or may not have taken effect."""


class Waiting(Exception):
    """Nothing is wrong, but the next step cannot be taken yet."""
