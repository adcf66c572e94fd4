"""Every option, declared once: the Python signatures and the command line come from here."""
