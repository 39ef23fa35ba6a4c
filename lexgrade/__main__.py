from lexgrade.cli import main

main()
