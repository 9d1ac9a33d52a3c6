"""A module for each subject: parse, build the objects, call, print."""
