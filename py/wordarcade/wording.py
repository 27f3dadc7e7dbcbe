"""Small phrases that messages share."""

from collections.abc import Iterable, Sequence


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def minutes(milliseconds: int) -> str:
    seconds = milliseconds // 1000
    return f"{seconds // 60}:{seconds % 60:02}"


def in_lines(symbols: Sequence[str], each: int) -> list[str]:
    return ["".join(symbols[start : start + each]) for start in range(0, len(symbols), each)]


def spell_out(letters: Iterable[str]) -> str:
    """Separate capitals, which a screen reader names one by one."""
    return " ".join("blank" if letter == "_" else letter.upper() for letter in letters)


def number_word(number: int) -> str:
    names = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return names[number] if number < len(names) else str(number)
