"""The fault benchmark: real runs of the sample day, each with one fault, against servers on loopback. Linux only."""
