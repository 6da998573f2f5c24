from cracklab_app.cli import main

main()
