"""What the radar knows of German, French and English, each kind of knowledge once."""
