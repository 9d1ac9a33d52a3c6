"""The researcher's reading: web search and the employer's own site."""
