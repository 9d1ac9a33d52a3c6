"""From postings to jobs: collecting, identity, merging, and sources that fall silent."""
