"""The build's work on Pyodide's insides. docs/pyodide.md explains it, and how to upgrade."""
