"""The scores that earn each rank. Written by `python3 build.py ranks`."""

THRESHOLDS: dict[tuple[int, ...], tuple[int, ...]] = {
    (): (7, 46, 68, 120, 270, 550),
}
