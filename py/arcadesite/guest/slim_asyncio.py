"""Ships in place of asyncio, which Pyodide's core imports but needs only to await something.

The engine never awaits, and the real package would bring ssl, socket, logging and subprocess.
"""
