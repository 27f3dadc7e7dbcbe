"""Python that runs inside Pyodide rather than on the host."""
