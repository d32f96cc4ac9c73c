"""Players that choose from one seat's view, and self-play between them."""
