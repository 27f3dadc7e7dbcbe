"""The scores that earn each rank. Written by `python3 build.py ranks`."""

THRESHOLDS: dict[tuple[int, ...], tuple[int, ...]] = {
    (): (220, 1500, 2700, 4400, 7300, 11000),
}
