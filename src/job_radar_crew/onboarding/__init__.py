"""From a CV and a few answers to a radar folder."""
