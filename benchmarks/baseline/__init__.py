"""The conventional Channels design, to measure the site against.

It speaks the same API and uses the same rules and rating library. Each move is a get, a create and
a save in `database_sync_to_async`, sent on through the stock channel layer. It does less than the
site: no clocks, presence, statistics or access checks.
"""
