"""How a letter is put together: market conventions and citations."""
