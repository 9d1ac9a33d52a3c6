"""One module per command: parse, build the objects, call, print."""
