"""What one check found."""

from dataclasses import dataclass
from typing import Literal

Status = Literal["ok", "warning", "bad_setting", "failing"]


@dataclass(frozen=True, slots=True)
class Diagnosis:
    subject: str
    status: Status
    message: str  # For anything but `ok`, it also says what to do.
