import sys


def program(path, source=""):
    """Write a Python script that stands in for an installed program."""
    path.write_text(f"#!{sys.executable}\n{source}")
    path.chmod(0o755)
    return str(path)
