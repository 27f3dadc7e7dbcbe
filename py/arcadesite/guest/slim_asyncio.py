"""Ships in place of asyncio, which Pyodide's core imports but needs only to await something.

The engine drives its own coroutines. The real package would bring ssl, socket and logging.
"""
