"""A server's own designs: who may change them, and the work not yet saved."""
