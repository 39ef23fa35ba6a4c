#!/usr/bin/env python
from lexgrade.cli import main

if __name__ == "__main__":
    main()
