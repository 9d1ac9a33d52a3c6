"""One record for each prompt: its schema, its token cap, what it is shown, and what becomes of its answer."""
