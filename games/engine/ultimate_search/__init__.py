"""Ultimate's search, for Hard, Unbeatable and `analyse`. docs/ai.md explains it.

`playing` and `analysing` are the ways in. Importing either compiles the search, or loads it.
"""
