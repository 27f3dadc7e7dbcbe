"""Parses JSON that a player supplied."""

import json
import re
from typing import Any

_MOST_CONTAINERS = 200
_MOST_VALUES = 200_000
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def parse_shallow(text: str) -> Any:
    """Like `json.loads`, for our formats, which hold only an object or two.

    Deep nesting would overflow the browser's stack before Python could raise RecursionError.
    """
    structure = _STRING.sub("", text)
    if structure.count("[") + structure.count("{") > _MOST_CONTAINERS:
        raise ValueError("too many arrays and objects")
    if structure.count(",") > _MOST_VALUES:
        raise ValueError("too many values")
    return json.loads(text)
