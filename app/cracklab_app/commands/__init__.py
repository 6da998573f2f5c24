"""Every command, declared once with its title, keys, icon, handler and condition. One file for each menu."""
