"""The search behind Hard, Unbeatable and `analyse`. docs/ai.md is the guided tour.

`playing` and `analysing` are the ways in. Importing either compiles the whole search, or
loads it from the cache.
"""
