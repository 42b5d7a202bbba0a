#!/usr/bin/env python
from tictactoe.cli import main

if __name__ == "__main__":
    main()
