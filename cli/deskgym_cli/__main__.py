from deskgym_cli.main import main

main()
