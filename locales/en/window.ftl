app-name = Muster
