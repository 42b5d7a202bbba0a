"""The search behind Hard, Unbeatable and `analyse`. docs/ai.md is the guided tour.

`driver` is the way in. Importing it compiles the whole search, or loads it from the cache.
"""
