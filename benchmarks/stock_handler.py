"""The site's command, with one part of tictactoe/handler.py given back to Django.

python -m benchmarks.stock_handler PART serve ...
"""

import sys

PARTS = {"middleware": "load_middleware", "threads": "__call__"}

if __name__ == "__main__":
    from tictactoe import cli
    from tictactoe.handler import LeanHandler

    delattr(LeanHandler, PARTS[sys.argv.pop(1)])
    cli.main()
