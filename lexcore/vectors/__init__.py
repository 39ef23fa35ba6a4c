"""Word vectors: from files, from an encoder, or from spelling alone."""
