"""What the dashboard reads, one module for each page."""
