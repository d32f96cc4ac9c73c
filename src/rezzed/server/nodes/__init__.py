"""Several server processes as one site. The database settles all that must last."""
